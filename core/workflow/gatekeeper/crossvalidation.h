// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/context.h"

namespace gavel {

/// Clusters the current cycle's findings and raises the challenges that code can, unless no report, finding, cycle or
/// policy has come since it last did. Call it in a transaction.
[[nodiscard]] Result<void> crossValidate(Context &context, const Job &job);

} // namespace gavel
