// SPDX-License-Identifier: MIT
#include "fixture.h"

#include <QRegularExpression>

namespace gavel::test {

/// What the program tells shells and man about itself.
class UsageTest : public QObject {
    Q_OBJECT

private slots:
    void completes_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("offered");
        QTest::newRow("command") << u"chal"_s << u"words challenges"_s;
        QTest::newRow("inner command") << u"ledger v"_s << u"words verify"_s;
        QTest::newRow("option") << u"review --sta"_s << u"words --staged"_s;
        QTest::newRow("choice") << u"review --scope "_s << u"words lines hunks files all"_s;
        QTest::newRow("joined choice") << u"review --scope=h"_s << u"words --scope=hunks"_s;
        QTest::newRow("argument") << u"rule --reason dismiss dis"_s << u"words dismiss dispute"_s;
        QTest::newRow("free text") << u"rule dismiss "_s << u"words"_s;
        QTest::newRow("after a flag") << u"review --trust main.."_s << u"revisions"_s;
        QTest::newRow("file") << u"review --report lint="_s << u"files"_s;
        QTest::newRow("more files") << u"add a.md "_s << u"files"_s;
        QTest::newRow("folder") << u"show --repo "_s << u"folders"_s;
        QTest::newRow("nonsense") << u"frobnicate --x"_s << u"words"_s;
    }

    void completes()
    {
        QFETCH(QString, typed);
        QFETCH(QString, offered);
        const QTemporaryDir folder;
        const ProcessResult result = gavel(folder.path(), u"--complete "_s + typed);
        QVERIFY(result.succeeded());
        QCOMPARE(QString::fromUtf8(result.output).remove(QRegularExpression(u"\t.*"_s)).simplified(), offered);
    }

    void theManualPageHasEveryCommandOfTheHelp()
    {
        const QTemporaryDir folder;
        const QString page = QString::fromUtf8(gavel(folder.path(), u"--manual-page"_s).output).remove(u"\\&"_s);
        const QString help = QString::fromUtf8(gavel(folder.path(), u"--help"_s).output);
        int commands = 0;
        for (const auto &match : QRegularExpression(u"\n  ([a-z][a-z-]+)  "_s).globalMatch(help)) {
            GAVEL_VERIFY_SAYS(page, u"\\fBgavel "_s + match.captured(1).replace(u'-', u"\\-"_s));
            ++commands;
        }
        QVERIFY(commands > 40);
        GAVEL_VERIFY_SAYS(page, uR"(\fB\-\-scope\fR lines|\:hunks|\:files|\:all)");
        QVERIFY(!page.contains(u"@VERSION@"));
    }
};

GAVEL_SUITE(UsageTest);

} // namespace gavel::test

#include "usagetest.moc"
