// SPDX-License-Identifier: MIT
#include "driver.h"
#include "sample.h"
#include "support/scriptedseats.h"
#include "support/suite.h"
#include "ui/diff/diffview.h"

#include <QApplication>
#include <QClipboard>

namespace gavel::test {
namespace {

constexpr auto fixedLine = "return max(0, amount - coupon.value)";

void commitTheFix(const Sample &sample)
{
    sample.repository.write(
        {{u"cart.py"_s, sample.repository.read(u"cart.py"_s).replace("return amount - coupon.value", fixedLine)}});
    sample.repository.git({u"commit"_s, u"-am"_s, u"Keep totals at zero or more"_s});
}

bool openWithReport(Driver &user, const Sample &sample, const QString &report)
{
    return user.startReview(sample.repository.root()) && user.drop(report)
           && QTest::qWaitFor([&] { return !user.window().session().review().findings.isEmpty() && user.isIdle(); },
                              patience);
}

} // namespace

class LoopWindowTest : public QObject {
    Q_OBJECT

private slots:
    void offersTheNextCycleAndVerifiesIt()
    {
        const ScriptedSeats seats;
        QVERIFY(assignRole(u"verifier"_s, u"script"_s));
        seats.reads(u"fixed"_s, u"cart.py"_s, 5, QLatin1StringView(fixedLine));
        const Sample sample;
        Driver user;
        const Review &review = user.window().session().review();
        DO(openWithReport(user, sample, sample.bugReview));
        QVERIFY(!user.canClick(u"Start cycle"_s));

        commitTheFix(sample);
        SOON(user.sees(u"1 new commit"_s) && user.sees(u"Keep totals at zero or more"_s));
        QCOMPARE(review.cycle, 1);
        DO(user.click(u"See what changed"_s));
        SOON(user.sees(u"Changes since cycle 1"_s) && user.front()->findChild<DiffView *>()->rowCount() > 0);
        QCOMPARE(user.front()->findChild<DiffView *>()->rows().file(0).added, 1);
        DO(user.choose(u"Mode"_s, u"Shadow"_s) && user.click(u"Start cycle 2"_s));

        SOON(user.sees(u"Review cycle 2 afresh"_s) && user.canClick(u"Send"_s));
        QVERIFY(review.settings.shadow && seats.takeRequests().isEmpty());
        DO(user.click(u"Send"_s));
        SOON(user.sees(u"The verifier: 1 fixed."_s));
        QVERIFY(!user.canClick(u"Start cycle"_s));
        DO(user.click(u"Cycle 2 (shadow"_s));
        SOON(user.sees(u"REVIEW CYCLE 2 — mode: shadow"_s) && user.sees(u"1 fixed"_s));
    }

    void aCommitOfTheAuthorsIsNotCalledAPatch()
    {
        const ScriptedSeats settings;
        const Sample sample;
        Driver user;
        Session &session = user.window().session();
        DO(openWithReport(user, sample, sample.bugReview));
        commitTheFix(sample);
        DO(user.press(Qt::Key_R, Qt::ControlModifier));
        SOON(session.review().cycle == 2 && user.isIdle());
        // This waits behind the look for a model, on the same worker.
        bool looked = false;
        session.catchUp(&session, [&looked] { looked = true; });
        SOON(looked);
        DO(user.sees(u"This is now cycle 2."_s) && !user.sees(u"The patch is applied"_s));
    }

    void saysWhenTheTargetHasAbsorbedTheChange()
    {
        const Sample sample;
        Driver user;
        DO(user.startReview(sample.repository.root()));
        sample.repository.git({u"branch"_s, u"-f"_s, u"main"_s, u"topic"_s});
        SOON(user.sees(u"main has absorbed this change"_s));
        DO(user.click(u"Close the review"_s));
        SOON(user.window().session().review().closed && !user.canClick(u"Close the review"_s));
    }

    void handsFindingsBack()
    {
        const ScriptedSeats settings;
        const Sample sample;
        Driver user;
        const Review &review = user.window().session().review();
        DO(openWithReport(user, sample, sample.bugReview));
        DO(user.press(Qt::Key_B, Qt::ControlModifier));
        SOON(user.sees(u"Hand back 1 finding"_s));
        DO(user.click(u"Copy"_s));
        SOON(review.loop.handedBack == Route::Clipboard && user.isIdle());
        const QString text = QApplication::clipboard()->text();
        QVERIFY(text.contains(u"A coupon worth more than the cart is subtracted in full.")
                && text.contains(QLatin1StringView(fixedLine)));
        QVERIFY(!text.contains(u"Prices are rounded"));

        const QString received = sample.repository.saveOutside(u"received"_s, {});
        DO(user.press(Qt::Key_B, Qt::ControlModifier) && user.click(u"Send to a command"_s)
           && user.paste(u"Command"_s, u"tee\n"_s + received) && user.click(u"Run it"_s));
        SOON(user.sees(u"Your command has taken 1 finding"_s));
        QFile file(received);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(QString::fromUtf8(file.readAll()), text);
    }

    void draftsASuppressionAndChangesNoFile()
    {
        const Sample sample;
        Driver user;
        DO(openWithReport(user, sample, sample.lint));
        DO(user.command(u"Draft a suppression"_s) && user.fill(u"Reason"_s, u"Legacy style"_s)
           && user.click(u"Copy the policy"_s));
        SOON(user.sees(u"once you have committed it to main"_s) && user.isIdle());
        const QString policy = QApplication::clipboard()->text();
        QVERIFY(policy.startsWith(QString::fromUtf8(sample.repository.read(u".gavel.yml"_s))));
        QVERIFY(policy.contains(uR"({id: "ruff/E711", path: "cart.py", reason: "Legacy style")"));
        QVERIFY(sample.repository.git({u"status"_s, u"--porcelain"_s}).isEmpty());
    }
};

GAVEL_SUITE(LoopWindowTest);

} // namespace gavel::test

#include "looptest.moc"
