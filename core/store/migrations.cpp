// SPDX-License-Identifier: MIT
#include "store/migrations.h"

#include "model/tr.h"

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
    };
}

Result<void> migrate(Database &database, const QList<Migration> &migrations)
{
    GAVEL_LET(const qsizetype found, supportedVersion(database, migrations.size()));
    if (found == migrations.size())
        return {};
    return database.transact([&]() -> Result<void> {
        // Another program may have migrated it while this one waited for the lock.
        GAVEL_LET(const qsizetype version, supportedVersion(database, migrations.size()));
        for (const Migration &migration : migrations.mid(version)) {
            for (const QString &statement : migration)
                GAVEL_TRY(database.query(statement));
        }
        GAVEL_TRY(database.query(u"PRAGMA user_version = %1"_s.arg(migrations.size())));
        return {};
    });
}

} // namespace gavel
