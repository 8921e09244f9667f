// SPDX-License-Identifier: MIT
#pragma once

#include "model/finding.h"

namespace gavel {

inline constexpr int maxChallengeRounds = 2;

enum class ChallengeType { Existence, Accuracy, Consistency };
constexpr auto wireNames(ChallengeType)
{
    return std::array{"existence", "accuracy", "consistency"};
}

/// The gatekeeper's question about a finding. Its id is the same in every cycle.
struct Challenge {
    ChallengeId id;
    ChallengeType type = ChallengeType::Existence;
    FindingId finding;
    QString position; ///< what the gatekeeper holds
    QString question;
    QString evidenceRequired;
    std::optional<AnchoredClearance> clearance; ///< the other side of a contradiction
};

/// The record that goes out to a reviewer.
struct DelegationRequest {
    QString reviewer;
    QString findingLabel; ///< what to answer under: the reviewer's own id if unique, else Gavel's
    QString findingTitle;
    ChallengeType type = ChallengeType::Existence;
    QString question;
    QString evidenceRequired;
    int round = 1;
};

enum class Resolution { Corrected, Defended, Withdrawn };
constexpr auto wireNames(Resolution)
{
    return std::array{"corrected", "defended", "withdrawn"};
}

/// The record that comes back.
struct DelegationResponse {
    QString findingLabel;
    Resolution resolution = Resolution::Defended;
    QString evidence; ///< verbatim
    QString amended;  ///< verbatim
    /// The places, quotes and severity that the amended finding gives, or else the evidence.
    Claim cited;
};

enum class ResponseOutcome { Accepted, Failed, NeedsPerson };
constexpr auto wireNames(ResponseOutcome)
{
    return std::array{"accepted", "failed", "needs-person"};
}

} // namespace gavel
