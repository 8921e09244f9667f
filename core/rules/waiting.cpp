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

qsizetype decisionsWaiting(Step step, const Review &review)
{
    const auto needsPerson = [](const ChallengeState &state) {
        return state.status == ChallengeStatus::NeedsPerson && state.holdsUp;
    };
    switch (step) {
    case Step::DecidePersona: return timesFired(review.verdict, Rule::PersonaBlocked);
    case Step::RuleOnDisputes: return review.disputes.size();
    case Step::AnswerGate: return std::ranges::count_if(review.gate.verdicts, &GateVerdict::waitsForLead);
    case Step::DecideChallenges: return std::ranges::count_if(review.challenges, needsPerson);
    case Step::ReviewProposal: return review.mender.waiting() ? 1 : 0;
    case Step::ConfirmFixed: return std::ranges::count_if(review.findings, &FindingState::awaitsConfirmation);
    case Step::TakeOver:
        return timesFired(review.verdict, Rule::LoopStalled) + timesFired(review.verdict, Rule::LoopCapped);
    case Step::TriageFindings: return untriagedClusters(review);
    case Step::SignOff: return review.signedOff ? 0 : signOffReasons(review).size();
    default: return 0;
    }
}

QList<NextStep> decisionsDue(const Review &review)
{
    if (review.closed)
        return {};
    QList<NextStep> due;
    for (const Step step :
         {Step::DecidePersona, Step::RuleOnDisputes, Step::AnswerGate, Step::DecideChallenges, Step::ReviewProposal,
          Step::ConfirmFixed, Step::TakeOver, Step::TriageFindings, Step::SignOff}) {
        if (const qsizetype count = decisionsWaiting(step, review); count > 0)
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
