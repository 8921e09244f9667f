// SPDX-License-Identifier: MIT
#pragma once

#include "model/provider.h"
#include "model/result.h"

namespace gavel {

/// Reads providers.yml. An error names `fileName`, the line and what would be right there.
[[nodiscard]] Result<ProviderBook> readProviderSettings(const QByteArray &bytes, const QString &fileName);

/// Leaves out what is at its default.
[[nodiscard]] QByteArray writeProviderSettings(const ProviderBook &book);

/// What the reader demands of each provider and role, so that nothing is written that cannot be read again.
[[nodiscard]] Result<void> checkProvider(const ProviderSettings &provider);
[[nodiscard]] Result<void> checkRole(const QString &role);

/// The variables that the file names for keys, found even if it cannot be read as a whole.
[[nodiscard]] QStringList keyVariablesIn(const QByteArray &bytes);

} // namespace gavel
