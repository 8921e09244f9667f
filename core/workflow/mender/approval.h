// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/context.h"

namespace gavel {

/// Fails with every stop's reason and the decision that it needs, if there are any.
[[nodiscard]] Result<void> refuseAt(const QList<Stop> &stops);

/// Approves and applies a proposal that has no stop.
[[nodiscard]] Result<Review> approveUnattended(Context &context, const ProposalHash &proposal, const Job &job);

} // namespace gavel
