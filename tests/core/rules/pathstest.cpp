// SPDX-License-Identifier: MIT
#include "rules/checks.h"
#include "rules/filekinds.h"
#include "rules/glob.h"
#include "support/suite.h"

#include <QTest>

namespace gavel::test {

class PathsTest : public QObject {
    Q_OBJECT

private slots:
    void glob_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("path");
        QTest::addColumn<bool>("matches");
        QTest::newRow("no folder") << u"**/*.py"_s << u"a.py"_s << true;
        QTest::newRow("deep") << u"**/*.py"_s << u"x/y/a.py"_s << true;
        QTest::newRow("star stays in its folder") << u"*.py"_s << u"x/a.py"_s << false;
        QTest::newRow("from the root") << u"deploy/**"_s << u"x/deploy/a"_s << false;
        QTest::newRow("whole names") << u"**/a.py"_s << u"data.py"_s << false;
        QTest::newRow("final slash") << u"./db/"_s << u"db/x/1.sql"_s << true;
        QTest::newRow("choices") << u"*.{ts,tsx}"_s << u"a.tsx"_s << true;
        QTest::newRow("dot is a dot") << u"a.py"_s << u"axpy"_s << false;
        QTest::newRow("its own text") << u"app/{id}/[x].ts"_s << u"app/{id}/[x].ts"_s << true;
        QTest::newRow("newline in a name") << u"deploy/**"_s << u"deploy/a\nb"_s << true;
    }

    void glob()
    {
        QFETCH(QString, pattern);
        QFETCH(QString, path);
        QTEST(Globs({pattern}).match(path), "matches");
    }

    void coverageCountsCodeOnly()
    {
        for (const QString &path : {u"a.py"_s, u"db/1.sql"_s, u"Makefile"_s, u"bin/deploy"_s, u".eslintrc.js"_s})
            QVERIFY2(isCode({.path = path}), qPrintable(path));
        for (const QString &path :
             {u"README"_s, u"docs/a.md"_s, u"Cargo.lock"_s, u".gitignore"_s, u"vendor/x/a.go"_s, u"web/app.min.js"_s})
            QVERIFY2(!isCode({.path = path}), qPrintable(path));
        QVERIFY(!isCode({.path = u"a.py"_s, .content = FileContent::Binary}));
    }

    void runWithNoTestsIsRecognised()
    {
        QVERIFY(ranNoTests(u"\n===== no tests ran in 0.01s ====="_s));
        QVERIFY(ranNoTests(u"running 0 tests\n\ntest result: ok. 0 passed; 0 failed"_s));
        QVERIFY(!ranNoTests(u"running 0 tests\nrunning 12 tests"_s));
        QVERIFY(!ranNoTests(u"?   \tshop/cmd\t[no test files]\nok  \tshop/pay\t0.1s"_s));
    }
};

GAVEL_SUITE(PathsTest);

} // namespace gavel::test

#include "pathstest.moc"
