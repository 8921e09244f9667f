// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"

#include <QStringList>

namespace gavel {

/// The command in hand-back.yml. Empty if it names none. An error names `fileName` and the line.
[[nodiscard]] Result<QStringList> readHandBackCommand(const QByteArray &bytes, const QString &fileName);
[[nodiscard]] QByteArray writeHandBackCommand(const QStringList &argv);

} // namespace gavel
