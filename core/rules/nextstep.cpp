// SPDX-License-Identifier: MIT
#include "rules/nextstep.h"

#include "rules/readiness.h"
#include "rules/rereadings.h"
#include "rules/reviewers.h"
#include "rules/verdict.h"
#include "rules/waiting.h"

#include <algorithm>

namespace gavel {
namespace {

bool isSeat(const Review &review, const QString &name)
{
    const ReviewerState *reviewer = review.reviewer(name);
    return reviewer && reviewer->report.voice;
}

/// The least severity that keeps the change from being approved. Empty if no finding does.
std::optional<Severity> blockingSeverity(const Review &review)
{
    if (timesFired(review.verdict, Rule::CommitteeObjects) > 0)
        return Severity::Minor;
    if (timesFired(review.verdict, Rule::CriticalStands) + timesFired(review.verdict, Rule::MajorsStand)
            + timesFired(review.verdict, Rule::PersonaObjects)
        > 0)
        return Severity::Major;
    return std::nullopt;
}

QList<Cluster> blockersOf(const Review &review)
{
    QList<Cluster> blockers;
    if (const std::optional<Severity> least = blockingSeverity(review))
        std::ranges::copy_if(review.clusters, std::back_inserter(blockers),
                             [&](const Cluster &cluster) { return cluster.stands && cluster.severity >= *least; });
    return blockers;
}

/// Findings go back once a person has upheld them, or has had an earlier cycle in which to object.
qsizetype findingsToHandBack(const Review &review, const QList<Cluster> &blockers)
{
    const bool areTriaged = std::ranges::all_of(blockers, [&](const Cluster &cluster) {
        const FindingState &speaker = *review.finding(cluster.findings.first());
        return speaker.status == Status::Upheld || (speaker.finding.firstCycle < review.cycle && !speaker.reopened);
    });
    const bool isDue =
        review.loop.next == LoopNext::Fixing && !review.loop.handedBack && !blockers.isEmpty() && areTriaged;
    return isDue ? std::ranges::count_if(review.findings, &FindingState::stands) : 0;
}

/// Only a seat's findings are sure to have a provider that can read them.
qsizetype findingsToVerify(const Review &review)
{
    if (review.loop.cycles.isEmpty() || review.loop.cycles.last().plan.depth != Depth::Verifier)
        return 0;
    return std::ranges::count_if(review.findings, [&](const FindingState &state) {
        return state.carried && !state.rereading && isSeat(review, state.finding.reviewer) && !whyUnverifiable(state);
    });
}

} // namespace

NextStep nextStepOf(const Review &review, int unrunCommands)
{
    if (review.closed)
        return {};
    const auto decision = [&](Step step) { return std::pair(step, decisionsWaiting(step, review)); };
    const auto openChallenges = [&](bool ofSeat) {
        return std::ranges::count_if(review.challenges, [&](const ChallengeState &state) {
            return state.status == ChallengeStatus::Open && state.holdsUp && isSeat(review, state.reviewer) == ofSeat;
        });
    };
    const auto incompleteReports = std::ranges::count_if(review.reviewers, [](const ReviewerState &reviewer) {
        return isPresent(reviewer) && reviewer.report.state != ReportState::Complete;
    });
    const QList<Cluster> blockers = blockersOf(review);
    const auto unpassedChecks = std::ranges::count_if(review.checks, &CheckResult::blocks);
    const auto fixes =
        review.mender.stops.isEmpty() ? std::ranges::count_if(review.findings, &FindingState::fixable) : 0;
    const bool approved = review.verdict.state == VerdictState::Approve;
    const bool draftRejected = std::ranges::any_of(review.mender.proposals, [&](const ProposalState &state) {
        return state.status == ProposalStatus::Rejected && state.proposal.snapshot == review.snapshot.id;
    });

    const std::initializer_list<std::pair<Step, qsizetype>> candidates{
        {Step::RunCommands, unrunCommands},
        decision(Step::DecidePersona),
        {Step::VerifyFindings, findingsToVerify(review)},
        {Step::RunPanels, std::ranges::count_if(review.panels, &PanelState::due)},
        {Step::ResolveReports, incompleteReports},
        {Step::AddReports, timesFired(review.verdict, Rule::NoReviewer)},
        decision(Step::RuleOnDisputes),
        decision(Step::AnswerGate),
        {Step::AnswerChallenges, openChallenges(true)},
        decision(Step::DecideChallenges),
        {Step::DelegateChallenges, openChallenges(false)},
        decision(Step::ReviewProposal),
        decision(Step::ConfirmFixed),
        decision(Step::TakeOver),
        {Step::DraftFixes, approved || draftRejected ? 0 : fixes},
        {Step::HandBack, findingsToHandBack(review, blockers)},
        {Step::TriageFindings, blockers.size()},
        {Step::FixChecks, unpassedChecks},
        {Step::ExplainGaps,
         review.matrix.coveragePercent() < requiredCoveragePercent ? review.matrix.count(RowStatus::Gap) : 0},
        decision(Step::SignOff),

    };
    for (const auto &[step, count] : candidates) {
        if (count > 0)
            return {step, static_cast<int>(count)};
    }
    const bool isSentBack = review.gate.current == GateDecision::Revise && !review.loop.handedBack;
    return {isSentBack ? Step::HandBack : Step::None};
}

} // namespace gavel
