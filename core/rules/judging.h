// SPDX-License-Identifier: MIT
#pragma once

#include "model/ledger.h"
#include "model/review.h"

#include <functional>

/// What code makes of a reviewer's response.
namespace gavel {

/// Checks a claim against the current snapshot.
using CheckClaim = std::function<Evidence(const Claim &)>;

/// Judges a response against one challenge, as the act that records it. `raised` is what it adds to its report.
[[nodiscard]] act::Responded judgeResponse(const Review &review, const ChallengeState &state,
                                           const DelegationResponse &response, const CheckClaim &check,
                                           const QList<Finding> &raised = {});

/// The challenges that a response under this label would answer, those that wait for it first. None once the rounds
/// are used up.
[[nodiscard]] QList<const ChallengeState *> answerableUnder(const Review &review, const QString &label);

/// Whether the response says nothing that the challenge's rounds do not hold, apart from spacing.
[[nodiscard]] bool isOnRecord(const DelegationResponse &response, const ChallengeState &challenge);

/// Two responses to the requests about one finding, as the one round that they are. Conceding outranks defending.
[[nodiscard]] DelegationResponse joinResponses(DelegationResponse first, const DelegationResponse &second);

} // namespace gavel
