// SPDX-License-Identifier: MIT
#include "scene.h"
#include "support/suite.h"

#include <QTest>

using namespace gavel;
using namespace gavel::test;

class PathTest : public QObject {
    Q_OBJECT

private slots:
    void resolves_data()
    {
        QTest::addColumn<QString>("cited");
        QTest::addColumn<QString>("expected");
        const char *found = "located shop/api/pay.py:1";
        QTest::newRow("bare name") << "pay.py" << found;
        QTest::newRow("subfolder") << "./api/pay.py" << found;
        QTest::newRow("diff prefix") << "b/shop/api/pay.py" << found;
        QTest::newRow("other machine") << "file:///ci/work/shop/api/pay.py" << found;
        QTest::newRow("container") << "/app/api/pay.py" << found;
        QTest::newRow("Windows") << R"(D:\Work\Shop\API\Pay.py)" << found;
        QTest::newRow("link") << "https://example.org/o/r/blob/main/shop/api/pay.py#L1" << found;
        QTest::newRow("abbreviated") << "shop/.../pay.py" << found;
        QTest::newRow("two fit") << "util.py" << "ambiguous";
        QTest::newRow("invented") << "shop/api/refund.py" << "refuted";
        QTest::newRow("wrong folder") << "shop/db/pay.py" << "refuted";
        QTest::newRow("system header") << "/usr/include/time.h" << "unlocated";
        QTest::newRow("package") << "/opt/env/site-packages/lib/pay.py" << "unlocated";
        QTest::newRow("outside") << "../notes.txt" << "unlocated";
        QTest::newRow("generated") << "dist/app.js" << "unlocated";
        QTest::newRow("ignored") << "shop/local.py" << "unlocated";
        QTest::newRow("submodule") << "extern/src/lib.c" << "unlocated";
        QTest::newRow("image") << "library/alpine:3.19" << "unlocated";
        QTest::newRow("folder") << "shop/api/" << "unlocated";
        QTest::newRow("glob") << "shop/*.py" << "unlocated";
        QTest::newRow("method") << "Gateway.credit" << "unlocated";
    }

    void resolves()
    {
        QFETCH(QString, cited);
        Scene scene({{u"shop/api/pay.py"_s, "x\n"},
                     {u"shop/api/util.py"_s, "x\n"},
                     {u"shop/db/util.py"_s, "x\n"},
                     {u"compat/time.h"_s, "x\n"},
                     {u"extern"_s, ""}});
        scene.trees.isIgnored = [](const QString &path) { return path.endsWith(u"local.py"); };
        QTEST(summary(scene.check(cite(cited, 1))), "expected");
    }

    void quoteLineOrChangeSettlesAName()
    {
        const Files files{{u"a/util.py"_s, "first = 1\n"}, {u"b/util.py"_s, "second = 2\nthird = 3\n"}};
        QCOMPARE(Scene(files).check(cite(u"util.py"_s, 1)).candidates, files.keys());
        QCOMPARE(summary(Scene(files).check(cite(u"util.py"_s, 1, u"first = 1"_s))), u"verified a/util.py:1"_s);
        QCOMPARE(summary(Scene(files).check(cite(u"util.py"_s, 2))), u"located b/util.py:2"_s);
        const Scene oneChanged(files, {{u"b/util.py"_s, files.last()}});
        QCOMPARE(summary(oneChanged.check(cite(u"util.py"_s, 1))), u"located a/util.py:1"_s);
    }

    void reportOrUserNamesTheFolder()
    {
        const Scene scene(
            {{u"util.py"_s, "x\n"}, {u"api/util.py"_s, "x\n"}, {u"api/pay.py"_s, "x\n"}, {u"db/util.py"_s, "x\n"}});
        EvidenceChecker checker(scene.trees);
        checker.beginReport(pathsCitedBy({cite(u"util.py"_s, 1), cite(u"pay.py"_s, 1)}));
        QCOMPARE(checker.resolvePath(u"util.py"_s), u"api/util.py"_s);
        checker.beginReport(pathsCitedBy({cite(u"util.py"_s, 1)}));
        QCOMPARE(checker.resolvePath(u"util.py"_s), u"util.py"_s);
        checker.beginReport(pathsCitedBy({cite(u"util.py"_s, 1)}), u"db"_s);
        QCOMPARE(checker.resolvePath(u"util.py"_s), u"db/util.py"_s);
    }

    void refutesAnInventedFileUnderTheReportsRoot()
    {
        const Scene scene({{u"src/pay.py"_s, "x\n"}});
        EvidenceChecker checker(scene.trees);
        const Claim invented = cite(u"/ci/job/src/refund.py"_s, 1);
        checker.beginReport(pathsCitedBy({cite(u"/ci/job/src/pay.py"_s, 1), invented}));
        QCOMPARE(checker.check(invented).refutation, Refutation::NoSuchFile);
        QCOMPARE(summary(checker.check(cite(u"/ci/job/build/pay.py"_s, 1))), u"unlocated"_s);
    }

    void findsRenamedAndDeletedFiles()
    {
        Scene scene({{u"new.py"_s, "kept = 1\n"}}, {{u"gone.py"_s, "lost = 1\n"}, {u"old.py"_s, "kept = 1\n"}});
        scene.change.files = {{u"gone.py"_s, u"gone.py"_s, FileStatus::Deleted},
                              {u"new.py"_s, u"old.py"_s, FileStatus::Renamed}};
        QCOMPARE(summary(scene.check(cite(u"old.py"_s, 1, u"kept = 1"_s))), u"verified new.py:1"_s);
        QCOMPARE(summary(scene.check(cite(u"gone.py"_s, 1))), u"located gone.py:1 old"_s);
    }

    void believesAFindingThatAFileIsMissing()
    {
        Claim claim = cite(u"tests/test_pay.py"_s, 0);
        const Scene scene({{u"pay.py"_s, "x\n"}});
        QCOMPARE(summary(scene.check(claim)), u"refuted"_s);
        claim.title = u"Missing test file for payments"_s;
        QCOMPARE(summary(scene.check(claim)), u"unlocated"_s);
    }
};

GAVEL_SUITE(PathTest);
#include "pathtest.moc"
