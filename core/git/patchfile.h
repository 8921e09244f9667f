// SPDX-License-Identifier: MIT
#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

namespace gavel {

/// What a unified diff alone shows of the files on each side. Lines that it does not show are empty.
struct PatchedFiles {
    QMap<QString, QByteArray> before;
    QMap<QString, QByteArray> after;
};

/// Reads git's and plain diff's form, with or without a mail around it. Both sides are empty if there is no hunk.
[[nodiscard]] PatchedFiles filesShownBy(const QByteArray &patch);

} // namespace gavel
