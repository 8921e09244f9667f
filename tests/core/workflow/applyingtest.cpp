// SPDX-License-Identifier: MIT
#include "git/diff.h"
#include "git/patching.h"
#include "git/treeedits.h"
#include "patchfixture.h"
#include "rules/mending.h"
#include "system/files.h"
#include "workflow/context.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/history.h"
#include "workflow/mender/mender.h"
#include "workflow/mender/rounds.h"
#include "workflow/undo.h"

namespace gavel::test {
namespace {

using Files = ScratchRepository::Files;

Files someFiles()
{
    return {
        {u"a.py"_s, areaCode}, {u"lib/b.py"_s, "b = 1\n"}, {u"old/deep/c.py"_s, "c = 1\n"}, {u"run.sh"_s, "true\n"}};
}

ProposalHash propose(const Project &project, const QString &script = u"sed -i 's/[*]/+/' a.py"_s)
{
    return record(project, proposalBy(project, script));
}

Result<Review> apply(const Project &project, const ProposalHash &hash)
{
    return approve(project.workspace(), {.proposal = hash});
}

} // namespace

class ApplyingTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindOfStepAppliesAndUndoes()
    {
        const Project project(someFiles());
        project.review();
        shell(
            project.root(),
            u"chmod 640 a.py run.sh; chmod 600 old/deep/c.py; echo mine > notes; git add notes; echo more >> notes"_s);
        const QString before = stateOf(project.root());
        const QString script =
            u"printf '\\377\\0' > a.py; rm -r old lib; echo file > lib; chmod +x run.sh; mkdir -p 'new dir/é'; "
            "echo x > 'new dir/é/*.sh'; chmod +x new*/*/*"_s;
        const Proposal proposal = proposalBy(project, script);
        QCOMPARE(must(apply(project, record(project, proposal))).snapshot.headTree, proposal.patchedTree);
        shell(project.root(),
              u"test $(stat -c %a a.py) = 640; test $(stat -c %a run.sh) = 750; test ! -e old; test -x new*/*/*"_s);
        QCOMPARE(project.read(u"a.py"_s), QByteArray("\377\0", 2));
        QCOMPARE(project.read(u"lib"_s), "file\n");
        QCOMPARE(project.git({u"diff"_s, u"--cached"_s, u"--name-only"_s}).trimmed(), "notes");
        QCOMPARE(project.review().cycle, 2);

        QCOMPARE(must(undoRound(project.workspace())).cycle, 1);
        QCOMPARE(stateOf(project.root()), before);
    }

    void obstaclesStopAllOfIt_data()
    {
        QTest::addColumn<QString>("obstacle");
        QTest::addColumn<QString>("cause");
        QTest::newRow("edited") << u"echo mine >> lib/b.py"_s << u"lib/b.py has changed"_s;
        QTest::newRow("edited, and to be deleted") << u"echo mine >> old/deep/c.py"_s << u"c.py has changed"_s;
        QTest::newRow("deleted") << u"rm lib/b.py"_s << u"lib/b.py has changed"_s;
        QTest::newRow("branch moved") << u"echo mine >> lib/b.py; git commit -qam Mine"_s << u"lib/b.py has changed"_s;
        QTest::newRow("read-only file") << u"chmod a-w lib/b.py"_s << u"lib/b.py is read-only"_s;
        QTest::newRow("read-only folder") << u"chmod a-w lib"_s << u"folder of lib/b.py is read-only"_s;
        QTest::newRow("symlink") << u"mv lib/b.py real; ln -s ../real lib/b.py"_s << u"lib/b.py has changed"_s;
        QTest::newRow("symlinked parent") << u"mv lib real; ln -s real lib"_s << u"behind the symlink lib"_s;
        QTest::newRow("symlinked new parent") << u"mkdir real; ln -s real new"_s << u"behind the symlink new"_s;
        QTest::newRow("untracked file") << u"mkdir new; echo mine > new/d.py"_s << u"new/d.py is in the way"_s;
        QTest::newRow("dangling link") << u"mkdir new; ln -s nowhere new/d.py"_s << u"new/d.py is in the way"_s;
        QTest::newRow("file for a folder") << u"echo mine > new"_s << u"new is in the way"_s;
        QTest::newRow("pipe") << u"rm lib/b.py; mkfifo lib/b.py"_s << u"lib/b.py has changed"_s;
        QTest::newRow("another repository") << u"git init -q new"_s << u"another repository"_s;
    }

    void obstaclesStopAllOfIt()
    {
        QFETCH(QString, obstacle);
        QFETCH(QString, cause);
        const Project project(someFiles());
        project.review();
        const ProposalHash hash =
            propose(project, u"echo 1 | tee -a a.py lib/b.py; rm -r old; mkdir new; echo d > new/d.py"_s);
        shell(project.root(), obstacle);
        const QString before = stateOf(project.root());
        GAVEL_VERIFY_SAYS(errorOf(apply(project, hash)), cause);
        QCOMPARE(stateOf(project.root()), before);
        QCOMPARE(project.current().mender.waiting()->status, ProposalStatus::Pending);
        shell(project.root(), u"chmod -R u+w ."_s);
    }

    void whatIsNotThePatchsStays()
    {
        const Project project(someFiles());
        project.review();
        const ProposalHash hash = propose(project, u"sed -i 's/[*]/+/' a.py; rm -r old"_s);
        shell(project.root(),
              u"ln a.py twin; echo mine > old/notes; echo 2 >> run.sh; git commit -qam Later; echo 3 >> lib/b.py"_s);
        must(apply(project, hash));
        QCOMPARE(project.read(u"a.py"_s), mendedCode);
        QCOMPARE(project.read(u"twin"_s), areaCode);
        QCOMPARE(project.read(u"old/notes"_s), "mine\n");
        QCOMPARE(project.read(u"lib/b.py"_s), "b = 1\n3\n");
        QVERIFY(!QFile::exists(project.root() + u"/old/deep"_s));
    }

    void lineEndsAndEncodingsAreKept_data()
    {
        QTest::addColumn<QByteArray>("attributes");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("stored as CRLF") << ""_ba << "a\r\nb\r\n"_ba << "a\r\nc\r\n"_ba;
        QTest::newRow("Latin-1, no last newline") << ""_ba << "\xE9\nb"_ba << "\xE9\nc"_ba;
        QTest::newRow("checked out as CRLF") << "*.txt eol=crlf"_ba << "a\r\nb\r\n"_ba << "a\r\nc\r\n"_ba;
        QTest::newRow("an editor's CRLF") << "*.txt text=auto"_ba << "a\r\nb\r\n"_ba << "a\r\nc\r\n"_ba;
        QTest::newRow("mixed") << "*.txt text"_ba << "a\r\nx\ny\nb\n"_ba << "a\r\nx\ny\nc\n"_ba;
        QTest::newRow("UTF-16") << "*.txt working-tree-encoding=UTF-16LE"_ba << "a\0\n\0b\0\n\0"_ba
                                << "a\0\n\0c\0\n\0"_ba;
    }

    void lineEndsAndEncodingsAreKept()
    {
        QFETCH(QByteArray, attributes);
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const Project project({{u"f.txt"_s, before}}, {{u".gitattributes"_s, attributes}});
        project.review();
        must(apply(project, propose(project, u"LC_ALL=C sed -i s/b/c/ f.txt"_s)));
        QCOMPARE(project.read(u"f.txt"_s), after);
        must(undo(project.workspace()));
        QCOMPARE(project.read(u"f.txt"_s), before);
    }

    void aDeletedFileComesBackWithItsLineEnds()
    {
        const Project project({{u"f.txt"_s, "a\r\n"}, {u"a.py"_s, areaCode}}, {{u".gitattributes"_s, "* text=auto"}});
        project.review();
        must(apply(project, propose(project, u"rm f.txt"_s)));
        must(undoRound(project.workspace()));
        QCOMPARE(project.read(u"f.txt"_s), "a\r\n");
    }

    void noPathLeavesTheWorkTreeOrEntersGit()
    {
        const Project project;
        const Repository &repository = project.workspace().context().repository();
        const auto treeOf = [&](const QString &line) {
            return must(repository.runForId({u"mktree"_s}, {.input = line.toUtf8()}));
        };
        const ObjectId blob = must(repository.runForId({u"rev-parse"_s, u"HEAD:a.py"_s}));
        const ObjectId inner = treeOf(u"100644 blob %1\tplanted\n"_s.arg(blob.hex));
        for (const QString &name : {u".."_s, u".git"_s, u".GIT"_s, u".git."_s, u"GIT~1"_s, u".g\u200Cit"_s})
            GAVEL_VERIFY_SAYS(
                errorOf(planRewrites(repository, treeOf({}), treeOf(u"040000 tree %1\t%2\n"_s.arg(inner.hex, name)))),
                u"outside the work tree");
        GAVEL_VERIFY_OK(planRewrites(repository, treeOf({}), treeOf(u"040000 tree %1\t.github\n"_s.arg(inner.hex))));

        project.review();
        GAVEL_VERIFY_SAYS(errorOf(apply(project, propose(project, u"ln -s .. up"_s))), u"symlink or submodule");
    }

    void onlyTheHashsBytesAreWritten()
    {
        const Project project;
        project.review();
        const Proposal shown = proposalBy(project, u"echo shown >> a.py"_s);
        const Proposal hidden = proposalBy(project, u"echo hidden >> a.py"_s);
        Proposal otherTree = shown;
        otherTree.patchedTree = hidden.patchedTree;
        Proposal otherPatch = hidden;
        otherPatch.hash = shown.hash;
        for (const Proposal &forged : {otherTree, otherPatch})
            GAVEL_VERIFY_SAYS(errorOf(apply(project, record(project, forged))), u"not what its hash stands for");

        // git itself reads a swapped object without complaint.
        const auto looseFile = [&](const Proposal &proposal) {
            const QString id = *project.workspace().context().repository().ask(
                {u"rev-parse"_s, proposal.patchedTree.hex + u":a.py"_s});
            return u".git/gavel/objects/%1/%2"_s.arg(id.left(2), id.mid(2));
        };
        shell(project.root(), u"cp -f %1 %2"_s.arg(looseFile(hidden), looseFile(shown)));
        GAVEL_VERIFY_SAYS(errorOf(apply(project, record(project, shown))), u"nothing was written");
        QCOMPARE(project.read(u"a.py"_s), areaCode);
    }

    void aRoundIsUndoneThroughLaterRulings()
    {
        const Project project(someFiles());
        const Review first =
            project.review({{u"lint"_s, sarif({{}, {.path = u"lib/b.py"_s, .line = 1, .rule = u"R2"_s}})}});
        const FindingId mended = first.findings[0].finding.id;
        const FindingId other = first.findings[1].finding.id;
        GAVEL_VERIFY_SAYS(errorOf(undoRound(project.workspace())), u"no round to undo");
        must(apply(project, propose(project)));
        must(rule(project.workspace(), {mended}, {RulingKind::Fixed}));
        must(rule(project.workspace(), {other}, {RulingKind::Dismiss, u"Intended"_s}));

        project.write({{u"a.py"_s, mendedCode + "# mine\n"_ba}});
        GAVEL_VERIFY_SAYS(errorOf(undoRound(project.workspace())), u"a.py has changed");
        QCOMPARE(project.current().cycle, 2);
        project.write({{u"a.py"_s, mendedCode}});

        const RoundUndo preview = must(previewUndoRound(project.workspace()));
        QCOMPARE(preview.paths, {u"a.py"_s});
        QCOMPARE(preview.takenBack.size(), 1);
        QCOMPARE(preview.kept, 1);
        const Review review = must(undoRound(project.workspace()));
        QCOMPARE(project.read(u"a.py"_s), areaCode);
        QCOMPARE(review.cycle, 1);
        QCOMPARE(review.mender.roundsUsed, 0);
        QVERIFY(review.finding(mended)->stands);
        QCOMPARE(review.finding(other)->status, Status::Dismissed);
        QVERIFY(!undoableRound(review));
    }

    void aRoundUnderNewerCodeIsNotUndone()
    {
        const Project project;
        project.review();
        QVERIFY(undoableRound(must(apply(project, propose(project)))));
        project.commit({{u"b.py"_s, "b = 1\n"}});
        QVERIFY(!undoableRound(project.review()));
        GAVEL_VERIFY_SAYS(errorOf(undoRound(project.workspace())), u"other code has been reviewed since");
    }

    void aBranchIsNeverTakenOrLost()
    {
        const Project project;
        project.review();
        const ProposalHash hash = propose(project);
        const QString taken = u"gavel/fix-"_s + hash.brief();
        project.git({u"switch"_s, u"-qc"_s, taken, u"main"_s});
        const QString branch = must(apply(project, hash)).mender.proposals.first().branch;
        QCOMPARE(branch, taken + u"-2"_s);
        project.git({u"switch"_s, u"-q"_s, branch});
        GAVEL_VERIFY_SAYS(errorOf(undoRound(project.workspace())), u"is checked out");
        project.commit({{u"b.py"_s, "b = 1\n"}});
        project.git({u"switch"_s, u"-q"_s, u"main"_s});
        GAVEL_VERIFY_SAYS(errorOf(undoRound(project.workspace())), u"has new commits");
    }

    void aDecisionPassesTheMendersStopsAndIsNoRound()
    {
        const Project project;
        const FindingId id = project.review({{u"lint"_s, sarif({{}})}}).findings.first().finding.id;
        must(rule(project.workspace(), {id}, {RulingKind::Dispute, u"Unsure"_s}));
        Proposal proposal = proposalBy(project, u"mkdir .ai; echo decided > .ai/DECISIONS.md"_s);
        GAVEL_VERIFY_SAYS(errorOf(apply(project, record(project, proposal))), u"dispute");
        proposal.kind = ProposalKind::Decision;
        proposal.hash = hashOfProposal(proposal);
        QCOMPARE(must(apply(project, record(project, proposal))).mender.roundsUsed, 0);
        QCOMPARE(project.read(u".ai/DECISIONS.md"_s), "decided\n");
    }

    void aDecisionBesideTheSnapshotOpensNoCycle()
    {
        const Project project;
        const Repository &repository = project.workspace().context().repository();
        Proposal proposal{.snapshot = project.review().snapshot.id,
                          .unpatchedTree = must(repository.runForId({u"mktree"_s}))};
        proposal.kind = ProposalKind::Decision;
        proposal.patch =
            "diff --git a/.ai/D b/.ai/D\nnew file mode 100644\n--- /dev/null\n+++ b/.ai/D\n@@ -0,0 +1 @@\n+decided\n";
        proposal.patchedTree = must(treeWithPatch(repository, proposal.unpatchedTree, proposal.patch));
        proposal.hash = hashOfProposal(proposal);
        QCOMPARE(must(apply(project, record(project, proposal))).cycle, 1);
        QCOMPARE(project.read(u".ai/D"_s), "decided\n");
        must(undoRound(project.workspace()));
        QVERIFY(!QFile::exists(project.root() + u"/.ai"_s));
    }

    void committingTakesThePatchAlone()
    {
        const Project project(someFiles());
        project.review();
        shell(project.root(), u"echo 1 >> run.sh; git add run.sh; echo 2 >> lib/b.py"_s);
        must(apply(project, propose(project, u"sed -i 's/[*]/+/' a.py; rm -r old; echo d > d.py"_s)));
        must(commitRound(project.workspace()));
        QCOMPARE(project.git({u"show"_s, u"--format="_s, u"--name-status"_s}).simplified(),
                 "M a.py A d.py D old/deep/c.py");
        QCOMPARE(project.git({u"status"_s, u"--porcelain"_s}).trimmed(), "M lib/b.py\nM  run.sh");
        GAVEL_VERIFY_SAYS(errorOf(commitRound(project.workspace())), u"nothing was committed");
    }

    void committingRefusesToTakeTheUsersWorkAlong()
    {
        const Project project;
        project.write({{u"a.py"_s, areaCode + "# mine\n"_ba}});
        must(runReview(project.workspace(), {}));
        must(apply(project, propose(project)));
        GAVEL_VERIFY_SAYS(errorOf(commitRound(project.workspace())), u"a.py has other changes");
    }
};

GAVEL_SUITE(ApplyingTest);

} // namespace gavel::test

#include "applyingtest.moc"
