// SPDX-License-Identifier: MIT
#pragma once

#include "invocation.h"

namespace gavel::cli {

/// Lists the languages; with Invocation::operand, first makes that one the user's setting.
[[nodiscard]] Result<ExitStatus> languageCommand(const Invocation &call);

} // namespace gavel::cli
