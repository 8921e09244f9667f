// SPDX-License-Identifier: MIT
#include "rules/readiness.h"

#include "model/tr.h"
#include "rules/clusters.h"
#include "rules/reviewers.h"
#include "rules/wording.h"

#include <QSet>

namespace gavel {
namespace {

using Findings = QList<const FindingState *>;

using Challenges = QList<const ChallengeState *>;

/// `reviewers` all have this report's state and first problem, as a panel's seats do when their provider is down.
Reason incompleteReason(const Report &report, const QStringList &reviewers)
{
    const auto count = static_cast<int>(reviewers.size());
    QString cause = Tr::tr("%n report(s) incomplete: %1. %2", nullptr, count);
    QString remedy = report.live ? Tr::tr("Run that again, or exclude it with a reason.")
                                 : Tr::tr("Replace that, or exclude it with a reason.");
    if (report.state == ReportState::Failed) {
        cause = Tr::tr("%n report(s) failed: %1. %2", nullptr, count);
    } else if (report.state == ReportState::NotRun) {
        cause = Tr::tr("%n reviewer(s) not run: %1. %2", nullptr, count);
        remedy = Tr::tr("Run that, or exclude it with a reason.");
    }
    return {Rule::ReportIncomplete, cause.arg(someOf(reviewers), report.problems.value(0)), remedy};
}

QStringList gapsOf(const Matrix &matrix)
{
    QStringList paths;
    for (const MatrixFile &file : matrix.files) {
        if (file.row.status == RowStatus::Gap)
            paths.append(file.path);
    }
    return paths;
}

/// One for each finding or GAP- challenge.
QStringList labelsOf(const Challenges &challenges)
{
    QStringList labels;
    for (const ChallengeState *state : challenges)
        labels.append(state->label);
    labels.removeDuplicates();
    return labels;
}

/// Applies the rules that make a review not ready, in their order.
class Obstacles {
public:
    explicit Obstacles(const Review &review) : m_review(review)
    {
        incompleteReports();
        openChallenges();
        unprovenFindings();
        disproportions();
        checklists();
        contradictions();
        coverage();
        disputedCriticals();
    }

    [[nodiscard]] const QList<Reason> &reasons() const { return m_reasons; }
    [[nodiscard]] const QSet<QString> &blamed() const { return m_blamed; }
    [[nodiscard]] const QSet<ChallengeId> &causes() const { return m_causes; }

private:
    /// Of the challenges to findings that are in scope or in dispute.
    template <class Test>
    [[nodiscard]] Challenges where(Test test) const
    {
        Challenges found;
        for (const ChallengeState &state : m_review.challenges) {
            if (state.challenge.isOnOwnFinding() && test(state)
                && (state.status == ChallengeStatus::Disputed || m_review.finding(state.challenge.finding)->inScope))
                found.append(&state);
        }
        return found;
    }

    [[nodiscard]] Challenges disputed(ChallengeType type, Severity atLeast) const
    {
        return where([&](const ChallengeState &state) {
            return state.status == ChallengeStatus::Disputed && state.challenge.type == type
                   && state.severity >= atLeast;
        });
    }

    /// Duplicates are one problem, and so are two findings that contradict each other.
    [[nodiscard]] qsizetype problemsIn(const Challenges &challenges) const
    {
        QSet<ClusterId> problems;
        for (const ChallengeState *state : challenges) {
            ClusterId first = m_review.finding(state->challenge.finding)->cluster;
            for (const FindingId &id :
                 state->challenge.isContradiction() ? state->challenge.opposing : QList<FindingId>()) {
                if (const FindingState *other = m_review.finding(id))
                    first = std::min(first, other->cluster);
            }
            problems.insert(first);
        }
        return problems.size();
    }

    /// `cause` gets the labels for its %1.
    void add(Rule rule, const Challenges &challenges, const QString &cause, const QString &remedy)
    {
        if (challenges.isEmpty())
            return;
        m_reasons.append({rule, cause.arg(someOf(labelsOf(challenges))), remedy});
        for (const ChallengeState *state : challenges) {
            m_blamed.insert(state->reviewer);
            m_causes.insert(state->challenge.id);
        }
    }

    static QString askOrDecide()
    {
        return Tr::tr("Get the reviewer's response, rule on the finding, or waive the challenge.");
    }

    void incompleteReports()
    {
        QList<std::pair<Report, QStringList>> incomplete;
        for (const ReviewerState &reviewer : m_review.reviewers) {
            const Report &report = reviewer.report;
            if (!isPresent(reviewer) || report.state == ReportState::Complete)
                continue;
            const auto alike = std::ranges::find_if(incomplete, [&](const auto &group) {
                return group.first.state == report.state && group.first.problems.value(0) == report.problems.value(0);
            });
            (alike == incomplete.end() ? incomplete.emplace_back(report, QStringList()) : *alike)
                .second.append(report.reviewer);
            m_blamed.insert(report.reviewer);
        }
        for (const auto &[report, reviewers] : std::as_const(incomplete))
            m_reasons.append(incompleteReason(report, reviewers));
    }

    void openChallenges()
    {
        const auto onSerious = [&](ChallengeType type) {
            return where([&](const ChallengeState &state) {
                return state.isUnanswered() && state.challenge.type == type && state.severity >= Severity::Major;
            });
        };
        const Challenges unfound = onSerious(ChallengeType::Existence);
        add(Rule::OpenChallenge, unfound,
            Tr::tr("%n critical or major finding(s) under an open existence challenge: %1.", nullptr,
                   labelsOf(unfound).size()),
            askOrDecide());
        const Challenges doubted = onSerious(ChallengeType::Accuracy);
        add(Rule::OpenChallenge, doubted,
            Tr::tr("%n critical or major finding(s) under an open accuracy challenge: %1.", nullptr,
                   labelsOf(doubted).size()),
            askOrDecide());
        // A cluster counts at its highest severity, so a spread hides nothing.
        add(Rule::OpenChallenge, where([](const ChallengeState &state) {
                return state.isUnanswered() && state.severity < Severity::Major
                       && state.challenge.severity >= Severity::Major && state.challenge.ground != Ground::Spread;
            }),
            Tr::tr("The gatekeeper holds %1 to be worse than minor."), askOrDecide());
    }

    void unprovenFindings()
    {
        const Challenges unproven = disputed(ChallengeType::Existence, Severity::Critical);
        add(Rule::CriticalWithoutEvidence, unproven,
            Tr::tr("%n critical finding(s) without evidence after two rounds: %1.", nullptr, unproven.size()),
            Tr::tr("A ruling ends that."));
        if (const Challenges doubted = disputed(ChallengeType::Accuracy, Severity::Major); problemsIn(doubted) >= 2)
            add(Rule::DisputedAccuracy, doubted,
                Tr::tr("The accuracy of two or more serious findings is disputed: %1."), Tr::tr("Rule on them."));
    }

    void disproportions()
    {
        const Challenges unresolved = where([](const ChallengeState &state) {
            return state.challenge.type == ChallengeType::Proportionality && state.severity == Severity::Critical
                   && state.isUndecided();
        });
        if (problemsIn(unresolved) >= 2)
            add(Rule::UnresolvedProportionality, unresolved,
                Tr::tr("The severity of two or more critical findings is in question: %1."),
                Tr::tr("Get the reviewers' responses, regrade the findings, or waive the challenges."));
    }

    void checklists()
    {
        for (const ChallengeState &state : m_review.challenges) {
            const Challenge &challenge = state.challenge;
            const bool onChecklist = challenge.ground == Ground::Checklist
                                     || (challenge.ground == Ground::Unassessed && challenge.model.isEmpty());
            if (!onChecklist || state.status != ChallengeStatus::Open)
                continue;
            m_reasons.append({Rule::ChecklistUnanswered,
                              Tr::tr("%1 has not answered %2. %3").arg(state.reviewer, state.label, challenge.position),
                              Tr::tr("Get the reviewer's response, or waive the challenge.")});
            m_blamed.insert(state.reviewer);
            m_causes.insert(challenge.id);
        }
    }

    void contradictions()
    {
        const auto isSerious = [](const ChallengeState &state) {
            return state.challenge.isContradiction() && state.severity >= Severity::Major;
        };
        add(Rule::OpenContradiction,
            where([&](const ChallengeState &state) { return state.isUnanswered() && isSerious(state); }),
            Tr::tr("Another reviewer contradicts %1."), askOrDecide());
        const Challenges inDispute = where(
            [&](const ChallengeState &state) { return state.status == ChallengeStatus::Disputed && isSerious(state); });
        if (problemsIn(inDispute) >= 2)
            add(Rule::DisputedContradictions, inDispute, Tr::tr("Two or more contradictions are disputed: %1."),
                Tr::tr("Rule on them."));
    }

    void coverage()
    {
        const int percent = m_review.matrix.coveragePercent();
        if (percent >= requiredCoveragePercent)
            return;
        m_reasons.append({Rule::LowCoverage,
                          Tr::tr("Coverage is %1%, under the %2% needed: no reviewer is known to have looked at %3.")
                              .arg(QString::number(percent), QString::number(requiredCoveragePercent),
                                   someOf(gapsOf(m_review.matrix))),
                          Tr::tr("Add a report, say what a reviewer covers, or explain the gaps.")});
    }

    void disputedCriticals()
    {
        Findings criticals;
        for (const Dispute &dispute : m_review.disputes) {
            if (const FindingState *finding = m_review.finding(dispute.finding);
                finding && finding->severity == Severity::Critical)
                criticals.append(finding);
        }
        if (countClusters(criticals) <= 2)
            return;
        m_reasons.append({Rule::DisputedCriticals,
                          Tr::tr("More than two critical findings are disputed: %1.").arg(someOf(criticals)),
                          Tr::tr("Rule on them.")});
        for (const FindingState *finding : std::as_const(criticals))
            m_blamed.insert(finding->finding.reviewer);
    }

    const Review &m_review;
    QList<Reason> m_reasons;
    QSet<QString> m_blamed;
    QSet<ChallengeId> m_causes;
};

void rateReviewers(Review &review, const QSet<QString> &blamed)
{
    QSet<QString> amending;
    for (const ChallengeState &state : std::as_const(review.challenges)) {
        const auto &response = state.rounds.last().response;
        if (state.status == ChallengeStatus::Settled && response && response->resolution != Resolution::Defended
            && state.rounds.last().outcome == ResponseOutcome::Accepted)
            amending.insert(state.reviewer);
    }
    for (const FindingState &state : std::as_const(review.findings)) {
        if (state.amendment || (state.status == Status::Withdrawn && !state.finding.gone))
            amending.insert(state.finding.reviewer);
    }
    for (ReviewerState &reviewer : review.reviewers) {
        if (blamed.contains(reviewer.report.reviewer))
            reviewer.status = ReviewerStatus::RequiresRework;
        else if (amending.contains(reviewer.report.reviewer))
            reviewer.status = ReviewerStatus::Amended;
    }
}

} // namespace

std::optional<Reason> openDisputesReason(const Review &review)
{
    QStringList labels;
    for (const Dispute &dispute : review.disputes)
        labels.append(dispute.label);
    if (labels.isEmpty())
        return std::nullopt;
    const bool anyOmission =
        std::ranges::any_of(review.disputes, [](const Dispute &dispute) { return dispute.finding.isNull(); });
    return Reason{
        Rule::OpenDispute, Tr::tr("%n finding(s) in dispute: %1.", nullptr, labels.size()).arg(someOf(labels)),
        anyOmission ? Tr::tr("Only a person ends a dispute: by a ruling, or for a GAP- challenge by a waiver.")
                    : Tr::tr("A dispute waits for a person's ruling.")};
}

void judgeReadiness(Review &review)
{
    const Obstacles obstacles(review);
    const std::optional<Reason> disputes = openDisputesReason(review);
    Readiness &readiness = review.readiness;
    readiness.reasons = obstacles.reasons();
    if (!obstacles.reasons().isEmpty())
        readiness.state = ReadinessState::NotReady;
    else
        readiness.state = disputes ? ReadinessState::ReadyWithDisputes : ReadinessState::Ready;

    if (disputes)
        readiness.reasons.append(*disputes);
    if (readiness.state == ReadinessState::Ready)
        readiness.reasons.append(
            {Rule::AllClear, Tr::tr("No report is incomplete, and no open challenge holds the review up.")});
    if (const QStringList gaps = gapsOf(review.matrix);
        !gaps.isEmpty() && review.matrix.coveragePercent() >= requiredCoveragePercent) {
        readiness.reasons.append({Rule::RemainingGaps,
                                  Tr::tr("No reviewer is known to have looked at %1.").arg(someOf(gaps)),
                                  Tr::tr("Coverage is high enough without that.")});
    }
    rateReviewers(review, obstacles.blamed());
    for (ChallengeState &state : review.challenges)
        state.holdsUp = obstacles.causes().contains(state.challenge.id);
}

} // namespace gavel
