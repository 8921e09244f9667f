// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "rules/exchanges.h"

namespace gavel {

/// Both positions on a disputed finding.
[[nodiscard]] Dispute disputeOver(const FindingState &state, const Review &review);

/// Each disputed finding and GAP- challenge with both positions, worst first. The findings' statuses must be settled.
[[nodiscard]] QList<Dispute> disputesOf(const Review &review);

/// Oldest first.
[[nodiscard]] QList<Comment> commentsOf(const Record &record);

/// How the challenges of all cycles ended. One that lapsed before anybody answered or waived it is not counted.
[[nodiscard]] Acceptance acceptanceOf(const Exchanges &exchanges, const Review &review);

} // namespace gavel
