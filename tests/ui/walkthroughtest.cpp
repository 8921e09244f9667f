// SPDX-License-Identifier: MIT
#include "driver.h"
#include "inspection.h"
#include "support/suite.h"

namespace gavel::test {

/// Does in the window what docs/tour.md tells a reader to do. The target `screenshots` keeps its pictures.
class WalkthroughTest : public QObject {
    Q_OBJECT

private slots:
    void theDemoGoesAsTheManualSays()
    {
        Driver user;
        user.window().resize(1440, 860);
        const Session &session = user.window().session();
        const auto goTo = [&](Qt::Key page) { return user.press(page, Qt::ControlModifier); };
        const auto submit = [&] { return user.press(Qt::Key_Return, Qt::ControlModifier); };
        const auto settle = [&](const QString &finding, Qt::Key ruling, const QString &reason) {
            return user.clickItem(u"Disputes"_s, finding) && user.press(ruling) && user.fill(u"Reason"_s, reason)
                   && submit();
        };
        const auto picture = [&](const QString &name) {
            if (takesPictures())
                QTest::qWait(2000); // syntax colour arrives unannounced
            savePicture(&user.window(), name);
        };

        DO(user.click(u"Try the demo"_s));
        SOON(user.isIdle() && user.sees(u"Change: Needs human"_s));
        SOON(user.sees(u"A refund can exceed what was paid"_s));
        picture(u"findings"_s);

        DO(goTo(Qt::Key_2) && user.clickItem(u"Matrix"_s, u"find_order"_s));
        SOON(user.sees(u"Reviewers disagree about"_s));
        picture(u"matrix"_s);

        DO(goTo(Qt::Key_3) && user.clickItem(u"Disputes"_s, u"BUG-002"_s));
        SOON(user.sees(u"Round 2"_s));
        picture(u"disputes"_s);
        DO(settle(u"BUG-002"_s, Qt::Key_X, u"The quoted code does not exist"_s));
        SOON(user.isIdle() && session.review().disputes.size() == 1);
        DO(settle(u"SEC-003"_s, Qt::Key_X, u"The quoted code does not exist"_s));
        SOON(user.isIdle() && user.sees(u"Change: Request changes"_s));
        DO(settle(u"SEC-001"_s, Qt::Key_Y, u"Other callers pass text"_s));
        SOON(user.isIdle() && user.sees(u"Reports: Ready |"_s));

        DO(goTo(Qt::Key_4) && user.click(u"Draft 3 fixes"_s));
        SOON(user.isIdle() && user.sees(u"None of your files has changed."_s));
        picture(u"mender"_s);
        DO(user.press(Qt::Key_A, Qt::ControlModifier | Qt::ShiftModifier));
        SOON(user.sees(u"You approve exactly this patch"_s));
        DO(submit());
        SOON(user.isIdle() && session.review().cycle == 2);

        DO(goTo(Qt::Key_1) && user.clickItem(u"Findings"_s, u"A refund can exceed"_s) && user.press(Qt::Key_F));
        SOON(user.isIdle() && user.sees(u"Confirm 2 findings as fixed"_s));
        DO(user.click(u"Gate"_s) && user.click(u"Ask the gate about the review"_s));
        SOON(session.review().gate.current == GateDecision::Revise);
    }
};

GAVEL_SUITE(WalkthroughTest);

} // namespace gavel::test

#include "walkthroughtest.moc"
