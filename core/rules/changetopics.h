// SPDX-License-Identifier: MIT
#pragma once

#include "model/lens.h"

namespace gavel {

/// The changed files that call for a specialist's attention, by what they are about.
struct ChangeTopics {
    QStringList dependencies;
    QStringList ai;
    QStringList frontEnd;
};

[[nodiscard]] ChangeTopics topicsOf(const QList<TouchedFile> &files);

[[nodiscard]] bool isFrontEndPath(const QString &path);

} // namespace gavel
