// SPDX-License-Identifier: MIT
#pragma once

#include "agents/provider.h"

namespace gavel {

/// A command or an agent program. For makeProvider, which prices its usage and takes the key out of its replies.
[[nodiscard]] std::unique_ptr<Provider> makeProgramProvider(const ProviderSettings &settings, const QString &key);

/// The program as the settings name it, or by default.
[[nodiscard]] QString programName(const ProviderSettings &settings);

/// The absolute path of the program that would be started. Empty if it is not installed. Runs nothing.
[[nodiscard]] QString programPath(const ProviderSettings &settings);

} // namespace gavel
