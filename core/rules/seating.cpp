// SPDX-License-Identifier: MIT
#include "rules/seating.h"

#include "model/tr.h"
#include "rules/cycleplan.h"
#include "rules/loop.h"

#include <algorithm>

namespace gavel {
namespace {

bool sits(const QList<Seat> &seats, const QString &name)
{
    return std::ranges::any_of(seats, [&](const Seat &seat) { return seat.name == name && seat.skipped.isEmpty(); });
}

void merge(Seating &seating, const act::PanelConvened &convened)
{
    const QStringList earlier = seating.options.lenses;
    seating.options = convened.options;
    seating.snapshot = convened.snapshot;
    if (earlier.isEmpty())
        seating.options.lenses.clear();
    else if (!seating.options.lenses.isEmpty())
        (seating.options.lenses += earlier).removeDuplicates();
    for (const Seat &seat : convened.seats) {
        const auto known = std::ranges::find(seating.seats, seat.name, &Seat::name);
        if (known == seating.seats.end())
            seating.seats.append(seat);
        else if (seat.skipped.isEmpty())
            *known = seat;
    }
}

bool hasAnyOf(const Seating &seating, const QStringList &seats)
{
    return std::ranges::any_of(seating.seats, [&](const Seat &seat) { return seats.contains(seat.name); });
}

/// Whether it speaks for the current snapshot: it sat on one of the lineage or rests, and lacks no lens that has come
/// to apply.
bool stillCounts(const Seating &seating, const Record &record, const QList<SnapshotId> &lineage)
{
    const QStringList joining = planOf(record, record.snapshot()).joining;
    const bool lacksOne = lineage.size() == 1 && std::ranges::any_of(seating.seats, [&](const Seat &seat) {
                              return !seat.skipped.isEmpty() && joining.contains(seat.name);
                          });
    return !lacksOne && (lineage.contains(seating.snapshot) || hasAnyOf(seating, restingSeatsOf(record, lineage)));
}

void await(QList<ReviewerState> &reviewers, const QString &name, const ContentHash &brief, const QString &problem)
{
    const ReviewerState awaited{.report = {.reviewer = name,
                                           .hash = brief,
                                           .live = true,
                                           .state = ReportState::NotRun,
                                           .problems = {problem},
                                           .listsFiles = true}};
    const auto known = std::ranges::find(reviewers, name, [](const auto &other) { return other.report.reviewer; });
    if (known == reviewers.end())
        reviewers.append(awaited);
    else if (!known->report.voice || known->report.voice->brief != brief)
        *known = awaited;
}

/// Whether the panel sat or rested in the cycle before this one.
bool wasInLastCycle(const PanelState &panel, const Record &record, const Review &review)
{
    if (review.cycle < 2)
        return false;
    const CycleState &last = review.loop.cycles.at(review.cycle - 2);
    return restsUnder(last.plan, panel)
           || std::ranges::any_of(record.all<act::PanelConvened>(), [&](const auto &convened) {
                  return convened->snapshot == last.snapshot.id && convened->options.name() == panel.options.name();
              });
}

} // namespace

QList<Seating> seatingsOf(const Record &record)
{
    QList<Seating> seatings;
    for (const auto &convened : record.all<act::PanelConvened>()) {
        const PanelOptions &options = convened->options;
        const Seating next{options, convened->snapshot, convened->seats, convened->iteration};
        const auto known =
            std::ranges::find(seatings, options.name(), [](const Seating &other) { return other.options.name(); });
        if (known == seatings.end())
            seatings.append(next);
        else if (addsUp(options.kind)
                 && (known->snapshot == next.snapshot || hasAnyOf(*known, planOf(record, next.snapshot).resting)))
            merge(*known, *convened.operator->());
        // A document's iterations go on being counted when it returns to an earlier text.
        else if (known->snapshot != record.snapshot() || next.snapshot == known->snapshot
                 || options.kind == PanelKind::Persona)
            *known = next;
    }
    return seatings;
}

int freshRunsOf(const Record &record, const QString &seat)
{
    return static_cast<int>(std::ranges::count_if(record.all<act::PanelConvened>(), [&](const auto &convened) {
        return convened->fresh && convened->snapshot == record.snapshot() && sits(convened->seats, seat);
    }));
}

std::optional<QString> whyPanelCannotSit(PanelKind panel, ChangeKind change)
{
    const bool isDocument = change == ChangeKind::Document;
    if (panel == PanelKind::Persona && !isDocument)
        return Tr::tr("A persona reviews a document, and this review is of code.");
    if ((panel == PanelKind::Specialists || panel == PanelKind::Council) && isDocument)
        return Tr::tr("That panel reviews changes to code; a document takes a persona or the committee.");
    return std::nullopt;
}

QList<PanelOptions> requiredPanels(const ReviewSettings &settings)
{
    QList<PanelOptions> panels = settings.policy.panels;
    panels.removeIf([&](const PanelOptions &panel) {
        return (panel.kind == PanelKind::Persona) != (settings.change.kind == ChangeKind::Document);
    });
    return panels;
}

bool satisfies(const Seating &seating, const PanelOptions &required)
{
    const PanelOptions &sat = seating.options;
    const bool hasLenses = std::ranges::all_of(required.lenses, [&](const QString &lens) {
        return sat.lenses.contains(lens) || sits(seating.seats, lens) || sits(seating.seats, sat.name() + u'/' + lens);
    });
    switch (required.kind) {
    case PanelKind::Committee:
        return hasLenses && sat.size >= required.size && (required.domain.isEmpty() || sat.domain == required.domain);
    case PanelKind::Persona: return sat.persona == required.persona;
    case PanelKind::Specialists:
    case PanelKind::Council: break;
    }
    return (required.lenses.isEmpty() ? sat.lenses.isEmpty() : hasLenses)
           && sat.minConfidence <= required.minConfidence;
}

bool restsUnder(const CyclePlan &plan, const PanelState &panel)
{
    return std::ranges::any_of(panel.seats,
                               [&](const SeatState &state) { return plan.resting.contains(state.seat.name); });
}

QString seatName(PanelKind panel, const QString &lens)
{
    return panel == PanelKind::Specialists ? lens : wireName(panel) + u'/' + lens;
}

bool replacesSeat(const ReviewerState &reviewer, const Seat &seat)
{
    return reviewer.report.reviewer == seat.name && !reviewer.report.live && reviewer.presence == Presence::Current;
}

void orderSeats(QList<ReviewerState> &reviewers, const Record &record)
{
    QStringList names;
    for (const auto &convened : record.all<act::PanelConvened>()) {
        for (const Seat &seat : convened->seats)
            names.append(seat.name);
    }
    std::ranges::stable_sort(reviewers, std::less{}, [&](const ReviewerState &reviewer) {
        return reviewer.report.live ? names.indexOf(reviewer.report.reviewer) : -1;
    });
}

void addAwaitedSeats(QList<ReviewerState> &reviewers, const Record &record, const QList<SnapshotId> &lineage)
{
    const QList<Seating> seatings = seatingsOf(record);
    for (const Seating &seating : seatings) {
        for (const Seat &seat : seating.seats) {
            if (seating.snapshot == record.snapshot() && seat.skipped.isEmpty()
                && std::ranges::none_of(reviewers,
                                        [&](const ReviewerState &reviewer) { return replacesSeat(reviewer, seat); }))
                await(reviewers, seat.name, seat.brief,
                      Tr::tr("Its panel is still running, or stopped before it had an answer."));
        }
    }
    const auto configured = record.latest<act::Configured>();
    for (const PanelOptions &required : configured ? requiredPanels(configured->settings) : QList<PanelOptions>()) {
        const bool hasSat = std::ranges::any_of(seatings, [&](const Seating &seating) {
            return seating.options.name() == required.name() && stillCounts(seating, record, lineage)
                   && satisfies(seating, required);
        });
        if (!hasSat)
            await(reviewers, required.name(), {hashOfParts({record.snapshot().hex, required.name()})},
                  Tr::tr("The policy asks for this panel, and it has not sat on this snapshot as the policy has it."));
    }
}

bool mustSit(const PanelState &panel, const Record &record, const Review &review)
{
    if (panel.required || panel.current || restsUnder(review.loop.cycles.last().plan, panel))
        return panel.due && (panel.required || !panel.current);
    return panel.due || wasInLastCycle(panel, record, review);
}

bool addsUp(PanelKind kind)
{
    return kind == PanelKind::Specialists || kind == PanelKind::Council;
}

} // namespace gavel
