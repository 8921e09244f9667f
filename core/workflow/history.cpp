// SPDX-License-Identifier: MIT
#include "workflow/history.h"

#include "model/labels.h"
#include "model/tr.h"
#include "rules/undoing.h"
#include "store/entrycodec.h"
#include "workflow/authorship.h"
#include "workflow/context.h"
#include "workflow/narration.h"

namespace gavel {
namespace {

ProposalHash proposalOf(const Act &act)
{
    if (const auto *proposed = std::get_if<act::Proposed>(&act))
        return proposed->proposal.hash;
    return std::visit(
        [](const auto &held) {
            if constexpr (requires { held.proposal.hex; })
                return held.proposal;
            else
                return ProposalHash();
        },
        act);
}

} // namespace

Result<QList<HistoryItem>> history(Workspace &workspace)
{
    GAVEL_LET(const Review review, workspace.review());
    GAVEL_LET(const QList<Entry> entries, workspace.context().entries());
    const Record record(entries);

    const Entry *undoable = entriesToUndo(record, authorOf(workspace.context())).value(0);
    QList<HistoryItem> items;
    Narration narration(review);
    int cycle = 0;
    for (const Entry &entry : entries) {
        const bool opensCycle =
            std::ranges::any_of(record.cycles(), [&](const auto &opened) { return opened.entry == &entry; });
        const bool openedUndoneCycle = record.isUndone(entry) && std::holds_alternative<act::CycleOpened>(entry.act);
        cycle += opensCycle ? 1 : 0;
        HistoryItem item{.id = entry.id,
                         .cycle = std::max(cycle + (openedUndoneCycle ? 1 : 0), 1),
                         .signature = entry.signature,
                         .byPerson = isPersonsAct(entry) || std::holds_alternative<act::Undone>(entry.act),
                         .undone = record.isUndone(entry),
                         .undoable = &entry == undoable,
                         .restoresFiles = std::holds_alternative<act::Applied>(entry.act),
                         .kind = kindOf(entry.act),
                         .proposal = proposalOf(entry.act),
                         .opensCycle = opensCycle,
                         .arrival = entry.arrival};
        narration.tell(entry, opensCycle || openedUndoneCycle, item);
        items.append(item);
    }
    return items;
}

QList<HistoryItem> searchHistory(QList<HistoryItem> items, const QString &query)
{
    const QStringList words = query.simplified().split(u' ', Qt::SkipEmptyParts);
    if (words.isEmpty())
        return items;
    items.removeIf([&](const HistoryItem &item) {
        const Signature &signature = item.signature;
        const QString text = QStringList{item.summary,
                                         item.detail,
                                         item.kind,
                                         signature.writer,
                                         label(signature.channel),
                                         signature.when.toLocalTime().date().toString(Qt::ISODate),
                                         item.undone ? Tr::tr("Undone") : QString()}
                                 .join(u'\n');
        QStringList ids{item.id.hex, item.proposal.hex};
        for (const FindingId &finding : item.findings)
            ids.append(finding.hex);
        return !std::ranges::all_of(words, [&](const QString &word) {
            // A shorter word would match some hash by chance.
            const auto startsId = [&](const QString &id) {
                return word.size() >= 6 && id.startsWith(word, Qt::CaseInsensitive);
            };
            return text.contains(word, Qt::CaseInsensitive) || item.labels.contains(word, Qt::CaseInsensitive)
                   || std::ranges::any_of(ids, startsId);
        });
    });
    return items;
}

Result<LedgerAudit> auditLedger(const RepositoryLocation &location, const QString &expected)
{
    GAVEL_LET(const auto store, Store::open(location.storeDirectory));
    return store->audit(expected);
}

} // namespace gavel
