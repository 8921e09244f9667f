// SPDX-License-Identifier: MIT
#include "workflow/mender/modelstep.h"

#include "git/diff.h"
#include "git/treeedits.h"
#include "model/tr.h"
#include "rules/testfirst.h"
#include "rules/wording.h"

namespace gavel {
namespace {

QString reasonFor(StopKind kind, bool isLeft)
{
    switch (kind) {
    case StopKind::BreaksApi: return Tr::tr("The Mender says that fixing %1 breaks a public API.");
    case StopKind::Foundation:
        return Tr::tr("The Mender says that fixing %1 alters a shared foundation, the architecture or a policy.");
    case StopKind::BeyondFindings: return Tr::tr("The Mender says that fixing %1 reaches well beyond its files.");
    default:
        return isLeft ? Tr::tr("Fixing %1 needs a decision of product intent.")
                      : Tr::tr("The fix for %1 rests on a decision of product intent.");
    }
}

bool wentWrong(const std::optional<Trial> &trial)
{
    return trial && !trial->asExpected && trial->result.outcome != CheckOutcome::NotRun;
}

class ModelStep {
public:
    ModelStep(PatchDraft &draft, ModelEditor &editor, const QList<FindingId> &findings, const QString &note, Job job)
        : m_draft(draft), m_editor(editor), m_job(std::move(job)), m_tests(draft.review().settings.policy.mender),
          m_order{.findings = findings,
                  .startTree = draft.proposal().patchedTree,
                  .tree = draft.proposal().patchedTree,
                  .note = note},
          m_withoutFix(m_order.startTree)
    {
        QList<const FindingState *> states;
        for (const FindingId &id : findings)
            states.append(draft.review().finding(id));
        m_names = someOf(states);
    }

    Result<void> run()
    {
        GAVEL_TRY(writeTest());
        if (m_edit.outcome == MendOutcome::TestWritten)
            GAVEL_TRY(writeFix());
        if (m_edit.outcome == MendOutcome::Left || m_order.tree == m_order.startTree) {
            const bool claimsFix = m_edit.outcome != MendOutcome::Left;
            m_draft.leaveOut(m_order.findings,
                             claimsFix ? Tr::tr("The Mender changed nothing. It says: %1").arg(m_edit.summary)
                                       : m_edit.summary,
                             stop(true));
            return {};
        }
        GAVEL_TRY(prove());
        if (wentWrong(m_green))
            GAVEL_TRY(tryFixAgain());
        const ProposedFix account{.note = m_edit.summary,
                                  .partial = m_edit.outcome == MendOutcome::PartlyFixed,
                                  .changesBehaviour = m_changesBehaviour};
        if (m_edit.wantsRefactoring && m_green && m_green->asExpected)
            GAVEL_TRY(refactor());
        return keep(account);
    }

private:
    /// Keeps what was there, and gives false, if the model gives up on a second try.
    Result<bool> ask(MendTask task, const QString &progress, bool isSecondTry = false)
    {
        m_job.report(progress.arg(m_names));
        m_order.task = task;
        GAVEL_LET(const Edit edit, m_editor.edit(m_order));
        if (isSecondTry && edit.outcome == MendOutcome::Left && !edit.stop)
            return false;
        m_edit = edit;
        m_order.tree = edit.tree;
        m_changesBehaviour |= edit.changesBehaviour || edit.outcome == MendOutcome::TestWritten;
        if (edit.stop)
            m_warning = edit;
        return true;
    }

    void tell(const QString &situation, const std::optional<Trial> &trial)
    {
        m_order.situation = situation;
        m_order.output = trial ? trial->result.output : QString();
    }

    Result<void> writeTest()
    {
        GAVEL_TRY(ask(MendTask::Test, Tr::tr("The Mender is working on %1")));
        GAVEL_TRY(tryTest());
        if (!wentWrong(m_red) || m_edit.outcome != MendOutcome::TestWritten)
            return {};
        tell(u"You have written a test, and it is in the files above. Nothing new fails with it, so it does not show "
             u"the "
             "problem, or the checks do not run it. Correct it. If the problem is not real, say so and leave it."_s,
             m_red);
        GAVEL_TRY(ask(MendTask::Test, Tr::tr("The Mender is correcting its test for %1")));
        return tryTest();
    }

    Result<void> tryTest()
    {
        if (m_edit.outcome != MendOutcome::TestWritten)
            return {};
        GAVEL_LET(const QStringList tests, editedTests(m_order.startTree, m_order.tree));
        // With no test file touched, the test stands beside the code, as in Rust.
        m_withoutFix = tests.isEmpty() ? m_order.tree : m_order.startTree;
        return proveRed();
    }

    Result<void> writeFix()
    {
        if (m_red && m_red->asExpected)
            tell(u"Your test fails without the fix. Check below that it fails for the reason that the finding gives."_s,
                 m_red);
        else
            tell(u"Your test has not been seen to fail. A person will be told so."_s, m_red);
        GAVEL_TRY(ask(MendTask::Fix, Tr::tr("The Mender is fixing %1")));
        return {};
    }

    Result<void> tryFixAgain()
    {
        tell(u"You have made a fix, and it is in the files above. The tests fail with it. This is your last try."_s,
             m_green);
        const Edit first = m_edit;
        GAVEL_LET(const bool edited, ask(MendTask::Fix, Tr::tr("The Mender is correcting its fix for %1"), true));
        if (edited && (m_edit.outcome == MendOutcome::Left || m_order.tree == m_order.startTree)) {
            m_edit = first;
            m_order.tree = first.tree;
        }
        return prove();
    }

    /// Tidying may change no test, and is dropped unless the tests stay green.
    Result<void> refactor()
    {
        const ObjectId green = m_order.tree;
        tell(u"The tests pass with your fix."_s, {});
        GAVEL_TRY(ask(MendTask::Refactor, Tr::tr("The Mender is tidying its fix for %1"), true));
        GAVEL_LET(const QStringList tests, editedTests(green, m_order.tree));
        GAVEL_LET(const ObjectId tidied, treeTaking(m_draft.repository(), m_order.tree, green, tests));
        m_order.tree = green;
        if (tidied == green || tidied == m_order.startTree || m_edit.outcome == MendOutcome::Left)
            return {};
        GAVEL_LET(m_refactored, trial(TrialPhase::Refactor, tidied, Tr::tr("after the refactoring")));
        if (m_refactored && m_refactored->asExpected)
            m_order.tree = tidied;
        else if (m_refactored)
            m_refactored->result.note = Tr::tr("The tests did not pass after the refactoring, so it was dropped.");
        return {};
    }

    /// Red is tried on the tests as they are now, so that weakening one after it has failed gains nothing.
    Result<void> proveRed()
    {
        m_red.reset();
        GAVEL_LET(const QStringList tests, editedTests(m_order.startTree, m_order.tree));
        GAVEL_LET(const ObjectId tree, treeTaking(m_draft.repository(), m_withoutFix, m_order.tree, tests));
        if (m_changesBehaviour && tree != m_order.startTree) {
            GAVEL_LET(m_red, trial(TrialPhase::Red, tree, Tr::tr("with the new test, without the fix")));
        }
        return {};
    }

    Result<void> prove()
    {
        GAVEL_LET(const QStringList tests, editedTests(m_order.startTree, m_order.tree));
        GAVEL_LET(const QStringList all, differingPaths(m_draft.repository(), m_order.startTree, m_order.tree));
        if (tests == all && !m_red)
            m_changesBehaviour = false; // the finding asked for a test, and that is all
        GAVEL_TRY(proveRed());
        GAVEL_LET(m_green, trial(TrialPhase::Green, m_order.tree, Tr::tr("with the fix")));
        return m_changesBehaviour && !m_red ? proveByOldTests() : Result<void>();
    }

    /// A test that the project has already, and that the fix turns from red to green, is proof too.
    Result<void> proveByOldTests()
    {
        for (const CheckPolicy &check : testChecks(m_draft.review().settings.policy.checks)) {
            GAVEL_LET(const CheckResult before,
                      m_draft.checks().run(check, m_order.startTree, Tr::tr("without the fix")));
            GAVEL_LET(const CheckResult after, m_draft.checks().run(check, m_order.tree, Tr::tr("with the fix")));
            if (after.outcome != CheckOutcome::NotRun && failsAnew(before, after))
                m_red = Trial{TrialPhase::Red, m_order.findings, before, true};
        }
        return {};
    }

    /// Of several checks that run tests, gives the one in which something new fails, or else the one that was red.
    Result<std::optional<Trial>> trial(TrialPhase phase, const ObjectId &tree, const QString &occasion)
    {
        std::optional<Trial> telling;
        for (const CheckPolicy &check : testChecks(m_draft.review().settings.policy.checks)) {
            GAVEL_LET(const CheckResult before,
                      m_draft.checks().run(check, m_order.startTree, Tr::tr("without the patch")));
            GAVEL_LET(CheckResult result, m_draft.checks().run(check, tree, occasion));
            result.unpatched = before.outcome;
            if (!telling || failsAnew(result, before) || (m_red && m_red->result.id == check.id))
                telling = Trial{phase, m_order.findings, result, wentAsExpected(phase, result, before)};
            if (failsAnew(result, before))
                break;
        }
        return telling;
    }

    [[nodiscard]] Result<QStringList> editedTests(const ObjectId &from, const ObjectId &to) const
    {
        GAVEL_LET(QStringList paths, differingPaths(m_draft.repository(), from, to));
        paths.removeIf([&](const QString &path) { return !m_tests.match(path); });
        return paths;
    }

    [[nodiscard]] std::optional<Stop> stop(bool isLeft) const
    {
        if (!m_warning.stop)
            return std::nullopt;
        return Stop{*m_warning.stop, reasonFor(*m_warning.stop, isLeft).arg(m_names),
                    m_warning.decision.isEmpty() ? Tr::tr("Decide what the code should do.") : m_warning.decision,
                    m_order.findings, m_warning.summary};
    }

    Result<void> keep(ProposedFix account)
    {
        account.stop = stop(false);
        for (const std::optional<Trial> &made : {m_red, m_green, m_refactored}) {
            if (made)
                m_draft.proposal().trials.append(*made);
        }
        return m_draft.addStep(m_order.tree, m_order.findings, account);
    }

    PatchDraft &m_draft;
    ModelEditor &m_editor;
    Job m_job;
    TestPaths m_tests;
    WorkOrder m_order;
    QString m_names;
    ObjectId m_withoutFix; ///< the code on which the test files must fail

    Edit m_edit;    ///< the latest
    Edit m_warning; ///< the latest that named a stop
    bool m_changesBehaviour = false;
    std::optional<Trial> m_red;
    std::optional<Trial> m_green;
    std::optional<Trial> m_refactored;
};

} // namespace

Result<void> mendWithModel(PatchDraft &draft, ModelEditor &editor, const QList<FindingId> &findings,
                           const QString &note, const Job &job)
{
    return ModelStep(draft, editor, findings, note, job).run();
}

} // namespace gavel
