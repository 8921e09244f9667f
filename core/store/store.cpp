// SPDX-License-Identifier: MIT
#include "store/store.h"

#include "model/tr.h"
#include "store/database.h"
#include "store/entrycodec.h"
#include "store/migrations.h"

#include <QHash>
#include <QStorageInfo>

namespace gavel {
namespace {

constexpr int quickCompression = 1;

/// WAL lets the window read while a command writes, but needs shared memory, which network file systems lack.
bool supportsWal(const QString &directory)
{
    const QByteArray type = QStorageInfo(directory).fileSystemType();
    return std::ranges::none_of(std::array{"nfs", "cifs", "smb", "9p", "fuse"},
                                [&](const char *name) { return type.startsWith(name); });
}

tl::unexpected<Error> broken(const EntryId &entry, const QString &how)
{
    return fail(Tr::tr("The ledger is broken at entry %1: %2").arg(entry.brief(), how),
                Tr::tr("Restore the store from a backup."));
}

Result<StoredEntry> decodeChecked(const EntryId &id, const QByteArray &body)
{
    if (hashOf(body).hex != id.hex)
        return broken(id, Tr::tr("its content does not match its hash."));
    auto decoded = decodeEntry(body);
    if (!decoded)
        return fail(Tr::tr("The ledger entry %1 is of a form that this Gavel does not know.").arg(id.brief()),
                    Tr::tr("Update Gavel."));
    decoded->entry.id = id;
    return std::move(*decoded);
}

Result<QList<Entry>> decodeRows(const QList<Database::Row> &rows)
{
    QList<Entry> entries;
    for (const Database::Row &row : rows) {
        GAVEL_LET(StoredEntry stored, decodeChecked({row[0].toString()}, row[1].toByteArray()));
        entries.append(std::move(stored.entry));
    }
    return entries;
}

/// A null QString would be bound as SQL's NULL.
QVariant text(const QString &value)
{
    return value.isNull() ? u""_s : value;
}

} // namespace

Store::Store(std::unique_ptr<Database> database, QString id) : m_database(std::move(database)), m_id(std::move(id)) {}

Store::~Store() = default;

Result<std::unique_ptr<Store>> Store::open(const QString &directory)
{
    GAVEL_LET(auto database, Database::open(directory + u"/store.sqlite"_s));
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
    return m_database->transact(work);
}

Result<Entry> Store::append(const QString &review, const Signature &signature, Act act)
{
    Entry entry{.review = review, .store = m_id, .signature = signature, .act = std::move(act)};
    const QByteArray bulk = encodeBulk(entry.act);
    GAVEL_TRY(transact([&]() -> Result<void> {
        GAVEL_LET(const QVariant latest, m_database->value(u"SELECT max(time) FROM entries"_s));
        GAVEL_LET(const QVariant previous,
                  m_database->value(u"SELECT id FROM entries WHERE store = ? ORDER BY time DESC LIMIT 1"_s, {m_id}));
        entry.time = latest.toLongLong() + 1;
        entry.previous = {previous.toString()};
        const QByteArray body = encodeEntry(entry, bulk.isEmpty() ? ContentHash() : hashOf(bulk));
        entry.id = {hashOf(body).hex};
        GAVEL_TRY(
            m_database->query(u"INSERT INTO entries (id, review, kind, store, time, body) VALUES (?, ?, ?, ?, ?, ?)"_s,
                              {entry.id.hex, review, kindOf(entry.act), m_id, entry.time, body}));
        if (!bulk.isEmpty())
            GAVEL_TRY(m_database->query(u"INSERT INTO bulks VALUES (?, ?)"_s,
                                        {entry.id.hex, qCompress(bulk, quickCompression)}));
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
    return m_database
        ->query(u"SELECT id, body FROM entries WHERE review = ? AND position > ? AND position <= ?"_s,
                {review, fromLength, toLength})
        .and_then(decodeRows);
}

Result<QList<Entry>> Store::rulingsOutside(const QString &review, qint64 fromLength, qint64 toLength) const
{
    return m_database
        ->query(
            u"SELECT id, body FROM entries WHERE review != ? AND position > ? AND position <= ? AND kind IN (?, ?)"_s,
            {review, fromLength, toLength, kindOf(act::Ruled()), kindOf(act::Undone())})
        .and_then(decodeRows);
}

Result<QList<Entry>> Store::personaNotes() const
{
    return m_database
        ->query(u"SELECT id, body FROM entries WHERE kind IN (?, ?) ORDER BY time, id"_s,
                {kindOf(act::PersonaNoted()), kindOf(act::Undone())})
        .and_then(decodeRows);
}

Result<QByteArray> Store::storedBulk(const EntryId &entry) const
{
    GAVEL_LET(const QVariant compressed,
              m_database->value(u"SELECT compressed FROM bulks WHERE entry = ?"_s, {entry.hex}));
    if (compressed.isNull())
        return broken(entry, Tr::tr("its findings are missing."));
    return qUncompress(compressed.toByteArray());
}

Result<void> Store::loadBulk(Entry &entry) const
{
    GAVEL_LET(const QByteArray bulk, storedBulk(entry.id));
    if (!decodeBulk(bulk, entry.act))
        return broken(entry.id, Tr::tr("its findings cannot be read."));
    return {};
}

Result<QStringList> Store::reviewNames() const
{
    GAVEL_LET(const auto rows,
              m_database->query(u"SELECT review FROM entries GROUP BY review ORDER BY max(position) DESC"_s));
    QStringList names;
    for (const Database::Row &row : rows)
        names.append(row[0].toString());
    return names;
}

Result<void> Store::verifyAttachments(const Entry &entry, const ContentHash &bulk) const
{
    if (!bulk.isNull()) {
        GAVEL_LET(const QByteArray bytes, storedBulk(entry.id));
        if (hashOf(bytes) != bulk)
            return broken(entry.id, Tr::tr("its findings have been altered."));
    }
    const auto *taken = std::get_if<act::ReportTaken>(&entry.act);
    const auto *called = std::get_if<act::ModelCalled>(&entry.act);
    if (taken || called) {
        const ContentHash &hash = taken ? taken->report.hash : called->reply;
        const auto raw = rawReport(hash);
        if (!raw || hashOf(*raw) != hash)
            return broken(entry.id, Tr::tr("its original report is missing or altered."));
    }
    return {};
}

Result<qint64> Store::verify() const
{
    GAVEL_LET(const auto rows,
              m_database->query(u"SELECT id, body, review, store, time, kind FROM entries ORDER BY time, id"_s));
    QHash<EntryId, QString> storeOfEarlier;
    for (const Database::Row &row : rows) {
        GAVEL_LET(const StoredEntry stored, decodeChecked({row[0].toString()}, row[1].toByteArray()));
        const Entry &entry = stored.entry;
        if (entry.review != row[2].toString() || entry.store != row[3].toString() || entry.time != row[4].toLongLong()
            || kindOf(entry.act) != row[5].toString())
            return broken(entry.id, Tr::tr("it has been moved."));
        if (!entry.previous.isNull() && storeOfEarlier.value(entry.previous) != entry.store)
            return broken(entry.id, Tr::tr("the entry before it, %1, is missing.").arg(entry.previous.brief()));
        GAVEL_TRY(verifyAttachments(entry, stored.bulk));
        storeOfEarlier.insert(entry.id, entry.store);
    }
    return rows.size();
}

Result<void> Store::keepRawReport(const QByteArray &bytes)
{
    GAVEL_TRY(m_database->query(u"INSERT OR IGNORE INTO raw_reports VALUES (?, ?)"_s,
                                {hashOf(bytes).hex, qCompress(bytes, quickCompression)}));
    return {};
}

Result<QByteArray> Store::rawReport(const ContentHash &hash) const
{
    GAVEL_LET(const QVariant compressed,
              m_database->value(u"SELECT compressed FROM raw_reports WHERE hash = ?"_s, {hash.hex}));
    if (compressed.isNull())
        return fail(Tr::tr("The original report %1 is not in the store.").arg(hash.brief()));
    return qUncompress(compressed.toByteArray());
}

Result<bool> Store::isTrusted(const ContentHash &commands) const
{
    return m_database->value(u"SELECT 1 FROM trusted WHERE commands = ?"_s, {commands.hex})
        .map([](const QVariant &value) { return !value.isNull(); });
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
    return m_database->value(u"SELECT review FROM last_reviews WHERE branch = ?"_s, {text(branch)})
        .map([](const QVariant &value) { return value.toString(); });
}

Result<void> Store::setLastReview(const QString &branch, const QString &review)
{
    GAVEL_TRY(m_database->query(u"INSERT OR REPLACE INTO last_reviews VALUES (?, ?)"_s, {text(branch), review}));
    return {};
}

} // namespace gavel
