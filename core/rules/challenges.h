// SPDX-License-Identifier: MIT
#pragma once

#include "model/challenge.h"
#include "model/findingview.h"
#include "model/policy.h"

#include <functional>

/// The challenges that code raises on findings. A sound finding gets none, and an analyser's only existence.
namespace gavel {

/// The id that a challenge has by its finding, type and ground; without a finding, by its reviewer and what it left
/// out.
[[nodiscard]] ChallengeId challengeIdOf(const Challenge &challenge);

/// Whether a clearance is about a finding's code and concern. Evidence answers that.
using SameConcern = std::function<bool(const AnchoredClearance &, const Finding &)>;

/// Existence for a refuted citation, and for a critical or major that is ambiguous or is a model seat's and has no
/// place; accuracy for a seat's finding that its own panel doubts; whatever checkClaim() finds; and consistency for a
/// critical or major that another reviewer expressly clears.
[[nodiscard]] QList<Challenge> raiseChallenges(const FindingView &findings, const QList<AnchoredClearance> &clearances,
                                               const Policy &policy, const SameConcern &sameConcern);

/// For each cluster that different reviewers rate two or more levels apart, a challenge to the finding furthest from
/// the others. Of two that are equally far, that is the lower.
[[nodiscard]] QList<Challenge> spreadChallenges(const FindingView &findings, const QList<QList<FindingId>> &clusters,
                                                const Policy &policy);

/// A contradiction, as put to the reviewer whose clearance it is.
[[nodiscard]] Challenge clearingSideOf(const Challenge &contradiction, const Finding &finding);

} // namespace gavel
