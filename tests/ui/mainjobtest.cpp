// SPDX-License-Identifier: MIT
#include "driver.h"
#include "sample.h"
#include "support/suite.h"
#include "ui/diff/diffview.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>

namespace gavel::test {

namespace {

bool shows(const DiffView *diff, const QString &line)
{
    for (int row = 0; diff && row < diff->rowCount(); ++row) {
        if (diff->textOf(row) == line)
            return true;
    }
    return false;
}

} // namespace

/// The main job from start to end, by keys and clicks. Each step builds on the one before.
class MainJobTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        if (m_broken)
            QSKIP("An earlier step failed.");
    }

    void cleanup() { m_broken = m_broken || QTest::currentTestFailed(); }

    void cleanupTestCase() { m_user.reset(); }

    void opensARepositoryAndChoosesTheChange()
    {
        Driver &user = m_user.emplace();
        DO(user.click(u"Open a repository"_s));
        DO(user.pickPath(m_sample.repository.root()));
        DO(user.click(u"A branch"_s));
        SOON(user.sees(u"2 files, +6 −2"_s));
        DO(user.click(u"Start the review"_s));
        SOON(user.isIdle() && user.sees(u"into main"_s));
        DO(user.sees(u"Not reviewed yet"_s));
        DO(user.sees(u"Change: Needs human"_s));
    }

    void runsCommandsOnlyOnceTrusted()
    {
        Driver &user = *m_user;
        DO(user.click(u"Run 1 command"_s));
        SOON(user.sees(u"grep -c 'def total' cart.py"_s));
        QCOMPARE(user.window().session().review().checks.size(), 1);
        QCOMPARE(user.window().session().review().checks.value(0).outcome, CheckOutcome::NotRun);
        DO(user.click(u"Trust and run"_s));
        SOON(user.isIdle());
        DO(user.click(u"Change"_s));
        SOON(user.sees(u"sane | Pass"_s));
        DO(user.press(Qt::Key_Escape));
    }

    void addsReportsByDialogAndByDrop()
    {
        Driver &user = *m_user;
        DO(user.click(u"Add reports"_s));
        DO(user.pickPath(m_sample.bugReview));
        SOON(user.isIdle() && user.sees(u"A coupon can make the total negative"_s));
        DO(user.drop(m_sample.lint));
        SOON(user.isIdle() && user.sees(u"Comparison to None with =="_s));
        DO(user.sees(u"2 reviewers · 3 findings"_s));
    }

    void showsEvidenceAtItsLine()
    {
        Driver &user = *m_user;
        DO(user.clickItem(u"Findings"_s, u"negative"_s));
        SOON(user.find(u"Chosen finding"_s) && user.sees(u"The quoted code is there."_s));
        const DiffView &diff = *user.find<DiffView>(u"Diff"_s);
        SOON(diff.openRow() > 0 && diff.textOf(diff.openRow() - 1) == u"    return amount - coupon.value"_s);
        QVERIFY(diff.textOf(diff.openRow()).contains(u"negative"_s));
        SOON(diff.rowRect(diff.openRow()).contains(user.find(u"Chosen finding"_s)->geometry()));

        DO(user.clickItem(u"Findings"_s, u"rounded"_s));
        SOON(user.sees(u"What it quoted | cents = round(item.price, 0) * quantity | What is there"_s));

        DO(user.clickItem(u"Findings"_s, u"Comparison"_s));
        DO(user.click(u"1. cart.py:9"_s));
        SOON(user.sees(u"Line 9: "_s));
    }

    void leadsFromAMatrixCellToItsFinding()
    {
        Driver &user = *m_user;
        DO(user.command(u"matrix ctrl"_s));
        SOON(user.sees(u"total()"_s) && user.sees(u"Gaps: 1"_s));
        const QAbstractItemView &matrix = *user.find<QAbstractItemView>(u"Matrix"_s);
        DO(user.clickItem(u"Matrix"_s, u"total()"_s) && user.press(Qt::Key_Right));
        QVERIFY(matrix.currentIndex().data().toString().contains(u"BUG-001"_s));
        DO(user.press(Qt::Key_Return));
        SOON(user.find(u"Chosen finding"_s) && user.sees(u"bug-review | BUG-00"_s));
    }

    void takesAChallengeThroughTwoRounds()
    {
        Driver &user = *m_user;
        DO(user.sees(u"Reports: Not ready"_s));
        DO(user.click(u"Send out 1 challenge"_s));
        SOON(QApplication::clipboard()->text().contains(u"DELEGATION REQUEST"_s));
        QVERIFY(QApplication::clipboard()->text().contains(u"BUG-002"_s));

        DO(user.click(u"Bring the response"_s));
        DO(user.paste(u"Response"_s, emptyDefence(u"BUG-002"_s, 1)));
        DO(user.press(Qt::Key_Return, Qt::ControlModifier));
        SOON(user.isIdle() && user.sees(u"Round 2"_s));

        DO(user.click(u"Bring the response"_s));
        DO(user.click(u"Load a file"_s));
        DO(user.pickPath(m_sample.repository.saveOutside(u"answer.txt"_s, emptyDefence(u"BUG-002"_s, 4).toUtf8())));
        SOON(user.isIdle() && user.sees(u"Rule on 1 dispute"_s));
        DO(user.sees(u"The reviewer's position"_s) && user.sees(u"The gatekeeper's position"_s));
    }

    void waivesAndUndoes()
    {
        Driver &user = *m_user;
        DO(user.click(u"Waive the challenge"_s));
        DO(user.fill(u"Reason"_s, u"Not worth a ruling"_s));
        DO(user.click(u"Waive"_s));
        SOON(user.isIdle() && user.sees(u"1 decided."_s) && !user.sees(u"Rule on 1 dispute"_s));
        DO(user.press(Qt::Key_Z, Qt::ControlModifier));
        SOON(user.sees(u"Undone: "_s) && user.sees(u"Rule on 1 dispute"_s));
    }

    void rulesWithAReason()
    {
        Driver &user = *m_user;
        DO(user.clickItem(u"Disputes"_s, u"BUG-002"_s));
        SOON(user.sees(u"Uphold: 2 major"_s) && user.sees(u"Dismiss: 1 major"_s));
        DO(user.click(u"Dismiss"_s));
        DO(user.fill(u"Reason"_s, u"Nothing is rounded"_s));
        DO(user.press(Qt::Key_Return, Qt::ControlModifier));
        SOON(user.isIdle() && user.sees(u"Change: Request changes"_s));
        DO(user.press(Qt::Key_1, Qt::ControlModifier));
        DO(user.click(u"Put away 1"_s));
        DO(user.sees(u"1 hidden"_s));
        const QAbstractItemModel &listed = *user.find<QAbstractItemView>(u"Findings"_s)->model();
        QVERIFY(listed.match(listed.index(0, 0), Qt::DisplayRole, u"rounded"_s, 1, Qt::MatchContains).isEmpty());
        DO(user.click(u"Show"_s));
        DO(user.clickItem(u"Findings"_s, u"rounded"_s));
        DO(user.sees(u"Dismissed | Nothing is rounded"_s));
    }

    void excludesAReportAndExplainsTheGap()
    {
        Driver &user = *m_user;
        DO(user.drop(m_sample.unreadable));
        SOON(user.isIdle() && user.sees(u"could not be read in full"_s));
        DO(user.click(u"Look at 1 incomplete report"_s));
        SOON(user.sees(u"Failed"_s));
        DO(user.click(u"Exclude broken"_s));
        DO(user.fill(u"Reason"_s, u"Cut off"_s));
        DO(user.press(Qt::Key_Return, Qt::ControlModifier));
        SOON(user.sees(u"Excluded: Cut off"_s));
        DO(user.press(Qt::Key_Escape));

        DO(user.sees(u"Reports: Not ready"_s));
        DO(user.command(u"explain gaps"_s));
        DO(user.fill(u"Files"_s, u"db/**"_s));
        DO(user.fill(u"Reason"_s, u"One new table"_s));
        DO(user.press(Qt::Key_Return, Qt::ControlModifier));
        SOON(user.isIdle() && user.sees(u"Reports: Ready |"_s) && user.sees(u"coverage 100%"_s));
    }

    void draftsWithoutTouchingAFile()
    {
        Driver &user = *m_user;
        DO(user.press(Qt::Key_4, Qt::ControlModifier));
        DO(user.clickItem(u"Findings to fix"_s, u"negative"_s));
        DO(user.press(Qt::Key_Space));
        DO(user.click(u"Draft 1 fix"_s));
        DO(user.click(u"Reject"_s));
        SOON(user.sees(u"will not be offered again"_s));
        DO(user.click(u"Reject"_s));
        SOON(user.isIdle() && user.sees(u"Nothing is drafted yet"_s) && user.sees(u"Rejected"_s));

        DO(user.clickItem(u"Findings to fix"_s, u"negative"_s));
        DO(user.press(Qt::Key_Space));
        DO(user.click(u"Draft 2 fixes"_s));
        SOON(user.sees(u"None of your files has changed."_s) && user.sees(u"sane | Pass"_s));
        SOON(shows(user.find<DiffView>(u"Diff"_s), u"    return max(0, amount - coupon.value)"_s));
        QCOMPARE(m_sample.repository.git({u"status"_s, u"--porcelain"_s}), QByteArray());
    }

    void approvesConfirmsAndReachesApprove()
    {
        Driver &user = *m_user;
        DO(user.click(u"Approve 2 fixes"_s));
        SOON(user.sees(u"You approve exactly this patch"_s));
        // Enter alone never approves: the focus starts on Cancel.
        DO(user.press(Qt::Key_Return));
        QVERIFY(!user.window().session().isBusy());
        SOON(user.isIdle() && user.sees(u"None of your files has changed."_s));
        DO(user.click(u"Approve 2 fixes"_s));
        SOON(user.sees(u"You approve exactly this patch"_s));
        DO(user.click(u"Approve"_s));
        SOON(user.isIdle() && user.sees(u"cycle 2"_s));
        QVERIFY(m_sample.repository.read(u"cart.py"_s).contains("if coupon is None:"));

        DO(user.press(Qt::Key_Z, Qt::ControlModifier));
        SOON(user.sees(u"changes your files back"_s));
        DO(user.press(Qt::Key_Escape));

        DO(user.click(u"Confirm 2 findings as fixed"_s));
        DO(user.click(u"Mark fixed"_s));
        SOON(user.isIdle() && user.sees(u"Change: Approve"_s));
    }

    void comesBackToTheSameState()
    {
        QVERIFY(m_user->press(Qt::Key_5, Qt::ControlModifier));
        QVERIFY(m_user->press(Qt::Key_Q, Qt::ControlModifier));
        QVERIFY(!m_user->window().isVisible());
        Driver &user = m_user.emplace(Driver::Memory::Kept);
        user.window().resume();
        SOON(user.sees(u"Change: Approve"_s) && user.sees(u"cycle 2"_s));
        SOON(user.sees(u"Nothing is rounded"_s));
        DO(user.click(u"Verify the ledger"_s));
        SOON(user.sees(u"Intact"_s));
    }

private:
    Sample m_sample;
    std::optional<Driver> m_user;
    bool m_broken = false;
};

GAVEL_SUITE(MainJobTest);

} // namespace gavel::test

#include "mainjobtest.moc"
