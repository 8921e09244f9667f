// SPDX-License-Identifier: MIT
#pragma once

#include "../invocation.h"

namespace gavel::cli {

/// Serves until standard input ends. Invocation::operands are the reviewers that the agent may speak for.
[[nodiscard]] Result<ExitStatus> mcpCommand(const Invocation &call);

} // namespace gavel::cli
