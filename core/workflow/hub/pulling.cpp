// SPDX-License-Identifier: MIT
#include "hub/cargo.h"
#include "model/english.h"
#include "model/tr.h"
#include "store/parcelcheck.h"
#include "workflow/context.h"
#include "workflow/exchange/code.h"
#include "workflow/exchange/parcels.h"
#include "workflow/hub/notebook.h"
#include "workflow/hub/transfer.h"

namespace gavel {
namespace {

using List = HubNotebook::List;

constexpr qsizetype parcelBytes = qsizetype(128) << 20;

/// Gathers the hub's rows into parcels. One that is unusable is set aside, so that no member can block the others.
class Inbox {
public:
    Inbox(Workspace &workspace, const HubLedger &ledger, QString source, Job job)
        : m_workspace(workspace), m_store(workspace.context().store()), m_ledger(ledger), m_source(std::move(source)),
          m_job(std::move(job))
    {
    }

    [[nodiscard]] bool isFull() const { return m_bytes > parcelBytes; }

    /// A pruned review stays pruned until the hub has something new in it, which makes sense only with the rest.
    Result<void> addNext(const HubRow &row)
    {
        const QString &review = row.receipt.review;
        if (!m_pruned.contains(review)) {
            GAVEL_LET(const QList<EntryId> ids, m_store.prunedOf(review));
            m_pruned.insert(review, {ids.begin(), ids.end()});
        }
        if (m_pruned[review].contains(row.receipt.entry))
            return {};
        QStringList wanted;
        for (const EntryId &id : std::exchange(m_pruned[review], {}))
            wanted.append(id.hex);
        GAVEL_LET(const QList<HubRow> earlier, wanted.isEmpty() ? QList<HubRow>() : m_ledger.rows(wanted));
        for (const HubRow &pruned : earlier)
            GAVEL_TRY(add(pruned, false));
        return add(row, false);
    }

    Result<void> add(const HubRow &row, bool again)
    {
        const HubReceipt &receipt = row.receipt;
        GAVEL_LET(const QList<SealedEntry> known, m_store.sealed({receipt.entry}));
        if (receipt.kind == QLatin1StringView(act::CycleOpened::kind))
            m_notes[List::Reviews].insert(receipt.review, {});
        if (!known.isEmpty() && !known.first().arrival) {
            if (!receipt.refusal.isEmpty())
                m_notes[List::Refusals].insert(receipt.entry.hex, receipt.refusal);
            return {};
        }
        // One that came by file before is merged again, to gain its voucher.
        if (!known.isEmpty() && known.first().arrival->carrier == Carrier::Hub && !again)
            return {};

        GAVEL_LET(const QByteArray bytes, m_ledger.download(row.cargo));
        const InEnglish english;
        if (const Result<void> taken = take(row, unpackCargo(bytes)); !taken)
            m_notes[List::Skipped].insert(receipt.entry.hex, taken.error().text());
        else if (again)
            m_mended.append(receipt.entry.hex);
        return stopIfCancelled(m_job);
    }

    /// Merges what has been added.
    Result<void> absorb(Synced &synced)
    {
        HubNotebook notebook(m_store);
        for (auto parcel = m_parcels.cbegin(); parcel != m_parcels.cend(); ++parcel)
            GAVEL_TRY(merge(parcel.key(), *parcel, synced));
        for (auto list = m_notes.cbegin(); list != m_notes.cend(); ++list) {
            for (auto note = list->begin(); note != list->end(); ++note)
                GAVEL_TRY(notebook.add(list.key(), note.key(), *note));
        }
        for (const QString &id : std::as_const(m_mended)) {
            if (!m_notes.value(List::Skipped).contains(id))
                GAVEL_TRY(notebook.remove(List::Skipped, id));
        }
        return {};
    }

private:
    /// A review that cannot be merged is set aside too.
    Result<void> merge(const QString &name, const Parcel &parcel, Synced &synced)
    {
        const auto selection = m_workspace.context().keepSelection();
        m_workspace.select(name);
        std::ignore = m_workspace.context().findReview(); // the costly part, before other writers have to wait
        const Result<QList<Merged>> merged = absorbParcel(m_workspace, parcel, MissingCode::Note, m_job);
        if (!merged) {
            for (const SealedEntry &entry : parcel.entries)
                m_notes[List::Skipped].insert(entry.id.hex, merged.error().text());
            return stopIfCancelled(m_job);
        }
        for (const Merged &review : *merged) {
            if (!review.toFetch.isEmpty())
                m_notes[List::Unsettled].insert(review.review, review.toFetch.join(u", "_s));
            if (review.arrived > 0)
                synced.merged.append(review);
        }
        return {};
    }

    Result<void> take(const HubRow &row, const Cargo &cargo)
    {
        const HubReceipt &receipt = row.receipt;
        // An entry with no role is a refusal, which the database wrote itself.
        const QString sender = receipt.role ? receipt.login : u"hub"_s;
        const SealedEntry sealed{receipt.entry, row.body,
                                 Arrival{Carrier::Hub, m_source, receipt.relayed ? QString() : sender}};
        GAVEL_LET(const Entry entry, checkEntry(sealed, cargo.blobs));
        // The hub judged it as part of the review that it read.
        if (entry.review != receipt.review)
            return fail(Tr::tr("The entry %1 is not one that Gavel would write.").arg(entry.id.brief()));
        if (receipt.role == HubRole::Lead && std::holds_alternative<act::Ruled>(entry.act))
            m_notes[List::Leads].insert(entry.signature.writer, {});

        Parcel &parcel = m_parcels[entry.review];
        parcel.entries.append(sealed);
        parcel.blobs.insert(cargo.blobs);
        m_bytes += row.body.size();
        for (const QByteArray &blob : cargo.blobs)
            m_bytes += blob.size();
        return cargo.pack.isEmpty() ? Result<void>() : takeCode(m_workspace, cargo.pack, m_job);
    }

    Workspace &m_workspace;
    Store &m_store;
    const HubLedger &m_ledger;
    QString m_source;
    Job m_job;
    QMap<QString, Parcel> m_parcels; ///< by review
    qsizetype m_bytes = 0;
    QMap<List, QMap<QString, QString>> m_notes;
    QStringList m_mended;
    QHash<QString, QSet<EntryId>> m_pruned; ///< by review
};

/// Fills the inbox from the mark on, and moves the mark. Gives whether the hub may have more.
Result<bool> fill(Inbox &inbox, const HubLedger &ledger, PullMark &mark, const Job &job)
{
    for (;;) {
        GAVEL_LET(const QList<HubRow> page, ledger.after(mark.position));
        if (page.isEmpty())
            return false;
        job.report(Tr::tr("Receiving entries from the hub"));
        for (const HubRow &row : page) {
            GAVEL_TRY(inbox.addNext(row));
            mark = {row.position, row.receipt.entry};
            if (inbox.isFull() && row.receipt.refusal.isEmpty()) // a refused entry never comes without its refusal
                return true;
        }
    }
}

} // namespace

Result<void> pullFromHub(Workspace &workspace, const HubLedger &ledger, const QString &source, Synced &synced,
                         const Job &job)
{
    HubNotebook notebook(workspace.context().store());
    GAVEL_LET(PullMark mark, notebook.pullMark());
    GAVEL_LET(const EntryId marked, ledger.entryAt(mark.position));
    if (marked != mark.entry) {
        // The hub was restored from a backup, so it may lack anything.
        mark = {};
        GAVEL_TRY(notebook.set(PushMark()));
    }
    for (bool more = true; more;) {
        Inbox inbox(workspace, ledger, source, job);
        GAVEL_LET(more, fill(inbox, ledger, mark, job));
        GAVEL_TRY(inbox.absorb(synced));
        GAVEL_TRY(notebook.set(mark));
    }
    return {};
}

Result<void> retryPulls(Workspace &workspace, const HubLedger &ledger, const QString &source, Synced &synced,
                        const Job &job)
{
    HubNotebook notebook(workspace.context().store());
    GAVEL_LET(const auto skipped, notebook.read(List::Skipped));
    GAVEL_LET(const QList<HubRow> rows, skipped.isEmpty() ? QList<HubRow>() : ledger.rows(skipped.keys()));
    Inbox inbox(workspace, ledger, source, job);
    for (const HubRow &row : rows)
        GAVEL_TRY(inbox.add(row, true));
    GAVEL_TRY(inbox.absorb(synced));

    GAVEL_LET(const auto unsettled, notebook.read(List::Unsettled));
    for (const QString &review : unsettled.keys()) {
        if (const Result<QStringList> toFetch = settleReview(workspace, review, job); toFetch && toFetch->isEmpty())
            GAVEL_TRY(notebook.remove(List::Unsettled, review));
    }
    return {};
}

} // namespace gavel
