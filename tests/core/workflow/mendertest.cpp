// SPDX-License-Identifier: MIT
#include "workflow/mender/mender.h"
#include "patchfixture.h"
#include "workflow/gate/gate.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/gatekeeper/waivers.h"
#include "workflow/history.h"
#include "workflow/undo.h"

namespace gavel::test {
namespace {

Lint plusForTimes(const QString &path = u"a.py"_s)
{
    return {.path = path, .fromColumn = 18, .toColumn = 19, .replacement = u"+"_s};
}

ProposalHash draft(const Project &project, const QList<Lint> &results = {plusForTimes()})
{
    project.review({{u"lint"_s, sarif(results)}});
    return must(mend(project.workspace(), {.trust = true})).proposal;
}

Result<Review> approveUnchecked(const Project &project, const ProposalHash &hash)
{
    return approve(project.workspace(), {.proposal = hash, .acceptedRisk = u"No checks here"_s});
}

ScratchRepository::Files checkedBy(const QByteArray &argv)
{
    return {{u".gavel.yml"_s, "review:\n  checks:\n    - {id: tests, run: " + argv + "}\n"}};
}

} // namespace

class MenderTest : public QObject {
    Q_OBJECT

private slots:
    void fromDraftToApprove()
    {
        Project project({{u"a.py"_s, areaCode}}, checkedBy("[test, -f, a.py]"));
        const ProposalHash hash = draft(project);
        QCOMPARE(project.git({u"status"_s, u"--porcelain"_s, u"--ignored"_s}), "");
        GAVEL_VERIFY_SAYS(errorOf(applyApproved(project.workspace(), hash)), u"not been approved");

        project.reopen();
        QFile::setPermissions(project.root() + u"/a.py"_s, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        const Review review = must(approve(project.workspace(), {.proposal = hash}));
        QCOMPARE(project.read(u"a.py"_s), mendedCode);
        QVERIFY(QFileInfo(project.root() + u"/a.py"_s).isExecutable());
        QCOMPARE(review.cycle, 2);
        QCOMPARE(review.checks.first().outcome, CheckOutcome::Pass);
        QCOMPARE(review.next.step, Step::ConfirmFixed);
        GAVEL_VERIFY_SAYS(errorOf(approve(project.workspace(), {.proposal = hash})), u"no longer waits");

        QCOMPARE(
            must(rule(project.workspace(), {review.findings.first().finding.id}, {RulingKind::Fixed})).verdict.state,
            VerdictState::Approve);
    }

    void failingCheckNeedsAnAcceptedRisk()
    {
        const Project project({{u"a.py"_s, areaCode}}, checkedBy("[grep, -F, '*', a.py]"));
        const ProposalHash hash = draft(project);
        GAVEL_VERIFY_SAYS(errorOf(approve(project.workspace(), {.proposal = hash})), u"fails with the patch");
        GAVEL_VERIFY_SAYS(errorOf(mend(project.workspace(), {.unattended = true})), u"fails with the patch");
        QCOMPARE(project.read(u"a.py"_s), areaCode);
        QCOMPARE(must(approveUnchecked(project, hash)).verdict.reasons.first().rule, Rule::CheckFailed);
    }

    void unattendedAppliesAPatchWithNoStop()
    {
        const Project project({{u"a.py"_s, areaCode}}, checkedBy("['true']"));
        draft(project);
        must(mend(project.workspace(), {.unattended = true}));
        QCOMPARE(project.read(u"a.py"_s), mendedCode);
    }

    void unattendedWaitsForASignOff()
    {
        const Project project(
            {{u"a.py"_s, areaCode}, {u"billing.py"_s, "rate = 1\n"}},
            {{u".gavel.yml"_s,
              "review:\n  policy: {always-human: [billing.py]}\n  checks:\n    - {id: tests, run: ['true']}\n"}});
        draft(project);
        GAVEL_VERIFY_SAYS(errorOf(planMend(project.workspace(), {.unattended = true})), u"must sign off");
        GAVEL_VERIFY_SAYS(errorOf(mend(project.workspace(), {.unattended = true})), u"covers billing.py");
        QCOMPARE(project.read(u"a.py"_s), areaCode);
        QVERIFY(gavel(project, u"sign-off --reason Read"_s).succeeded());
        must(mend(project.workspace(), {.unattended = true}));
        QCOMPARE(project.read(u"a.py"_s), mendedCode);
    }

    void unattendedLeavesASecurityMajorToAPerson()
    {
        const Project project({{u"a.py"_s, areaCode}}, checkedBy("['true']"));
        Lint injection = plusForTimes();
        injection.message = u"SQL injection"_s;
        draft(project, {injection});
        const FindingId id = project.current().findings.first().finding.id;
        QCOMPARE(project.current().finding(id)->severity, Severity::Major);
        GAVEL_VERIFY_SAYS(errorOf(mend(project.workspace(), {.unattended = true})), u"major security finding");
        QCOMPARE(project.read(u"a.py"_s), areaCode);
        must(rule(project.workspace(), {id}, {RulingKind::Uphold}));
        must(mend(project.workspace(), {.unattended = true}));
        QCOMPARE(project.read(u"a.py"_s), mendedCode);
    }

    void approvalLapsesForAllFilesIfOneChanged()
    {
        const Project project({{u"a.py"_s, areaCode}, {u"b.py"_s, areaCode}});
        const ProposalHash hash = draft(project, {plusForTimes(), plusForTimes(u"b.py"_s)});
        project.write({{u"b.py"_s, areaCode + "# mine\n"_ba}});
        GAVEL_VERIFY_SAYS(errorOf(approveUnchecked(project, hash)), u"b.py has changed");
        QCOMPARE(project.read(u"a.py"_s), areaCode);
        QCOMPARE(project.current().mender.waiting()->status, ProposalStatus::Pending);
    }

    void patchFollowsNoSymlink()
    {
        const Project project;
        const ProposalHash hash = draft(project);
        const QString outside = project.saveOutside(u"other.py"_s, areaCode);
        QVERIFY(QFile::remove(project.root() + u"/a.py"_s) && QFile::link(outside, project.root() + u"/a.py"_s));
        GAVEL_VERIFY_SAYS(errorOf(approveUnchecked(project, hash)), u"a.py has changed");
        QCOMPARE(project.read(u"a.py"_s), areaCode);
    }

    void checkoutLineEndsAreKept()
    {
        const Project project;
        project.git({u"config"_s, u"core.autocrlf"_s, u"true"_s});
        project.write({{u"a.py"_s, QByteArray(areaCode).replace("\n", "\r\n")}});
        must(approveUnchecked(project, draft(project)));
        QCOMPARE(project.read(u"a.py"_s), QByteArray(mendedCode).replace("\n", "\r\n"));
    }

    void patchForAnotherBranchGoesOnANewOne()
    {
        const Project project;
        project.git({u"switch"_s, u"-q"_s, u"main"_s});
        const QString branch = must(approveUnchecked(project, draft(project))).mender.proposals.first().branch;
        QCOMPARE(project.git({u"show"_s, branch + u":a.py"_s}), mendedCode);
        QCOMPARE(project.git({u"status"_s, u"--porcelain"_s}), "");

        must(undo(project.workspace()));
        QCOMPARE(project.git({u"branch"_s, u"--list"_s, branch}), "");
    }

    void undoingARoundRestoresFilesAndCycle()
    {
        const Project project;
        must(approveUnchecked(project, draft(project)));
        must(undo(project.workspace()));
        const Review review = project.current();
        QCOMPARE(project.read(u"a.py"_s), areaCode);
        QCOMPARE(review.cycle, 1);
        QCOMPARE(review.mender.proposals.first().status, ProposalStatus::Undone);
        QVERIFY(review.findings.first().fixable);
    }

    void uncommittedPatchStaysUnderReview()
    {
        const Project project;
        must(approveUnchecked(project, draft(project)));
        QCOMPARE(project.review().cycle, 2);

        project.write({{u"a.py"_s, mendedCode + "# more\n"_ba}});
        GAVEL_VERIFY_SAYS(errorOf(runReview(project.workspace(), {.change = parseRange(u"main..topic"_s)})),
                          u"Commit or stage");

        project.commit({{u"a.py"_s, mendedCode}});
        const Review review = project.review();
        QCOMPARE(review.cycle, 2);
        QCOMPARE(review.snapshot.brief().toLatin1(), project.git({u"rev-parse"_s, u"HEAD"_s}).left(8));
        QCOMPARE(review.findings.size(), 1);
    }

    void discardedPatchLeavesTheReview()
    {
        const Project project;
        must(approveUnchecked(project, draft(project)));
        project.write({{u"a.py"_s, areaCode}});
        const Review review = project.review();
        QCOMPARE(review.cycle, 3);
        QVERIFY(!review.snapshot.uncommitted);
    }

    void revertingAFixReopensItsFinding()
    {
        const Project project;
        const Review patched = must(approveUnchecked(project, draft(project)));
        must(rule(project.workspace(), {patched.findings.first().finding.id}, {RulingKind::Fixed}));
        project.commit({});
        QCOMPARE(project.review().verdict.state, VerdictState::Approve);
        project.git({u"revert"_s, u"--no-edit"_s, u"HEAD"_s});
        QCOMPARE(project.review().verdict.state, VerdictState::RequestChanges);
    }

    void gateProceedsOnlyWhereTheChangeHasThePatch()
    {
        const Project project;
        const auto gate = [&] { return must(askGate(project.workspace())).verdict; };
        const ProposalHash hash = draft(project);
        QCOMPARE(gate().decision, GateDecision::Revise);
        project.git({u"checkout"_s, u"main"_s});
        const Review patched = must(approveUnchecked(project, hash));
        GAVEL_VERIFY_SAYS(gate().record.escalation, u"Nobody has confirmed");
        must(rule(project.workspace(), {patched.findings.first().finding.id}, {RulingKind::Fixed}));
        GAVEL_VERIFY_SAYS(gate().record.escalation, u"on the branch gavel/fix-");
        project.git({u"checkout"_s, u"topic"_s});
        project.git({u"merge"_s, patched.mender.proposals.first().branch});
        QCOMPARE(gate().decision, GateDecision::Proceed);
        project.git({u"reset"_s, u"--hard"_s, u"HEAD~"_s});
        QCOMPARE(gate().decision, GateDecision::Escalate);
    }

    void rejectedPatchIsNotOfferedAgain()
    {
        const Project project;
        const ProposalHash hash = draft(project);
        must(reject(project.workspace(), hash, u"Wrong"_s));
        GAVEL_VERIFY_SAYS(errorOf(approveUnchecked(project, hash)), u"no longer waits");
        GAVEL_VERIFY_SAYS(errorOf(mend(project.workspace(), {})), u"rejected before");
    }

    void newCycleVoidsAWaitingProposal()
    {
        const Project project;
        const ProposalHash hash = draft(project);
        project.commit({{u"b.py"_s, "b = 1\n"}});
        project.review();
        GAVEL_VERIFY_SAYS(errorOf(approveUnchecked(project, hash)), u"Superseded");
    }

    void noFourthRoundWithoutATakeOver()
    {
        Project project({{u"a.py"_s, "one = 1\ntwo = 2\nsix = 6\nten = 10\n"}});
        QList<Lint> results;
        for (int line = 1; line <= 4; ++line)
            results.append({.line = line, .rule = u"R%1"_s.arg(line), .replacement = u"# checked\n_"_s});
        const PagedList<FindingState> findings = project.review({{u"lint"_s, sarif(results)}}).findings;
        const auto draftFor = [&](int index) {
            return mend(project.workspace(), {.findings = {findings[index].finding.id}});
        };
        for (int round = 0; round < maxMenderRounds; ++round)
            must(approveUnchecked(project, must(draftFor(round)).proposal));

        project.reopen();
        GAVEL_VERIFY_SAYS(errorOf(draftFor(3)), u"has used its 3");
        must(takeOver(project.workspace(), u"One more"_s));
        must(approveUnchecked(project, must(draftFor(3)).proposal));
        QCOMPARE(project.read(u"a.py"_s),
                 "# checked\n_one = 1\n# checked\n_two = 2\n# checked\n_six = 6\n# checked\n_ten = 10\n");
    }
};

GAVEL_SUITE(MenderTest);

} // namespace gavel::test

#include "mendertest.moc"
