// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

namespace gavel {

/// The status that rulings, withdrawals and suppressions give it: Open if challenges are to decide.
[[nodiscard]] Status statusApartFromChallenges(const FindingState &state);

/// Lets the review's challenges decide those statuses, and then says which findings stand. Gives the index of each
/// finding for which that changed anything.
QList<qsizetype> settleStanding(Review &review);

/// The finding with that decision as its only ruling, without replaying the review.
[[nodiscard]] FindingState ruledAs(FindingState state, const Decision &decision);

/// Whether the status takes a finding out of play, whatever its scope.
[[nodiscard]] bool isSettled(Status status);

} // namespace gavel
