// SPDX-License-Identifier: MIT
#include "rules/finalreport.h"

#include "model/labels.h"
#include "model/tr.h"
#include "rules/committee.h"
#include "rules/gategrounds.h"
#include "rules/verdict.h"

#include <algorithm>

namespace gavel {
namespace {

constexpr qsizetype mostTopFindings = 10;

QString voiceOf(const QString &reviewer, const Review &review)
{
    if (const PanelState *committee = committeeOf(review)) {
        for (const SeatState &seat : committee->seats) {
            if (seat.seat.name == reviewer && !seat.seat.title.isEmpty())
                return seat.seat.title;
        }
    }
    return reviewer;
}

ReportedFinding reported(const FindingState &state, const Review &review)
{
    const Finding &finding = state.finding;
    return {finding.id,     state.label, voiceOf(finding.reviewer, review), finding.claim.title, placeText(finding),
            state.severity, state.status};
}

const GateVerdict *openEscalation(const Review &review)
{
    return review.gate.current == GateDecision::Escalate ? &review.gate.verdicts.last() : nullptr;
}

Tier confidenceOf(const Review &review)
{
    const PanelState *committee = committeeOf(review);
    if (vetoReason(review))
        return Tier::Veto;
    if (!committee)
        return review.verdict.state == VerdictState::Approve ? Tier::High : Tier::Low;
    return committee->tierBlocked ? Tier::Medium : committee->tier.value_or(Tier::Low);
}

QString summaryOf(const Review &review, Tier confidence)
{
    const PanelState *committee = committeeOf(review);
    QString first = Tr::tr("No committee sat, so the confidence follows from the verdict.");
    if (committee && committee->tierBlocked)
        first =
            Tr::tr("The committee passes the change, but a required check has failed or not run, which blocks HIGH.");
    else if (committee && !committee->tier && confidence != Tier::Veto)
        first = Tr::tr("The committee has given no tier on this snapshot, so nothing supports more than LOW.");
    else if (committee)
        first = committee->reason;
    const auto standing = static_cast<int>(std::ranges::count(review.clusters, true, &Cluster::stands));
    return first + u' '
           + Tr::tr("In cycle %1 the verdict is %2, with %n finding(s) standing.", nullptr, standing)
                 .arg(QString::number(review.cycle), label(review.verdict.state));
}

QStringList hunksFor(const FindingId &finding, const Proposal &proposal, const ProposedFix &fix)
{
    QStringList hunks;
    for (const HunkTie &tie : proposal.ties) {
        const ChangedFile *file = proposal.change.find(tie.path);
        if (file && tie.findings.contains(finding))
            hunks.append(placeText(tie.path, file->hunks.value(tie.hunk).newStart));
    }
    hunks.removeDuplicates();
    return hunks.isEmpty() ? fix.paths : hunks;
}

QList<FixEvidence> roundEvidence(const ProposalState &state, const Review &review)
{
    QList<FixEvidence> evidence;
    const Proposal &proposal = state.proposal;
    for (const ProposedFix &fix : proposal.fixes) {
        const FindingState *finding = review.finding(fix.finding);
        if (!fix.included || !finding)
            continue;
        QList<Trial> trials = proposal.trials;
        trials.removeIf([&](const Trial &trial) { return !trial.findings.contains(fix.finding); });
        const auto outcome = std::ranges::find(state.outcomes, fix.finding, &FixOutcome::finding);
        evidence.append({reported(*finding, review), state.round, proposal.hash, fix.note,
                         hunksFor(fix.finding, proposal, fix), trials, proposal.checks, state.note,
                         outcome == state.outcomes.end() ? FixOutcome{fix.finding} : *outcome});
    }
    return evidence;
}

QString whyFixed(const FindingState &state)
{
    const auto ruling = std::ranges::find_if(
        state.rulings, [](const Ruling &item) { return item.holds && item.decision.kind == RulingKind::Fixed; });
    if (ruling != state.rulings.end())
        return (Tr::tr("%1 marked it fixed.").arg(ruling->signature.writer) + u' ' + ruling->decision.reason).trimmed();
    return state.statusNote;
}

QList<FixEvidence> fixEvidence(const Review &review)
{
    QList<FixEvidence> evidence;
    QSet<FindingId> mended;
    for (const ProposalState &state : review.mender.proposals) {
        if (state.status == ProposalStatus::Applied)
            evidence += roundEvidence(state, review);
    }
    for (const FixEvidence &item : std::as_const(evidence))
        mended.insert(item.finding.id);
    for (const FindingState &state : review.findings) {
        if (state.status == Status::Fixed && !mended.contains(state.finding.id))
            evidence.append({.finding = reported(state, review),
                             .outcome = {state.finding.id, Progress::Resolved, whyFixed(state)}});
    }
    return evidence;
}

/// The Mender's stops repeat some of the verdict's reasons, with more to say.
bool isCoveredBy(Rule rule, const QList<Stop> &stops)
{
    return std::ranges::any_of(stops, [&](const Stop &stop) {
        return (rule == Rule::Veto && stop.kind == StopKind::Veto)
               || (rule == Rule::OpenDispute && stop.kind == StopKind::OpenDispute)
               || ((rule == Rule::LoopStalled || rule == Rule::LoopCapped) && stop.kind == StopKind::LoopStopped);
    });
}

QList<StopReason> stopReasons(const Review &review)
{
    QList<Stop> stops = review.verdict.state == VerdictState::Approve ? QList<Stop>() : review.mender.stops;
    if (const ProposalState *waiting = review.mender.waiting())
        stops += waiting->proposal.stops;
    QList<StopReason> reasons;
    for (const Stop &stop : std::as_const(stops))
        reasons.append({stop.reason, stop.evidence, stop.decision});
    for (const Reason &reason : review.verdict.reasons) {
        if (review.verdict.state == VerdictState::NeedsHuman && !isFault(reason.rule)
            && !isCoveredBy(reason.rule, stops))
            reasons.append({reason.cause, {}, reason.remedy});
    }
    if (review.gate.current == GateDecision::Revise && review.verdict.state == VerdictState::Approve) {
        const GateVerdict &verdict = review.gate.verdicts.last();
        reasons.append({Tr::tr("The work was sent back at the gate."),
                        verdict.answer ? verdict.answer->reason : verdict.record.rationale});
    }
    if (const GateVerdict *verdict = openEscalation(review))
        reasons.append(
            {Tr::tr("The gate escalated."), verdict->record.escalation, Tr::tr("Answer the gate: proceed or revise.")});
    return reasons;
}

} // namespace

const PanelState *committeeOf(const Review &review)
{
    return review.panel(wireName(PanelKind::Committee));
}

Conclusion conclusionOf(const Review &review)
{
    const ProposalState *waiting = review.mender.waiting();
    if (waiting && waiting->proposal.kind == ProposalKind::Fixes)
        return Conclusion::Open;
    if (openEscalation(review))
        return Conclusion::Escalated;
    if (review.verdict.state == VerdictState::Approve)
        return review.gate.current == GateDecision::Revise ? Conclusion::Open : Conclusion::Passed;

    // A dispute only pauses the loop.
    const bool hasStopped = review.loop.stop || timesFired(review.verdict, Rule::PersonaBlocked) > 0
                            || std::ranges::any_of(review.mender.stops,
                                                   [](const Stop &stop) { return stop.kind != StopKind::OpenDispute; });
    const bool wasAnswered = review.gate.current == GateDecision::Proceed;
    if (hasStopped || wasAnswered)
        return Conclusion::Escalated;
    const bool hasFaults = std::ranges::any_of(review.verdict.reasons, isFault, &Reason::rule);
    return !hasFaults && confidenceOf(review) == Tier::High ? Conclusion::Passed : Conclusion::Open;
}

FinalReport finalReportOf(const Review &review)
{
    const PanelState *committee = committeeOf(review);
    FinalReport report{.confidence = confidenceOf(review),
                       .byCommittee = committee && committee->tier,
                       .conclusion = conclusionOf(review),
                       .fixes = fixEvidence(review),
                       .stops = stopReasons(review)};
    report.summary = summaryOf(review, report.confidence);
    for (const Cluster &cluster : review.clusters) {
        ReportedFinding lead = reported(*review.finding(cluster.findings.first()), review);
        if (cluster.inPlay)
            lead.severity = cluster.severity;
        if (cluster.inPlay || isPutOff(lead.status))
            report.unresolved.append(lead);
        if (cluster.stands && report.top.size() < mostTopFindings)
            report.top.append(lead);
    }
    std::ranges::copy_if(review.checks, std::back_inserter(report.unpassedChecks),
                         [](const CheckResult &check) { return check.outcome != CheckOutcome::Pass; });

    if (report.confidence == Tier::Veto)
        report.recommendation = Recommendation::HardBlock;
    else if (review.verdict.state == VerdictState::Approve)
        report.recommendation = report.unresolved.isEmpty() && report.unpassedChecks.isEmpty()
                                    ? Recommendation::Approve
                                    : Recommendation::ApproveWithCaveats;
    return report;
}

} // namespace gavel
