// SPDX-License-Identifier: MIT
#include "ledgercommands.h"

#include "../output/console.h"
#include "../output/json.h"
#include "../output/printing.h"
#include "model/labels.h"
#include "model/tr.h"
#include "workflow/exchange/provenance.h"
#include "workflow/mender/rounds.h"
#include "workflow/timeline.h"

namespace gavel::cli {
namespace {

QJsonValue arrivalJson(const Arrival &arrival)
{
    return QJsonObject{
        {u"by"_s, wireName(arrival.carrier)}, {u"source"_s, arrival.source}, {u"voucher"_s, orNull(arrival.voucher)}};
}

QJsonObject itemJson(const HistoryItem &item)
{
    const Signature &signature = item.signature;
    return {{u"id"_s, item.id.hex},
            {u"kind"_s, item.kind},
            {u"cycle"_s, item.cycle},
            {u"by"_s, signature.writer},
            {u"at"_s, signature.when.toString(Qt::ISODate)},
            {u"channel"_s, wireName(signature.channel)},
            {u"summary"_s, item.summary},
            {u"detail"_s, orNull(item.detail)},
            {u"findings"_s, arrayOf(item.findings, &FindingId::hex)},
            {u"proposal"_s, orNull(item.proposal.hex)},
            {u"undone"_s, item.undone},
            {u"arrival"_s, item.arrival ? arrivalJson(*item.arrival) : QJsonValue()}};
}

QJsonObject milestoneJson(const Milestone &milestone)
{
    const bool isCycle = milestone.proposal.isNull();
    QJsonObject json{{u"kind"_s, isCycle ? u"cycle"_s : u"proposal"_s},
                     {u"entry"_s, milestone.entry.hex},
                     {u"cycle"_s, milestone.cycle},
                     {u"loop"_s, milestone.loop},
                     {u"at"_s, milestone.when.toString(Qt::ISODate)},
                     {u"title"_s, milestone.title},
                     {u"facts"_s, strings(milestone.facts)},
                     {u"proposal"_s, orNull(milestone.proposal.hex)},
                     {u"status"_s, orNull(isCycle ? QString() : wireName(milestone.status))},
                     {u"verdict"_s, orNull(milestone.summary ? wireName(milestone.summary->verdict) : QString())},
                     {u"standing"_s, QJsonValue()}};
    if (milestone.summary) {
        QJsonObject standing;
        for (const auto &[severity, count] : standingBySeverity(*milestone.summary))
            standing.insert(wireName(severity), count);
        json.insert(u"standing", standing);
    }
    return json;
}

/// A letter for each standing cluster, its severity's initial. Scaled down where the tallest would not fit.
QString barOf(const std::optional<CycleSummary> &summary, int tallest)
{
    constexpr int widest = 30;
    if (!summary)
        return u"?"_s;
    static const QMap<Severity, QChar> letters{
        {Severity::Critical, u'C'}, {Severity::Major, u'M'}, {Severity::Minor, u'm'}, {Severity::Info, u'i'}};
    QString bar;
    for (const auto &[severity, count] : standingBySeverity(*summary))
        bar += QString(tallest > widest ? (count * widest + tallest - 1) / tallest : count, letters[severity]);
    return bar;
}

QStringList timelineText(const QList<Milestone> &timeline)
{
    int tallest = 0;
    for (const Milestone &milestone : timeline)
        tallest = std::max(tallest, milestone.summary ? milestone.summary->standing() : 0);
    QList<QStringList> rows;
    int loop = 1;
    for (const Milestone &milestone : timeline) {
        const bool isCycle = milestone.proposal.isNull();
        const QString verdict = milestone.summary ? label(milestone.summary->verdict) : Tr::tr("Unknown");
        const bool startsLoop = std::exchange(loop, milestone.loop) != milestone.loop;
        rows.append({timeText(milestone.when),
                     startsLoop ? Tr::tr("%1, loop %2").arg(milestone.title).arg(loop)
                                : (isCycle ? QString() : u"  "_s) + milestone.title,
                     isCycle ? verdict : label(milestone.status),
                     isCycle ? barOf(milestone.summary, tallest) : QString(), milestone.facts.join(u"; "_s)});
    }
    return table(rows, 0);
}

QStringList itemsText(const QList<HistoryItem> &items)
{
    QList<QStringList> rows;
    for (const HistoryItem &item : items) {
        const Signature &signature = item.signature;
        const QString words =
            item.detail.isEmpty() ? item.summary : u"%1 (%2)"_s.arg(item.summary, item.detail.simplified());
        rows.append({item.id.brief(), timeText(signature.when), writerText(signature.writer, item.arrival),
                     label(signature.channel), item.undone ? Tr::tr("[undone] %1").arg(words) : words});
    }
    return rows.isEmpty() ? QStringList{Tr::tr("No entry matches.")} : table(rows, 0);
}

QStringList undoText(const RoundUndo &round, bool done)
{
    QStringList lines{
        (done ? Tr::tr("Undid proposal %1.") : Tr::tr("This would undo proposal %1.")).arg(round.proposal.brief())};
    if (!round.branch.isEmpty())
        lines << Tr::tr("  Branch that goes: %1").arg(round.branch);
    for (const QString &path : round.paths)
        lines << Tr::tr("  Back as it was: %1").arg(path);
    for (const QString &act : round.takenBack)
        lines << Tr::tr("  Taken back with it: %1").arg(act);
    if (round.kept > 0)
        lines << Tr::tr("  Later decisions that stay: %1").arg(round.kept);
    return lines;
}

} // namespace

Result<ExitStatus> historyCommand(Workspace &workspace, const Invocation &call, const HistoryArguments &arguments)
{
    GAVEL_LET(const Review review, workspace.review());
    GAVEL_LET(QList<HistoryItem> items, history(workspace));
    if (arguments.cycle > std::ranges::max(items, {}, &HistoryItem::cycle).cycle)
        return fail(Tr::tr("There is no cycle %1.").arg(arguments.cycle),
                    Tr::tr("The review is in cycle %1.").arg(review.cycle));
    const auto isOfOtherCycle = [&](const auto &item) { return arguments.cycle > 0 && item.cycle != arguments.cycle; };
    if (arguments.timeline) {
        QList<Milestone> timeline = timelineOf(review, items);
        timeline.removeIf(isOfOtherCycle);
        return print(call, {{u"timeline"_s, arrayOf(timeline, milestoneJson)}}, timelineText(timeline));
    }
    items = searchHistory(std::move(items), arguments.words.join(u' '));
    items.removeIf(
        [&](const HistoryItem &item) { return isOfOtherCycle(item) || (arguments.people && !item.byPerson); });
    return print(call, {{u"entries"_s, arrayOf(items, itemJson)}}, itemsText(items));
}

Result<ExitStatus> verifyLedgerCommand(Workspace &workspace, const Invocation &call, const QString &expected)
{
    GAVEL_LET(const LedgerAudit audit, auditLedger(workspace.location(), expected));
    if (call.format == Format::Json)
        printJson({{u"valid"_s, !audit.fault},
                   {u"entries"_s, audit.entries},
                   {u"received"_s, audit.received},
                   {u"withheld"_s, audit.withheld},
                   {u"pruned"_s, audit.pruned},
                   {u"newest"_s, orNull(audit.newest.hex)},
                   {u"broken"_s, orNull(audit.fault ? audit.fault->entry.hex : QString())}});
    if (audit.fault)
        return tl::unexpected(audit.fault->error);
    if (call.format == Format::Text) {
        printLines({Tr::tr("The ledger is intact: %n entry(s).", nullptr, audit.entries)});
        if (audit.received > 0)
            printLines({Tr::tr("%n of them came from other stores.", nullptr, audit.received)});
        if (audit.withheld > 0)
            printLines({Tr::tr("Their chains name %n entry(s) that never came here.", nullptr, audit.withheld)});
        if (audit.pruned > 0)
            printLines({Tr::tr("%n more were pruned, and cannot be checked.", nullptr, audit.pruned)});
        if (audit.pruned > 0 && !expected.isEmpty())
            printLines(
                {Tr::tr("The entry that you named vouches only for those since the last pruned one before it.")});
        if (!audit.newest.isNull())
            printLines({Tr::tr("The newest is %1.").arg(audit.newest.hex)});
    }
    return ExitStatus::Success;
}

Result<ExitStatus> undoRoundCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const RoundUndo round, previewUndoRound(workspace));
    if (call.dryRun)
        return print(call,
                     {{u"proposal"_s, round.proposal.hex},
                      {u"paths"_s, strings(round.paths)},
                      {u"branch"_s, orNull(round.branch)},
                      {u"taken_back"_s, strings(round.takenBack)},
                      {u"kept"_s, round.kept}},
                     undoText(round, false));
    GAVEL_LET(const Review review, undoRound(workspace));
    return printOutcome(undoText(round, true), review, call);
}

} // namespace gavel::cli
