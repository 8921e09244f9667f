// SPDX-License-Identifier: MIT
#include "hub/cargo.h"
#include "model/tr.h"
#include "store/entrycodec.h"
#include "workflow/context.h"
#include "workflow/exchange/code.h"
#include "workflow/hub/outbox.h"
#include "workflow/hub/transfer.h"

namespace gavel {
namespace {

constexpr qsizetype batchEntries = 200;
constexpr qsizetype batchBytes = qsizetype(1) << 20;

/// What pushing has to know of an entry.
struct Outgoing {
    SealedEntry sealed;
    QList<EntryId> overrides;
    bool isRefusal = false;
    bool opensCycle = false;
};

Result<Outgoing> outgoing(const SealedEntry &sealed)
{
    GAVEL_LET(const StoredEntry stored, decodeChecked(sealed.id, sealed.body));
    const Act &held = stored.entry.act;
    Outgoing entry{.sealed = sealed, .opensCycle = std::holds_alternative<act::CycleOpened>(held)};
    if (const auto *ruled = std::get_if<act::Ruled>(&held))
        entry.overrides = ruled->replaces;
    if (const auto *undone = std::get_if<act::Undone>(&held)) {
        entry.overrides = undone->entries;
        entry.isRefusal = !undone->refusal.isEmpty();
    }
    return entry;
}

void hold(PushMark &mark, const SealedEntry &entry)
{
    mark.held.insert(entry.review, std::min(entry.position, mark.held.value(entry.review, entry.position)));
}

/// Those of the outbox that the hub lacks and that are this login's to send. The others are held.
Result<QList<Outgoing>> mineToSend(const Outbox &outbox, const HubLedger &ledger, bool relay, PushMark &mark)
{
    QSet<EntryId> ids;
    for (const SealedEntry &entry : outbox.open)
        ids.insert(entry.id);
    GAVEL_LET(const QSet<EntryId> lacking, ledger.lacking(ids));
    GAVEL_LET(const QStringList othersStores, relay ? ledger.othersStores() : QStringList());
    QList<Outgoing> entries;
    for (const SealedEntry &sealed : outbox.open) {
        if (!lacking.contains(sealed.id))
            continue;
        GAVEL_LET(Outgoing entry, outgoing(sealed));
        if (entry.isRefusal)
            continue;
        if (!sealed.arrival || (relay && !othersStores.contains(sealed.store))) {
            entries.append(std::move(entry));
        } else {
            hold(mark, sealed);
            ++mark.byFile;
        }
    }
    return entries;
}

/// Holds the entries that would make no sense there yet: those of a review with no cycle on the hub, and those that
/// override what the hub lacks, which it would refuse.
Result<QList<SealedEntry>> readyToSend(const QList<Outgoing> &entries, const HubLedger &ledger, PushMark &mark)
{
    GAVEL_LET(QStringList reviews, entries.isEmpty() ? QStringList() : ledger.reviews());
    QSet<EntryId> overridden;
    for (const Outgoing &entry : entries) {
        if (entry.opensCycle)
            reviews.append(entry.sealed.review);
        if (ledger.role() != HubRole::Lead)
            overridden.unite({entry.overrides.begin(), entry.overrides.end()});
    }
    GAVEL_LET(QSet<EntryId> lacking, ledger.lacking(overridden));
    QList<SealedEntry> ready;
    for (const Outgoing &entry : entries) {
        if (reviews.contains(entry.sealed.review)
            && std::ranges::none_of(entry.overrides, [&](const EntryId &id) { return lacking.contains(id); })) {
            ready.append(entry.sealed);
            lacking.remove(entry.sealed.id);
        } else {
            hold(mark, entry.sealed);
            ++mark.dependent;
        }
    }
    return ready;
}

Result<HubOffer> offerOf(Workspace &workspace, const HubLedger &ledger, const SealedEntry &entry, const Job &job)
{
    Cargo cargo;
    GAVEL_LET(cargo.blobs, workspace.context().store().blobsOf(entry));
    if (entry.kind == QLatin1StringView(act::CycleOpened::kind)
        || entry.kind == QLatin1StringView(act::Proposed::kind)) {
        // Code that this clone has lost must not keep the rulings from the team.
        cargo.pack = packCode(workspace, {entry}, CodeExtent::Fitting, job).value_or(PackedCode()).pack;
        GAVEL_TRY(stopIfCancelled(job));
    }
    GAVEL_LET(const QStringList parts, ledger.upload(packCargo(cargo)));
    return HubOffer{entry.body, parts, entry.arrival.has_value()};
}

/// Sends one batch from `next` on, and moves that past it.
Result<void> sendBatch(Workspace &workspace, const HubLedger &ledger, const QList<SealedEntry> &entries,
                       qsizetype &next, PushMark &mark, Synced &synced, const Job &job)
{
    QList<HubOffer> offers;
    for (qsizetype bytes = 0;
         next + offers.size() < entries.size() && offers.size() < batchEntries && bytes < batchBytes;) {
        GAVEL_LET(HubOffer offer, offerOf(workspace, ledger, entries.at(next + offers.size()), job));
        bytes += offer.body.size();
        offers.append(std::move(offer));
    }
    GAVEL_LET(const QStringList refusals, ledger.append(offers));
    for (const QString &refusal : refusals) {
        const SealedEntry &entry = entries.at(next++);
        if (refusal.isEmpty()) {
            ++synced.sent;
        } else if (entry.arrival) {
            hold(mark, entry);
            ++mark.byFile;
        } else {
            GAVEL_TRY(HubNotebook(workspace.context().store()).add(HubNotebook::List::Refusals, entry.id.hex, refusal));
        }
    }
    return {};
}

} // namespace

Result<void> pushToHub(Workspace &workspace, const HubLedger &ledger, bool relay, Synced &synced, const Job &job)
{
    Store &store = workspace.context().store();
    GAVEL_LET(const Outbox outbox, outboxOf(store));
    PushMark mark{.position = outbox.end};
    for (const SealedEntry &entry : outbox.withheld)
        hold(mark, entry);
    GAVEL_LET(const QList<Outgoing> mine, mineToSend(outbox, ledger, relay, mark));
    GAVEL_LET(const QList<SealedEntry> ready, readyToSend(mine, ledger, mark));
    for (qsizetype next = 0; next < ready.size();) {
        job.report(Tr::tr("Sending %n entry(s) to the hub", nullptr, static_cast<int>(ready.size() - next)));
        GAVEL_TRY(sendBatch(workspace, ledger, ready, next, mark, synced, job));
    }
    return HubNotebook(store).set(mark);
}

} // namespace gavel
