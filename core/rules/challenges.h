// SPDX-License-Identifier: MIT
#pragma once

#include "model/ledger.h"
#include "model/review.h"

#include <functional>

namespace gavel {

/// Whether a clearance is about a finding's code and concern. Evidence answers that.
using SameConcern = std::function<bool(const AnchoredClearance &, const Finding &)>;

/// The challenges that code raises, at most one a finding: existence for a refuted citation, and for a critical or
/// major that is ambiguous or is a model seat's and has no place; accuracy for a seat's finding that its own panel
/// doubts; consistency for a critical or major that another reviewer expressly clears.
[[nodiscard]] QList<Challenge> raiseChallenges(const QList<Finding> &findings,
                                               const QList<AnchoredClearance> &clearances, const Policy &policy,
                                               const SameConcern &sameConcern);

/// What has to be checked against the code to judge a response to an existence challenge. Empty if the response offers
/// nothing: a defence must quote code, and a correction must change the place or the quote.
[[nodiscard]] std::optional<Claim> claimToCheck(const DelegationResponse &response, const Claim &original);

/// Checks a claim against the current snapshot.
using CheckClaim = std::function<Evidence(const Claim &)>;

/// Judges a response, as the act that records it.
[[nodiscard]] act::Responded judgeResponse(const Review &review, const ChallengeState &challenge,
                                           const DelegationResponse &response, const CheckClaim &check);

/// Whether two responses say the same, apart from spacing.
[[nodiscard]] bool isSameResponse(const DelegationResponse &first, const DelegationResponse &second);

/// Whether the challenge goes to its reviewer without being asked for: those on lesser findings do not.
[[nodiscard]] bool isDelegatedUnasked(const FindingState &finding);

} // namespace gavel
