// SPDX-License-Identifier: MIT
#include "rules/lenses.h"
#include "rules/lensdomains.h"
#include "rules/lensvocabulary.h"
#include "support/suite.h"

#include <QTest>

namespace gavel::test {
namespace {

TouchedFile touched(const QString &path, const QString &lines = u"x = 1"_s, int count = 1)
{
    return {{.path = path, .oldPath = path, .hunks = {{.newStart = 1, .newCount = count}}}, lines};
}

/// Each word is a path, with its number of changed lines after a colon if that is not 1.
ChangeFacts changeOf(const QString &paths)
{
    ChangeFacts facts;
    for (const QString &word : paths.split(u' ', Qt::SkipEmptyParts))
        facts.files.append(touched(word.section(u':', 0, 0), u"x = 1"_s, std::max(word.section(u':', 1).toInt(), 1)));
    return facts;
}

QString idsOf(const QList<Lens> &lenses)
{
    QStringList ids;
    for (const Lens &lens : lenses)
        ids.append(lens.id);
    return ids.join(u' ');
}

} // namespace

class LensesTest : public QObject {
    Q_OBJECT

private slots:
    void predicate_data()
    {
        QTest::addColumn<Lens>("lens");
        QTest::addColumn<ChangeFacts>("facts");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char *name, const Lens &lens, const ChangeFacts &facts, const char *reason) {
            QTest::newRow(name) << lens << facts << QString::fromUtf8(reason);
        };
        const QString own = u"No SQL."_s;
        const Lens sql{.when = {.paths = {u"**/*.sql"_s}, .patterns = {uR"(^\s*select\b)"_s}}, .otherwise = own};
        const QString query = u"a = 1\n  SELECT b"_s;
        row("no predicate", {}, changeOf(u"README.md"_s), "");
        row("path", sql, changeOf(u"a.py db/1.sql"_s), "");
        row("path in capitals", sql, changeOf(u"DB/1.SQL"_s), "");
        row("old name", sql, {{{{.path = u"a.txt"_s, .oldPath = u"a.sql"_s}, {}}}}, "");
        row("pattern on a later line", sql, {{touched(u"a.py"_s, query)}}, "");
        row("pattern in settings", sql, {{touched(u"a.py"_s), touched(u"a.yml"_s, query)}}, "");
        row("neither", sql, changeOf(u"a.py"_s), "No SQL.");
        row("notes beside code", sql, {{touched(u"a.py"_s), touched(u"a.md"_s, query)}}, "No SQL.");
        row("a document alone", sql, {{touched(u"a.md"_s, query)}}, "");
        row("lock file", sql, {{touched(u"package-lock.json"_s, query)}}, "No SQL.");
        row("no lock file", sql, {{touched(u"clock.json"_s, query)}}, "");
        row("lock file that it sees", {.when = sql.when, .seesGenerated = true}, {{touched(u"a.lock"_s, query)}}, "");
        row("a file that it is not shown", {.when = sql.when, .otherwise = own, .sees = {u"*.js"_s}},
            {{touched(u"a.js"_s), touched(u"a.py"_s, query)}}, "No SQL.");
        row("nothing to be shown", {.sees = {u"*.js"_s}}, changeOf(u"a.py"_s),
            "Nothing that this lens looks at has changed.");

        const Lens code{.when = {.needs = {LensNeed::Code}}};
        row("code", code, changeOf(u"a.py"_s), "");
        row("no code", code, changeOf(u"a.md Cargo.lock"_s), "No code changed.");
        row("its own words", {.when = code.when, .otherwise = own}, changeOf(u"a.md"_s), "No SQL.");
        const Lens both{.when = {.needs = {LensNeed::Description, LensNeed::AnalyserFindings}}, .otherwise = own};
        row("no description", both, {.hasAnalyserFindings = true}, "No commit message says what the change is for.");
        row("no findings", both, {.hasDescription = true}, "No analyser has reported a finding.");
        row("every need", both, {.hasDescription = true, .hasAnalyserFindings = true}, "");
        row("a match does not replace a need",
            {.when = {{LensNeed::Description}, sql.when.paths, {}}, .otherwise = own}, changeOf(u"a.sql"_s),
            "No commit message says what the change is for.");
    }

    void predicate()
    {
        QFETCH(Lens, lens);
        QFETCH(ChangeFacts, facts);
        QTEST(skipReason(lens, facts).value_or(QString()), "reason");
    }

    void committee_data()
    {
        QTest::addColumn<QString>("paths");
        QTest::addColumn<int>("members");
        QTest::addColumn<QString>("domain");
        const auto row = [](const char *paths, int members, const char *domain) {
            QTest::newRow(paths) << QString::fromUtf8(paths) << members << QString::fromUtf8(domain);
        };
        row("a.py b.py README.md", 3, "Python");
        row("a.py:1000", 3, "Python");
        row("a.py:1000 b.py", 5, "Python");
        row("a.py Cargo.lock:5000 vendor/x.go:5000", 3, "Python");
        row("a.sql a.py:9", 5, "Python and SQL");
        row("a.ts:2 b.tsx a.css", 3, "TypeScript and CSS");
        row("a.go:4 a.tsx:3 a.sql:2 Dockerfile", 5, "Go, TypeScript and SQL");
        row("a.h:9 a.cpp CMakeLists.txt:30 run.sh", 3, "C++");
        row("a.h a.c", 3, "C");
        row("a.h", 3, "C/C++");
        row("run.sh", 3, "Shell");
        row("auth/a.py", 5, "Python");
        row("src/UserLoginForm.java", 5, "Java");
        row("author.py accessor.py docs/auth.md", 3, "Python");
        row(".github/workflows/ci.yml", 5, "");
        row("plan.md", 3, "");
        row("a.unheardof", 3, "");
    }

    void committee()
    {
        QFETCH(QString, paths);
        QTEST(committeeSizeFor(changeOf(paths)).members, "members");
        QTEST(guardDomainFor(changeOf(paths)), "domain");
    }

    void theSizeComesWithItsReason()
    {
        QCOMPARE(committeeSizeFor({.touchesAlwaysHuman = true}).members, 5);
        QVERIFY(committeeSizeFor(changeOf(u"a.py billing/b.py"_s)).reason.contains(u"billing/b.py"));
        QVERIFY(committeeSizeFor(changeOf(u"a.py:2 a.tf"_s)).reason.contains(u"Python and Terraform"));
    }

    void membersThatAreCalledForComeFirst()
    {
        const QList<Lens> catalogue{{.id = u"general"_s, .order = 9},
                                    {.id = u"sql"_s, .order = 1, .when = {.paths = {u"*.sql"_s}}},
                                    {.id = u"web"_s, .order = 2, .when = {.paths = {u"*.css"_s}}},
                                    {.id = u"tests"_s, .order = 8, .when = {.needs = {LensNeed::Code}}}};
        QCOMPARE(idsOf(pickMembers(catalogue, changeOf(u"a.css"_s), 3)), u"web tests general"_s);
        QCOMPARE(idsOf(pickMembers(catalogue, changeOf(u"a.md"_s), 3)), u"general tests sql"_s);
        QCOMPARE(idsOf(pickMembers(catalogue, changeOf(u"a.sql"_s), 5)), u"sql tests general web"_s);
    }

    void vocabulary_data()
    {
        QTest::addColumn<QString>("objection");
        QTest::addColumn<bool>("uses");
        const auto row = [](const char *objection, bool uses) {
            QTest::newRow(objection) << QString::fromUtf8(objection) << uses;
        };
        row("Where is the AUDIT-TRAIL?", true);
        row("There are no audit trails.", true);
        row("The trail of this audit is cold.", false);
        row("What is the roi?", true);
        row("A heroic estimate.", false);
        row("Isso e aspiracao.", true);
        row("No run rate is given.", true);
        row("这个说法没有数据支持", true);
        row("Show me the pilot!", true);
        row("Frankly, it is a hope with a number attached.", true);
        row("That is a problem.", false);
        row("No.", false);
        row("...", false);
    }

    void vocabulary()
    {
        QFETCH(QString, objection);
        const Persona persona{.vocabulary = {u"audit trail"_s, u"**ROI**: return on investment"_s, u"aspiração"_s,
                                             u"payback, run rate"_s, u"数据"_s},
                              .objections = {u"No. That is a hope with a number on it. Show me the pilot."_s}};
        QTEST(usesVocabulary(objection, persona), "uses");
    }

    void aPersonaWithNoWordsHoldsNobodyToThem() { QVERIFY(usesVocabulary(u"Anything."_s, {})); }
};

GAVEL_SUITE(LensesTest);

} // namespace gavel::test

#include "lensestest.moc"
