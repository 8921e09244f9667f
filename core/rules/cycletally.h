// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

namespace gavel {

/// How a finding stands, as the next cycle will need to know.
[[nodiscard]] Past pastOf(const FindingState &state);

/// Where a finding counts in a CycleTally.
enum class Tallied { Nowhere, Added, Surviving, Reopened, Fixed };
[[nodiscard]] Tallied talliedAs(const FindingState &state, int cycle);

/// Marks the reopened findings, and counts those that are new, surviving, reopened and fixed since the cycle before.
void tallyCycle(Review &review);

} // namespace gavel
