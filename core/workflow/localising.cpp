// SPDX-License-Identifier: MIT
#include "workflow/localising.h"

#include "workflow/panels/panels.h"
#include "workflow/providers/duties.h"

namespace gavel {
namespace {

template <class... Texts>
void reword(Texts &...texts)
{
    ((texts = localised(std::as_const(texts))), ...);
}

void rewordAll(QList<Reason> &reasons)
{
    for (Reason &reason : reasons)
        reword(reason.cause, reason.remedy);
}

void rewordAll(QList<CheckResult> &checks)
{
    for (CheckResult &check : checks)
        reword(check.note);
}

void rewordAll(QList<Stop> &stops)
{
    for (Stop &stop : stops)
        reword(stop.reason, stop.decision, stop.evidence);
}

void rewordAll(QList<FixOutcome> &outcomes)
{
    for (FixOutcome &outcome : outcomes)
        reword(outcome.evidence);
}

void rewordAll(QList<ChallengeState> &challenges)
{
    for (ChallengeState &state : challenges) {
        Challenge &challenge = state.challenge;
        reword(state.waiver, challenge.position, challenge.question, challenge.evidenceRequired, challenge.title);
        for (ChallengeRound &round : state.rounds) {
            reword(round.question);
            if (round.judge.isEmpty())
                reword(round.rebuttal);
        }
    }
}

void rewordAll(QList<PanelState> &panels)
{
    for (PanelState &panel : panels) {
        reword(panel.reason);
        for (SeatState &state : panel.seats)
            reword(state.seat.skipped, state.note);
    }
}

/// Edits only the pages that have such a note, so that the others stay shared.
void rewordAll(PagedList<FindingState> &findings)
{
    for (qsizetype index = 0; index < findings.size(); ++index) {
        if (const FindingState &state = findings.at(index);
            !state.statusNote.isEmpty() && state.status != Status::Withdrawn)
            reword(findings.edit(index).statusNote);
    }
}

void rewordAll(QList<CycleState> &cycles)
{
    for (CycleState &cycle : cycles) {
        reword(cycle.plan.reasons);
        if (cycle.summary)
            rewordAll(cycle.summary->fixes);
    }
}

} // namespace

Review localised(Review review)
{
    if (!isLocalising())
        return review;
    rewordAll(review.readiness.reasons);
    rewordAll(review.verdict.reasons);
    rewordAll(review.findings);
    rewordAll(review.challenges);
    rewordAll(review.panels);
    rewordAll(review.checks);
    rewordAll(review.mender.stops);
    rewordAll(review.loop.cycles);
    for (ReviewerState &reviewer : review.reviewers)
        reword(reviewer.report.problems, reviewer.examinationProblem);
    for (Dispute &dispute : review.disputes)
        reword(dispute.opposingPosition);
    for (MatrixFile &file : review.matrix.files)
        reword(file.explanation);
    for (ProposalState &proposal : review.mender.proposals)
        reword(proposal);
    for (QList<GateVerdict> *verdicts : {&review.gate.verdicts, &review.gate.files}) {
        for (GateVerdict &verdict : *verdicts)
            reword(verdict);
    }
    return review;
}

ProposalState localised(ProposalState state)
{
    Proposal &proposal = state.proposal;
    rewordAll(state.outcomes);
    rewordAll(proposal.checks);
    rewordAll(proposal.stops);
    for (Trial &trial : proposal.trials)
        reword(trial.result.note);
    for (ProposedFix &fix : proposal.fixes) {
        reword(fix.note);
        if (fix.stop)
            reword(fix.stop->reason, fix.stop->decision, fix.stop->evidence);
    }
    return state;
}

GateVerdict localised(GateVerdict verdict)
{
    GateRecord &record = verdict.record;
    reword(record.rationale, record.escalation, record.uncertainties);
    for (RequiredChange &change : record.changes)
        reword(change.text);
    if (verdict.notary && verdict.notary->outcome == NotaryOutcome::Void)
        reword(verdict.notary->reasoning);
    return verdict;
}

Disclosure localised(Disclosure disclosure)
{
    reword(disclosure.notes);
    for (DisclosedCall &call : disclosure.calls)
        reword(call.title, call.destination);
    return disclosure;
}

PanelPlan localised(PanelPlan plan)
{
    reword(plan.notes);
    for (PlannedSeat &planned : plan.seats)
        reword(planned.seat.skipped, planned.destination);
    return plan;
}

} // namespace gavel
