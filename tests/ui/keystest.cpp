// SPDX-License-Identifier: MIT
#include "driver.h"
#include "sample.h"
#include "support/suite.h"
#include "ui/session/remembered.h"
#include "ui/widgets/picker.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>

namespace gavel::test {
namespace {

/// The text with the letters that matched in brackets, or nothing.
QString marked(const QString &query, const QString &text, const QString &hint = {})
{
    const std::optional<FuzzyMatch> match = FuzzyQuery(query).match(text, hint);
    QString shown;
    for (int at = 0; match && at < text.size(); ++at)
        shown += match->letters.contains(at) ? u'[' + text.mid(at, 1) + u']' : text.mid(at, 1);
    return shown.remove(u"]["_s);
}

/// Whether the control with the focus keeps this key press from the shortcuts. Only a real keyboard's layout can tell
/// Qt that such a press is a command's key too.
bool isClaimed(Driver &user, Qt::Key key, Qt::KeyboardModifiers modifiers, const QString &text)
{
    QKeyEvent asking(QEvent::ShortcutOverride, key, modifiers, text);
    asking.ignore();
    QCoreApplication::sendEvent(user.front()->focusWidget(), &asking);
    return asking.isAccepted();
}

bool searchCommands(Driver &user, const QString &name)
{
    return user.fill(u"Find a command or a key"_s, name);
}

} // namespace

/// The palette, and keys: theirs, the user's, and those of other keyboards.
class KeysTest : public QObject {
    Q_OBJECT

private slots:
    void matchesLoosely()
    {
        QCOMPARE(marked(u"AGAIN rev"_s, u"Review again"_s), u"[Rev]iew [again]"_s);
        QCOMPARE(marked(u"rvag"_s, u"Review again"_s), u"[R]e[v]iew [ag]ain"_s);
        QCOMPARE(marked(u"port"_s, u"Export the port"_s), u"Export the [port]"_s);
        QCOMPARE(marked(u"srp"_s, u"shop/refundPolicy.py"_s), u"[s]hop/[r]efund[P]olicy.py"_s);
        QCOMPARE(marked(u"änd"_s, u"Änderung"_s), u"[Änd]erung"_s);
        QCOMPARE(marked(u"total cart.py:5"_s, u"Negative total"_s, u"cart.py:5"_s), u"Negative [total]"_s);
        QCOMPARE(marked(u"eie"_s, u"Review again"_s), QString());
        QCOMPARE(marked(u"review twice"_s, u"Review again"_s), QString());
    }

    void paletteShowsWhatIsUnavailable()
    {
        Driver user;
        QVERIFY(!user.command(u"review again"_s));
        const QListWidgetItem *first = user.find<QListWidget>(u"Matches"_s)->currentItem();
        QCOMPARE(first->text(), u"Review again"_s);
        QCOMPARE(first->data(Qt::AccessibleDescriptionRole).toString(), u"not available now · Ctrl+R"_s);
        DO(user.sees(u"cannot be done here"_s));
        DO(user.fill(u"Type a command, a finding or a file"_s, u"shcts"_s) && user.press(Qt::Key_Return));
        SOON(user.front()->windowTitle() == u"Shortcuts"_s);
        DO(user.press(Qt::Key_Escape) && user.press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier));
        QCOMPARE(user.find<QListWidget>(u"Matches"_s)->currentItem()->text(), u"Shortcuts"_s);
    }

    void paletteFindsFindingsAndFiles()
    {
        const Sample sample;
        Driver user;
        DO(user.startReview(sample.repository.root()) && user.drop(sample.bugReview));
        SOON(user.isIdle() && user.sees(u"2 findings"_s));
        DO(user.press(Qt::Key_5, Qt::ControlModifier) && user.press(Qt::Key_K, Qt::ControlModifier));
        const QString field = u"Type a command, a finding or a file"_s;
        DO(user.fill(field, u"coupon"_s));
        SOON(user.sees(u"db/coupons.sql"_s) && user.sees(u"A coupon can make"_s));
        DO(user.fill(field, u"@coupon"_s));
        SOON(user.sees(u"db/coupons.sql"_s) && !user.sees(u"A coupon can make"_s));
        DO(user.fill(field, u">coupon"_s) && !user.sees(u"coupons.sql"_s));

        // Enter comes before the search has answered.
        DO(user.fill(field, u"#bug-002"_s));
        QTest::keyClick(user.find(field), Qt::Key_Return);
        const Workbench &bench = user.window().bench();
        SOON(user.isIdle() && bench.review().finding(bench.chosenFinding)
             && bench.review().finding(bench.chosenFinding)->label == u"BUG-002"_s);
    }

    void theMenuLeavesNoCommandOut()
    {
        Driver user;
        DO(user.press(Qt::Key_F10));
        auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        QVERIFY(menu);
        QList<QAction *> shown = menu->actions();
        for (const QMenu *topic : menu->findChildren<QMenu *>())
            shown += topic->actions();
        menu->close();
        const Actions &actions = user.window().bench().actions;
        QStringList missing;
        for (QAction *action : actions.all()) {
            if (!actions.spec(action).page && shown.count(action) != 1)
                missing.append(action->objectName());
        }
        QCOMPARE(missing, QStringList({u"review.cancel"_s, u"view.menu"_s}));
    }

    void noTwoCommandsShareAKeyOrAName()
    {
        Driver user;
        const Actions &actions = user.window().bench().actions;
        QStringList clashes;
        for (const QAction *action : actions.all()) {
            QVERIFY2(actions[action->objectName()] == action, qPrintable(action->objectName()));
            for (const QKeySequence &key : action->shortcuts()) {
                for (const QAction *rival : actions.rivals(action, key))
                    clashes.append(action->objectName() + u' ' + rival->objectName());
            }
        }
        QCOMPARE(clashes.join(u", "_s), QString());
    }

    void remapsResolvesAndRemembers()
    {
        {
            Driver user;
            DO(user.command(u"change the keys"_s) && searchCommands(user, u"shortcuts"_s));
            DO(user.press(Qt::Key_Return) && user.press(Qt::Key_Tab) && user.sees(u"Tab is needed"_s));
            DO(user.press(Qt::Key_Return) && user.press(Qt::Key_U));
            DO(user.push(u"Add a key"_s) && user.press(Qt::Key_N, Qt::ControlModifier) && user.press(Qt::Key_Escape));
            DO(user.focused() == u"Commands"_s && !user.canClick(u"Take the key"_s) && !user.sees(u"u  Ctrl+N"_s));
            DO(user.push(u"Add a key"_s) && user.press(Qt::Key_O, Qt::ControlModifier));
            DO(user.sees(u"Ctrl+O is the key of “Open a repository”."_s) && user.focused() == u"Take the key"_s);
            DO(user.press(Qt::Key_Space) && user.sees(u"u  Ctrl+O"_s) && user.press(Qt::Key_Escape));
            SOON(user.isIdle() && user.sees(u"Shortcuts: u"_s) && !user.sees(u"Ctrl+O"_s));
        }
        Driver user(Driver::Memory::Kept);
        DO(user.type(u"?"_s) && user.isIdle() && !user.sees(u"Ctrl+O"_s));
        DO(user.press(Qt::Key_O, Qt::ControlModifier) && user.sees(u"Shortcuts | u  Ctrl+O"_s));
        DO(user.push(u"Change the keys"_s) && user.push(u"Reset all"_s) && user.push(u"Reset all keys"_s));
        DO(user.press(Qt::Key_Escape));
        SOON(user.isIdle() && user.sees(u"Shortcuts: ?"_s) && user.sees(u"Ctrl+O"_s));
        QCOMPARE(memory::keysIn(u"keys"_s), QStringList());
    }

    void aGraveCommandGetsNoSingleKey()
    {
        Driver user;
        memory::write(u"keys/trial.approve"_s,
                      QStringList{u"A"_s, u"Shift+A"_s, u"F4"_s, u"Ctrl+Alt+A"_s, u"nonsense"_s});
        memory::write(u"keys/trial.other"_s, QStringList{u"Q"_s});
        Actions actions(&user.window());
        actions.add({.id = u"trial.early"_s, .keys = Qt::Key_Q, .run = [] {}});
        actions.add({.id = u"trial.approve"_s, .run = [] {}, .grave = true});
        actions.add({.id = u"trial.other"_s, .run = [] {}});
        actions.add({.id = u"trial.late"_s, .keys = Qt::Key_Q, .run = [] {}});
        QAction *approve = actions[u"trial.approve"_s];
        QCOMPARE(approve->shortcuts(), {QKeySequence(u"Ctrl+Alt+A"_s)});
        QVERIFY(actions.refusal(approve, Qt::Key_U).contains(u"changes your files"_s));
        actions.setKeys(approve, {Qt::Key_U});
        QVERIFY(approve->shortcuts().isEmpty());
        QCOMPARE(actions.rivals(approve, Qt::Key_Q), {actions[u"trial.other"_s]});
    }

    void signsAreCommandsButNotWhileTyping()
    {
        const Sample sample;
        Driver user;
        DO(user.startReview(sample.repository.root()) && user.drop(sample.bugReview));
        SOON(user.isIdle() && user.sees(u"2 findings"_s));
        const Actions &actions = user.window().bench().actions;
        int fired = 0;
        for (const QString &id : {u"go.next-file"_s, u"go.previous-file"_s, u"finding.uphold"_s, u"review.why"_s})
            connect(actions[id], &QAction::triggered, &user.window(), [&fired] { ++fired; });

        SOON(actions[u"go.next-file"_s]->isEnabled());
        DO(user.type(u"]"_s));
        QCOMPARE(fired, 1);
        QVERIFY(!isClaimed(user, Qt::Key_BracketRight, Qt::GroupSwitchModifier, u"]"_s));
        DO(user.type(u"/"_s) && user.focused() == u"Filter"_s && user.type(u"yw[?"_s));
        QVERIFY(isClaimed(user, Qt::Key_BracketLeft, Qt::GroupSwitchModifier, u"["_s));
        QVERIFY(isClaimed(user, Qt::Key_Question, Qt::ShiftModifier, u"?"_s));
        QCOMPARE(user.find<QLineEdit>(u"Filter"_s)->text(), u"yw[?"_s);
        QCOMPARE(fired, 1);
        DO(user.press(Qt::Key_Escape) && user.type(u"?"_s));
        QCOMPARE(user.front()->windowTitle(), u"Shortcuts"_s);
    }
};

GAVEL_SUITE(KeysTest);

} // namespace gavel::test

#include "keystest.moc"
