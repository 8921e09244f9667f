// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "rules/record.h"

namespace gavel {

/// What the Mender's rounds achieved, and when they have stalled.

/// Gives each applied round its outcomes: those that were kept when its cycle ended and, for the current cycle and for
/// what was unconfirmed then, what is known now. Needs the review's findings and clusters.
void settleRounds(Review &review, const Record &record);

/// The files that are in the change only through the approved patches that led to this snapshot, such as a new test.
/// No reviewer has had them, but a person has read them, so they are no gap.
[[nodiscard]] QSet<QString> pathsOfApprovedPatches(const Review &review, const Record &record);

/// A round of this loop with no progress at all, and findings that came through two rounds without any. What waits for
/// a person's confirmation is no stall.
[[nodiscard]] QList<Stop> stallStops(const Review &review);

} // namespace gavel
