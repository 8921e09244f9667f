// SPDX-License-Identifier: MIT
#include "store/migrations.h"

#include "model/tr.h"

#include <QFile>
#include <QFileInfo>

namespace gavel {
namespace {

Result<qsizetype> supportedVersion(const Database &database, qsizetype newest)
{
    GAVEL_LET(const QVariant stored, database.value(u"PRAGMA user_version"_s));
    if (stored.toLongLong() > newest) {
        return fail(Tr::tr("The store %1 was written by a newer Gavel (format %2; this one reads up to %3).")
                        .arg(database.path(), stored.toString(), QString::number(newest)),
                    Tr::tr("Update Gavel. The store has not been touched."));
    }
    return stored.toLongLong();
}

/// Through a connection of its own, because SQLite copies no database from within a transaction.
Result<void> backUp(const Database &database, qsizetype version)
{
    const QString backup = u"%1.format-%2"_s.arg(database.path(), QString::number(version));
    const QString partial = backup + u".partial"_s;
    QFile::remove(partial);
    GAVEL_LET(const auto reader, Database::open(database.path()));
    GAVEL_TRY(reader->query(u"VACUUM INTO ?"_s, {partial}));
    QFile::remove(backup);
    if (!QFile::rename(partial, backup))
        return fail(Tr::tr("Cannot back up the store to %1 before updating it.").arg(backup),
                    Tr::tr("Check that you may read and write its folder."));
    return {};
}

} // namespace

QList<Migration> allMigrations()
{
    return {
        {
            u"CREATE TABLE identity (store TEXT NOT NULL)"_s,
            u"INSERT INTO identity VALUES (lower(hex(randomblob(16))))"_s,
            // The body is the entry. The other columns repeat parts of it, to search by.
            u"CREATE TABLE entries (position INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, review TEXT NOT NULL, "
            "kind TEXT NOT NULL, store TEXT NOT NULL, time INTEGER NOT NULL, body BLOB NOT NULL)"_s,
            u"CREATE INDEX entries_by_review ON entries (review, position)"_s,
            u"CREATE INDEX entries_by_time ON entries (time)"_s,
            u"CREATE TABLE bulks (entry TEXT PRIMARY KEY, compressed BLOB NOT NULL)"_s,
            u"CREATE TABLE raw_reports (hash TEXT PRIMARY KEY, compressed BLOB NOT NULL)"_s,
            // These belong to this machine's user, and are no part of the ledger.
            u"CREATE TABLE trusted (commands TEXT PRIMARY KEY)"_s,
            u"CREATE TABLE report_folders (reviewer TEXT PRIMARY KEY, folder TEXT NOT NULL)"_s,
            u"CREATE TABLE last_reviews (branch TEXT PRIMARY KEY, review TEXT NOT NULL)"_s,
        },
        {
            // How an entry from another store came here. They are null for one that was written here.
            u"ALTER TABLE entries ADD COLUMN carrier TEXT"_s,
            u"ALTER TABLE entries ADD COLUMN source TEXT"_s,
            u"ALTER TABLE entries ADD COLUMN voucher TEXT"_s,
            u"CREATE INDEX own_entries ON entries (position) WHERE carrier IS NULL"_s,
            u"CREATE INDEX own_entries_by_review ON entries (review, position) WHERE carrier IS NULL"_s,
            u"CREATE INDEX entries_by_kind ON entries (kind, position)"_s,
            // Entries that received ones name as coming before them, and that never came.
            u"CREATE TABLE absent (id TEXT PRIMARY KEY)"_s,
            u"CREATE TABLE local_values (space TEXT NOT NULL, key TEXT NOT NULL, value BLOB, PRIMARY KEY (space, key))"_s,
        },
        // No table changes, but an older Gavel could read neither Zstandard nor a pruned entry.
        {},
    };
}

Result<void> migrate(Database &database, const QList<Migration> &migrations)
{
    GAVEL_LET(const qsizetype found, supportedVersion(database, migrations.size()));
    if (found == migrations.size())
        return {};
    if (found > 0 && !QFileInfo(QFileInfo(database.path()).path()).isWritable())
        return fail(Tr::tr("The store %1 is from an older Gavel, and cannot be updated because it is read-only.")
                        .arg(database.path()),
                    Tr::tr("Check that you may read and write its folder."));
    return database.transact([&]() -> Result<void> {
        // Another program may have migrated it while this one waited for the lock.
        GAVEL_LET(const qsizetype version, supportedVersion(database, migrations.size()));
        if (version > 0 && version < migrations.size())
            GAVEL_TRY(backUp(database, version));
        for (const Migration &migration : migrations.mid(version)) {
            for (const QString &statement : migration)
                GAVEL_TRY(database.query(statement));
        }
        GAVEL_TRY(database.query(u"PRAGMA user_version = %1"_s.arg(migrations.size())));
        return {};
    });
}

} // namespace gavel
