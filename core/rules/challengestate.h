// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "rules/exchanges.h"

namespace gavel {

/// Where each challenge of code and of the gatekeeper's model has got to, worst first, apart from those over gaps.
/// The review's findings must be in place. A finding has two rounds in all, whatever its challenges and cycles.
[[nodiscard]] QList<ChallengeState> challengeStates(const Record &record, const Exchanges &exchanges,
                                                    const Review &review);

/// The same for one challenge that is about no finding.
[[nodiscard]] ChallengeState omissionState(const Challenge &challenge, const Exchanges &exchanges);

/// Notes which reports the gatekeeper's model went through.
void noteExaminers(QList<ReviewerState> &reviewers, const Record &record);

/// Whether the challenge's last round holds an answer that code cannot judge.
[[nodiscard]] bool holdsUnjudgedDefence(const ChallengeState &challenge);

/// The same, if the gatekeeper's model has not weighed it yet.
[[nodiscard]] bool awaitsJudge(const ChallengeState &challenge);

} // namespace gavel
