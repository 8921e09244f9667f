// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

namespace gavel {

inline constexpr int requiredCoveragePercent = 70;

/// Can these reports be trusted? Sets the review's readiness, each reviewer's status, and which challenges hold it up.
void judgeReadiness(Review &review);

/// The reason that an open dispute gives, to Readiness and to the verdict. Empty if there is none.
[[nodiscard]] std::optional<Reason> openDisputesReason(const Review &review);

} // namespace gavel
