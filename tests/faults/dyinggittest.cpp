// SPDX-License-Identifier: MIT
#include "patchtrial.h"
#include "system/files.h"
#include "traces.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/history.h"

#include <QStandardPaths>

namespace gavel::test {
namespace {

/// A git that is killed at its Nth start, and otherwise is the real one.
class MortalGit {
public:
    MortalGit()
    {
        const QString script =
            u"#!/bin/sh\nn=1\nwhile ! mkdir \"${0%/*}/calls/$n\" 2> /dev/null; do n=$((n + 1)); done\n"
            "[ $n != \"$DIES_AT\" ] || kill -KILL $$\nexec '"_s
            + QStandardPaths::findExecutable(u"git"_s) + u"' \"$@\"\n"_s;
        must(writeFile(m_folder.filePath(u"git"_s), script.toUtf8()));
        QFile::setPermissions(m_folder.filePath(u"git"_s), QFile::ReadOwner | QFile::ExeOwner);
    }

    /// Empty if the command starts git fewer times than that.
    [[nodiscard]] std::optional<ProcessResult> run(ProcessSpec spec, int diesAt) const
    {
        shell(m_folder.path(), u"rm -rf calls; mkdir calls"_s);
        spec.environment.insert(u"PATH"_s, m_folder.path() + u':' + spec.environment.value(u"PATH"_s));
        spec.environment.insert(u"DIES_AT"_s, QString::number(diesAt));
        const ProcessResult result = runProcess(spec);
        return QFileInfo::exists(m_folder.filePath(u"calls/%1"_s.arg(diesAt))) ? std::optional(result) : std::nullopt;
    }

private:
    QTemporaryDir m_folder;
};

} // namespace

class DyingGitTest : public QObject {
    Q_OBJECT

private slots:
    void aMissingGitIsNamed()
    {
        const Project project;
        const Traces traces;
        ProcessSpec spec = traces.gavel(project.root(), u"review main..topic"_s);
        spec.environment.insert(u"PATH"_s, traces.folder());
        GAVEL_VERIFY_SAYS(refusalIn(runProcess(spec)), u"Install git");
        QCOMPARE(traces.leftOver(), u"");
    }

    void noCycleRestsOnAnAnswerThatGitNeverGave()
    {
        const Project project(
            {{u"a.py"_s, areaCode}},
            {{u".gavel.yml"_s, "review:\n  policy: {major-count-blocks: 9}\n"}, {u".gitignore"_s, "made.py\n"}});
        project.review({{u"lint"_s, sarif({{}})}});
        project.write({{u"a.py"_s, "import os\n" + QByteArray(areaCode)}, {u"new.py"_s, areaCode}});
        const QString report =
            project.saveOutside(u"next.sarif"_s, sarif({{.line = 3}, {.path = u"made.py"_s}, {.path = u"no.py"_s}}));
        const Traces traces;
        const QTemporaryDir copies;
        const QString root = copies.filePath(u"r"_s);
        const ProcessSpec review = traces.gavel(root, u"review --report lint="_s + report);
        const auto reset = [&] { shell(copies.path(), u"rm -rf r; cp -a '%1' r"_s.arg(project.root())); };
        const QString before = outwardlyIn(project.root());
        reset();
        QVERIFY(acknowledged(runProcess(review)));
        const QString after = outwardlyIn(root);

        const MortalGit git;
        int call = 1;
        for (;; ++call) {
            reset();
            const std::optional<ProcessResult> run = git.run(review, call);
            if (!run)
                break;
            if (!acknowledged(*run))
                GAVEL_VERIFY_SAYS(refusalIn(*run), u"git crashed");
            QCOMPARE(outwardlyIn(root), acknowledged(*run) ? after : before);
            QCOMPARE(traces.leftOver(), u"");
        }
        qInfo("%d calls of git", call - 1);
        QVERIFY(call > 10);
    }

    void aPatchIsAppliedWholeOrNotAtAll()
    {
        const PatchTrial trial;
        const Traces traces;
        const ProcessSpec approval = traces.mark(gavelIn(trial.root(), trial.words()));
        trial.reset();
        const QString before = trial.state();
        QVERIFY(runProcess(approval).succeeded());
        const QString after = trial.state();

        const MortalGit git;
        int call = 1;
        for (;; ++call) {
            trial.reset();
            const std::optional<ProcessResult> run = git.run(approval, call);
            if (!run)
                break;
            if (!run->succeeded())
                GAVEL_VERIFY_SAYS(refusalIn(*run), u"git crashed");
            QCOMPARE(trial.state(), run->succeeded() ? after : before);
            const auto workspace = trial.restart();
            QCOMPARE(statusIn(*workspace) == ProposalStatus::Applied, run->succeeded());
            GAVEL_VERIFY_OK(verifyLedger(*workspace));
            QCOMPARE(traces.leftOver(), u"");
        }
        qInfo("%d calls of git", call - 1);
        QVERIFY(call > 10);
    }

    void aRebaseAndGarbageCollectionLoseNoCycle()
    {
        Project project;
        const Review first = project.review({{u"lint"_s, sarif({{}})}});
        must(rule(project.workspace(), {first.findings.first().finding.id}, {RulingKind::Dismiss, u"Meant"_s}));
        shell(project.root(),
              u"git switch -q main; echo 1 > other; git add other; git commit -qm Other; "
              "git switch -q topic; git rebase -q main; sed -i '1i import os' a.py; git commit -qam Again --amend; "
              "rm -f .git/ORIG_HEAD; git reflog expire --expire=now --all; git gc -q --prune=now"_s);
        project.reopen();
        QCOMPARE(project.git({u"cat-file"_s, u"blob"_s, first.snapshot.headCommit.hex + u":a.py"_s}), areaCode);

        const Review second = project.review({{u"lint"_s, sarif({{.line = 3}})}});
        QCOMPARE(second.findings.size(), 1);
        QCOMPARE(second.findings.first().status, Status::Dismissed);
        QVERIFY(gavel(project, u"diff --since 1"_s).output.contains("+import os"));
    }
};

GAVEL_SUITE(DyingGitTest);

} // namespace gavel::test

#include "dyinggittest.moc"
