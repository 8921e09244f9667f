// SPDX-License-Identifier: MIT
#include "traces.h"

#include <QProcess>

#include <csignal>

namespace gavel::test {
namespace {

/// The script is the policy's one check, or its one analyser.
ScratchRepository::Files running(const QByteArray &script, bool asCheck, const QByteArray &more = {})
{
    const QByteArray entry = asCheck ? "checks:\n    - {id: one" : "reviewers:\n    - {name: one";
    return {{u"run.sh"_s, script}, {u".gavel.yml"_s, "review:\n  " + entry + ", run: [sh, run.sh]" + more + "}\n"}};
}

QString complaintOf(const Review &review)
{
    return review.checks.isEmpty() ? review.reviewers.first().report.problems.join(u' ') : review.checks.first().note;
}

} // namespace

/// Commands that will not end, and users who will not wait.
class RunawayTest : public QObject {
    Q_OBJECT

    static void addSandboxes()
    {
        QTest::addColumn<QString>("sandbox");
        QTest::addColumn<bool>("asCheck");
        QTest::newRow("a check in the sandbox") << u"on"_s << true;
        QTest::newRow("an analyser without it") << u"off"_s << false;
    }

    static ProcessSpec reviewing(const Project &project, const Traces &traces)
    {
        QFETCH(QString, sandbox);
        ProcessSpec spec = traces.gavel(project.root(), u"review main..topic --trust"_s);
        spec.environment.insert(u"GAVEL_SANDBOX"_s, sandbox);
        return spec;
    }

private slots:
    void aChildThatHangsIsEndedWithAllItsOwn_data() { addSandboxes(); }
    void aChildThatHangsIsEndedWithAllItsOwn()
    {
        QFETCH(bool, asCheck);
        const QByteArray script =
            "mkdir -p locked/in; chmod -R a-w locked; trap '' TERM INT HUP; sleep 600 & sleep 600";
        const Project project({{u"a.py"_s, areaCode}}, running(script, asCheck, ", timeout-seconds: 1"));
        const Traces traces;
        QVERIFY(acknowledged(runProcess(reviewing(project, traces))));
        GAVEL_VERIFY_SAYS(complaintOf(project.current()), u"time limit");
        QCOMPARE(traces.leftOver(), u"");
    }

    void aChildThatFloodsItsPipeIsEnded_data() { addSandboxes(); }
    void aChildThatFloodsItsPipeIsEnded()
    {
        QFETCH(bool, asCheck);
        const Project project({{u"a.py"_s, areaCode}}, running("yes Still at it >&2 & yes Still at it", asCheck));
        const Traces traces;
        QVERIFY(acknowledged(runProcess(reviewing(project, traces))));
        GAVEL_VERIFY_SAYS(complaintOf(project.current()), u"more than 1 GB");
        QVERIFY(project.current().verdict.state != VerdictState::Approve);
        QCOMPARE(traces.leftOver(), u"");
    }

    void aSignalEndsTheRunAndKeepsWhatWasDone_data()
    {
        QTest::addColumn<QString>("sandbox");
        QTest::addColumn<int>("signal");
        QTest::newRow("Ctrl+C") << u"on"_s << SIGINT;
        QTest::newRow("Ctrl+C without the sandbox") << u"off"_s << SIGINT;
        QTest::newRow("the terminal closes") << u"off"_s << SIGHUP;
        QTest::newRow("CI cancels the job") << u"on"_s << SIGTERM;
        QTest::newRow("kill -9") << u"on"_s << SIGKILL;
        QTest::newRow("kill -9 without the sandbox") << u"off"_s << SIGKILL;
    }

    void aSignalEndsTheRunAndKeepsWhatWasDone()
    {
        QFETCH(int, signal);
        // A killed Gavel can end only its own child, so there the script becomes the sleeper.
        const Project project({{u"a.py"_s, areaCode}},
                              running(signal == SIGKILL ? "exec sleep 600" : "sleep 600 & sleep 600", true));
        const Traces traces;
        ProcessSpec spec = reviewing(project, traces);
        spec.argv << u"--report"_s << project.saveOutside(u"lint.sarif"_s, sarif({{}}));
        QProcess process;
        start(process, spec);
        QTRY_VERIFY_WITH_TIMEOUT(traces.processes().contains(u"sleep 600"), 60'000);
        QVERIFY(runProcess(traces.gavel(project.root(), u"list"_s)).succeeded());
        QCOMPARE(traces.files().size(), 1); // another program leaves a scratch copy alone while it is in use

        ::kill(static_cast<pid_t>(process.processId()), signal);
        QVERIFY(process.waitForFinished(-1));
        if (signal == SIGKILL) {
            QVERIFY(runProcess(traces.gavel(project.root(), u"list"_s)).succeeded());
        } else {
            QCOMPARE(process.exitCode(), 3);
            GAVEL_VERIFY_SAYS(QString::fromUtf8(process.readAllStandardError()),
                              u"Cancelled. Steps that had finished are kept.");
        }
        QCOMPARE(traces.leftOver(), u"");
        QCOMPARE(project.current().findings.size(), 1);
        QCOMPARE(project.current().checks.first().outcome, CheckOutcome::NotRun);
    }
};

GAVEL_SUITE(RunawayTest);

} // namespace gavel::test

#include "runawaytest.moc"
