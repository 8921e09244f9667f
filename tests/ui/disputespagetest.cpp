// SPDX-License-Identifier: MIT
#include "driver.h"
#include "specialists.h"
#include "support/suite.h"
#include "ui/disputes/queue.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QPlainTextEdit>

namespace gavel::test {
namespace {

const Review &reviewOf(Driver &user)
{
    return user.window().session().review();
}

QString labelOf(Driver &user, Ground ground)
{
    for (const ChallengeState &state : reviewOf(user).challenges) {
        if (state.challenge.ground == ground)
            return state.label;
    }
    return u"no such challenge"_s;
}

bool submit(Driver &user)
{
    return user.press(Qt::Key_Return, Qt::ControlModifier) && QTest::qWaitFor([&] { return user.isIdle(); }, patience);
}

bool bring(Driver &user, const QString &responses)
{
    return user.click(u"Bring responses"_s) && user.paste(u"Response"_s, responses) && submit(user);
}

bool openQueue(const Specialists &suite, Driver &user)
{
    return suite.openIn(user) && user.press(Qt::Key_3, Qt::ControlModifier);
}

QString emptyDefence(int line)
{
    return response(u"BUG-002"_s, u"defended"_s,
                    u"shop/cart.py:%1 has `cents = round(item.price, 0) * quantity`"_s.arg(line));
}

} // namespace

class DisputesPageTest : public QObject {
    Q_OBJECT

private slots:
    void takesSixReportsFromNotReadyThroughDisputesToReady()
    {
        const Specialists suite;
        Driver user;
        DO(openQueue(suite, user));
        const QAbstractItemModelTester tester(user.find<QAbstractItemView>(u"Disputes"_s)->model());
        QCOMPARE(reviewOf(user).reviewers.size(), 6);
        DO(user.sees(u"Reports: Not ready"_s));

        DO(user.click(u"Copy requests"_s) && user.fill(u"Copy the requests for"_s, u"security"_s)
           && user.press(Qt::Key_Return));
        SOON(QApplication::clipboard()->text().contains(u"SEC-001"_s));
        QVERIFY(!QApplication::clipboard()->text().contains(u"BUG-002"_s));
        DO(user.command(u"copy all requests"_s));
        SOON(QApplication::clipboard()->text().contains(u"BUG-002"_s));
        QVERIFY(QApplication::clipboard()->text().contains(labelOf(user, Ground::Checklist)));

        DO(bring(user, emptyDefence(1)
                           + response(u"CR-001"_s, u"corrected"_s, u"It is only a name."_s, u"Severity: Minor"_s)
                           + response(u"SEC-001"_s, u"defended"_s, u"The search box bypasses the router."_s)
                           + response(u"GAP-SEC-001"_s, u"defended"_s, u"Only the router calls it."_s)
                           + response(labelOf(user, Ground::Checklist), u"corrected"_s,
                                      u"Technical debt: checked, and none is added."_s)));
        DO(user.clickItem(u"Disputes"_s, u"SEC-001"_s));
        DO(user.sees(u"The position of code-review"_s) && user.sees(u"The search box bypasses the router."_s)
           && user.sees(u"Only the router calls it."_s));
        DO(user.sees(u"security-review | Pasted in"_s) && user.sees(u"No finding in play: bug-review, mr-robot"_s));
        DO(user.press(Qt::Key_Y) && user.fill(u"Reason"_s, u"Bind the parameter"_s) && submit(user));

        DO(user.clickItem(u"Disputes"_s, u"db/"_s) && user.fill(u"Reason"_s, u"Tables only"_s));
        SOON(user.sees(u"Explain the gap: "_s) && user.sees(u"Reports would stay Not ready."_s));
        DO(submit(user) && user.sees(u"coverage 100%"_s) && user.sees(u"Reports: Not ready"_s));

        DO(bring(user, emptyDefence(3)));
        DO(user.sees(u"Reports: Ready with disputes"_s) && user.sees(u"Change: Needs human"_s));
        DO(user.clickItem(u"Disputes"_s, u"BUG-002"_s));
        DO(user.sees(u"Round 1"_s) && user.sees(u"Round 2"_s) && user.sees(u"shop/cart.py:1 has"_s)
           && user.sees(u"shop/cart.py:3 has"_s));
        SOON(user.sees(
            u"Dismiss: 2 major or worse will stand.\nReports would go from Ready with disputes to Ready.\nChange would go from Needs human to Request changes."_s));
        DO(user.sees(u"Uphold: 3 major"_s));
        DO(user.click(u"Dismiss"_s) && user.fill(u"Reason"_s, u"Nothing is rounded"_s) && submit(user));
        DO(user.sees(u"Reports: Ready |"_s) && user.sees(u"Change: Request changes"_s)
           && user.sees(u"Nothing is in dispute"_s));

        DO(user.click(u"List them"_s) && user.clickItem(u"Disputes"_s, u"CR-001"_s));
        DO(user.sees(u"As first reported | Major"_s) && user.sees(u"As amended | Minor"_s));
        DO(user.click(u"Show in diff"_s));
        SOON(user.find(u"Findings"_s) && user.sees(u"As first reported | Major"_s));
    }

    void keepsAHalfTypedRulingForEachCase()
    {
        const Specialists suite;
        Driver user;
        DO(openQueue(suite, user) && user.clickItem(u"Disputes"_s, u"SEC-001"_s));
        DO(user.press(Qt::Key_S) && user.choose(u"New severity"_s, u"Info"_s)
           && user.fill(u"Reason"_s, u"Half a thou"_s));
        DO(user.press(Qt::Key_Escape) && user.press(Qt::Key_J));
        QCOMPARE(user.find<QPlainTextEdit>(u"Reason"_s)->toPlainText(), QString());
        QVERIFY(!user.find(u"New severity"_s));

        // Another act rebuilds the queue meanwhile.
        DO(bring(user, emptyDefence(1)) && user.clickItem(u"Disputes"_s, u"SEC-001"_s));
        QCOMPARE(user.find<QPlainTextEdit>(u"Reason"_s)->toPlainText(), u"Half a thou");
        QCOMPARE(user.find<QComboBox>(u"New severity"_s)->currentText(), u"Info");
    }

    void aHalfTypedRulingSurvivesQuittingUntilItIsRecorded()
    {
        const Specialists suite;
        const auto reopen = [&](Driver &user) {
            user.window().session().open(suite.repository.root());
            return QTest::qWaitFor([&] { return user.isIdle() && reviewOf(user).cycle > 0; }, patience)
                   && user.press(Qt::Key_3, Qt::ControlModifier);
        };
        {
            Driver user;
            DO(openQueue(suite, user) && user.clickItem(u"Disputes"_s, u"CR-001"_s));
            DO(user.press(Qt::Key_S) && user.choose(u"New severity"_s, u"Info"_s)
               && user.fill(u"Reason"_s, u"Only a na"_s));
        }
        {
            Driver user(Driver::Memory::Kept);
            DO(reopen(user) && user.clickItem(u"Disputes"_s, u"CR-001"_s));
            QCOMPARE(user.find<QPlainTextEdit>(u"Reason"_s)->toPlainText(), u"Only a na");
            DO(user.tabTo(u"Reason"_s) && user.type(u"me"_s) && submit(user));
            const auto ruled = std::ranges::find(reviewOf(user).findings, u"CR-001"_s, &FindingState::label);
            QCOMPARE(ruled->severity, Severity::Info);
            QCOMPARE(ruled->rulings.constLast().decision.reason, u"Only a name");
        }
        Driver user(Driver::Memory::Kept);
        DO(reopen(user) && user.click(u"List them"_s) && user.clickItem(u"Disputes"_s, u"CR-001"_s));
        QCOMPARE(user.find<QPlainTextEdit>(u"Reason"_s)->toPlainText(), QString());
    }

    void endsAChallengeThatHasNoFinding()
    {
        const Specialists suite;
        Driver user;
        DO(openQueue(suite, user));
        const QString label = labelOf(user, Ground::Checklist);
        for (const QString &excuse : {u"It is all there."_s, u"Look again."_s})
            DO(bring(user, response(label, u"corrected"_s, excuse)));
        DO(user.clickItem(u"Disputes"_s, label) && user.sees(u"Disputed"_s)
           && user.sees(u"Categories: technical debt"_s));
        QVERIFY(reviewOf(user).disputes.value(0).finding.isNull() && !user.canClick(u"Uphold"_s));

        DO(user.press(Qt::Key_C) && user.fill(u"Comment"_s, u"Debt is tracked elsewhere"_s) && submit(user));
        DO(user.sees(u"Debt is tracked elsewhere"_s));
        for (const Qt::Key page : {Qt::Key_1, Qt::Key_2, Qt::Key_4, Qt::Key_5, Qt::Key_3})
            DO(user.press(page, Qt::ControlModifier));
        DO(submit(user) && user.sees(u"reason"_s));
        QCOMPARE(reviewOf(user).disputes.size(), 1);
        DO(user.fill(u"Reason"_s, u"A small change"_s) && submit(user));
        QVERIFY(reviewOf(user).disputes.isEmpty());
        DO(user.click(u"List them"_s) && user.clickItem(u"Disputes"_s, label) && user.sees(u"A small change"_s));
    }

    void rebutsADefenceAfterSeeingTheEffect()
    {
        const Specialists suite;
        Driver user;
        DO(openQueue(suite, user) && bring(user, response(u"CR-001"_s, u"defended"_s, u"Names matter."_s)));
        DO(user.clickItem(u"Disputes"_s, u"CR-001"_s) && user.sees(u"Yours to judge"_s)
           && user.click(u"Rebut the answer"_s));
        SOON(user.sees(u"Reports would stay Not ready."_s));
        DO(user.fill(u"Reason"_s, u"Name the harm"_s) && submit(user));
        DO(user.sees(u"Round 2"_s) && user.sees(u"Name the harm"_s) && user.sees(u"No answer yet"_s));
    }

    void sendsAFindingWithANoteAndSharesItsComments()
    {
        const Specialists suite;
        Driver user;
        DO(suite.openIn(user) && user.press(Qt::Key_1, Qt::ControlModifier)
           && user.clickItem(u"Findings"_s, u"negative"_s));
        DO(user.press(Qt::Key_C) && user.fill(u"Comment"_s, u"<b>Capped</b> upstream?"_s) && submit(user));
        DO(user.sees(u"&lt;b&gt;Capped&lt;/b&gt; upstream?"_s));
        DO(user.press(Qt::Key_D) && user.fill(u"Reason"_s, u"The checkout clamps it"_s) && submit(user));

        DO(user.press(Qt::Key_3, Qt::ControlModifier) && user.clickItem(u"Disputes"_s, u"SEC-002"_s));
        DO(user.sees(u"The checkout clamps it"_s) && user.sees(u"upstream?"_s) && user.sees(u"bug-review · BUG-001"_s));
        const QList<Case> queue = queueOf(reviewOf(user));
        QCOMPARE(queue.value(0).finding->label, u"SEC-002");
        QVERIFY(std::ranges::is_sorted(queue, {}, &Case::stage));
    }
};

GAVEL_SUITE(DisputesPageTest);

} // namespace gavel::test

#include "disputespagetest.moc"
