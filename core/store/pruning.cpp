// SPDX-License-Identifier: MIT
#include "model/tr.h"
#include "store/entrycodec.h"
#include "store/parcelcheck.h"
#include "store/rows.h"
#include "store/store.h"

#include <QSet>

namespace gavel {
namespace {

/// The raw reports, replies and files that any entry refers to.
Result<QSet<ContentHash>> attachmentsIn(const Database &database)
{
    GAVEL_LET(const auto rows,
              database.query(u"SELECT id, body FROM entries WHERE kind IN (?, ?, ?)"_s,
                             {kindOf(act::ReportTaken()), kindOf(act::ModelCalled()), kindOf(act::GateDecided())}));
    QSet<ContentHash> hashes;
    for (const Database::Row &row : rows) {
        GAVEL_LET(const StoredEntry stored, decodeChecked({row[0].toString()}, row[1].toByteArray()));
        for (const ContentHash &hash : attachmentsOf(stored.entry))
            hashes.insert(hash);
    }
    return hashes;
}

} // namespace

Result<void> Store::prune(const QStringList &reviews)
{
    GAVEL_TRY(m_database->checkPages()); // what is removed on a damaged index's word cannot be brought back
    return transact([&]() -> Result<void> {
        for (const QString &review : reviews) {
            GAVEL_TRY(m_database->query(u"DELETE FROM bulks WHERE entry IN (SELECT id FROM entries WHERE review = ?)"_s,
                                        {review}));
            GAVEL_TRY(m_database->query(u"UPDATE entries SET kind = ?, body = x'' WHERE review = ?"_s,
                                        {prunedKind.toString(), review}));
            GAVEL_TRY(m_database->query(u"DELETE FROM last_reviews WHERE review = ?"_s, {review}));
        }
        GAVEL_LET(const QSet<ContentHash> needed, attachmentsIn(*m_database));
        GAVEL_LET(const auto kept, m_database->query(u"SELECT hash FROM raw_reports"_s));
        for (const Database::Row &row : kept) {
            if (!needed.contains({row[0].toString()}))
                GAVEL_TRY(m_database->query(u"DELETE FROM raw_reports WHERE hash = ?"_s, {row[0]}));
        }
        return markReshaped();
    });
}

Result<bool> Store::restore(const SealedEntry &sealed, const QString &kind)
{
    GAVEL_LET(const QVariant stored, m_database->value(u"SELECT kind FROM entries WHERE id = ?"_s, {sealed.id.hex}));
    if (stored.toString() != prunedKind)
        return false;
    GAVEL_TRY(
        m_database->query(u"UPDATE entries SET kind = ?, body = ? WHERE id = ?"_s, {kind, sealed.body, sealed.id.hex}));
    return true;
}

Result<void> Store::markReshaped()
{
    GAVEL_TRY(m_database->query(u"INSERT INTO entries (id, review, kind, store, time, body, carrier) "
                                "VALUES (lower(hex(randomblob(32))), '', ?, ?, 0, x'', '')"_s,
                                {prunedKind.toString(), m_id}));
    return {};
}

Result<QList<EntryId>> Store::prunedOf(const QString &review) const
{
    GAVEL_LET(const auto rows, m_database->query(u"SELECT id FROM entries WHERE +review = ? AND kind = ?"_s,
                                                 {review, prunedKind.toString()}));
    QList<EntryId> ids;
    for (const Database::Row &row : rows)
        ids.append({row[0].toString()});
    return ids;
}

Result<bool> Store::wasReshapedSince(qint64 length) const
{
    return m_database->finds(u"SELECT 1 FROM entries WHERE kind = ? AND position > ? LIMIT 1"_s,
                             {prunedKind.toString(), length});
}

void Store::compact()
{
    std::ignore = m_database->query(u"VACUUM"_s);
    std::ignore = m_database->query(u"PRAGMA wal_checkpoint(PASSIVE)"_s);
}

} // namespace gavel
