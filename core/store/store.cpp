// SPDX-License-Identifier: MIT
#include "store/store.h"

#include "model/compression.h"
#include "model/sha256.h"
#include "model/tr.h"
#include "store/bulkreader.h"
#include "store/bulkwriter.h"
#include "store/entrycodec.h"
#include "store/migrations.h"
#include "store/rows.h"

#include <QDateTime>
#include <QFileInfo>
#include <QHash>
#include <QStorageInfo>

namespace gavel {
namespace {

/// WAL lets the window read while a command writes, but needs shared memory, which network file systems lack.
bool supportsWal(const QString &directory)
{
    const QByteArray type = QStorageInfo(directory).fileSystemType();
    return std::ranges::none_of(std::array{"nfs", "cifs", "smb", "9p", "fuse"},
                                [&](const char *name) { return type.startsWith(name); });
}

QByteArray notNull(const QByteArray &bytes)
{
    return bytes.isNull() ? QByteArray("") : bytes;
}

/// What another store says about trust is true there at most.
void withdrawTrust(Act &act)
{
    if (auto *opened = std::get_if<act::CycleOpened>(&act)) {
        opened->snapshot.ownWork = false;
        opened->snapshot.originalTree = opened->snapshot.headTree;
    } else if (auto *configured = std::get_if<act::Configured>(&act)) {
        configured->settings.received = true;
    }
}

Result<QList<Entry>> entriesWhere(const Database &database, const QString &condition, const QVariantList &values)
{
    GAVEL_LET(const auto rows,
              database.query(u"SELECT id, body, carrier, source, voucher FROM entries WHERE kind != 'pruned' AND "_s
                                 + condition,
                             values));
    QList<Entry> entries;
    for (const Database::Row &row : rows) {
        GAVEL_LET(StoredEntry stored, decodeChecked({row[0].toString()}, row[1].toByteArray()));
        stored.entry.arrival = arrivalIn(row, 2);
        if (stored.entry.arrival)
            withdrawTrust(stored.entry.act);
        entries.append(std::move(stored.entry));
    }
    return entries;
}

} // namespace

Store::Store(std::unique_ptr<Database> database, QString id) : m_database(std::move(database)), m_id(std::move(id)) {}

Store::~Store() = default;

Result<std::unique_ptr<Store>> Store::open(const QString &directory)
{
    const QString path = directory + u"/store.sqlite"_s;
    // SQLite takes an empty file for a new store. The head is read first, since a new one is written before its head.
    if (const QString head = directory + u"/head"_s;
        QFileInfo::exists(head) && QFileInfo::exists(path) && QFileInfo(path).size() == 0)
        return fail(Tr::tr("The store %1 has been emptied.").arg(path),
                    Tr::tr("Restore the store from a backup. To accept the loss, delete %1.").arg(head));
    GAVEL_LET(auto database, Database::open(path));
    GAVEL_TRY(migrate(*database, allMigrations()));
    // The switch fails while another program has the store open, and the default journal is as safe.
    if (supportsWal(directory))
        std::ignore = database->query(u"PRAGMA journal_mode = WAL"_s);
    GAVEL_TRY(database->query(u"PRAGMA synchronous = FULL"_s));
    GAVEL_LET(const QVariant id, database->value(u"SELECT store FROM identity"_s));
    return std::unique_ptr<Store>(new Store(std::move(database), id.toString()));
}

Result<void> Store::transact(const std::function<Result<void>()> &work)
{
    ++m_depth;
    Result<void> outcome = m_database->transact(work);
    if (--m_depth == 0) {
        if (const EntryId newest = std::exchange(m_unnoted, {}); outcome && !newest.isNull())
            noteHead(newest);
    }
    return outcome;
}

PackedBytes PackedBytes::of(const QByteArray &bytes)
{
    return {hashOf(bytes), gavel::compressed(bytes)};
}

PackedAct::PackedAct(Act whole) : act(std::move(whole))
{
    Sha256 hash;
    Compressor compressor;
    const QByteArray last = writeBulk(act, [&](QByteArrayView piece) {
        hash.add(piece);
        compressor.add(piece);
    });
    if (last.isEmpty())
        return;
    hash.add(last);
    bulk = PackedBytes{{hash.firstDigits()}, compressor.finish(last)};
}

Result<Entry> Store::append(const QString &review, const Signature &signature, Act act)
{
    return append(review, signature, PackedAct(std::move(act)));
}

Result<Entry> Store::append(const QString &review, const Signature &signature, PackedAct packed)
{
    Entry entry{.review = review, .store = m_id, .signature = signature, .act = std::move(packed.act)};
    const std::optional<PackedBytes> &bulk = packed.bulk;
    GAVEL_TRY(transact([&]() -> Result<void> {
        GAVEL_LET(const QVariant latest, m_database->value(u"SELECT max(time) FROM entries"_s));
        GAVEL_LET(const QVariant previous,
                  m_database->value(u"SELECT id FROM entries WHERE carrier IS NULL ORDER BY position DESC LIMIT 1"_s));
        GAVEL_LET(
            const QVariant previousInReview,
            m_database->value(
                u"SELECT id FROM entries WHERE carrier IS NULL AND review = ? AND kind != 'pruned' ORDER BY position DESC LIMIT 1"_s,
                {review}));
        entry.time = std::max(latest.toLongLong() + 1, QDateTime::currentMSecsSinceEpoch());
        entry.previous = {previous.toString()};
        entry.previousInReview = {previousInReview.toString()};

        const QByteArray body = encodeEntry(entry, bulk ? bulk->hash : ContentHash());
        entry.id = {hashOf(body).hex};
        GAVEL_TRY(
            m_database->query(u"INSERT INTO entries (id, review, kind, store, time, body) VALUES (?, ?, ?, ?, ?, ?)"_s,
                              {entry.id.hex, review, kindOf(entry.act), m_id, entry.time, body}));
        if (bulk)
            GAVEL_TRY(m_database->query(u"INSERT INTO bulks VALUES (?, ?)"_s, {entry.id.hex, bulk->compressed}));
        m_unnoted = entry.id;
        return {};
    }));
    return entry;
}

Result<qint64> Store::length() const
{
    return m_database->value(u"SELECT max(position) FROM entries"_s).map([](const QVariant &value) {
        return value.toLongLong();
    });
}

Result<QList<Entry>> Store::entries(const QString &review, qint64 fromLength, qint64 toLength) const
{
    return entriesWhere(*m_database, u"review = ? AND position > ? AND position <= ?"_s,
                        {review, fromLength, toLength});
}

Result<QList<Entry>> Store::rulingsOutside(const QString &review, qint64 fromLength, qint64 toLength) const
{
    return entriesWhere(*m_database, u"review != ? AND position > ? AND position <= ? AND kind IN (?, ?)"_s,
                        {review, fromLength, toLength, kindOf(act::Ruled()), kindOf(act::Undone())});
}

Result<QList<Entry>> Store::personaNotes() const
{
    return entriesWhere(*m_database, u"kind IN (?, ?) ORDER BY time, id"_s,
                        {kindOf(act::PersonaNoted()), kindOf(act::Undone())});
}

Result<QByteArray> Store::packedBulk(const EntryId &entry) const
{
    GAVEL_LET(const QVariant compressed,
              m_database->value(u"SELECT compressed FROM bulks WHERE entry = ?"_s, {entry.hex}));
    if (compressed.isNull())
        return broken(entry, Tr::tr("its findings are missing."));
    return compressed.toByteArray();
}

Result<QByteArray> Store::storedBulk(const EntryId &entry) const
{
    return packedBulk(entry).map([](const QByteArray &packed) { return decompressed(packed).value_or(QByteArray()); });
}

Result<void> Store::loadBulk(Entry &entry) const
{
    return loadBulks({&entry});
}

Result<void> Store::loadBulks(const QList<Entry *> &entries) const
{
    QList<PackedBulk> bulks;
    for (Entry *entry : entries) {
        GAVEL_LET(const QByteArray packed, packedBulk(entry->id));
        bulks.append({packed, &entry->act});
    }
    if (const auto unreadable = readBulks(bulks))
        return broken(entries[*unreadable]->id, Tr::tr("its findings cannot be read."));
    return {};
}

Result<QStringList> Store::reviewNames() const
{
    GAVEL_LET(const auto rows,
              m_database->query(u"SELECT review FROM (SELECT DISTINCT review FROM entries WHERE kind = ?) AS opened "
                                "ORDER BY (SELECT max(position) FROM entries WHERE review = opened.review) DESC"_s,
                                {kindOf(act::CycleOpened())}));
    QStringList names;
    for (const Database::Row &row : rows)
        names.append(row[0].toString());
    return names;
}

Result<bool> Store::holds(const EntryId &entry) const
{
    return m_database->finds(u"SELECT 1 FROM entries WHERE id = ? AND kind != 'pruned'"_s, {entry.hex});
}

Result<void> Store::keepRawReport(const PackedBytes &report)
{
    GAVEL_TRY(
        m_database->query(u"INSERT OR IGNORE INTO raw_reports VALUES (?, ?)"_s, {report.hash.hex, report.compressed}));
    return {};
}

Result<QByteArray> Store::rawReport(const ContentHash &hash) const
{
    GAVEL_LET(const QVariant packed,
              m_database->value(u"SELECT compressed FROM raw_reports WHERE hash = ?"_s, {hash.hex}));
    if (packed.isNull())
        return fail(Tr::tr("The original report %1 is not in the store.").arg(hash.brief()));
    if (std::optional<QByteArray> bytes = decompressed(packed.toByteArray()))
        return std::move(*bytes);
    return fail(Tr::tr("The original report %1 is damaged.").arg(hash.brief()),
                Tr::tr("Restore the store from a backup."));
}

Result<bool> Store::isTrusted(const ContentHash &commands) const
{
    return m_database->finds(u"SELECT 1 FROM trusted WHERE commands = ?"_s, {commands.hex});
}

Result<void> Store::trust(const ContentHash &commands)
{
    GAVEL_TRY(m_database->query(u"INSERT OR IGNORE INTO trusted VALUES (?)"_s, {commands.hex}));
    return {};
}

Result<QString> Store::reportFolder(const QString &reviewer) const
{
    return m_database->value(u"SELECT folder FROM report_folders WHERE reviewer = ?"_s, {reviewer})
        .map([](const QVariant &value) { return value.toString(); });
}

Result<void> Store::setReportFolder(const QString &reviewer, const QString &folder)
{
    GAVEL_TRY(m_database->query(u"INSERT OR REPLACE INTO report_folders VALUES (?, ?)"_s, {reviewer, folder}));
    return {};
}

Result<QString> Store::lastReview(const QString &branch) const
{
    return m_database->value(u"SELECT review FROM last_reviews WHERE branch = ?"_s, {sqlText(branch)})
        .map([](const QVariant &value) { return value.toString(); });
}

Result<void> Store::setLastReview(const QString &branch, const QString &review)
{
    GAVEL_TRY(
        m_database->query(u"INSERT OR REPLACE INTO last_reviews VALUES (?, ?)"_s, {sqlText(branch), sqlText(review)}));
    return {};
}

Result<QByteArray> Store::localValue(const QString &space, const QString &key) const
{
    return m_database->value(u"SELECT value FROM local_values WHERE space = ? AND key = ?"_s, {space, sqlText(key)})
        .map([](const QVariant &value) { return value.isValid() ? notNull(value.toByteArray()) : QByteArray(); });
}

Result<QHash<QString, QByteArray>> Store::localValues(const QString &space) const
{
    GAVEL_LET(const auto rows, m_database->query(u"SELECT key, value FROM local_values WHERE space = ?"_s, {space}));
    QHash<QString, QByteArray> values;
    for (const Database::Row &row : rows)
        values.insert(row[0].toString(), notNull(row[1].toByteArray()));
    return values;
}

Result<void> Store::setLocalValue(const QString &space, const QString &key, const QByteArray &value)
{
    GAVEL_TRY(value.isNull()
                  ? m_database->query(u"DELETE FROM local_values WHERE space = ? AND key = ?"_s, {space, sqlText(key)})
                  : m_database->query(u"INSERT OR REPLACE INTO local_values VALUES (?, ?, ?)"_s,
                                      {space, sqlText(key), value}));
    return {};
}

Result<void> Store::clearLocalValues(const QString &space)
{
    GAVEL_TRY(m_database->query(u"DELETE FROM local_values WHERE space = ?"_s, {space}));
    return {};
}

} // namespace gavel
