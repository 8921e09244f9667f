// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/context.h"

namespace gavel {

enum class Rerun { Unfinished, Everything };

/// Runs the policy's analysers and checks on the current snapshot, and records each result as it comes. Analysers that
/// are not trusted are recorded as not run. With Rerun::Unfinished, complete reports and passed checks stay.
[[nodiscard]] Result<Review> runPolicyCommands(Context &context, bool grantTrust, Rerun rerun, const Job &job);

} // namespace gavel
