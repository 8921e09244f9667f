// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/context.h"

namespace gavel {

/// Makes up for what the writers of a merged ledger could not see of each other: carries findings into the current
/// snapshot, and cross-validates. It appends nothing if that has been done, here or elsewhere. Call it in a
/// transaction, with the current snapshot's code at hand.
[[nodiscard]] Result<void> settleMerge(Context &context, const Job &job);

} // namespace gavel
