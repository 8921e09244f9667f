// SPDX-License-Identifier: MIT
#include "ui/panels/resultview.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/findings/originalsheet.h"
#include "ui/panels/seatlines.h"
#include "ui/theme/pills.h"
#include "ui/theme/titles.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/sheet.h"
#include "ui/workbench/workbench.h"

namespace gavel {
namespace {

Button *findingLink(Workbench &bench, Sheet *sheet, const FindingState &state)
{
    return new Button(dotted({state.label, plainTitle(state.finding.claim.title)}), ButtonKind::Link,
                      [&bench, sheet, id = state.finding.id] {
                          // A seat's sheet stands on the panels' own.
                          for (QWidget *open = sheet; qobject_cast<Sheet *>(open); open = open->parentWidget())
                              open->close();
                          emit bench.findingWanted(id);
                      });
}

void addPaths(QBoxLayout *body, const QString &heading, const QStringList &paths)
{
    if (!paths.isEmpty())
        append(body, {caption(heading), paragraph(paths.join(u'\n'), Face::SmallCode)});
}

Button *rawReplyButton(Workbench &bench, Sheet *sheet, const Seat &seat, ButtonKind kind)
{
    auto *button = new Button(Tr::tr("Raw reply…"), kind,
                              [&bench, sheet, name = seat.name] { showOriginalOfReviewer(bench, sheet, name); });
    button->setAccessibleName(Tr::tr("Raw reply of %1").arg(seat.name));
    return button;
}

void showSeat(Workbench &bench, QWidget *parent, const SeatState &state)
{
    const Voice &voice = *state.voice;
    auto *sheet = new Sheet(parent, state.seat.title, 680);
    QBoxLayout *body =
        column({note(dotted({state.seat.name, voice.model, label(state.usage)})), markdown(voice.summary)}, 6);
    if (state.findingCount > 0)
        append(body, {caption(Tr::tr("Findings"))});
    constexpr int mostListed = 50;
    int listed = 0;
    for (const FindingState &finding : bench.review().findings) {
        if (finding.finding.reviewer == state.seat.name && !finding.finding.gone && ++listed <= mostListed)
            append(body, {row({new PillLabel(pillFor(finding.severity)), findingLink(bench, sheet, finding), spring(),
                               pillRow(statePills(finding))})});
    }
    if (listed > mostListed)
        append(body, {note(Tr::tr("The diff shows %n more finding(s).", nullptr, listed - mostListed))});

    QStringList unanswered = voice.handedPaths;
    unanswered.removeIf([&](const QString &path) { return voice.seenPaths.contains(path); });
    addPaths(body, Tr::tr("Handed to it, but not answered in full"), unanswered);
    addPaths(body, Tr::tr("Seen in full"), voice.seenPaths);
    addPaths(body, Tr::tr("Opened with tools"), voice.readPaths);

    const ReviewerState *reviewer = bench.review().reviewer(state.seat.name);
    if (reviewer && !reviewer->report.checklist.isEmpty()) {
        append(body, {caption(Tr::tr("Checklist"))});
        for (const ChecklistItem &item : reviewer->report.checklist)
            append(body, {column({row({{new Label(item.category), 1},
                                       item.applied ? nullptr : new PillLabel({Tr::tr("Not applied")})}),
                                  item.note.isEmpty() ? nullptr : note(item.note)},
                                 0)});
    }
    sheet->setBody(body);
    sheet->buttons()->addWidget(rawReplyButton(bench, sheet, state.seat, ButtonKind::Plain));
    sheet->openWithCloseButton();
}

QList<Pill> pillsOf(const SeatState &state)
{
    QList<Pill> pills{seatPill(state.result, state.findingCount)};
    if (state.voice && state.voice->vote) {
        const Pill vote = pillFor(*state.voice->vote);
        pills.append(state.voteCounts ? vote : Pill{Tr::tr("%1, no longer counts").arg(vote.text)});
    }
    return pills;
}

QBoxLayout *seatLine(Workbench &bench, Sheet *sheet, const SeatState &state)
{
    const bool skipped = state.result == SeatResult::Skipped;
    const bool broken = state.result == SeatResult::Failed || state.result == SeatResult::Partial;
    Label *name = seatLabel(state.seat);
    if (skipped)
        return row({name, {note(state.note), 1}, pillRow(pillsOf(state))}, 12);

    Button *rawReply = broken ? rawReplyButton(bench, sheet, state.seat, ButtonKind::Link) : nullptr;
    auto *details =
        new Button(Tr::tr("Details…"), ButtonKind::Link, [&bench, sheet, state] { showSeat(bench, sheet, state); });
    details->setAccessibleName(Tr::tr("Details of %1").arg(state.seat.name));
    details->setEnabled(state.voice.has_value());
    const QString facts = dotted(
        {state.voice ? state.voice->model : QString(), state.usage.tokens() > 0 ? label(state.usage) : QString()});
    return column(
        {row({name, {new Label(facts, Face::Small, Tone::Muted), 1}, rawReply, pillRow(pillsOf(state)), details}, 12),
         state.note.isEmpty() ? nullptr
                              : paragraph(state.note, Face::Small, broken ? pillFor(state.result).tone : Tone::Text)},
        3);
}

/// What went wrong comes first and what was skipped last, since a council's list runs off the screen.
int placeOf(const SeatState &state)
{
    switch (state.result) {
    case SeatResult::Failed:
    case SeatResult::Partial: return 0;
    case SeatResult::Skipped: return 2;
    default: return 1;
    }
}

} // namespace

QBoxLayout *resultView(Workbench &bench, Sheet *sheet, const PanelState &panel)
{
    const PanelOptions &options = panel.options;
    const Pill result = resultPill(panel);
    const QString facts = dotted({options.domain.isEmpty() ? QString() : Tr::tr("domain: %1").arg(options.domain),
                                  options.phase.isEmpty() ? QString() : Tr::tr("phase: %1").arg(options.phase),
                                  panel.required ? Tr::tr("required by the policy") : QString(),
                                  panel.usage.tokens() > 0 ? label(panel.usage) : QString()});
    QBoxLayout *view = column(
        {row({new Label(result.text, Face::Title, result.tone), spring(), new Label(facts, Face::Small, Tone::Muted)}),
         panel.reason.isEmpty() ? nullptr : paragraph(panel.reason)},
        6);
    if (!panel.caveats.isEmpty())
        append(view, {caption(Tr::tr("Caveats"))});
    for (const FindingId &id : panel.caveats) {
        if (const FindingState *state = bench.review().finding(id))
            append(view, {findingLink(bench, sheet, *state)});
    }
    if (panel.seats.isEmpty())
        return view;

    QList<SeatState> seats = panel.seats;
    std::ranges::stable_sort(seats, {}, &placeOf);
    QList<QBoxLayout *> lines;
    for (const SeatState &seat : std::as_const(seats))
        lines.append(seatLine(bench, sheet, seat));
    append(view, {caption(Tr::tr("Seats")), ruledCard(lines)});
    return view;
}

} // namespace gavel
