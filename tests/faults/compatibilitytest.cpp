// SPDX-License-Identifier: MIT
#include "formats/reviewfilecodec.h"
#include "patchfixture.h"
#include "store/database.h"
#include "store/migrations.h"
#include "system/files.h"
#include "traces.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gavel::test {
namespace {

/// The path of the first value of `old` that `now` lacks or has otherwise. Empty if it has them all.
QString firstLoss(const QJsonValue &old, const QJsonValue &now, const QString &path = u"."_s)
{
    QString loss;
    if (old.isObject()) {
        for (const QString &key : old.toObject().keys())
            loss = loss.isEmpty() ? firstLoss(old[key], now[key], path + key + u'.') : loss;
    } else if (old.isArray() && old.toArray().size() == now.toArray().size()) {
        for (qsizetype index = 0; index < old.toArray().size() && loss.isEmpty(); ++index)
            loss = firstLoss(old[index], now[index], path + QString::number(index) + u'.');
    } else if (old != now) {
        loss = path;
    }
    return loss;
}

QJsonObject printedBy(const QString &root, const QString &words)
{
    return QJsonDocument::fromJson(gavel(root, words + u" --format json"_s).output).object();
}

/// What the Gavel that wrote the fixture printed of it.
QJsonObject printedThen(const QString &name)
{
    return QJsonDocument::fromJson(must(readFile(fixturePath(name + u".json"_s)))).object();
}

} // namespace

/// tests/fixtures/README.md says how to add a format's fixtures.
class CompatibilityTest : public QObject {
    Q_OBJECT

private slots:
    void aStoreOfEachFormatOpensWhole_data()
    {
        QTest::addColumn<int>("format");
        for (int format = 1; format <= allMigrations().size(); ++format)
            QTest::addRow("format %d", format) << format;
    }

    void aStoreOfEachFormatOpensWhole()
    {
        QFETCH(int, format);
        const ScratchRepository repository;
        repository.branchOff({}, {{u"a.py"_s, areaCode}});
        const QString name = u"store-%1"_s.arg(format);
        loadStore(repository.root(), name + u".sql"_s);
        const QString path = repository.root() + u"/.git/gavel/store.sqlite"_s;
        const auto rowsIn = [](const QString &file) {
            const auto database = must(Database::open(file));
            return must(database->query(
                u"SELECT id, body FROM entries UNION ALL SELECT * FROM bulks UNION ALL "
                "SELECT * FROM raw_reports UNION ALL SELECT user_version, 0 FROM pragma_user_version"_s));
        };
        const QList<Database::Row> stored = rowsIn(path);
        QCOMPARE(stored.last().first().toInt(), format);

        const QJsonObject then = printedThen(name);
        QVERIFY(!then[u"findings"].toArray().isEmpty());
        QCOMPARE(firstLoss(then, printedBy(repository.root(), u"show --review topic"_s)), u"");
        QVERIFY(printedBy(repository.root(), u"ledger verify"_s)[u"valid"].toBool());
        QVERIFY(gavel(repository.root(), u"original BUG-001 --review topic"_s).output.contains("BUG-001"));
        if (format < allMigrations().size())
            QCOMPARE(rowsIn(path + u".format-%1"_s.arg(format)), stored);
        QVERIFY(gavel(repository.root(), u"rule fixed BUG-001 --review topic"_s).succeeded());
        QVERIFY(outwardlyIn(repository.root()).contains(u"fixed"));
    }

    void aFileOfEachFormatImportsWhole_data()
    {
        QTest::addColumn<int>("format");
        for (int format = 1; format <= reviewFileVersion; ++format)
            QTest::addRow("format %d", format) << format;
    }

    void aFileOfEachFormatImportsWhole()
    {
        QFETCH(int, format);
        const QString name = u"review-%1"_s.arg(format);
        const QTemporaryDir folder;
        QVERIFY(runProcess(gavelIn(folder.path(), {u"import"_s, fixturePath(name + u".gavel"_s)})).succeeded());
        const QJsonObject then = printedThen(name);
        QVERIFY(!then[u"findings"].toArray().isEmpty());
        QCOMPARE(firstLoss(then, printedBy(folder.path(), u"show --review topic"_s)), u"");
        QVERIFY(printedBy(folder.path(), u"ledger verify"_s)[u"valid"].toBool());
        QVERIFY(gavel(folder.path(), u"diff --since 1 --review topic"_s).output.contains("+import math"));
    }
};

GAVEL_SUITE(CompatibilityTest);

} // namespace gavel::test

#include "compatibilitytest.moc"
