// SPDX-License-Identifier: MIT
#include "driver.h"
#include "support/scratchrepository.h"
#include "support/suite.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/intake/intake.h"

namespace gavel::test {
namespace {

constexpr auto billingPolicy = "review:\n  policy:\n    always-human: [\"billing/**\"]\n";

constexpr auto billingReport = R"(## Files reviewed
- `billing/cart.py`

## Findings
### [A-1] A coupon can make the total negative
- **Severity:** Minor
- **Location:** `billing/cart.py:2`
- **Fix:**
  ```suggestion
      return max(0, sum(prices) - coupon)
  ```

### [A-2] The currency should be configurable
- **Severity:** Major
- **Location:** `billing/cart.py:5`
)";

} // namespace

/// Only key events reach the window, and each goes to whatever has the focus.
class LeadsDayTest : public QObject {
    Q_OBJECT

private slots:
    void isDoneByKeyboardAlone()
    {
        const ScratchRepository repository;
        repository.branchOff({{u".gavel.yml"_s, billingPolicy}},
                             {{u"billing/cart.py"_s,
                               "def total(prices, coupon):\n    return sum(prices) - coupon\n\n\nCURRENCY = 'EUR'\n"},
                              {u"db/coupons.sql"_s, "CREATE TABLE coupons (value INTEGER);\n"}});
        const auto workspace = Workspace::open(repository.root(), Channel::Script).value();
        const Result<Review> reviewed =
            runReview(*workspace, {.change = parseRange(u"main..topic"_s),
                                   .reports = {{repository.saveOutside(u"bot.md"_s, billingReport), u"bot"_s}}});
        GAVEL_VERIFY_OK(reviewed);
        const FindingId currency = std::ranges::find(reviewed->findings, u"A-2"_s, &FindingState::label)->finding.id;
        GAVEL_VERIFY_OK(rule(*workspace, {currency}, {.kind = RulingKind::Dispute, .reason = u"We sell in euros"_s}));

        Driver user;
        Session &session = user.window().session();
        session.open(repository.root());
        SOON(user.isIdle() && user.sees(u"Change: Needs human"_s));
        const auto submit = [&] { return user.press(Qt::Key_Return, Qt::ControlModifier); };
        const auto command = [&](const QString &words) {
            return user.press(Qt::Key_K, Qt::ControlModifier) && user.type(words)
                   && QTest::qWaitFor([&] { return user.sees(words); }, patience) && user.press(Qt::Key_Return);
        };

        DO(user.press(Qt::Key_3, Qt::ControlModifier));
        SOON(user.sees(u"We sell in euros"_s));
        DO(user.type(u"x"_s) && user.type(u"One currency by design"_s) && submit());
        SOON(user.isIdle() && session.review().disputes.isEmpty());
        QCOMPARE(session.review().finding(currency)->status, Status::Dismissed);

        DO(user.press(Qt::Key_2, Qt::ControlModifier));
        SOON(user.sees(u"No reviewer is known to have looked at db/coupons.sql"_s));
        DO(user.type(u"x"_s) && user.type(u"A table only"_s) && submit());
        SOON(user.isIdle() && session.review().matrix.coveragePercent() == 100);

        DO(user.press(Qt::Key_4, Qt::ControlModifier) && user.push(u"Draft 1 fix"_s));
        SOON(user.isIdle() && user.sees(u"None of your files has changed."_s));
        DO(user.press(Qt::Key_A, Qt::ControlModifier | Qt::ShiftModifier));
        SOON(user.sees(u"You approve exactly this patch"_s));
        QCOMPARE(user.focused(), u"Accepted risk");
        DO(user.type(u"One line, read by eye"_s) && submit());
        SOON(user.isIdle() && session.review().cycle == 2);
        QVERIFY(repository.read(u"billing/cart.py"_s).contains("max(0, sum(prices) - coupon)"));

        DO(command(u"Sign off"_s));
        SOON(user.focused() == u"Reason"_s);
        DO(user.type(u"Read the billing code"_s) && submit());
        SOON(user.isIdle() && session.review().signedOff);

        DO(command(u"Ask the gate about the review"_s));
        SOON(user.sees(u"Why it escalates"_s));
        DO(user.press(Qt::Key_Escape));
        SOON(user.isIdle());
        DO(user.press(Qt::Key_3, Qt::ControlModifier));
        SOON(user.sees(u"Why it escalates"_s));
        DO(user.type(u"g"_s) && user.type(u"Billing is signed off"_s) && submit());
        SOON(session.review().gate.current == GateDecision::Proceed);
        SOON(user.sees(u"Gate: Proceed"_s) && user.sees(u"Nothing is in dispute"_s));
    }
};

GAVEL_SUITE(LeadsDayTest);

} // namespace gavel::test

#include "leadsdaytest.moc"
