// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "rules/record.h"

namespace gavel {

/// Where each of the current cycle's challenges has got to, worst first. The review's findings must be in place.
/// A finding has two rounds in all, whatever its challenges and cycles.
[[nodiscard]] QList<ChallengeState> challengeStates(const Record &record, const Review &review);

/// Whether the challenge's last round holds a defence that only a person can judge.
[[nodiscard]] bool holdsUnjudgedDefence(const ChallengeState &challenge);

/// Each disputed finding with both positions, worst first. The findings' statuses must be settled.
[[nodiscard]] QList<Dispute> disputesOf(const Review &review);

} // namespace gavel
