// SPDX-License-Identifier: MIT
#pragma once

#include "invocation.h"

namespace gavel::cli {

/// What follows a fresh review unasked: seats answer their challenges, and the gatekeeper's model examines the reports
/// if a provider has that role. It tells of its work on standard error, and gives the review as it then stands. With
/// --no-panels or --dry-run, or if the user declines, it does nothing.
[[nodiscard]] Result<Review> validateUnasked(Workspace &workspace, const Invocation &call);

} // namespace gavel::cli
