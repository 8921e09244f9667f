// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

namespace gavel::cli {

/// What the review after an applied round shows as fixed, surviving and new. Empty for any other proposal.
[[nodiscard]] QStringList outcomesText(const ProposalState &state, const Review &review);

} // namespace gavel::cli
