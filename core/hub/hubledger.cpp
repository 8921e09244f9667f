// SPDX-License-Identifier: MIT
#include "hub/hubledger.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace gavel {
namespace {

// Each statement stays small, so that a slow line is not taken for a dead one.
constexpr qsizetype partBytes = qsizetype(1) << 20;
constexpr qsizetype idsAtOnce = 2000;

QStringList firstColumn(const QList<HubConnection::Row> &rows)
{
    QStringList texts;
    for (const HubConnection::Row &row : rows)
        texts.append(row[0].toString());
    return texts;
}

} // namespace

Result<HubLedger> HubLedger::enter(HubConnection &connection, const QString &repository, const QString &store)
{
    HubLedger ledger(connection, repository);
    GAVEL_LET(const QVariant role, connection.value(u"SELECT gavel.enter(?, ?)"_s, {repository, store}));
    GAVEL_LET(const QVariant identity,
              connection.value(u"SELECT store FROM gavel.repositories WHERE name = ?"_s, {repository}));
    ledger.m_role = fromWireName<HubRole>(role.toString()).value_or(HubRole::Ci);
    ledger.m_identity = identity.toString();
    return ledger;
}

Result<QStringList> HubLedger::repositories(const HubConnection &connection)
{
    return connection.query(u"SELECT name FROM gavel.repositories WHERE length > 0 ORDER BY name"_s).map(firstColumn);
}

Result<void> HubLedger::listen() const
{
    return m_connection->listen(
        u"gavel_"_s
        + QString::fromLatin1(QCryptographicHash::hash(m_repository.toUtf8(), QCryptographicHash::Md5).toHex()));
}

Result<QList<HubRow>> HubLedger::rowsWhere(const QString &condition, const QVariantList &values) const
{
    GAVEL_LET(const auto found,
              m_connection->query(u"SELECT position, body, array_to_string(cargo, ' '), id, review, kind, login, role, "
                                  "relayed, refusal, received FROM gavel.entries WHERE repository = ? AND "_s
                                      + condition,
                                  QVariantList{m_repository} + values));
    QList<HubRow> rows;
    for (const HubConnection::Row &row : found) {
        rows.append({row[0].toLongLong(),
                     row[1].toByteArray(),
                     row[2].toString().split(u' ', Qt::SkipEmptyParts),
                     {.entry = {row[3].toString()},
                      .review = row[4].toString(),
                      .kind = row[5].toString(),
                      .login = row[6].toString(),
                      .role = fromWireName<HubRole>(row[7].toString()),
                      .relayed = row[8].toBool(),
                      .refusal = row[9].toString(),
                      .received = row[10].toDateTime()}});
    }
    return rows;
}

Result<QList<HubRow>> HubLedger::after(qint64 position) const
{
    return rowsWhere(u"position > ? ORDER BY position LIMIT 500"_s, {position});
}

Result<QList<HubRow>> HubLedger::decisionsAfter(qint64 position, const QString &review) const
{
    return rowsWhere(u"position > ? AND (review = ? OR kind IN ('ruled', 'undone')) AND role IN ('reviewer', 'lead') "
                     "AND refusal IS NULL AND NOT relayed AND kind NOT IN ('cycle-opened', 'proposed', 'model-called') "
                     "ORDER BY position LIMIT 500"_s,
                     {position, review});
}

Result<QList<HubRow>> HubLedger::rows(const QStringList &ids) const
{
    return rowsWhere(u"id = ANY (ARRAY(SELECT jsonb_array_elements_text(?))) ORDER BY position"_s, {asJsonList(ids)});
}

Result<EntryId> HubLedger::entryAt(qint64 position) const
{
    GAVEL_LET(const QVariant id,
              m_connection->value(u"SELECT id FROM gavel.entries WHERE repository = ? AND position = ?"_s,
                                  {m_repository, position}));
    return EntryId{id.toString()};
}

Result<QSet<EntryId>> HubLedger::lacking(const QSet<EntryId> &ids) const
{
    QStringList asked;
    for (const EntryId &id : ids)
        asked.append(id.hex);
    QSet<EntryId> lacked = ids;
    for (qsizetype from = 0; from < asked.size(); from += idsAtOnce) {
        GAVEL_LET(const auto held, m_connection->query(u"SELECT id FROM gavel.entries WHERE repository = ? "
                                                       "AND id = ANY (ARRAY(SELECT jsonb_array_elements_text(?)))"_s,
                                                       {m_repository, asJsonList(asked.mid(from, idsAtOnce))}));
        for (const HubConnection::Row &row : held)
            lacked.remove({row[0].toString()});
    }
    return lacked;
}

Result<QStringList> HubLedger::reviews() const
{
    return m_connection
        ->query(u"SELECT DISTINCT review FROM gavel.entries WHERE repository = ? AND kind = 'cycle-opened'"_s,
                {m_repository})
        .map(firstColumn);
}

Result<QStringList> HubLedger::othersStores() const
{
    return m_connection
        ->query(u"SELECT store FROM gavel.stores WHERE repository = ? AND login <> session_user"_s, {m_repository})
        .map(firstColumn);
}

Result<QList<HubReceipt>> HubLedger::receipts(const QString &review) const
{
    QList<HubReceipt> receipts;
    for (qint64 position = 0;;) {
        GAVEL_LET(const QList<HubRow> page,
                  rowsWhere(u"review = ? AND position > ? ORDER BY position LIMIT 500"_s, {review, position}));
        if (page.isEmpty())
            return receipts;
        for (const HubRow &row : page)
            receipts.emplace_back(row.receipt).writer =
                QJsonDocument::fromJson(row.body)[u"signature"][u"writer"].toString();
        position = page.last().position;
    }
}

Result<QStringList> HubLedger::upload(const QByteArray &bytes) const
{
    QStringList cargo;
    for (qsizetype from = 0; from < bytes.size(); from += partBytes) {
        const QByteArray part = bytes.mid(from, partBytes);
        cargo.append(hashOf(part).hex);
        GAVEL_LET(const QVariant kept,
                  m_connection->value(u"SELECT 1 FROM gavel.blobs WHERE repository = ? AND hash = ?"_s,
                                      {m_repository, cargo.last()}));
        if (kept.isNull())
            GAVEL_TRY(m_connection->query(u"SELECT gavel.keep(?, ?)"_s, {m_repository, part}));
    }
    return cargo;
}

Result<QByteArray> HubLedger::download(const QStringList &cargo) const
{
    QByteArray bytes;
    for (const QString &hash : cargo) {
        GAVEL_LET(const QVariant part,
                  m_connection->value(u"SELECT data FROM gavel.blobs WHERE repository = ? AND hash = ?"_s,
                                      {m_repository, hash}));
        bytes += part.toByteArray();
    }
    return bytes;
}

Result<QStringList> HubLedger::append(const QList<HubOffer> &offers) const
{
    QJsonArray batch;
    for (const HubOffer &offer : offers)
        batch.append(QJsonArray{QString::fromLatin1(offer.body.toBase64()), offer.cargo.join(u' '), offer.relayed});
    // One statement, so that the repository's lock is never held while the hub waits for this machine.
    return m_connection
        ->query(u"SELECT gavel.append(?, decode(offer ->> 0, 'base64'), string_to_array(offer ->> 1, ' '), "
                "CAST(offer -> 2 AS boolean), true) FROM jsonb_array_elements(?) offer"_s,
                {m_repository, QString::fromLatin1(QJsonDocument(batch).toJson(QJsonDocument::Compact))})
        .map(firstColumn);
}

} // namespace gavel
