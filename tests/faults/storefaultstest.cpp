// SPDX-License-Identifier: MIT
#include "patchfixture.h"
#include "store/database.h"
#include "system/files.h"
#include "traces.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/history.h"

#include <QProcess>
#include <QRandomGenerator>

namespace gavel::test {
namespace {

/// Runs a script that may mount what it likes, in a namespace that ends with it. "$@" is the command line.
ProcessResult withOwnMounts(const QString &directory, const QString &script, const ProcessSpec &command = {})
{
    ProcessSpec spec = command;
    spec.argv = u"unshare --user --map-root-user --mount sh -c"_s.split(u' ') << script << u"sh"_s << command.argv;
    spec.directory = directory;
    return runProcess(spec);
}

bool canMount()
{
    const QTemporaryDir folder;
    return withOwnMounts(folder.path(), u"mkdir m && mount -t tmpfs none m"_s).succeeded();
}

/// A stored review with one ruling, which no program has open.
class RuledReview : public ScratchRepository {
public:
    RuledReview()
    {
        branchOff({}, manyFiles(10));
        const QString report = saveOutside(u"lint.sarif"_s, manyFindings(10, 20));
        const auto workspace = must(Workspace::open(root(), Channel::Script));
        const Review review =
            must(runReview(*workspace, {.change = parseRange(u"main..topic"_s), .reports = {{report}}}));
        must(rule(*workspace, {review.findings.first().finding.id}, {RulingKind::Uphold}));
        other = review.findings.last().finding.id.hex;
    }

    [[nodiscard]] QString storePath() const { return root() + u"/.git/gavel/store.sqlite"_s; }

    QString other; ///< a finding with no ruling
};

} // namespace

class StoreFaultsTest : public QObject {
    Q_OBJECT

private slots:
    void aFullDiskLosesNothing()
    {
        if (!canMount())
            QSKIP("This user cannot mount a small file system.");
        const RuledReview project;
        project.commit({{u"src/f1.py"_s, "import os\n" + QByteArray(areaCode)}});
        const QString report = project.saveOutside(u"more.sarif"_s, manyFindings(10, 150));
        const QString before = outwardlyIn(project.root());
        const Traces traces;
        const QTemporaryDir place;
        const ProcessSpec review = traces.gavel({}, u"review main..topic --report "_s + report);
        // The repository goes onto a small disk, which is filled up to the last `room` bytes, and comes back
        // afterwards.
        const QString script = u"rm -rf r; mkdir -p m && mount -t tmpfs -o size=8m none m && cp -a '%1' m/r || exit 9; "
                               "head -c %2 /dev/zero > m/room; cat /dev/zero > m/filler 2> /dev/null; rm m/room; "
                               "(cd m/r && exec \"$@\"); status=$?; cp -a m/r r; exit $status"_s;
        int refusals = 0;
        for (int room = 0;; room = std::max(4096, room * 3 / 2)) {
            const ProcessResult run = withOwnMounts(place.path(), script.arg(project.root()).arg(room), review);
            QCOMPARE(traces.leftOver(), u"");
            const QString left = outwardlyIn(place.filePath(u"r"_s));
            if (acknowledged(run)) {
                QVERIFY(left.startsWith(u"cycle 2") && left.count(u'\n') >= 1500);
                break;
            }
            GAVEL_VERIFY_SAYS(refusalIn(run), QRegularExpression(u"disk|space"_s));
            QCOMPARE(left, before);
            ++refusals;
        }
        QVERIFY(refusals > 3);
    }

    void aFullTemporaryFolderIsNamed()
    {
        if (!canMount())
            QSKIP("This user cannot mount a small file system.");
        const RuledReview project;
        const QString before = outwardlyIn(project.root());
        project.write({{u"new.py"_s, areaCode}});
        const Traces traces;
        const ProcessResult run = withOwnMounts(
            project.root(),
            u"mount -t tmpfs -o size=64k none \"$TMPDIR\"; cat /dev/zero > \"$TMPDIR/filler\" 2> /dev/null; exec \"$@\""_s,
            traces.gavel({}, u"review"_s));
        GAVEL_VERIFY_SAYS(refusalIn(run), u"disk has room");
        QCOMPARE(outwardlyIn(project.root()), before);
    }

    void outputThatCannotBeWrittenIsAnError()
    {
        const RuledReview project;
        for (const QString &words : {u"show --format json"_s, u"--help"_s}) {
            const ProcessResult run =
                runProcess({.argv = {u"sh"_s, u"-c"_s, u"exec \"$0\" $1 > /dev/full"_s, gavelProgram(), words},
                            .directory = project.root()});
            GAVEL_VERIFY_SAYS(refusalIn(run), u"No space left");
        }
    }

    void aReadOnlyStoreIsReadAndRefusesActs()
    {
        if (!canMount())
            QSKIP("This user cannot mount a folder read-only.");
        const RuledReview project;
        const QString before = outwardlyIn(project.root());
        const auto readOnly = [&](const QString &words) {
            return withOwnMounts(project.root(),
                                 u"mount --bind .git .git && mount -o remount,bind,ro .git && exec \"$@\""_s,
                                 gavelIn({}, words.split(u' ')));
        };
        QCOMPARE(readOnly(u"show --format json"_s).output, gavel(project.root(), u"show --format json"_s).output);
        QVERIFY(readOnly(u"ledger verify"_s).succeeded());
        GAVEL_VERIFY_SAYS(refusalIn(readOnly(u"rule uphold "_s + project.other)), u"read and write its folder");
        QCOMPARE(outwardlyIn(project.root()), before);
    }

    void aDamagedStoreIsNamedAndNeverGivesAWrongAnswerUnnoticed()
    {
        const RuledReview project;
        const QByteArray sound = must(readFile(project.storePath()));
        const QByteArray answer = gavel(project.root(), u"show --review topic --format json"_s).output;
        QRandomGenerator random(1);
        int refusals = 0;
        constexpr qsizetype pageSize = 4096;
        for (qsizetype page = 0; page < sound.size() / pageSize; ++page) {
            QByteArray flipped = sound;
            for (int count = 0; count < 40; ++count)
                flipped[page * pageSize + random.bounded(pageSize)] = static_cast<char>(random.bounded(256));
            const QByteArray zeroed = QByteArray(sound).replace(page * pageSize, pageSize, QByteArray(pageSize, '\0'));
            const QByteArray damaged = std::array{flipped, zeroed, sound.left(page * pageSize + 100)}[page % 3];
            must(writeFile(project.storePath(), damaged));
            const ProcessResult shown = gavel(project.root(), u"show --review topic --format json"_s);
            QCOMPARE(shown.ending, Ending::Exited);
            if (!shown.succeeded()) {
                GAVEL_VERIFY_SAYS(refusalIn(shown), u"backup");
                ++refusals;
            } else if (shown.output != answer) {
                GAVEL_VERIFY_SAYS(refusalIn(gavel(project.root(), u"ledger verify"_s)), u"backup");
            }
            QCOMPARE(must(readFile(project.storePath())), damaged);
        }
        QVERIFY(refusals > 3);
    }

    void aStoreThatIsGoneDoesNotVerify()
    {
        const RuledReview project;
        must(writeFile(project.storePath(), {}));
        GAVEL_VERIFY_SAYS(refusalIn(gavel(project.root(), u"list"_s)), u"has been emptied");
        QCOMPARE(QFileInfo(project.storePath()).size(), 0);

        QVERIFY(QFile::remove(project.storePath()));
        QVERIFY(acknowledged(gavel(project.root(), u"review main..topic"_s)));
        GAVEL_VERIFY_SAYS(refusalIn(gavel(project.root(), u"ledger verify"_s)), u"was the newest, and is missing");
        QVERIFY(QFile::remove(project.root() + u"/.git/gavel/head"_s));
        QVERIFY(gavel(project.root(), u"ledger verify"_s).succeeded());
    }

    void programsThatStartTogetherShareOneStore()
    {
        const ScratchRepository repository;
        repository.branchOff({}, manyFiles(5));
        constexpr int programs = 6;
        const Traces traces;
        std::array<QProcess, programs> running;
        for (int number = 0; number < programs; ++number) {
            const QString report = repository.saveOutside(u"r%1.sarif"_s.arg(number), manyFindings(5, number + 1));
            start(running[number],
                  traces.gavel(repository.root(), u"review main..topic --report r%1=%2"_s.arg(number).arg(report)));
        }
        for (QProcess &process : running) {
            QVERIFY(process.waitForFinished(-1));
            QVERIFY2(process.exitCode() == 1, process.readAllStandardError());
        }
        const QString left = outwardlyIn(repository.root());
        QVERIFY(left.startsWith(u"cycle 1"));
        QCOMPARE(left.count(u'\n'), 5 * programs * (programs + 1) / 2);
        QCOMPARE(traces.leftOver(), u"");
    }

    void aWriterWaitsForAnotherAndAReaderDoesNot()
    {
        const RuledReview project;
        const auto other = must(Database::open(project.storePath()));
        QProcess writer;
        must(other->transact([&]() -> Result<void> {
            start(writer, gavelIn(project.root(), {u"rule"_s, u"uphold"_s, project.other}));
            return gavel(project.root(), u"show"_s).succeeded() && !writer.waitForFinished(300)
                       ? Result<void>()
                       : fail(u"One of them did otherwise."_s);
        }));
        QVERIFY(writer.waitForFinished(-1));
        QCOMPARE(writer.exitCode(), 0);
        QCOMPARE(outwardlyIn(project.root()).count(u"upheld"), 2);
    }
};

GAVEL_SUITE(StoreFaultsTest);

} // namespace gavel::test

#include "storefaultstest.moc"
