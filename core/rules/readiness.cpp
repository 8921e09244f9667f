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

template <class Test>
Findings challenged(const Review &review, ChallengeType type, Test test)
{
    Findings findings;
    for (const ChallengeState &state : review.challenges) {
        const FindingState *finding = review.finding(state.challenge.finding);
        if (state.challenge.type == type && test(state, *finding))
            findings.append(finding);
    }
    return findings;
}

Findings disputedFindings(const Review &review, Severity atLeast)
{
    Findings findings;
    for (const Dispute &dispute : review.disputes) {
        if (const FindingState *finding = review.finding(dispute.finding); finding->severity >= atLeast)
            findings.append(finding);
    }
    return findings;
}

/// `reviewers` all have this report's state and first problem, as a panel's seats do when their provider is down.
Reason incompleteReports(const Report &report, const QStringList &reviewers)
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

/// The rules that make a review not ready, and the reviewers that they blame.
struct Obstacles {
    QList<Reason> reasons;
    QSet<QString> blamed;

    /// `cause` gets the findings' labels for its %1.
    void add(Rule rule, const Findings &findings, const QString &cause, const QString &remedy)
    {
        reasons.append({rule, cause.arg(someOf(findings)), remedy});
        for (const FindingState *finding : findings)
            blamed.insert(finding->finding.reviewer);
    }
};

void addChallengeObstacles(Obstacles &obstacles, const Review &review)
{
    const auto isOpen = [&](const ChallengeState &state, const FindingState &) {
        return holdsUpReadiness(state, review);
    };
    const auto isDisputed = [](const ChallengeState &state, const FindingState &) {
        return state.status == ChallengeStatus::Disputed;
    };
    const auto isDisputedCritical = [&](const ChallengeState &state, const FindingState &finding) {
        return isDisputed(state, finding) && finding.severity == Severity::Critical;
    };
    const auto isDisputedSerious = [&](const ChallengeState &state, const FindingState &finding) {
        return isDisputed(state, finding) && finding.severity >= Severity::Major;
    };

    if (const Findings open = challenged(review, ChallengeType::Existence, isOpen); !open.isEmpty()) {
        obstacles.add(
            Rule::OpenChallenge, open,
            Tr::tr("%n critical or major finding(s) under an open existence challenge: %1.", nullptr, open.size()),
            Tr::tr("Get the reviewer's response, rule on the finding, or waive the challenge."));
    }
    if (const Findings unproven = challenged(review, ChallengeType::Existence, isDisputedCritical);
        !unproven.isEmpty()) {
        obstacles.add(Rule::CriticalWithoutEvidence, unproven,
                      Tr::tr("%n critical finding(s) without evidence after two rounds: %1.", nullptr, unproven.size()),
                      Tr::tr("A ruling ends that."));
    }
    if (const Findings open = challenged(review, ChallengeType::Accuracy, isOpen); !open.isEmpty()) {
        obstacles.add(
            Rule::OpenChallenge, open,
            Tr::tr("%n critical or major finding(s) under an open accuracy challenge: %1.", nullptr, open.size()),
            Tr::tr("Get the reviewer's response, rule on the finding, or waive the challenge."));
    }
    if (const Findings doubted = challenged(review, ChallengeType::Accuracy, isDisputedSerious);
        countClusters(doubted) >= 2)
        obstacles.add(Rule::DisputedAccuracy, doubted,
                      Tr::tr("The accuracy of two or more serious findings is disputed: %1."), Tr::tr("Rule on them."));
    if (const Findings open = challenged(review, ChallengeType::Consistency, isOpen); !open.isEmpty()) {
        obstacles.add(Rule::OpenContradiction, open, Tr::tr("Another reviewer contradicts %1."),
                      Tr::tr("Get the reviewer's response, rule on the finding, or waive the challenge."));
    }
    if (const Findings disputed = challenged(review, ChallengeType::Consistency, isDisputed);
        countClusters(disputed) >= 2)
        obstacles.add(Rule::DisputedContradictions, disputed, Tr::tr("Two or more contradictions are disputed: %1."),
                      Tr::tr("Rule on them."));
    if (const Findings criticals = disputedFindings(review, Severity::Critical); countClusters(criticals) > 2)
        obstacles.add(Rule::DisputedCriticals, criticals, Tr::tr("More than two critical findings are disputed: %1."),
                      Tr::tr("Rule on them."));
}

Obstacles obstaclesOf(const Review &review)
{
    Obstacles obstacles;
    QList<std::pair<Report, QStringList>> incomplete;
    for (const ReviewerState &reviewer : review.reviewers) {
        const Report &report = reviewer.report;
        if (!isPresent(reviewer) || report.state == ReportState::Complete)
            continue;
        const auto alike = std::ranges::find_if(incomplete, [&](const auto &group) {
            return group.first.state == report.state && group.first.problems.value(0) == report.problems.value(0);
        });
        (alike == incomplete.end() ? incomplete.emplace_back(report, QStringList()) : *alike)
            .second.append(report.reviewer);
        obstacles.blamed.insert(report.reviewer);
    }
    for (const auto &[report, reviewers] : std::as_const(incomplete))
        obstacles.reasons.append(incompleteReports(report, reviewers));
    addChallengeObstacles(obstacles, review);
    if (review.matrix.coveragePercent() < requiredCoveragePercent) {
        obstacles.reasons.append(
            {Rule::LowCoverage,
             Tr::tr("Coverage is %1%, under the %2% needed: no reviewer is known to have looked at %3.")
                 .arg(QString::number(review.matrix.coveragePercent()), QString::number(requiredCoveragePercent),
                      someOf(gapsOf(review.matrix))),
             Tr::tr("Add a report, say what a reviewer covers, or explain the gaps.")});
    }
    return obstacles;
}

void rateReviewers(Review &review, const QSet<QString> &blamed)
{
    QSet<QString> amending;
    for (const ChallengeState &state : std::as_const(review.challenges)) {
        const auto &response = state.rounds.last().response;
        if (state.status == ChallengeStatus::Settled && response && response->resolution != Resolution::Defended)
            amending.insert(review.finding(state.challenge.finding)->finding.reviewer);
    }
    for (ReviewerState &reviewer : review.reviewers) {
        if (blamed.contains(reviewer.report.reviewer))
            reviewer.status = ReviewerStatus::RequiresRework;
        else if (amending.contains(reviewer.report.reviewer))
            reviewer.status = ReviewerStatus::Amended;
    }
}

} // namespace

bool holdsUpReadiness(const ChallengeState &challenge, const Review &review)
{
    const FindingState &finding = *review.finding(challenge.challenge.finding);
    return challenge.isUnanswered() && finding.inScope && finding.severity >= Severity::Major;
}

std::optional<Reason> openDisputesReason(const Review &review)
{
    const Findings disputed = disputedFindings(review, Severity::Info);
    if (disputed.isEmpty())
        return std::nullopt;
    return Reason{Rule::OpenDispute,
                  Tr::tr("%n finding(s) in dispute: %1.", nullptr, disputed.size()).arg(someOf(disputed)),
                  Tr::tr("Only a person's ruling ends a dispute.")};
}

void judgeReadiness(Review &review)
{
    const Obstacles obstacles = obstaclesOf(review);
    const std::optional<Reason> disputes = openDisputesReason(review);
    Readiness &readiness = review.readiness;
    readiness.reasons = obstacles.reasons;
    if (!obstacles.reasons.isEmpty())
        readiness.state = ReadinessState::NotReady;
    else
        readiness.state = disputes ? ReadinessState::ReadyWithDisputes : ReadinessState::Ready;

    if (disputes)
        readiness.reasons.append(*disputes);
    if (readiness.state == ReadinessState::Ready)
        readiness.reasons.append(
            {Rule::AllClear, Tr::tr("No report is incomplete, and no serious finding is under challenge.")});
    if (const QStringList gaps = gapsOf(review.matrix);
        !gaps.isEmpty() && review.matrix.coveragePercent() >= requiredCoveragePercent) {
        readiness.reasons.append({Rule::RemainingGaps,
                                  Tr::tr("No reviewer is known to have looked at %1.").arg(someOf(gaps)),
                                  Tr::tr("Coverage is high enough without that.")});
    }
    rateReviewers(review, obstacles.blamed);
}

} // namespace gavel
