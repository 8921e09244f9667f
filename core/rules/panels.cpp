// SPDX-License-Identifier: MIT
#include "rules/panels.h"

#include "model/tr.h"
#include "rules/committee.h"
#include "rules/cycleplan.h"
#include "rules/loop.h"
#include "rules/personas.h"
#include "rules/seating.h"
#include "rules/wording.h"

#include <algorithm>

namespace gavel {
namespace {

SeatResult resultOf(const Report &report)
{
    switch (report.state) {
    case ReportState::Partial: return SeatResult::Partial;
    case ReportState::Failed: return SeatResult::Failed;
    case ReportState::NotRun: return SeatResult::NotRun;
    case ReportState::Complete: break;
    }
    return report.findingCount > 0 ? SeatResult::Findings : SeatResult::None;
}

SeatState stateOf(const Seat &seat, const Review &review)
{
    if (!seat.skipped.isEmpty())
        return {.seat = seat, .result = SeatResult::Skipped, .note = seat.skipped};
    const ReviewerState *reviewer = review.reviewer(seat.name);
    if (reviewer && reviewer->exclusion)
        return {.seat = seat, .result = SeatResult::Excluded, .note = *reviewer->exclusion};
    if (reviewer && replacesSeat(*reviewer, seat))
        return {
            .seat = seat, .result = SeatResult::Excluded, .note = Tr::tr("An imported report has replaced its own.")};
    if (!reviewer || !reviewer->report.voice || reviewer->report.voice->brief != seat.brief)
        return {.seat = seat};
    const Report &report = reviewer->report;
    return {.seat = seat,
            .result = resultOf(report),
            .note = report.problems.isEmpty() ? report.voice->summary : report.problems.join(u' '),
            .voice = report.voice,
            .findingCount = report.findingCount};
}

/// A mild result must not hide the objections that were left out of it.
QString uncountedNote(const PanelState &panel, const Review &review)
{
    QList<const FindingState *> uncounted;
    for (const FindingState &state : review.findings) {
        if (state.inPlay() && !state.stands && std::ranges::any_of(panel.seats, [&](const SeatState &seat) {
                return seat.seat.name == state.finding.reviewer;
            }))
            uncounted.append(&state);
    }
    return uncounted.isEmpty() ? QString()
                               : u' ' + Tr::tr("Not counted while refuted or disputed: %1.").arg(someOf(uncounted));
}

PanelState stateOf(const Seating &seating, const Record &record, const Review &review)
{
    PanelState panel{
        .options = seating.options, .current = seating.snapshot == review.snapshot.id, .iteration = seating.iteration};
    const auto calls = record.all<act::ModelCalled>();
    for (const Seat &seat : seating.seats) {
        SeatState &state = panel.seats.emplace_back(stateOf(seat, review));
        for (const auto &call : calls) {
            if (call->snapshot == seating.snapshot && call->seat == seat.name)
                state.usage += call->usage;
        }
        panel.usage += state.usage;
    }
    const auto hasOpenFindings = [&](const SeatState &seat) {
        return !standingFindingsOf(review, seat.seat.name, Severity::Minor).isEmpty();
    };
    panel.due = panel.current ? std::ranges::any_of(panel.seats, isUnfinished)
                              : std::ranges::any_of(panel.seats, hasOpenFindings);
    if (!panel.current)
        panel.reason = Tr::tr("It sat on an earlier snapshot.");
    if (panel.options.kind == PanelKind::Committee)
        judgeCommittee(panel, review);
    else if (panel.options.kind == PanelKind::Persona)
        judgePersona(panel, record, review);
    if (panel.tier || panel.outcome)
        panel.reason += uncountedNote(panel, review);
    return panel;
}

/// In a verifier's cycle a panel is due only for the seats that own a surviving finding, newly apply or have yet to
/// answer.
void narrowToVerifierCycle(PanelState &panel, const Record &record, const Review &review)
{
    const CyclePlan plan = planOf(record, review.snapshot.id);
    const ReviewerState *awaited = review.reviewer(panel.options.name());
    if (!restsUnder(plan, panel) || (awaited && awaited->exclusion))
        return;
    QStringList lenses;
    for (SeatState &state : panel.seats) {
        const QString &name = state.seat.name;
        const ReviewerState *reviewer = review.reviewer(name);
        const bool survives = !panel.current && !standingFindingsOf(review, name, Severity::Minor).isEmpty();
        if (survives || isUnfinished(state) || (state.result == SeatResult::Skipped && plan.joining.contains(name)))
            lenses.append(name.section(u'/', -1));
        else if (reviewer && reviewer->presence == Presence::Inherited && plan.resting.contains(name))
            state.note = Tr::tr("It rests in this cycle, and its coverage carries over.");
    }
    if (!lenses.isEmpty()) {
        panel.due = true;
        panel.options.lenses = lenses;
    } else if (restingSeatsOf(record, {review.snapshot.id}).isEmpty()) {
        panel.due = true; // there is nothing for a verifier to read, and somebody must look at this snapshot
    } else if (!awaited) {
        panel.due = false;
        panel.reason =
            panel.current ? panel.reason : Tr::tr("None of its findings survives, so it rests in this cycle.");
    }
}

} // namespace

QList<PanelState> panelStates(const Record &record, const Review &review)
{
    QList<PanelState> panels;
    const QList<Seating> seatings = seatingsOf(record);
    for (const Seating &seating : seatings)
        panels.append(stateOf(seating, record, review));

    for (const PanelOptions &required : requiredPanels(review.settings)) {
        const auto named =
            std::ranges::find(seatings, required.name(), [](const Seating &seating) { return seating.options.name(); });
        PanelState &panel = named != seatings.end()
                                ? panels[named - seatings.begin()]
                                : panels.emplace_back(PanelState{.reason = Tr::tr("It has not sat yet.")});
        panel.required = true;
        if (panel.current && satisfies(*named, required))
            continue;
        // The next run is the policy's. A persona keeps the phase that its iterations are counted in.
        const QString phase = required.phase.isEmpty() ? panel.options.phase : required.phase;
        panel.options = required;
        panel.options.phase = phase;
        const ReviewerState *awaited = review.reviewer(required.name());
        panel.due = !(awaited && awaited->exclusion) && panel.outcome != PersonaOutcome::Blocked;
    }
    for (PanelState &panel : panels)
        narrowToVerifierCycle(panel, record, review);
    return panels;
}

Result<void> checkMayConvene(PanelKind kind, const Review &review)
{
    if (const auto blocked = blockedPanels(review); kind == PanelKind::Persona && !blocked.isEmpty())
        return fail(Tr::tr("%1 is BLOCKED, so no persona reads this document again until a person decides.")
                        .arg(blocked.first()->options.name()),
                    Tr::tr("Force-pass it with a reason, abort, or rule on its high findings."));
    return {};
}

bool isUnfinished(const SeatState &seat)
{
    return seat.result == SeatResult::NotRun || seat.result == SeatResult::Partial || seat.result == SeatResult::Failed;
}

QList<const FindingState *> standingFindingsOf(const Review &review, const QString &reviewer, Severity atLeast)
{
    QList<const FindingState *> findings;
    for (const FindingState &state : review.findings) {
        if (state.stands && state.severity >= atLeast && state.finding.reviewer == reviewer)
            findings.append(&state);
    }
    return findings;
}

} // namespace gavel
