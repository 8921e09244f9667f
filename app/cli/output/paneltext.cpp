// SPDX-License-Identifier: MIT
#include "paneltext.h"

#include "console.h"
#include "model/labels.h"
#include "model/tr.h"

#include <algorithm>

namespace gavel::cli {
namespace {

QString resultOf(SeatResult result, int findings)
{
    return result == SeatResult::Findings ? Tr::tr("%n finding(s)", nullptr, findings) : label(result);
}

/// A line for each reason.
template <class WithSeat>
QStringList skippedText(const QList<WithSeat> &seats)
{
    QMap<QString, QStringList> byReason;
    for (const WithSeat &each : seats) {
        if (!each.seat.skipped.isEmpty())
            byReason[each.seat.skipped].append(each.seat.name.section(u'/', -1));
    }
    QStringList lines;
    for (auto group = byReason.cbegin(); group != byReason.cend(); ++group)
        lines << indented(Tr::tr("Skipped: %1. %2").arg(group->join(u", "_s), group.key()), 2);
    return lines;
}

QStringList plannedRow(const PlannedSeat &seat, QStringList &allPaths)
{

    QStringList paths;
    for (const PlannedCall &call : seat.calls)
        paths += call.answered ? QStringList() : call.paths;
    paths.removeDuplicates();
    allPaths += paths;
    const auto calls = std::ranges::count(seat.calls, false, &PlannedCall::answered);
    if (calls == 0)
        return {seat.seat.name,
                seat.calls.isEmpty() ? Tr::tr("There is nothing to ask about") : Tr::tr("Answered already")};
    return {seat.seat.name, Tr::tr("%n file(s)", nullptr, paths.size()), Tr::tr("%n call(s)", nullptr, calls),
            label(seat.estimate), seat.model.isEmpty() ? seat.provider : u"%1 (%2)"_s.arg(seat.provider, seat.model)};
}

QStringList requestsText(const PanelPlan &plan)
{
    QStringList lines;
    for (const PlannedSeat &seat : plan.seats) {
        for (qsizetype index = 0; index < seat.calls.size(); ++index)
            lines << QString() << u"=== "_s + Tr::tr("%1, call %2").arg(seat.seat.name).arg(index + 1) + u" ==="_s
                  << seat.calls[index].text;
    }
    return lines;
}

QString voteText(const SeatState &seat)
{
    if (!seat.voice || !seat.voice->vote)
        return {};
    return seat.voteCounts ? label(*seat.voice->vote) : Tr::tr("%1 (no longer counts)").arg(label(*seat.voice->vote));
}

} // namespace

QStringList planText(const PanelPlan &plan, bool withRequests)
{
    constexpr qsizetype shownPaths = 20;
    QString heading = Tr::tr("Plan for %1").arg(plan.options.name());
    if (plan.iteration > 0)
        heading = Tr::tr("%1, iteration %2 of %3").arg(heading).arg(plan.iteration).arg(maxPersonaIterations);
    if (!plan.options.domain.isEmpty())
        heading = Tr::tr("%1, with a guard for %2").arg(heading, plan.options.domain);
    QList<QStringList> rows;
    QStringList paths;
    QStringList destinations;
    for (const PlannedSeat &seat : plan.seats) {
        if (seat.seat.skipped.isEmpty())
            rows.append(plannedRow(seat, paths));
        if (seat.estimate.tokens() > 0)
            destinations.append(seat.destination);
    }
    QStringList lines = QStringList{heading} + table(rows) + skippedText(plan.seats);
    if (plan.callsToSend() > 0) {
        paths.removeDuplicates();
        destinations.removeDuplicates();
        if (paths.size() > shownPaths)
            paths = paths.first(shownPaths) << Tr::tr("and %n more", nullptr, paths.size() - shownPaths);
        lines << Tr::tr("Files: %1").arg(paths.join(u", "_s));
        if (!plan.untracked.isEmpty())
            lines << Tr::tr("Not tracked by git, and sent too: %1").arg(plan.untracked.join(u", "_s));
        lines << Tr::tr("Goes to: %1").arg(destinations.join(u"; "_s))
              << Tr::tr("In all: %n call(s), %1", nullptr, plan.callsToSend()).arg(label(plan.estimate)) << plan.notes;
    }
    return withRequests ? lines + requestsText(plan) : lines;
}

QString progressText(const SeatProgress &seat)
{
    const QString result = Tr::tr("%1: %2").arg(seat.seat, resultOf(*seat.result, seat.findingCount));
    return (u"%1%2 %3"_s.arg(result, seat.usage.tokens() > 0 ? u" (%1)."_s.arg(label(seat.usage)) : u"."_s,
                             seat.problem))
        .trimmed();
}

QStringList panelText(const PanelState &panel)
{
    QString heading = Tr::tr("Panel %1: %2").arg(panel.options.name(), resultText(panel));
    if (panel.usage.tokens() > 0)
        heading += u" · "_s + label(panel.usage);
    QList<QStringList> rows;
    for (const SeatState &seat : panel.seats) {
        if (seat.result == SeatResult::Skipped)
            continue;
        const bool explainedAbove = seat.result == SeatResult::Failed || seat.result == SeatResult::Partial;
        QStringList row{seat.seat.name, resultOf(seat.result, seat.findingCount)};
        if (panel.options.kind == PanelKind::Committee)
            row << voteText(seat);
        rows.append(row << (explainedAbove ? QString() : seat.note));
    }
    return QStringList{heading} + indented(panel.reason, 2) + table(rows) + skippedText(panel.seats);
}

QString remarksText(const Claim &claim)
{
    const SeatRemarks remarks = claim.seat.value_or(SeatRemarks());
    QStringList words;
    for (const Concern concern : remarks.concerns)
        words.append(concern == Concern::Security ? Tr::tr("security") : Tr::tr("data integrity"));
    if (remarks.structural == true)
        words.append(Tr::tr("structural"));
    if (remarks.confidence > 0)
        words.append(Tr::tr("confidence %1").arg(remarks.confidence));
    return words.join(u", "_s);
}

} // namespace gavel::cli
