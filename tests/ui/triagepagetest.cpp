// SPDX-License-Identifier: MIT
#include "inspection.h"
#include "support/suite.h"
#include "triagedesk.h"
#include "ui/findings/findingslist.h"
#include "ui/findings/findingsmodel.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/workspace.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QFile>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSemaphore>
#include <QSignalSpy>

namespace gavel::test {
namespace {

/// Keeps the session's worker busy for as long as it lives.
class Stall {
public:
    explicit Stall(Session &session)
    {
        session.ask(
            [gate = m_gate](Workspace &) -> Result<bool> {
                gate->acquire();
                return true;
            },
            &session, [](const auto &) {});
    }
    ~Stall() { m_gate->release(); }
    Q_DISABLE_COPY_MOVE(Stall)

private:
    std::shared_ptr<QSemaphore> m_gate = std::make_shared<QSemaphore>();
};

bool pickInMenu(Qt::Key mnemonic)
{
    auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
    if (menu)
        QTest::keyClick(menu, mnemonic);
    return menu != nullptr;
}

} // namespace

class TriagePageTest : public QObject {
    Q_OBJECT

private slots:
    void aReviewersDayByKeysAlone()
    {
        const LintedBranch branch(8);
        Driver user;
        const FindingsOf findings(user);
        const QAbstractItemModelTester tester(&findings.model);
        DO(user.press(Qt::Key_O, Qt::ControlModifier) && user.pickPath(branch.repository.root()));
        DO(user.push(u"Start the review"_s));
        SOON(findings.isSettled() && user.sees(u"Not reviewed yet"_s));
        DO(user.press(Qt::Key_I, Qt::ControlModifier) && user.pickPath(branch.report));
        SOON(findings.isSettled() && user.sees(u"8 of 8 left to decide."_s));
        QCOMPARE(findings.rows(), u">1 2 3 4 5 6 7 8");

        // A major is not dismissed without a reason.
        DO(user.type(u"x"_s) && user.press(Qt::Key_Return) && user.sees(u"needs a reason"_s));
        QCOMPARE(inspect(&user.window()), QStringList());
        DO(user.type(u"Checked by the caller"_s) && user.press(Qt::Key_Return));
        DO(user.type(u"ys2Can lose data"_s) && user.press(Qt::Key_Return));
        SOON(findings.isSettled());
        QCOMPARE(findings.rows(), u"1:Dismissed 2:Upheld 3:Upheld >4 5 6 7 8");
        QCOMPARE(user.window().session().review().standingClusters(Severity::Major), 1);

        DO(user.press(Qt::Key_Z, Qt::ControlModifier));
        QTRY_COMPARE(findings.rows(), u"1:Dismissed 2:Upheld >3 4 5 6 7 8");
        DO(user.type(u"jj"_s) && user.press(Qt::Key_Y, Qt::ControlModifier));
        QTRY_COMPARE(findings.rows(), u"1:Dismissed 2:Upheld >3:Upheld 4 5 6 7 8");

        DO(user.type(u"jcAsk the author"_s) && user.press(Qt::Key_Return));
        SOON(findings.isSettled() && user.sees(u"Ask the author"_s));
        DO(user.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier));
        SOON(QApplication::clipboard()->text().contains(u"Problem 4."_s));
        DO(user.type(u"dNot sure"_s) && user.press(Qt::Key_Return));

        DO(user.type(u"/is:undecided path:lib/"_s) && user.press(Qt::Key_Return));
        SOON(findings.isSettled() && user.sees(u"6 hidden by the filter."_s));
        DO(user.press(Qt::Key_A, Qt::ControlModifier) && user.sees(u"2 selected"_s));
        DO(user.press(Qt::Key_X, Qt::ShiftModifier) && user.sees(u"Dismiss: 2 findings"_s));
        DO(user.press(Qt::Key_1, Qt::AltModifier));
        DO(user.type(u"/"_s) && user.press(Qt::Key_Escape));
        SOON(findings.isSettled());
        DO(user.press(Qt::Key_End) && user.type(u".k."_s));
        SOON(findings.isSettled() && user.sees(u"Nothing here is left to decide."_s));
        DO(user.press(Qt::Key_H, Qt::ShiftModifier) && user.sees(u"5 hidden"_s));
        QCOMPARE(findings.rows().remove(u'>'), u"3:Upheld 2:Upheld 4:Disputed");
        QCOMPARE(findings.entries(u"ruled"_s), 7);
        QCOMPARE(user.window().session().history().last().detail, u"Checked by the caller");
    }

    void rulingsShowAtOnceAndAreAllStored()
    {
        // Enough for the list to be made on another thread.
        const LintedBranch branch(600);
        QVERIFY(branch.review());
        {
            Driver user;
            const FindingsOf findings(user);
            DO(findings.open(branch));
            DO(user.type(u"jjjjjjjjjjjjjjjjjjjj"_s));
            const QSignalSpy resets(&findings.model, &QAbstractItemModel::modelReset);
            DO(user.type(u"xxx"_s));
            const int scrolled = findings.list.verticalScrollBar()->value();
            SOON(findings.isSettled());
            QVERIFY(scrolled > 0 && resets.isEmpty());
            QCOMPARE(findings.list.verticalScrollBar()->value(), scrolled);

            DO(user.type(u"/rule:R0 -path:lib"_s) && user.press(Qt::Key_Return));
            SOON(findings.isSettled() && user.sees(u"500 hidden by the filter."_s));
            DO(user.press(Qt::Key_Home));
            const Stall stall(user.window().session());
            DO(user.type(u"yxf"_s));
            QCOMPARE(findings.rows(4), u"3:Upheld 9:Dismissed 15:Fixed >27");
            QCOMPARE(findings.entries(u"ruled"_s), 3);
            DO(user.press(Qt::Key_Q, Qt::ControlModifier));
        }
        Driver user;
        const FindingsOf findings(user);
        DO(findings.open(branch));
        QCOMPARE(findings.entries(u"ruled"_s), 6);

        // So many are confirmed first, and are one entry and one undo.
        DO(user.press(Qt::Key_A, Qt::ControlModifier) && user.type(u"y"_s) && user.sees(u"Uphold: 595 findings"_s));
        DO(user.press(Qt::Key_Return));
        SOON(findings.isSettled() && user.sees(u"Nothing here is left to decide."_s));
        QCOMPARE(findings.entries(u"ruled"_s), 7);
        DO(user.press(Qt::Key_Z, Qt::ControlModifier));
        SOON(findings.isSettled() && user.sees(u"594 of 595 left to decide."_s));
    }

    void aRulingThatIsRefusedIsTakenBack()
    {
        const LintedBranch branch(4);
        QVERIFY(branch.review());
        Driver user;
        const FindingsOf findings(user);
        DO(findings.open(branch) && user.type(u"j"_s));
        {
            // Meanwhile somebody else makes it a major, which takes a reason to dismiss.
            const Stall stall(user.window().session());
            const auto other = Workspace::open(branch.repository.root(), Channel::Script);
            GAVEL_VERIFY_OK(
                rule(**other, {findings.list.current()->lead->finding.id}, {RulingKind::Regrade, {}, Severity::Major}));
            DO(user.type(u"xx"_s));
            QCOMPARE(findings.rows(), u"1 2:Dismissed 3:Dismissed >4");
        }
        SOON(findings.isSettled() && user.sees(u"Your ruling was not recorded: Problem 2."_s));
        DO(user.sees(u"needs a reason"_s));
        QCOMPARE(findings.rows(), u"1 >2:Upheld 3:Dismissed 4");

        DO(user.type(u"xNow with a reason"_s) && user.press(Qt::Key_Return));
        QVERIFY(QTest::qWaitFor([&] { return findings.isSettled(); }, patience));
        DO(user.sees(u"Dismissed: Problem 2."_s) && !user.sees(u"was not recorded"_s));
    }

    void tellsOfRulingsByTitleOrNumber()
    {
        const LintedBranch branch(4);
        QVERIFY(branch.review());
        Driver user;
        const FindingsOf findings(user);
        DO(findings.open(branch) && user.type(u"y"_s));
        SOON(findings.isSettled() && user.sees(u"Upheld: Problem 1."_s));
        DO(user.type(u"SSx"_s));
        SOON(findings.isSettled() && user.sees(u"Dismissed: 2 findings"_s));
        DO(user.press(Qt::Key_Z, Qt::ControlModifier));
        SOON(findings.isSettled() && user.sees(u"Undone: Dismissed: 2 findings"_s));
        DO(user.press(Qt::Key_5, Qt::ControlModifier) && user.fill(u"Search the ledger"_s, u"upheld problem"_s));
        SOON(user.sees(u"Upheld: Problem 1."_s) && user.sees(u"1 of "_s));
    }

    void aSplitDiffWithTheTreeBorrowsTheDetailsRoom()
    {
        const LintedBranch branch(4);
        QVERIFY(branch.review());
        Driver user;
        user.window().resize(1280, 720);
        const FindingsOf findings(user);
        const auto showsDetails = [&user] { return user.find(u"About the finding"_s) != nullptr; };
        DO(findings.open(branch));
        SOON(user.window().findChild<QAction *>(u"view.split"_s)->isEnabled());
        DO(user.type(u"m"_s) && showsDetails());
        DO(user.type(u"T"_s) && !showsDetails());
        DO(user.type(u"T"_s) && showsDetails());
        DO(user.type(u"TM"_s) && showsDetails());
        DO(user.type(u"MT"_s) && !showsDetails());
    }

    void groupsFoldSelectAndAreRemembered()
    {
        const LintedBranch branch(6);
        QVERIFY(branch.review());
        {
            Driver user;
            const FindingsOf findings(user);
            const QAbstractItemModelTester tester(&findings.model);
            const auto click = [&](int row, Qt::KeyboardModifiers modifiers = {}) {
                QTest::mouseClick(findings.list.viewport(), Qt::LeftButton, modifiers,
                                  findings.list.visualRect(findings.model.index(row)).center());
            };
            DO(findings.open(branch) && user.type(u"g"_s) && pickInMenu(Qt::Key_F));
            QCOMPARE(findings.rows(), u"[lib/b.py] 2 4 6 [src/a.py] >1 3 5");
            QVERIFY(findings.list.rowHeight(4) < findings.list.rowHeight(5));
            DO(user.type(u"k"_s) && user.press(Qt::Key_A, Qt::ShiftModifier));
            QCOMPARE(findings.rows(), u"[lib/b.py] *2 *4 >*6 [src/a.py] 1 3 5");
            DO(user.press(Qt::Key_Escape) && user.press(Qt::Key_Up, Qt::ShiftModifier));
            QCOMPARE(findings.rows(), u"[lib/b.py] 2 >*4 *6 [src/a.py] 1 3 5");
            click(1);
            click(3, Qt::ControlModifier);
            click(6, Qt::ShiftModifier);
            QCOMPARE(findings.rows(), u"[lib/b.py] *2 4 *6 [src/a.py] *1 >*3 5");

            // What the filter hides is not ruled on.
            DO(user.type(u"/-major"_s) && user.press(Qt::Key_Return) && user.sees(u"3 selected"_s));
            {
                // The settled rows go with the filter, though their ruling is not stored yet.
                const Stall stall(user.window().session());
                DO(user.type(u"x"_s) && user.click(u"Clear"_s));
            }
            SOON(findings.isSettled());
            QCOMPARE(findings.rows(), u"[lib/b.py] 4 [src/a.py] 1 >5");
            click(0);
            QCOMPARE(findings.rows(), u"[lib/b.py] [src/a.py] 1 >5");
            QCOMPARE(findings.list.rowHeight(1), findings.list.rowHeight(0));
            QVERIFY(findings.list.rowHeight(2) > findings.list.rowHeight(1));

            findings.list.setFocus();
            DO(user.type(u"dHalf a thou"_s) && user.press(Qt::Key_Escape) && user.type(u"kd"_s));
            QCOMPARE(user.find<QPlainTextEdit>(u"Reason"_s)->toPlainText(), QString());
            DO(user.press(Qt::Key_Escape) && user.type(u"jdght"_s) && user.press(Qt::Key_Q, Qt::ControlModifier));
        }
        Driver user(Driver::Memory::Kept);
        const FindingsOf findings(user);
        DO(findings.open(branch));
        QCOMPARE(findings.rows(), u"[lib/b.py] [src/a.py] 1 >5");
        DO(user.type(u"d"_s));
        QCOMPARE(user.find<QPlainTextEdit>(u"Reason"_s)->toPlainText(), u"Half a thought");
    }

    void aRulingOnAHeadingIsConfirmedAndCoversTheGroup()
    {
        const LintedBranch branch(6);
        QVERIFY(branch.review());
        Driver user;
        const FindingsOf findings(user);
        DO(findings.open(branch) && user.type(u"g"_s) && pickInMenu(Qt::Key_U));
        DO(user.type(u"F"_s) && user.press(Qt::Key_Home) && user.sees(u"In this group | Problem 3."_s));
        QCOMPARE(inspect(&user.window()), QStringList());
        DO(user.type(u"x"_s) && user.sees(u"Dismiss: 2 findings"_s));
        QVERIFY(!user.window().session().isRecording());
        DO(user.press(Qt::Key_Return));
        SOON(findings.isSettled());
        QCOMPARE(findings.model.index(0).data(ItemModel::ItemRole).value<ListItem>().pills.value(0).text, u"Decided");
        DO(user.type(u"F"_s));
        QCOMPARE(findings.rows(), u"[R0] 3:Dismissed 6:Dismissed >[R1] 1 4 [R2] 2 5");
    }

    void aFilterThatIsGivenUpLeavesAllAsItWas()
    {
        const LintedBranch branch(4);
        QVERIFY(branch.review());
        Driver user;
        const FindingsOf findings(user);
        DO(findings.open(branch) && user.type(u"jS/major"_s));
        QCOMPARE(findings.rows(), u">1");
        DO(user.press(Qt::Key_Escape));
        QCOMPARE(findings.rows(), u"1 *2 >3 4");
        DO(user.type(u"/major"_s) && user.press(Qt::Key_Return) && user.type(u"y/"_s) && user.press(Qt::Key_Escape));
        SOON(findings.isSettled());
        QCOMPARE(findings.rows(), u">1:Upheld 2 3 4");
    }

    void theFilterCompletesAndExplains()
    {
        const LintedBranch branch(4);
        QVERIFY(branch.review());
        Driver user;
        const FindingsOf findings(user);
        DO(findings.open(branch));
        auto *filter = user.find<QLineEdit>(u"Filter"_s);
        DO(user.type(u"/sev"_s) && user.press(Qt::Key_Tab) && user.type(u"mi"_s) && user.press(Qt::Key_Tab));
        QCOMPARE(filter->text(), u"severity:minor ");
        QCOMPARE(findings.rows().remove(u'>'), u"2 3 4");

        DO(user.type(u"is:nex"_s) && user.sees(u"\"is:\" has no value \"nex\"."_s));
        DO(user.sees(u"4 findings hidden"_s));
        QVERIFY(!findings.list.isVisible());
        DO(user.click(u"Clear the filter"_s) && !user.sees(u"has no value"_s));
        QCOMPARE(findings.rows(), u">1 2 3 4");
    }

    void opensTheEditorAtTheLine()
    {
        const LintedBranch branch(4);
        QVERIFY(branch.review());
        const QString editor = branch.repository.saveOutside(u"editor"_s, "#!/bin/sh\necho \"$@\" > said\n");
        QFile::setPermissions(editor, QFile::ReadOwner | QFile::ExeOwner);
        branch.repository.write(
            {{u"src/a.py"_s, "import os\n" + branch.repository.read(u"src/a.py"_s)}, {u"said"_s, {}}});
        Driver user;
        const FindingsOf findings(user);
        DO(findings.open(branch) && user.command(u"choose the editor"_s));
        DO(user.fill(u"Command"_s, editor + u" +{line}"_s) && user.sees(u"+42 /project/main.c"_s));
        DO(user.press(Qt::Key_Escape) && user.type(u"jje"_s));
        SOON(branch.repository.read(u"said"_s).startsWith("+10 /") && user.sees(u"Opened src/a.py:10"_s));

        QVERIFY(QFile::remove(branch.repository.root() + u"/lib/b.py"_s));
        DO(user.type(u"je"_s));
        SOON(user.sees(u"lib/b.py is not in your work tree."_s));
    }
};

GAVEL_SUITE(TriagePageTest);

} // namespace gavel::test

#include "triagepagetest.moc"
