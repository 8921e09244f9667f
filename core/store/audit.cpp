// SPDX-License-Identifier: MIT
#include "model/tr.h"
#include "store/database.h"
#include "store/entrycodec.h"
#include "store/parcelcheck.h"
#include "store/rows.h"
#include "store/store.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

namespace gavel {
namespace {

enum Column { IdColumn, BodyColumn, ReviewColumn, StoreColumn, TimeColumn, KindColumn, PositionColumn, CarrierColumn };

QSet<EntryId> idsIn(const QList<Database::Row> &rows)
{
    QSet<EntryId> ids;
    for (const Database::Row &row : rows)
        ids.insert({row[IdColumn].toString()});
    return ids;
}

bool isPruned(const Database::Row &row)
{
    return row[KindColumn].toString() == prunedKind && row[BodyColumn].toByteArray().isEmpty();
}

LedgerAudit countsOf(const QList<Database::Row> &rows)
{
    LedgerAudit audit;
    for (const Database::Row &row : rows) {
        if (isPruned(row)) {
            audit.pruned += row[ReviewColumn].toString().isEmpty() ? 0 : 1;
        } else {
            ++audit.entries;
            audit.received += row[CarrierColumn].isNull() ? 0 : 1;
            audit.newest = {row[IdColumn].toString()};
        }
    }
    return audit;
}

/// Follows the chains through entries that come in replay order.
class Chains {
public:
    /// `known` are the entries that are here, and those that are known never to have come.
    explicit Chains(QSet<EntryId> known) : m_known(std::move(known)) {}

    [[nodiscard]] bool holds(const EntryId &id) const { return m_storeOf.contains(id); }

    [[nodiscard]] bool holdsOneStarting(const QString &prefix) const
    {
        return std::any_of(m_storeOf.keyBegin(), m_storeOf.keyEnd(),
                           [&](const EntryId &id) { return id.hex.startsWith(prefix, Qt::CaseInsensitive); });
    }

    /// Nothing is left to check of a pruned entry, but others may name it.
    void addPruned(const Database::Row &row)
    {
        m_storeOf.insert({row[IdColumn].toString()}, row[StoreColumn].toString());
    }

    [[nodiscard]] Result<void> add(const Entry &entry, const Database::Row &row)
    {
        // Other stores' entries may have arrived in any order.
        const qint64 position = row[PositionColumn].toLongLong();
        const bool received = !row[CarrierColumn].isNull();
        const bool inOrder = received || std::exchange(m_ownPosition, position) < position;
        if (!inOrder || entry.review != row[ReviewColumn].toString() || entry.store != row[StoreColumn].toString()
            || entry.time != row[TimeColumn].toLongLong() || kindOf(entry.act) != row[KindColumn].toString())
            return broken(entry.id, Tr::tr("it has been moved."));
        for (const EntryId &before : {entry.previous, entry.previousInReview}) {
            const bool follows = received ? m_known.contains(before) : m_storeOf.value(before) == entry.store;
            if (!before.isNull() && !follows)
                return broken(entry.id,
                              Tr::tr("the entry before it, %1, is missing or out of place.").arg(before.brief()));
        }
        m_storeOf.insert(entry.id, entry.store);
        return {};
    }

private:
    QSet<EntryId> m_known;
    qint64 m_ownPosition = std::numeric_limits<qint64>::min();
    QHash<EntryId, QString> m_storeOf;
};

} // namespace

QString Store::headPath() const
{
    return QFileInfo(m_database->path()).path() + u"/head"_s;
}

EntryId Store::notedHead() const
{
    QFile file(headPath());
    const QByteArrayList words =
        file.open(QIODevice::ReadOnly) ? file.readLine(256).trimmed().split(' ') : QByteArrayList();
    return words.size() == 2 ? EntryId{QString::fromLatin1(words[1])} : EntryId();
}

/// No later entry names the newest, so a file beside the store does. It may lag behind, but never runs ahead.
void Store::noteHead(const EntryId &newest) const
{
    // Writing over the name of a lost entry would hide the loss.
    const EntryId noted = notedHead();
    const auto hasRow = [this](const EntryId &id) {
        return m_database->finds(u"SELECT 1 FROM entries WHERE id = ?"_s, {id.hex}).value_or(false);
    };
    if (!hasRow(newest) || (!noted.isNull() && !hasRow(noted)))
        return;
    QFile file(headPath());
    if (file.open(QIODevice::ReadWrite))
        file.write(QString(m_id + u' ' + newest.hex + u'\n').toLatin1());
}

Result<void> Store::verifyAttachments(const Entry &entry, const ContentHash &bulk) const
{
    if (!bulk.isNull()) {
        GAVEL_LET(const QByteArray bytes, storedBulk(entry.id));
        if (hashOf(bytes) != bulk)
            return broken(entry.id, Tr::tr("its findings have been altered."));
    }
    if (!std::ranges::all_of(attachmentsOf(entry),
                             [&](const ContentHash &hash) { return rawReport(hash).map(hashOf) == hash; }))
        return broken(entry.id, std::holds_alternative<act::GateDecided>(entry.act)
                                    ? Tr::tr("a file that the gate saw is missing or altered.")
                                    : Tr::tr("its original report is missing or altered."));
    return {};
}

Result<LedgerAudit> Store::audit(const QString &expected) const
{
    static const QRegularExpression idStart(u"^[0-9a-fA-F]{8,64}$"_s);
    if (!expected.isEmpty() && !expected.contains(idStart))
        return fail(Tr::tr("\"%1\" is not an entry's id.").arg(expected),
                    Tr::tr("Give at least its first eight digits."));

    // A damaged index can hide entries from a replay that the scan below still finds.
    GAVEL_TRY(m_database->checkPages());

    const EntryId noted = notedHead(); // first, since another program may be writing
    // Read before and after the entries, since a merge may add and remove ids meanwhile.
    GAVEL_LET(const auto absentRows, m_database->query(u"SELECT id FROM absent"_s));
    GAVEL_LET(const auto rows,
              m_database->query(
                  u"SELECT id, body, review, store, time, kind, position, carrier FROM entries ORDER BY time, id"_s));
    LedgerAudit audit = countsOf(rows);
    GAVEL_LET(const auto absentSince, m_database->query(u"SELECT id FROM absent"_s));
    QSet<EntryId> absent = idsIn(absentRows + absentSince);
    absent -= idsIn(rows);
    Chains chains(idsIn(rows) + absent);
    qint64 lastPosition = 0;
    for (const Database::Row &row : rows) {
        const EntryId id{row[IdColumn].toString()};
        lastPosition = std::max(lastPosition, row[PositionColumn].toLongLong());
        if (isPruned(row)) {
            chains.addPruned(row);
            continue;
        }
        const Result<void> sound =
            decodeChecked(id, row[BodyColumn].toByteArray()).and_then([&](const StoredEntry &stored) {
                audit.withheld += absent.remove(stored.entry.previousInReview) ? 1 : 0;
                return chains.add(stored.entry, row).and_then([&] {
                    return verifyAttachments(stored.entry, stored.bulk);
                });
            });
        if (!sound) {
            audit.fault = {id, sound.error()};
            return audit;
        }
    }
    if (!noted.isNull() && !chains.holds(noted)) {
        audit.fault = {
            noted,
            {Tr::tr("The ledger is broken at entry %1: it was the newest, and is missing.").arg(noted.brief()),
             Tr::tr("Restore the store from a backup. To accept the loss, delete %1.").arg(headPath())}};
    } else if (lastPosition > rows.size()) {
        // No entry names the last of another store's chain.
        audit.fault = {{},
                       {Tr::tr("The ledger is broken: %n entry(s) that it once had are missing.", nullptr,
                               static_cast<int>(lastPosition - rows.size())),
                        Tr::tr("Restore the store from a backup.")}};
    } else if (!expected.isEmpty() && !chains.holdsOneStarting(expected)) {
        audit.fault = {{expected},
                       {Tr::tr("The ledger has no entry %1.").arg(expected),
                        Tr::tr("If it once had, it has been cut short or rewritten since.")}};
    }
    return audit;
}

} // namespace gavel
