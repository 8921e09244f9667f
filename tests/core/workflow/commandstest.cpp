// SPDX-License-Identifier: MIT
#include "fixture.h"
#include "system/sandbox.h"
#include "workflow/checks/trust.h"
#include "workflow/mender/mender.h"

#include <QProcess>
#include <QScopeGuard>

namespace gavel::test {
namespace {

using Files = ScratchRepository::Files;

/// A base whose policy has one check, which runs this shell script.
Files withCheck(const QByteArray &script, const QByteArray &options = {})
{
    return {{u"check.sh"_s, script},
            {u".gavel.yml"_s, "review:\n  checks:\n    - {id: tests, run: [sh, check.sh]" + options + "}\n"}};
}

Files withAnalyser(const QByteArray &script)
{
    return {{u"lint.sh"_s, script},
            {u"found.json"_s, sarif({{}})},
            {u"clean.json"_s, sarif({})},
            {u".gavel.yml"_s, "review:\n  reviewers:\n    - {name: lint, run: [sh, lint.sh]}\n"}};
}

/// A package in src/ with a real virtual environment that imports it from the work tree, as `pip install -e` sets up.
std::unique_ptr<Project> editableProject()
{
    auto project = std::make_unique<Project>(
        Files{{u"src/shapes.py"_s, areaCode}},
        Files{{u".gitignore"_s, ".venv\n"},
              {u"check.py"_s, "import shapes\nassert shapes.area(2, 3) == 6\n"},
              {u".gavel.yml"_s,
               "review:\n  checks:\n    - {id: tests, run: [.venv/bin/python, -B, check.py], lend: [.venv]}\n"}});
    if (QProcess::execute(u"python3"_s, {u"-m"_s, u"venv"_s, u"--without-pip"_s, project->root() + u"/.venv"_s}) != 0)
        qFatal("cannot make a virtual environment");
    const QString version = QDir(project->root() + u"/.venv/lib"_s).entryList({u"python*"_s}).first();
    project->write(
        {{u".venv/lib/%1/site-packages/__editable__.shapes.pth"_s.arg(version), project->root().toUtf8() + "/src\n"}});
    return project;
}

CheckResult checkOfBreakingPatch(const Project &project)
{
    project.review(
        {{u"lint"_s, sarif({{.path = u"src/shapes.py"_s, .fromColumn = 18, .toColumn = 19, .replacement = u"+"_s}})}},
        true);
    return must(mend(project.workspace(), {})).review.mender.waiting()->proposal.checks.first();
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { qunsetenv("GAVEL_SANDBOX"); }

    void nothingRunsUntilTrusted()
    {
        qputenv("GAVEL_SANDBOX", "off");
        const QTemporaryDir outside;
        const QString mark = outside.filePath(u"ran"_s);
        const Project project({{u"a.py"_s, areaCode}}, withAnalyser("touch '" + mark.toUtf8() + "'; cat clean.json"));

        const Review review = project.review();
        QCOMPARE(review.reviewers.first().report.state, ReportState::NotRun);
        QCOMPARE(review.verdict.state, VerdictState::NeedsHuman);
        QCOMPARE(review.next.step, Step::RunCommands);
        QVERIFY(!QFile::exists(mark));
        QCOMPARE(must(runCommands(project.workspace(), true)).reviewers.first().report.state, ReportState::Complete);
        QVERIFY(QFile::exists(mark));
    }

    void trustLastsForOwnWorkUntilTheCommandsChange()
    {
        const Project project({{u"a.py"_s, areaCode}}, withCheck("true"));
        project.review({}, true);
        project.commit({{u"b.py"_s, "b = 1\n"}});
        QCOMPARE(project.review().checks.first().outcome, CheckOutcome::Pass);

        project.git({u"switch"_s, u"-q"_s, u"main"_s});
        project.commit(withCheck("true", ", network: true"));
        project.review();
        QVERIFY(!must(trustRequest(project.workspace())).trusted);
    }

    void trustInAnothersWorkEndsWithItsCommit()
    {
        const Project project({{u"a.py"_s, areaCode}}, withCheck("true"));
        project.review({}, true);
        for (const QString &name : {u"b.py"_s, u"c.py"_s}) {
            project.commit({{name, "x = 1\n"}});
            project.git(
                {u"commit"_s, u"-q"_s, u"--amend"_s, u"--no-edit"_s, u"--author=Other <other@example.invalid>"_s});
            QCOMPARE(project.review().checks.first().outcome, CheckOutcome::NotRun);
            QCOMPARE(project.review({}, true).checks.first().outcome, CheckOutcome::Pass);
        }
    }

    void analyserEndings_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<ReportState>("state");
        QTest::addColumn<QString>("problem");
        QTest::newRow("findings and status 1") << "cat found.json; exit 1"_ba << ReportState::Complete << QString();
        QTest::newRow("no report") << "echo bad option >&2; exit 2"_ba << ReportState::Failed << u"bad option"_s;
        QTest::newRow("fixes silently") << "echo tidy >> a.py; cat clean.json"_ba << ReportState::Partial
                                        << u"changed a.py"_s;
    }

    void analyserEndings()
    {
        QFETCH(QByteArray, script);
        QFETCH(ReportState, state);
        QFETCH(QString, problem);
        const Project project({{u"a.py"_s, areaCode}}, withAnalyser(script));
        const Report report = project.review({}, true).reviewers.first().report;
        QCOMPARE(report.state, state);
        QCOMPARE(report.problems.isEmpty(), problem.isEmpty());
        GAVEL_VERIFY_SAYS(report.problems.join(u' '), problem);
        QCOMPARE(project.read(u"a.py"_s), areaCode);
    }

    void whatIsNewSinceTheBaseIsInScopeWhereverItIs()
    {
        Files base = withAnalyser("if grep -q UNIT a.py; then cat both.json; else cat found.json; fi");
        base.insert({{u"a.py"_s, areaCode},
                     {u"both.json"_s, sarif({{}, {.line = 1, .message = u"Never used"_s, .rule = u"R2"_s}})}});
        const Project project({{u"a.py"_s, areaCode + "UNIT = 1\n"_ba}}, base);
        const Review review = project.review({}, true);
        QVERIFY(!review.findings[0].stands);
        QVERIFY(review.findings[1].stands);
    }

    void checkEndings_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<CheckOutcome>("outcome");
        QTest::newRow("pass") << "test -f a.py"_ba << CheckOutcome::Pass;
        QTest::newRow("fail") << "exit 1"_ba << CheckOutcome::Fail;
        QTest::newRow("no tests") << "echo 'Ran 0 tests in 0.000s'"_ba << CheckOutcome::NotRun;
        QTest::newRow("secrets are withheld") << "test -z \"$SHOP_API_TOKEN\""_ba << CheckOutcome::Pass;
    }

    void checkEndings()
    {
        QFETCH(QByteArray, script);
        QFETCH(CheckOutcome, outcome);
        qputenv("SHOP_API_TOKEN", "dummy");
        const Project project({{u"a.py"_s, areaCode}}, withCheck(script));
        QCOMPARE(project.review({}, true).checks.first().outcome, outcome);
    }

    void hangingCheckIsStopped()
    {
        const Project project({{u"a.py"_s, areaCode}}, withCheck("sleep 600 & sleep 600", ", timeout-seconds: 1"));
        const CheckResult check = project.review({}, true).checks.first();
        QCOMPARE(check.outcome, CheckOutcome::Fail);
        GAVEL_VERIFY_SAYS(check.note, u"time limit");
    }

    void cancellingKeepsTheCycleAndRecordsNoResult()
    {
        const Project project({{u"a.py"_s, areaCode}}, withCheck("sleep 600"));
        project.review();
        Job job;
        job = Job([&job](const QString &) { job.cancel(); });
        GAVEL_VERIFY_SAYS(errorOf(runCommands(project.workspace(), true, job)), u"Cancelled");
        QCOMPARE(project.current().checks.first().outcome, CheckOutcome::NotRun);
    }

    void sandboxHidesCredentialsAndGuardsTheWorkTree()
    {
        if (!isSandboxAvailable())
            QSKIP("bubblewrap does not work here");
        const Project project({{u"a.py"_s, areaCode}},
                              withCheck("echo spoilt > \"$SHOP_ROOT/a.py\" && test ! -e \"$HOME/.ssh/id\""));
        // A home under /tmp would be hidden with the rest of /tmp, and prove nothing.
        const QTemporaryDir home(u"/var/tmp/gavel-home-XXXXXX"_s);
        QVERIFY(QDir(home.path()).mkpath(u".ssh/id"_s));
        const auto restoreHome = qScopeGuard([usual = qgetenv("HOME")] { qputenv("HOME", usual); });
        qputenv("HOME", home.path().toUtf8());
        qputenv("SHOP_ROOT", project.root().toUtf8());

        QCOMPARE(project.review({}, true).checks.first().outcome, CheckOutcome::Pass);
        QCOMPARE(project.read(u"a.py"_s), areaCode);
    }

    void editableInstallTestsTheCopy()
    {
        if (!isSandboxAvailable())
            QSKIP("bubblewrap does not work here");
        const CheckResult check = checkOfBreakingPatch(*editableProject());
        QCOMPARE(check.outcome, CheckOutcome::Fail);
        QCOMPARE(check.unpatched, CheckOutcome::Pass);
    }

    void editableInstallIsNotRunWithoutTheSandbox()
    {
        qputenv("GAVEL_SANDBOX", "off");
        const CheckResult check = checkOfBreakingPatch(*editableProject());
        QCOMPARE(check.outcome, CheckOutcome::NotRun);
        GAVEL_VERIFY_SAYS(check.note, u"__editable__.shapes.pth");
    }
};

GAVEL_SUITE(CommandsTest);

} // namespace gavel::test

#include "commandstest.moc"
