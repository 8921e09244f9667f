// SPDX-License-Identifier: MIT
#include "driver.h"
#include "sample.h"
#include "support/scriptedbench.h"
#include "support/suite.h"

namespace gavel::test {
namespace {

struct Bench : ScriptedBench {
    Bench() : ScriptedBench(u"cart.py"_s, 5, u"return amount - coupon.value"_s) { add(u"usual"_s); }
};

} // namespace

/// The gatekeeper's model, live answers and stand-ins, from the window.
class ValidationWindowTest : public QObject {
    Q_OBJECT
private slots:
    void seatsAnswerAfterTheirPanel()
    {
        const Sample sample;
        Bench bench;
        bench.reports({bench.finding(u"Divides"_s, u"major"_s, u"return amount / coupon.share"_s)});
        bench.answers(u"withdrawn"_s);
        Driver user;
        DO(user.startReview(sample.repository.root()));
        SOON(user.isIdle());
        DO(user.command(u"run a panel"_s) && user.click(u"Specialists"_s));
        SOON(user.sees(u"answers in further calls"_s));
        DO(user.click(u"Send and run"_s) && user.click(u"Close"_s));
        SOON(user.sees(u"The validation is done"_s) && user.sees(u" settled"_s));
    }

    void examinesAndThenStandsIn()
    {
        const Sample sample;
        Bench bench;
        bench.objects({bench.objection(u"existence"_s, u"unchanged"_s)});
        bench.answers(u"withdrawn"_s);
        Driver user;
        DO(user.startReview(sample.repository.root()));
        SOON(user.isIdle());
        DO(user.drop(sample.bugReview));
        SOON(user.sees(u"BUG-"_s));

        DO(user.command(u"validate with models"_s));
        SOON(user.sees(u"Nothing is sent."_s));
        DO(user.choose(u"Gatekeeper"_s, u"usual"_s));
        SOON(user.canClick(u"Read the requests"_s));
        QCOMPARE(bench.calls().size(), 0);
        DO(user.click(u"Validate"_s));
        SOON(user.sees(u"1 open for the reviewer"_s));
        QCOMPARE(bench.calls(Asked::Answer).size(), 0);

        DO(user.command(u"let a model stand in"_s) && user.click(u"Ask the stand-in"_s));
        SOON(user.sees(u" settled"_s));
        for (const FindingState &state : user.window().session().review().findings)
            QCOMPARE(state.status, Status::Withdrawn);
    }
};

GAVEL_SUITE(ValidationWindowTest);

} // namespace gavel::test

#include "validationtest.moc"
