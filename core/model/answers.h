// SPDX-License-Identifier: MIT
#pragma once

#include <QList>
#include <QString>

#include <array>

/// Readiness and the verdict, each with the rules that gave it.
namespace gavel {

enum class Rule {
    ReportIncomplete,
    OpenChallenge,
    CriticalWithoutEvidence,
    DisputedAccuracy,
    UnresolvedProportionality,
    ChecklistUnanswered,
    OpenContradiction,
    DisputedContradictions,
    LowCoverage,
    DisputedCriticals,
    OpenDispute,
    RemainingGaps,
    AlwaysHuman,
    PolicyChanged,
    TooLarge,
    Veto,
    PersonaBlocked,
    CheckFailed,
    CriticalStands,
    MajorsStand,
    CommitteeObjects,
    PersonaObjects,
    LoopStalled,
    LoopCapped,
    NotReady,
    NoReviewer,
    CheckMissing,
    AllClear,
};
constexpr auto wireNames(Rule)
{
    return std::array{"report-incomplete",
                      "open-challenge",
                      "critical-without-evidence",
                      "disputed-accuracy",
                      "unresolved-proportionality",
                      "checklist-unanswered",
                      "open-contradiction",
                      "disputed-contradictions",
                      "low-coverage",
                      "disputed-criticals",
                      "open-dispute",
                      "remaining-gaps",
                      "always-human",
                      "policy-changed",
                      "too-large",
                      "veto",
                      "persona-blocked",
                      "check-failed",
                      "critical-stands",
                      "majors-stand",
                      "committee-objects",
                      "persona-objects",
                      "loop-stalled",
                      "loop-capped",
                      "not-ready",
                      "no-reviewer",
                      "check-missing",
                      "all-clear"};
}

/// A rule that fired, what made it fire, and what would change that.
struct Reason {
    Rule rule = Rule::AllClear;
    QString cause;
    QString remedy;

    [[nodiscard]] QString text() const { return remedy.isEmpty() ? cause : cause + u' ' + remedy; }
};

enum class ReadinessState { Ready, ReadyWithDisputes, NotReady };
constexpr auto wireNames(ReadinessState)
{
    return std::array{"ready", "ready-with-disputes", "not-ready"};
}

struct Readiness {
    ReadinessState state = ReadinessState::NotReady;
    QList<Reason> reasons;
};

enum class VerdictState { Approve, RequestChanges, NeedsHuman };
constexpr auto wireNames(VerdictState)
{
    return std::array{"approve", "request-changes", "needs-human"};
}

enum class Risk { Low, Medium, High };
constexpr auto wireNames(Risk)
{
    return std::array{"low", "medium", "high"};
}

struct Verdict {
    VerdictState state = VerdictState::NeedsHuman;
    Risk risk = Risk::High;
    QList<Reason> reasons; ///< the deciding ones first
};

} // namespace gavel
