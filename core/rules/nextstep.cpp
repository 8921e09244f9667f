// SPDX-License-Identifier: MIT
#include "rules/nextstep.h"

#include "rules/readiness.h"
#include "rules/reviewers.h"
#include "rules/verdict.h"

#include <algorithm>

namespace gavel {

NextStep nextStepOf(const Review &review, int unrunCommands)
{
    if (review.closed)
        return {};
    const auto fired = [&](Rule rule) { return std::ranges::count(review.verdict.reasons, rule, &Reason::rule); };
    const auto challenges = [&](ChallengeStatus status) {
        return std::ranges::count_if(review.challenges, [&](const ChallengeState &state) {
            return state.status == status && holdsUpReadiness(state, review);
        });
    };
    const auto incompleteReports = std::ranges::count_if(review.reviewers, [](const ReviewerState &reviewer) {
        return isPresent(reviewer) && reviewer.report.state != ReportState::Complete;
    });
    const int serious = review.standingClusters(Severity::Critical) + review.standingClusters(Severity::Major);
    auto blockers =
        fired(Rule::CriticalStands) + fired(Rule::MajorsStand) + fired(Rule::PersonaObjects) > 0 ? serious : 0;
    if (fired(Rule::CommitteeObjects) > 0)
        blockers = serious + review.standingClusters(Severity::Minor);
    const auto unpassedChecks = std::ranges::count_if(
        review.checks, [](const CheckResult &check) { return check.blocking && check.outcome != CheckOutcome::Pass; });
    const auto fixes =
        review.mender.stops.isEmpty() ? std::ranges::count_if(review.findings, &FindingState::fixable) : 0;
    const bool approved = review.verdict.state == VerdictState::Approve;
    const bool draftRejected = std::ranges::any_of(review.mender.proposals, [&](const ProposalState &state) {
        return state.status == ProposalStatus::Rejected && state.proposal.snapshot == review.snapshot.id;
    });

    const std::initializer_list<std::pair<Step, qsizetype>> candidates{
        {Step::RunCommands, unrunCommands},
        {Step::DecidePersona, fired(Rule::PersonaBlocked)},
        {Step::RunPanels, std::ranges::count_if(review.panels, &PanelState::due)},
        {Step::ResolveReports, incompleteReports},
        {Step::AddReports, fired(Rule::NoReviewer)},
        {Step::RuleOnDisputes, review.disputes.size()},
        {Step::DecideChallenges, challenges(ChallengeStatus::NeedsPerson)},
        {Step::DelegateChallenges, challenges(ChallengeStatus::Open)},
        {Step::ReviewProposal, review.mender.waiting() ? 1 : 0},
        {Step::ConfirmFixed, std::ranges::count_if(review.findings, &FindingState::awaitsConfirmation)},
        {Step::DraftFixes, approved || draftRejected ? 0 : fixes},
        {Step::TriageFindings, blockers},
        {Step::FixChecks, unpassedChecks},
        {Step::ExplainGaps,
         review.matrix.coveragePercent() < requiredCoveragePercent ? review.matrix.count(RowStatus::Gap) : 0},
        {Step::SignOff, review.signedOff ? 0 : signOffReasons(review).size()},
    };
    for (const auto &[step, count] : candidates) {
        if (count > 0)
            return {step, static_cast<int>(count)};
    }
    return {};
}

} // namespace gavel
