// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

namespace gavel {

/// The first thing that stands between the review and Approve. `unrunCommands` counts the policy's analysers and
/// checks that nobody has tried on this snapshot.
[[nodiscard]] NextStep nextStepOf(const Review &review, int unrunCommands);

} // namespace gavel
