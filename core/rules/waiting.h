// SPDX-License-Identifier: MIT
#pragma once

#include "model/hub.h"
#include "model/review.h"

namespace gavel {

/// How many decisions of that kind wait for a person. 0 for a chore.
[[nodiscard]] qsizetype decisionsWaiting(Step step, const Review &review);

/// The decisions that the review cannot do without a person, most pressing first. Chores, such as running a command or
/// sending challenges out, are not among them. A closed review has none.
[[nodiscard]] QList<NextStep> decisionsDue(const Review &review);

/// Whether asking the gate is all that is left to do.
[[nodiscard]] bool lacksOnlyTheGate(const Review &review);

/// Whether a member of a hub in that role may take the step. Some are only a lead's.
[[nodiscard]] bool mayTake(HubRole role, Step step);

} // namespace gavel
