// SPDX-License-Identifier: MIT
#include "fixture.h"
#include "system/process.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace gavel::test {
namespace {

ProcessResult headless(const QString &directory, const QStringList &arguments, const QByteArray &input = {})
{
    ProcessSpec spec = gavelIn(directory, arguments);
    spec.input = input;
    spec.environment.remove(u"DISPLAY"_s);
    spec.environment.remove(u"WAYLAND_DISPLAY"_s);
    return runProcess(spec);
}

QJsonDocument json(const QString &directory, const QString &words)
{
    return QJsonDocument::fromJson(headless(directory, words.split(u' ') << u"--format"_s << u"json"_s).output);
}

} // namespace

/// Drives the real program.
class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void exitStatus_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<int>("status");
        QTest::newRow("approve") << u"review main..topic --report lint=../clean --covers lint=**/*.py"_s << 0;
        QTest::newRow("request changes") << u"review --report ../found main..topic"_s << 1;
        QTest::newRow("needs human") << u"review main..topic"_s << 2;
        QTest::newRow("shadow") << u"review main..topic --report ../found --mode shadow --mode full"_s << 0;
        QTest::newRow("missing file") << u"review main..topic --report ../nothing"_s << 3;
        QTest::newRow("unknown reviewer") << u"review main..topic --report ../found --covers lnit=**"_s << 3;
        QTest::newRow("two changes") << u"review main..topic --staged"_s << 3;
        QTest::newRow("bad choice") << u"review --scope most"_s << 3;
        QTest::newRow("no review yet") << u"show"_s << 3;
        QTest::newRow("unknown command") << u"frobnicate"_s << 3;
        QTest::newRow("no display") << u"open"_s << 3;
        QTest::newRow("help") << u"rule --help"_s << 0;
        QTest::newRow("help as a command") << u"help rule"_s << 0;
    }

    void exitStatus()
    {
        QFETCH(QString, words);
        QFETCH(int, status);
        const Project project;
        std::ignore = project.saveOutside(u"clean"_s, sarif({}));
        std::ignore = project.saveOutside(u"found"_s, sarif({{}}));
        const ProcessResult result = headless(project.root(), words.split(u' '));
        QCOMPARE(result.exitCode, status);
        QCOMPARE(result.output.isEmpty(), status == 3);
        QCOMPARE(result.errors.isEmpty(), status != 3);
    }

    void demoGoesFromDisputesToApprove()
    {
        const QTemporaryDir folder;
        const ProcessResult demo = headless(folder.path(), {u"demo"_s, u"."_s});
        GAVEL_VERIFY_SAYS(QString::fromUtf8(demo.output), u"Rule on 2 disputes");
        const QString root = QDir(folder.path()).entryInfoList({u"demo-*"_s}).first().filePath() + u"/shop"_s;
        const auto succeeds = [&](const QString &words) { return headless(root, words.split(u' ')).succeeded(); };

        GAVEL_VERIFY_SAYS(QString::fromUtf8(headless(root, {u"disputes"_s}).output), u"The gatekeeper's position");
        GAVEL_VERIFY_SAYS(QString::fromUtf8(headless(root, {u"matrix"_s}).output), u"1 contradiction · 1 gap");
        QVERIFY(!succeeds(u"mend"_s));
        QVERIFY(succeeds(u"rule dismiss BUG-002 SEC-003 --reason Invented"_s));
        QVERIFY(succeeds(u"rule defer SEC-001 BUG-003 --reason Later --until 2999-01-01"_s));
        QVERIFY(succeeds(u"approve "_s + json(root, u"mend"_s)[u"proposal"][u"hash"].toString()));
        const QString shown = QString::fromUtf8(headless(root, {u"show"_s}).output);
        const QString advised = shown.section(u"gavel rule fixed"_s, 1).section(u'\n', 0, 0);
        for (const QStringView name : {u"BUG-001", u"CR-001", u"SEC-002"})
            GAVEL_VERIFY_SAYS(advised, name);
        const QString note = QString::fromUtf8(headless(root, u"rule fixed BUG-001"_s.split(u' ')).errors).trimmed();
        GAVEL_VERIFY_SAYS(note, u"CR-001");
        QVERIFY(succeeds(u"rule fixed "_s + note.section(u' ', -1).chopped(1)));
        QCOMPARE(json(root, u"show"_s)[u"verdict"][u"state"].toString(), u"approve");
        QVERIFY(succeeds(u"ledger verify"_s));
    }

    void responsesComeFromStandardInput()
    {
        const Project project;
        project.review({{u"bot"_s, markdown("BUG-1", "Major", "a.py:2", "Divides", "return width / height")}});
        QVERIFY(headless(project.root(), {u"challenges"_s}).output.contains("DELEGATION REQUEST"));
        QVERIFY(
            headless(project.root(), {u"respond"_s, u"-"_s}, response("BUG-1", "withdrawn", "Misread")).succeeded());
        QCOMPARE(json(project.root(), u"show"_s)[u"findings"][0][u"status"].toString(), u"withdrawn");
    }

    void reviewerTextCannotDriveTheTerminal()
    {
        const Project project;
        project.review({{u"lint"_s, sarif({{.message = u"Fine\x1B[2K\u202E really"_s}})}});
        GAVEL_VERIFY_SAYS(QString::fromUtf8(headless(project.root(), {u"show"_s}).output),
                          u"Fine<U+001B>[2K<U+202E> really");
    }

    void documentDoesNotJoinTheBranchsReview()
    {
        const Project project;
        QCOMPARE(json(project.root(), u"review --document a.py"_s)[u"review"].toString(), u"a.py");
        QCOMPARE(json(project.root(), u"show"_s)[u"review"].toString(), u"a.py");
        QCOMPARE(json(project.root(), u"review"_s)[u"review"].toString(), u"topic");
    }

    void initWritesAPolicyThatReads()
    {
        const Project project({{u"Makefile"_s, "all:\ntest:\n\ttrue\n"}});
        const ProcessResult written = headless(project.root(), {u"init"_s});
        QVERIFY(written.succeeded());
        GAVEL_VERIFY_SAYS(QString::fromUtf8(written.output), u"start with \"mode: shadow\"");
        QCOMPARE(json(project.root(), u"review main..topic --policy .gavel.yml"_s)[u"checks"][0][u"id"].toString(),
                 u"make-test");
        QCOMPARE(headless(project.root(), {u"init"_s}).exitCode, 3);
    }
};

GAVEL_SUITE(CommandLineTest);

} // namespace gavel::test

#include "commandlinetest.moc"
