// SPDX-License-Identifier: MIT
#pragma once

#include "model/finding.h"

namespace gavel {

inline constexpr int maxChallengeRounds = 2;

enum class ChallengeType { Existence, Accuracy, Completeness, Proportionality, Consistency };
constexpr auto wireNames(ChallengeType)
{
    return std::array{"existence", "accuracy", "completeness", "proportionality", "consistency"};
}

/// What a challenge rests on, which decides what closes it.
enum class Ground {
    Claim, ///< what the finding cites or asserts; for consistency, that another reviewer holds the opposite
    Cvss,
    Drift, ///< no ADR or convention is named
    Checklist,
    Unassessed, ///< something that the reviewer should have looked at
    Gap,
    Inflated,
    Deflated,
    Spread,  ///< its cluster is rated two or more levels apart
    Cleared, ///< a contradiction, as put to the reviewer that cleared the code
};
constexpr auto wireNames(Ground)
{
    return std::array{"claim", "cvss",     "drift",    "checklist", "unassessed",
                      "gap",   "inflated", "deflated", "spread",    "cleared"};
}

/// The gatekeeper's question about a finding, or about what a reviewer left out. Its id is the same in every cycle,
/// except over a gap, which is about one snapshot.
struct Challenge {
    ChallengeId id;
    ChallengeType type = ChallengeType::Existence;
    FindingId finding; ///< null for a GAP- challenge
    QString position;  ///< what the gatekeeper holds
    QString question;
    QString evidenceRequired;
    std::optional<AnchoredClearance> clearance; ///< the other side of a contradiction
    Ground ground = Ground::Claim;
    QString reviewer;                 ///< who is asked; empty for the finding's own
    QString model;                    ///< the one that raised it; empty if code did
    QList<FindingId> opposing;        ///< the findings that it is held against
    std::optional<Severity> severity; ///< what the gatekeeper would rate it
    QString title;                    ///< GAP-: what was left out, in a line
    QStringList paths;                ///< GAP-: the files in question
    QStringList categories;           ///< GAP-: the checklist's categories in question

    /// Put to a reviewer about a finding of its own, as opposed to something that it left out or cleared.
    [[nodiscard]] bool isOnOwnFinding() const { return !finding.isNull() && ground != Ground::Cleared; }
    /// Either side of one.
    [[nodiscard]] bool isContradiction() const
    {
        return type == ChallengeType::Consistency && ground != Ground::Spread;
    }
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
    ChallengeId challenge;
    FindingId finding; ///< null for a GAP- challenge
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

enum class Responder {
    Pasted,  ///< the user brought the response in
    Live,    ///< the seat that made the report
    StandIn, ///< a model that did not write the report
};
constexpr auto wireNames(Responder)
{
    return std::array{"pasted", "live", "stand-in"};
}

/// What the acceptance rate says: under 30% an over-eager gatekeeper, over 60% weak reports.
enum class Calibration { Unknown, OverEager, Healthy, WeakReports };
constexpr auto wireNames(Calibration)
{
    return std::array{"unknown", "over-eager", "healthy", "weak-reports"};
}

/// How concluded challenges ended. It never gates.
struct Acceptance {
    int corrected = 0;
    int withdrawn = 0;
    int defended = 0;
    int disputed = 0; ///< whether or not a person has ruled since
    int waived = 0;   ///< by a person, or ruled on after a response

    [[nodiscard]] int accepted() const { return corrected + withdrawn; }
    [[nodiscard]] int concluded() const { return accepted() + defended + disputed + waived; }
    /// Rounded. Empty while nothing is concluded.
    [[nodiscard]] std::optional<int> percent() const;
    [[nodiscard]] Calibration calibration() const;
    Acceptance &operator+=(const Acceptance &other);
};

} // namespace gavel
