// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

/// The committee's final report.
namespace gavel {

enum class Recommendation { Approve, ApproveWithCaveats, Block, HardBlock };
constexpr auto wireNames(Recommendation)
{
    return std::array{"approve", "approve-with-caveats", "block", "hard-block"};
}

/// How the review's loop stands.
enum class Conclusion {
    Open,      ///< another round may follow
    Passed,    ///< a final HIGH, or Approve
    Escalated, ///< it has stopped, and a person must decide
};
constexpr auto wireNames(Conclusion)
{
    return std::array{"open", "passed", "escalated"};
}

struct ReportedFinding {
    FindingId id;
    QString label;
    QString voice;
    QString title;
    QString place;
    Severity severity = Severity::Info;
    Status status = Status::Open;
};

/// What became of one finding, and what shows that.
struct FixEvidence {
    ReportedFinding finding;
    int round = 0; ///< 0 if no patch of the Mender's was for it
    ProposalHash proposal;
    QString note;
    QStringList hunks; ///< "shop/refund.py:42"
    QList<Trial> trials;
    QList<CheckResult> checks;
    QString acceptedRisk;
    FixOutcome outcome;
};

struct StopReason {
    QString reason;
    QString evidence;
    QString decision; ///< what a person has to decide
};

struct FinalReport {
    Tier confidence = Tier::Low;
    bool byCommittee = false; ///< otherwise the confidence follows from the verdict
    QString summary;
    QList<ReportedFinding> top;
    Recommendation recommendation = Recommendation::Block;
    Conclusion conclusion = Conclusion::Open;
    QList<FixEvidence> fixes;
    QList<ReportedFinding> unresolved; ///< in play, or put off by a ruling
    QList<CheckResult> unpassedChecks;
    QList<StopReason> stops;
};

} // namespace gavel
