// SPDX-License-Identifier: MIT
#include "driver.h"
#include "inspection.h"
#include "support/mockforge.h"
#include "support/suite.h"
#include "workflow/forge/hosts.h"
#include "workflow/forge/pullrequests.h"
#include "workflow/workspace.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopeGuard>
#include <QScrollBar>
#include <QTest>

namespace gavel::test {

class ForgeTest : public QObject {
    Q_OBJECT

private slots:
    void aPullRequestIsOpenedRuledOnAndAnswered()
    {
        MockForge forge(ForgeKind::GitLab, {{u"a.py"_s, "x = 1\n"}},
                        {{u"a.py"_s, "x = 1\ntotal = price * quantity\n"}});
        const auto cleanUp = qScopeGuard([&] { std::ignore = removeHost(forge.host()); });
        const qint64 thread =
            forge.add({.author = u"reviewer"_s, .body = u"The total ignores tax."_s, .path = u"a.py"_s, .line = 2});
        const ScratchRepository clone;
        forge.cloneInto(clone);
        Driver user;
        user.window().openPath(clone.root());
        SOON(user.sees(u"Review a change in"_s));
        DO(user.press(Qt::Key_Escape));

        DO(user.command(u"Open a pull request"_s));
        SOON(user.sees(u"does not know whether"_s));
        DO(user.click(u"Hosts and tokens"_s));
        DO(user.fill(u"Address"_s, forge.host().url));
        DO(user.choose(u"Kind"_s, u"GitLab"_s));
        DO(user.click(u"Add the host"_s));
        const QString storing = u"Store a token for "_s + forge.host().name();
        SOON(user.find(storing));
        DO(user.tabTo(storing) && user.press(Qt::Key_Space));
        DO(user.fill(u"Token"_s, u"token-of-lead"_s));
        QCOMPARE(inspect(user.front()), QStringList());
        DO(user.press(Qt::Key_Return));
        SOON(user.sees(u"held until Gavel exits"_s));
        QCOMPARE(inspect(user.front()), QStringList());
        DO(user.press(Qt::Key_Escape));

        DO(user.command(u"Open a pull request"_s));
        SOON(user.sees(u"Refund in parts"_s));
        QCOMPARE(inspect(user.front()), QStringList());
        DO(user.type(u"nothing like it"_s));
        SOON(user.sees(u"hidden"_s) && !user.canClick(u"Open"_s));
        DO(user.fill(u"Pull request"_s, u"refund"_s) && user.press(Qt::Key_Return));
        SOON(user.isIdle() && user.sees(u"The total ignores tax"_s));

        DO(user.press(Qt::Key_Y));
        SOON(user.isIdle() && user.sees(u"Upheld"_s));
        forge.push({{u"b.py"_s, "y = 2\n"}});
        DO(user.command(u"Publish to the pull request"_s));
        SOON(user.sees(u"Refresh the review"_s) && !user.canClick(u"Publish"_s));
        DO(user.press(Qt::Key_Escape) && user.press(Qt::Key_F5));
        SOON(user.sees(u"The new commits are cycle 2"_s));

        DO(user.command(u"Publish to the pull request"_s));
        SOON(user.canClick(u"Publish"_s) && user.focused() == u"Posts");
        DO(user.clickItem(u"Posts"_s, u"ignores tax"_s));
        const auto *text = user.find<QPlainTextEdit>(u"Text of the post"_s);
        const QString previewed = text->toPlainText();
        QCOMPARE(text->verticalScrollBar()->maximum(), 0);
        const QWidget *least = user.find(u"Findings to post"_s);
        QVERIFY(least && least->width() >= least->sizeHint().width());
        QCOMPARE(inspect(user.front()), QStringList());
        QVERIFY(forge.notesBy(u"lead"_s).isEmpty());
        DO(user.click(u"Publish"_s));
        SOON(user.isIdle() && user.sees(u"Published to"_s));
        QCOMPARE(forge.notesBy(u"lead"_s).last().parent, thread);
        QCOMPARE(forge.notesBy(u"lead"_s).last().body, previewed);

        DO(user.command(u"Publish to the pull request"_s));
        SOON(user.sees(u"nothing new to post"_s) && !user.canClick(u"Publish"_s));
    }

    void reviewingAgainAsksTheForgeAndKeepsShadowMode()
    {
        MockForge forge(ForgeKind::GitHub, {{u"a.py"_s, "x = 1\n"}}, {{u"a.py"_s, "x = 2\n"}});
        const auto cleanUp = qScopeGuard([&] { std::ignore = removeHost(forge.host()); });
        QVERIFY(saveHost(forge.host()));
        const ScratchRepository clone;
        forge.cloneInto(clone);
        const auto workspace = Workspace::open(clone.root(), Channel::Terminal);
        QVERIFY(workspace && reviewPullRequest(**workspace, {u"7"_s}, {.modes = {Mode::Shadow}}));
        Driver user;
        user.window().openPath(clone.root());
        SOON(user.isIdle() && user.sees(u"Refund in parts"_s));

        forge.push({{u"b.py"_s, "y = 2\n"}});
        DO(user.press(Qt::Key_F5));
        SOON(user.isIdle() && user.sees(u"The new commits are cycle 2"_s));
        QVERIFY((*workspace)->review()->settings.shadow);
        forge.push({{u"c.py"_s, "z = 3\n"}});
        DO(user.command(u"Review again"_s));
        SOON(user.isIdle() && user.sees(u"The new commits are cycle 3"_s));
        QVERIFY((*workspace)->review()->settings.shadow);
    }
};

GAVEL_SUITE(ForgeTest);

} // namespace gavel::test

#include "forgetest.moc"
