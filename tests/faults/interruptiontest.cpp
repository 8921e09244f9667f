// SPDX-License-Identifier: MIT
#include "git/journal.h"
#include "patchtrial.h"
#include "system/files.h"
#include "workflow/context.h"
#include "workflow/history.h"
#include "workflow/mender/mender.h"

#include <QProcess>

namespace gavel::test {

/// Really kills, stops or fails the real program at each step of writing.
class InterruptionTest : public QObject {
    Q_OBJECT

private slots:
    void filesAgreeWithTheLedgerAfterEveryStep_data()
    {
        QTest::addColumn<QString>("does");
        QTest::addColumn<bool>("undoes");
        QTest::addColumn<bool>("onBranch");
        QTest::newRow("killed while applying") << u"kill"_s << false << false;
        QTest::newRow("killed while undoing") << u"kill"_s << true << false;
        QTest::newRow("killed while making a branch") << u"kill"_s << false << true;
        QTest::newRow("killed while deleting a branch") << u"kill"_s << true << true;
        QTest::newRow("disk full while applying") << u"fail"_s << false << false;
    }

    void filesAgreeWithTheLedgerAfterEveryStep()
    {
        QFETCH(QString, does);
        QFETCH(bool, undoes);
        QFETCH(bool, onBranch);
        const PatchTrial trial(undoes ? PatchTrial::Applied : PatchTrial::Waiting, onBranch);
        const ProposalStatus from = undoes ? ProposalStatus::Applied : ProposalStatus::Pending;
        const ProposalStatus to = undoes ? ProposalStatus::Undone : ProposalStatus::Applied;
        trial.reset();
        QMap<ProposalStatus, QString> states{{from, trial.state()}};
        QVERIFY(runProcess(trial.command(does, 0)).succeeded());
        states.insert(to, trial.state());
        QVERIFY(states[from] != states[to]);

        QMap<ProposalStatus, int> endings;
        int halfDone = 0;
        for (int step = 1;; ++step) {
            trial.reset();
            const ProcessResult run = runProcess(trial.command(does, step));
            if (!run.errors.contains(interruptedMark))
                break;
            const QString left = trial.state();
            const auto workspace = trial.restart();
            const ProposalStatus status = statusIn(*workspace);
            QCOMPARE(trial.state(), states.value(status));
            QVERIFY(!Journal::exists(workspace->context().repository()));
            GAVEL_VERIFY_OK(verifyLedger(*workspace));
            if (does == u"fail") {
                QCOMPARE(left, states[status]);
                QCOMPARE(run.succeeded(), status == to);
            } else if (left != states[status]) {
                ++halfDone;
                GAVEL_VERIFY_SAYS(workspace->takeNotices().join(u' '), u"has been rolled back");
            }
            ++endings[status];
        }
        qInfo("%d steps: %d rolled back or never begun, %d finished, %d half done before the restart",
              endings[from] + endings[to], endings[from], endings[to], halfDone);
        QVERIFY(endings[from] > 0);
        QVERIFY(does == u"fail" || (endings[to] > 0 && halfDone > 0));
    }

    void rollingBackCanBeKilledToo()
    {
        const PatchTrial trial;
        trial.reset();
        const QString before = trial.state();
        QVERIFY(trial.killOncePatched(u"z.py"_s) > 1);
        const QTemporaryDir halfDone;
        shell(halfDone.path(), u"cp -a '%1' r"_s.arg(trial.root()));
        int step = 1;
        for (;; ++step) {
            shell(halfDone.path(), u"rm -rf '%1'; cp -a r '%1'"_s.arg(trial.root()));
            const ProcessResult run = runProcess(trial.command(u"kill"_s, step, {u"list"_s}));
            if (run.succeeded()) {
                GAVEL_VERIFY_SAYS(QString::fromUtf8(run.errors), u"has been rolled back");
                break;
            }
            QCOMPARE(run.ending, Ending::Crashed);
            QCOMPARE(statusIn(*trial.restart()), ProposalStatus::Pending);
            QCOMPARE(trial.state(), before);
        }
        qInfo("%d steps", step - 1);
        QVERIFY(step > 1);
    }

    void whatHappensBeforeTheRestartIsRespected()
    {
        const PatchTrial trial;
        const int step = trial.killOncePatched(u"a.py"_s);
        const QString root = trial.root();
        const auto read = [&](const QString &path) { return readFile(root + u'/' + path).value_or("missing"); };

        // Edits, of a file that was written and of one that was not.
        shell(trial.root(), u"echo mine >> a.py; echo mine >> z.py"_s);
        const QString notice = trial.restart()->takeNotices().join(u' ');
        GAVEL_VERIFY_SAYS(notice, u"left alone, and may be half done: a.py, z.py");
        QCOMPARE(read(u"a.py"_s), mendedCode + "mine\n"_ba);
        QCOMPARE(read(u"z.py"_s), areaCode + "mine\n"_ba);
        QCOMPARE(read(u"old/gone.py"_s), "gone\n");
        QCOMPARE(must(readFile(notice.section(u"content is in "_s, 1).chopped(1) + u"/a.py"_s)), areaCode);

        // A commit.
        trial.killAt(step);
        shell(trial.root(), u"git commit -qm Mine a.py"_s);
        GAVEL_VERIFY_SAYS(trial.restart()->takeNotices().join(u' '), u"half done: a.py.");
        QCOMPARE(read(u"a.py"_s), mendedCode);

        // A damaged journal.
        trial.killAt(step);
        shell(trial.root(), u"echo >> .git/gavel/journal"_s);
        const QString left = trial.state();
        GAVEL_VERIFY_SAYS(trial.restart()->takeNotices().join(u' '), u"cannot be understood");
        QCOMPARE(trial.state(), left);
        QVERIFY(trial.restart()->takeNotices().isEmpty());
    }

    void aLivingApplierIsLeftAloneAndADeadOneIsNoticedWithoutARestart()
    {
        const PatchTrial trial;
        const int step = trial.killOncePatched(u"a.py"_s);
        trial.reset();
        const QString before = trial.state();
        const auto window = trial.restart();

        const ProcessSpec spec = trial.command(u"stop"_s, step);
        QProcess applier;
        applier.setWorkingDirectory(spec.directory);
        applier.setProcessEnvironment(spec.environment);
        applier.setReadChannel(QProcess::StandardError);
        applier.start(spec.argv.first(), spec.argv.mid(1));
        while (!applier.readAll().contains(interruptedMark))
            QVERIFY(applier.waitForReadyRead(-1));
        const QString halfDone = trial.state();
        QVERIFY(halfDone != before);
        QVERIFY(window->takeNotices().isEmpty());
        GAVEL_VERIFY_SAYS(errorOf(Workspace::open(trial.root(), Channel::Script)), u"Another Gavel is applying");
        QCOMPARE(trial.state(), halfDone);

        applier.kill();
        QVERIFY(applier.waitForFinished(-1));
        GAVEL_VERIFY_SAYS(window->takeNotices().join(u' '), u"has been rolled back");
        QCOMPARE(trial.state(), before);
        GAVEL_VERIFY_OK(approve(*window, {.proposal = must(window->review()).mender.waiting()->proposal.hash}));
    }
};

GAVEL_SUITE(InterruptionTest);

} // namespace gavel::test

#include "interruptiontest.moc"
