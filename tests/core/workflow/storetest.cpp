// SPDX-License-Identifier: MIT
#include "store/store.h"
#include "fixture.h"
#include "store/bulkwriter.h"
#include "store/entrycodec.h"
#include "store/migrations.h"
#include "system/files.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/history.h"

namespace gavel::test {
namespace {

QString storePath(const Project &project)
{
    return project.workspace().location().storeDirectory + u"/store.sqlite"_s;
}

} // namespace

class StoreTest : public QObject {
    Q_OBJECT

private slots:
    void tamperingIsCaught_data()
    {
        QTest::addColumn<QString>("statement");
        QTest::addColumn<QString>("cause");
        QTest::newRow("altered") << u"UPDATE entries SET body = replace(body, 'Intended', 'Approved')"_s
                                 << u"does not match its hash"_s;
        QTest::newRow("removed") << u"DELETE FROM entries WHERE position = 2"_s << u"is missing"_s;
        QTest::newRow("first removed") << u"DELETE FROM entries WHERE position = 1"_s << u"is missing"_s;
        QTest::newRow("newest removed") << u"DELETE FROM entries WHERE kind = 'ruled'"_s << u"was the newest"_s;
        QTest::newRow("all removed") << u"DELETE FROM entries"_s << u"was the newest"_s;
        QTest::newRow("put last") << u"UPDATE entries SET position = 99 WHERE position = 2"_s << u"has been moved"_s;
        QTest::newRow("times swapped")
            << u"UPDATE entries SET time = (SELECT sum(time) FROM entries WHERE position IN (2, 3)) - time "
               "WHERE position IN (2, 3)"_s
            << u"has been moved"_s;
        QTest::newRow("given to another review")
            << u"UPDATE entries SET review = 'x' WHERE kind = 'ruled'"_s << u"has been moved"_s;
        QTest::newRow("reordered") << u"UPDATE entries SET time = 0 WHERE position = 1"_s << u"has been moved"_s;
        QTest::newRow("findings swapped")
            << u"UPDATE bulks SET compressed = (SELECT compressed FROM bulks LIMIT 1)"_s << u"have been altered"_s;
        QTest::newRow("report lost") << u"DELETE FROM raw_reports"_s << u"original report"_s;
    }

    void tamperingIsCaught()
    {
        QFETCH(QString, statement);
        QFETCH(QString, cause);
        const Project project;
        const FindingId id = project.review({{u"lint"_s, sarif({{}})}}).findings.first().finding.id;
        must(rule(project.workspace(), {id}, {RulingKind::Dismiss, u"Intended"_s}));
        GAVEL_VERIFY_OK(verifyLedger(project.workspace()));
        must(must(Database::open(storePath(project)))->query(statement));
        GAVEL_VERIFY_SAYS(errorOf(verifyLedger(project.workspace())), cause);
    }

    void theFirstBrokenEntryIsNamed()
    {
        const Project project;
        project.review({{u"lint"_s, sarif({{}})}});
        const QList<HistoryItem> items = must(history(project.workspace()));
        must(must(Database::open(storePath(project)))
                 ->query(u"UPDATE entries SET body = body || ' ' WHERE position > 2"_s));
        QCOMPARE(must(auditLedger(project.workspace().location())).fault.value_or(LedgerFault()).entry, items[2].id);
    }

    void aLostNewestEntryStaysLostUntilTheHeadGoesToo()
    {
        Project project;
        const FindingId id = project.review({{u"lint"_s, sarif({{}})}}).findings.first().finding.id;
        must(rule(project.workspace(), {id}, {RulingKind::Uphold}));
        const RepositoryLocation location = project.workspace().location();
        const EntryId newest = must(auditLedger(location)).newest;
        QVERIFY(!must(auditLedger(location, newest.brief())).fault);
        must(must(Database::open(storePath(project)))->query(u"DELETE FROM entries WHERE id = ?"_s, {newest.hex}));

        project.reopen();
        must(rule(project.workspace(), {id}, {RulingKind::Dismiss, u"Intended"_s}));
        GAVEL_VERIFY_SAYS(errorOf(verifyLedger(project.workspace())), newest.brief());

        // From here on only an id that was kept elsewhere tells.
        QVERIFY(QFile::remove(location.storeDirectory + u"/head"_s));
        GAVEL_VERIFY_OK(verifyLedger(project.workspace()));
        QCOMPARE(must(auditLedger(location, newest.hex)).fault.value_or(LedgerFault()).entry, newest);
        GAVEL_VERIFY_SAYS(errorOf(auditLedger(location, u"1"_s)), u"not an entry's id");
    }

    void entriesReadBackAsTheyWereWritten()
    {
        const Project project;
        const QString reason = u"'); DROP TABLE entries; -- \"quoted\" \u202E\n\U0001F600"_s;
        const FindingId id = project.review({{u"lint"_s, sarif({{.replacement = u""_s}})}}).findings.first().finding.id;
        must(rule(project.workspace(), {id},
                  {.kind = RulingKind::AcceptRisk, .reason = reason, .until = QDate(2999, 1, 31)}));

        const auto store = must(Store::open(project.workspace().location().storeDirectory));
        QList<Entry> entries = must(store->entries(u"topic"_s, 0, must(store->length())));
        for (Entry &entry : entries) {
            const bool hasBulk = !writeBulk(entry.act).isEmpty();
            if (hasBulk)
                must(store->loadBulk(entry));
            QCOMPARE(hashOf(encodeEntry(entry, hasBulk ? hashOf(writeBulk(entry.act)) : ContentHash())).hex,
                     entry.id.hex);
        }
        QCOMPARE(std::get<act::Ruled>(entries.last().act).decision.reason, reason);
    }

    void migrationsRunOnceAndAllOrNone()
    {
        const QTemporaryDir folder;
        const auto database = must(Database::open(folder.filePath(u"store"_s)));
        const Migration first{u"CREATE TABLE notes (text)"_s, u"INSERT INTO notes VALUES ('kept')"_s};
        const Migration second{u"ALTER TABLE notes ADD COLUMN author"_s};
        must(migrate(*database, {first}));
        QVERIFY(!migrate(*database, {first, second, {u"not SQL"_s}}));
        QCOMPARE(must(database->value(u"PRAGMA user_version"_s)).toInt(), 1);

        must(migrate(*database, {first, second}));
        QCOMPARE(must(database->value(u"SELECT group_concat(text) FROM notes WHERE author IS NULL"_s)).toString(),
                 u"kept");
    }

    void newerStoreIsRefusedUntouched()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"store.sqlite"_s);
        must(migrate(*must(Database::open(path)), allMigrations() << Migration{u"CREATE TABLE future (x)"_s}));
        const QByteArray before = must(readFile(path));
        GAVEL_VERIFY_SAYS(errorOf(Store::open(folder.path())), u"newer Gavel");
        QCOMPARE(must(readFile(path)), before);
    }

    void damagedStoreIsNamed()
    {
        const QTemporaryDir folder;
        must(writeFile(folder.filePath(u"store.sqlite"_s), QByteArray(4096, 'x')));
        GAVEL_VERIFY_SAYS(errorOf(Store::open(folder.path())), u"Restore it from a backup");
    }
};

GAVEL_SUITE(StoreTest);

} // namespace gavel::test

#include "storetest.moc"
