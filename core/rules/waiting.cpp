// SPDX-License-Identifier: MIT
#include "rules/waiting.h"

#include "rules/verdict.h"

namespace gavel {
namespace {

/// Those of an approved change hold nothing up, and those that were handed back wait for the author.
qsizetype untriagedClusters(const Review &review)
{
    if (review.verdict.state == VerdictState::Approve || review.loop.handedBack)
        return 0;
    const qsizetype open = std::ranges::count_if(review.clusters, [&](const Cluster &cluster) {
        return cluster.stands && review.finding(cluster.findings.first())->status == Status::Open;
    });
    // The next step names only those that block, and one task must not be shown with two numbers.
    return open > 0 && review.next.step == Step::TriageFindings ? review.next.count : open;
}

} // namespace

QList<NextStep> decisionsDue(const Review &review)
{
    if (review.closed)
        return {};
    const auto fired = [&](Rule rule) { return std::ranges::count(review.verdict.reasons, rule, &Reason::rule); };
    const auto needsPerson = [](const ChallengeState &state) {
        return state.status == ChallengeStatus::NeedsPerson && state.holdsUp;
    };
    const std::initializer_list<std::pair<Step, qsizetype>> candidates{
        {Step::DecidePersona, fired(Rule::PersonaBlocked)},
        {Step::RuleOnDisputes, review.disputes.size()},
        {Step::AnswerGate, std::ranges::count_if(review.gate.verdicts, &GateVerdict::waitsForLead)},
        {Step::DecideChallenges, std::ranges::count_if(review.challenges, needsPerson)},
        {Step::ReviewProposal, review.mender.waiting() ? 1 : 0},
        {Step::ConfirmFixed, std::ranges::count_if(review.findings, &FindingState::awaitsConfirmation)},
        {Step::TakeOver, fired(Rule::LoopStalled) + fired(Rule::LoopCapped)},
        {Step::TriageFindings, untriagedClusters(review)},
        {Step::SignOff, review.signedOff ? 0 : signOffReasons(review).size()},
    };
    QList<NextStep> due;
    for (const auto &[step, count] : candidates) {
        if (count > 0)
            due.append({step, static_cast<int>(count)});
    }
    return due;
}

bool lacksOnlyTheGate(const Review &review)
{
    return !review.closed && review.verdict.state == VerdictState::Approve && !review.gate.current;
}

bool mayTake(HubRole role, Step step)
{
    const bool isLeads = step == Step::RuleOnDisputes || step == Step::ReviewProposal || step == Step::AnswerGate;
    return role == HubRole::Lead || (role == HubRole::Reviewer && !isLeads);
}

} // namespace gavel
