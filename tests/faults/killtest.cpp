// SPDX-License-Identifier: MIT
#include "git/journal.h"
#include "patchtrial.h"
#include "store/database.h"
#include "traces.h"
#include "workflow/context.h"
#include "workflow/history.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QRandomGenerator>

namespace gavel::test {
namespace {

int settingOr(const char *variable, int usual)
{
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : usual;
}

/// Sends SIGKILL at random moments of a command. Most of a command's time goes by before it writes, so every other
/// moment is one of its operations on files instead.
class Killer {
public:
    /// Each of the five tests that use one gets its share of GAVEL_KILLS.
    Killer() : m_left(settingOr("GAVEL_KILLS", 50) / 5), m_random(settingOr("GAVEL_SEED", 1)) {}

    [[nodiscard]] bool hasMore() const { return m_left > 0; }
    [[nodiscard]] const Traces &traces() const { return m_traces; }

    /// The first run is left alone, to see how long one takes. A later one may end before its moment, too.
    ProcessResult run(const QString &directory, const QStringList &words)
    {
        const ProcessSpec spec = m_traces.mark(gavelIn(directory, words));
        ProcessResult result;
        if (m_microseconds == 0) {
            result = runProcess(spec);
            m_microseconds = 1000 * (result.milliseconds + 1);
        } else if (m_left % 2 == 0) {
            const int step = m_random.bounded(m_steps) + 1;
            result = runProcess(interrupted(spec, u"kill"_s, step));
            m_steps = result.ending == Ending::Crashed ? m_steps : step;
        } else {
            result = killAfter(spec, m_random.bounded(m_microseconds));
            m_microseconds = result.ending == Ending::Crashed ? m_microseconds : 1000 * (result.milliseconds + 1);
        }
        m_left -= result.ending == Ending::Crashed ? 1 : 0;
        if (!QTest::qWaitFor([this] { return m_traces.processes().isEmpty(); }, 30'000))
            qFatal("left running: %s", qPrintable(m_traces.processes().join(u", "_s)));
        return result;
    }

    /// What is left after the next start of the program.
    [[nodiscard]] QString leftOverAfterRestart(const QString &directory) const
    {
        const ProcessResult listed = runProcess(m_traces.gavel(directory, u"list"_s));
        return listed.succeeded() ? m_traces.leftOver() : QString::fromUtf8("It failed: " + listed.errors);
    }

private:
    static ProcessResult killAfter(const ProcessSpec &spec, int microseconds)
    {
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        QElapsedTimer timer;
        timer.start();
        start(process, spec);
        QThread::usleep(microseconds);
        process.kill();
        process.waitForFinished(-1);
        return {.ending = process.exitStatus() == QProcess::CrashExit ? Ending::Crashed : Ending::Exited,
                .exitCode = process.exitCode(),
                .milliseconds = static_cast<int>(timer.elapsed())};
    }

    int m_left;
    QRandomGenerator m_random;
    int m_microseconds = 0;
    int m_steps = 80; ///< no command has more; it comes down as runs outlast their step
    Traces m_traces;
};

} // namespace

/// GAVEL_KILLS says how many kills there are in all, and GAVEL_SEED chooses other moments.
class KillTest : public QObject {
    Q_OBJECT

    /// The command must leave the review as it was or as an undisturbed run does, and running it again must finish it.
    static void expectAllOrNothing(const QString &original, const QStringList &words)
    {
        const QTemporaryDir copies;
        const QString root = copies.filePath(u"r"_s);
        const QString before = outwardlyIn(original);
        QString after;
        int untouched = 0;
        int finished = 0;
        for (Killer killer; killer.hasMore();) {
            shell(copies.path(), u"rm -rf r; cp -a '%1' r"_s.arg(original));
            const ProcessResult run = killer.run(root, words);
            QCOMPARE(killer.leftOverAfterRestart(root), u"");
            const QString left = outwardlyIn(root);
            after = after.isNull() ? left : after;
            QVERIFY(after != before);
            if (run.ending != Ending::Crashed || left != before) {
                QCOMPARE(left, after);
                finished += run.ending == Ending::Crashed ? 1 : 0;
            } else {
                ++untouched;
                QVERIFY(acknowledged(runProcess(gavelIn(root, words))));
                QCOMPARE(outwardlyIn(root), after);
            }
        }
        qInfo("%d kills left it as before, %d as after", untouched, finished);
    }

private slots:
    void whileTakingInAReport()
    {
        const Project project(manyFiles(20));
        const QString report = project.saveOutside(u"lint.sarif"_s, manyFindings(20, 110));
        project.review({{u"lint"_s, manyFindings(20, 100)}});
        project.commit({{u"src/f1.py"_s, "import os\n" + QByteArray(areaCode)}});
        expectAllOrNothing(project.root(), {u"review"_s, u"main..topic"_s, u"--report"_s, u"lint="_s + report});
    }

    /// Qt 6.4 never forks. Later versions do unless told otherwise, and their child then waits for its parent.
    void whileStartingAChild()
    {
        const Project project;
        const Traces traces;
        QProcess process; // runProcess() would itself end whatever is left
        start(process, interrupted(traces.gavel(project.root(), u"list"_s), u"kill-at-fork"_s, 0));
        QVERIFY(process.waitForFinished(-1));
        QCOMPARE(traces.leftOver(), QString());
    }

    void whileImportingAFile()
    {
        const Project project(manyFiles(20));
        project.review({{u"lint"_s, manyFindings(20, 50)}});
        const QString file = project.saveOutside(u"topic.gavel"_s, {});
        QVERIFY(gavel(project, {u"export"_s, file}).succeeded());
        const QTemporaryDir other;
        shell(other.path(), u"git clone -q --no-local --single-branch -b main '%1' r"_s.arg(project.root()));
        expectAllOrNothing(other.filePath(u"r"_s), {u"import"_s, file});
    }

    void whileRuling()
    {
        const Project project(manyFiles(10));
        const Review review = project.review({{u"lint"_s, manyFindings(10, 100)}});
        const QTemporaryDir copies; // with no connection of the test's, so that each run recovers the log itself
        const QString root = copies.filePath(u"r"_s);
        shell(copies.path(), u"cp -a '%1' r"_s.arg(project.root()));
        QHash<FindingId, Status> known;
        int lostUnacknowledged = 0;
        Killer killer;
        for (qsizetype next = 0; killer.hasMore(); ++next) {
            const FindingId id = review.findings.at(next % review.findings.size()).finding.id;
            const bool dismisses = known.value(id) != Status::Dismissed;
            const ProcessResult run =
                killer.run(root, {u"rule"_s, dismisses ? u"dismiss"_s : u"uphold"_s, id.hex, u"--reason=Seen"_s});
            const auto workspace = must(Workspace::open(root, Channel::Script));
            GAVEL_VERIFY_OK(verifyLedger(*workspace));
            const Review now = must(workspace->review());
            const Status wanted = dismisses ? Status::Dismissed : Status::Upheld;
            if (run.ending != Ending::Crashed || now.finding(id)->status == wanted)
                known.insert(id, wanted);
            else
                ++lostUnacknowledged;
            for (const FindingState &state : now.findings)
                QCOMPARE(state.status, known.value(state.finding.id, Status::Open));
        }
        QCOMPARE(killer.leftOverAfterRestart(root), u"");
        qInfo("%lld rulings stand; %d kills came before theirs was stored", known.size(), lostUnacknowledged);
    }

    void whileMigrating()
    {
        const ScratchRepository repository;
        repository.branchOff({}, {{u"a.py"_s, areaCode}});
        loadStore(repository.root(), u"store-1.sql"_s);
        const QString whole = outwardlyIn(repository.root());
        const auto entriesIn = [&](const QString &name) {
            const auto database = must(Database::open(repository.root() + u"/.git/gavel/"_s + name));
            return must(database->query(u"SELECT id, body FROM entries ORDER BY position"_s));
        };
        const auto entries = entriesIn(u"store.sqlite"_s);
        QVERIFY(whole.contains(u"dismissed") && !entries.isEmpty());
        for (Killer killer; killer.hasMore();) {
            loadStore(repository.root(), u"store-1.sql"_s);
            killer.run(repository.root(), {u"ledger"_s, u"verify"_s});
            QCOMPARE(killer.leftOverAfterRestart(repository.root()), u"");
            QCOMPARE(outwardlyIn(repository.root()), whole);
            QCOMPARE(entriesIn(u"store.sqlite.format-1"_s), entries);
        }
    }

    void whileApplyingAPatch()
    {
        const PatchTrial trial;
        trial.reset();
        QMap<ProposalStatus, QString> states{{ProposalStatus::Pending, trial.state()}};
        QMap<ProposalStatus, int> kills;
        for (Killer killer; killer.hasMore();) {
            trial.reset();
            const ProcessResult run = killer.run(trial.root(), trial.words());
            if (!states.contains(ProposalStatus::Applied))
                states.insert(ProposalStatus::Applied, trial.state());
            QCOMPARE(killer.leftOverAfterRestart(trial.root()), u"");
            const auto workspace = trial.restart();
            const ProposalStatus status = statusIn(*workspace);
            QVERIFY(run.ending == Ending::Crashed || status == ProposalStatus::Applied);
            QCOMPARE(trial.state(), states.value(status));
            QVERIFY(!Journal::exists(workspace->context().repository()));
            GAVEL_VERIFY_OK(verifyLedger(*workspace));
            kills[status] += run.ending == Ending::Crashed ? 1 : 0;
        }
        qInfo("%d kills left it as before, %d as after", kills[ProposalStatus::Pending],
              kills[ProposalStatus::Applied]);
    }
};

GAVEL_SUITE(KillTest);

} // namespace gavel::test

#include "killtest.moc"
