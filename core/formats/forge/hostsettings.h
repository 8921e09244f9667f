// SPDX-License-Identifier: MIT
#pragma once

#include "model/forge.h"
#include "model/result.h"

namespace gavel {

/// The user's forges.yml. An error names the file and the line.
[[nodiscard]] Result<QList<ForgeHost>> readHostSettings(const QByteArray &bytes, const QString &path);
[[nodiscard]] QByteArray writeHostSettings(const QList<ForgeHost> &hosts);

} // namespace gavel
