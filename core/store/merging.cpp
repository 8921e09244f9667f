// SPDX-License-Identifier: MIT
#include "model/compression.h"
#include "store/entrycodec.h"
#include "store/parcelcheck.h"
#include "store/rows.h"
#include "store/store.h"

#include <QSet>

namespace gavel {

using namespace Qt::StringLiterals;

namespace {

Result<QList<SealedEntry>> sealedWhere(const Database &database, const QString &condition, const QVariantList &values)
{
    GAVEL_LET(const auto rows, database.query(u"SELECT id, body, position, review, kind, store, time, carrier, source, "
                                              "voucher FROM entries WHERE kind != 'pruned' AND "_s
                                                  + condition,
                                              values));
    QList<SealedEntry> entries;
    for (const Database::Row &row : rows) {
        entries.append({.id = {row[0].toString()},
                        .body = row[1].toByteArray(),
                        .arrival = arrivalIn(row, 7),
                        .position = row[2].toLongLong(),
                        .review = row[3].toString(),
                        .kind = row[4].toString(),
                        .store = row[5].toString(),
                        .time = row[6].toLongLong()});
    }
    return entries;
}

/// Notes the entries that this one names and that never came, so that an audit can tell them from lost ones.
Result<void> noteAbsent(const Database &database, const Entry &entry)
{
    GAVEL_TRY(database.query(u"DELETE FROM absent WHERE id = ?"_s, {entry.id.hex}));
    for (const EntryId &named : {entry.previous, entry.previousInReview}) {
        if (!named.isNull())
            GAVEL_TRY(database.query(
                u"INSERT OR IGNORE INTO absent SELECT ? WHERE NOT EXISTS (SELECT 1 FROM entries WHERE id = ?)"_s,
                {named.hex, named.hex}));
    }
    return {};
}

Result<void> insert(const Database &database, const CheckedParcel::Item &item)
{
    const Entry &entry = item.entry;
    const Arrival arrival = entry.arrival.value_or(Arrival());
    GAVEL_TRY(database.query(u"INSERT INTO entries (id, review, kind, store, time, body, carrier, source, voucher) "
                             "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"_s,
                             {entry.id.hex, entry.review, kindOf(entry.act), entry.store, entry.time, item.sealed.body,
                              wireName(arrival.carrier), sqlText(arrival.source), sqlText(arrival.voucher)}));
    return noteAbsent(database, entry);
}

Result<void> addVoucher(const Database &database, const Entry &entry)
{
    if (entry.arrival && !entry.arrival->voucher.isEmpty())
        GAVEL_TRY(database.query(
            u"UPDATE entries SET carrier = ?, source = ?, voucher = ? WHERE id = ? AND voucher = ''"_s,
            {wireName(entry.arrival->carrier), sqlText(entry.arrival->source), entry.arrival->voucher, entry.id.hex}));
    return {};
}

} // namespace

Result<QList<SealedEntry>> Store::sealedAfter(qint64 position, int limit) const
{
    return sealedWhere(*m_database, u"position > ? ORDER BY position LIMIT ?"_s, {position, limit});
}

Result<QList<SealedEntry>> Store::sealedOf(const QString &review) const
{
    return sealedWhere(*m_database, u"review = ? ORDER BY position"_s, {review});
}

Result<QList<SealedEntry>> Store::sealed(const QList<EntryId> &ids) const
{
    QList<SealedEntry> entries;
    for (const EntryId &id : ids) {
        GAVEL_LET(const QList<SealedEntry> found, sealedWhere(*m_database, u"id = ?"_s, {id.hex}));
        entries += found;
    }
    std::ranges::sort(entries, {}, &SealedEntry::position);
    return entries;
}

Result<Blobs> Store::blobsOf(const SealedEntry &entry) const
{
    GAVEL_LET(const StoredEntry stored, decodeChecked(entry.id, entry.body));
    Blobs blobs;
    if (!stored.bulk.isNull()) {
        GAVEL_LET(blobs[stored.bulk], storedBulk(entry.id));
    }
    for (const ContentHash &hash : attachmentsOf(stored.entry)) {
        GAVEL_LET(blobs[hash], rawReport(hash));
    }
    return blobs;
}

Result<QList<EntryId>> Store::merge(const CheckedParcel &parcel)
{
    QList<EntryId> arrived;
    bool reshaped = false;
    QSet<ContentHash> kept; // one file may hold several reviewers' reports
    GAVEL_TRY(transact([&]() -> Result<void> {
        for (const CheckedParcel::Item &item : parcel.items()) {
            GAVEL_LET(const bool known, holds(item.entry.id));
            if (known) {
                GAVEL_TRY(addVoucher(*m_database, item.entry));
                continue;
            }
            GAVEL_LET(const bool restored, restore(item.sealed, kindOf(item.entry.act)));
            if (!restored)
                GAVEL_TRY(insert(*m_database, item));
            reshaped = reshaped || restored;
            if (!item.bulk.isNull())
                GAVEL_TRY(m_database->query(u"INSERT OR REPLACE INTO bulks VALUES (?, ?)"_s,
                                            {item.entry.id.hex, compressed(parcel.blobs().value(item.bulk))}));
            for (const ContentHash &hash : attachmentsOf(item.entry)) {
                if (!kept.contains(hash))
                    GAVEL_TRY(keepRawReport(PackedBytes::of(parcel.blobs().value(hash))));
                kept.insert(hash);
            }
            m_unnoted = arrived.emplace_back(item.entry.id);
        }
        return reshaped ? markReshaped() : Result<void>();
    }));
    return arrived;
}

} // namespace gavel
