// SPDX-License-Identifier: MIT
#include "driver.h"
#include "inspection.h"
#include "support/scratchrepository.h"
#include "support/suite.h"
#include "ui/diff/diffview.h"
#include "workflow/providers/providers.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QFile>

namespace gavel::test {
namespace {

constexpr auto tests = R"(import unittest
import area, cart

class Shop(unittest.TestCase):
    def test_adds_up(self):
        self.assertEqual(cart.total([1, 2], 0), 3)
)";

constexpr auto couponReport = R"(### [A-1] A coupon can make the total negative
- **Severity:** Major
- **Location:** `cart.py:2`

### [A-2] The area is a sum
- **Severity:** Major
- **Location:** `area.py:2`

### [A-3] Nobody knows how long a coupon lasts
- **Severity:** Minor
- **Location:** `terms.py:1`
)";

/// Edits its copy as an agent program would, and keeps every request beside itself.
constexpr auto model = R"py(import json, pathlib, sys
request = sys.stdin.read()
with open(__file__ + ".log", "a") as log:
    log.write(request)
answer = dict(edits=[], summary="Done.", changes_behaviour=True, outcome="fixed", stop="none", decision="",
              wants_refactoring=False)
name, claim, wrong, right = (
    ("cart", "cart.total([1], 5), 0", "sum(prices) - coupon", "max(0, sum(prices) - coupon)")
    if "total negative" in request else ("area", "area.area(2, 3), 6", "w + h", "w * h"))
if "how long a coupon" in request:
    answer.update(outcome="left", stop="product-intent", decision="Should coupons expire?")
elif "the test first" in request:
    pathlib.Path(f"tests/test_{name}.py").write_text(
        f"import unittest, {name}\n\nclass T(unittest.TestCase):\n    def test_it(self):\n        self.assertEqual({claim})\n")
    answer["outcome"] = "test-written"
else:
    file = pathlib.Path(name + ".py")
    file.write_text(file.read_text().replace(wrong, right + ("  # as asked" if "Say why" in request else "")))
print(json.dumps(answer))
)py";

QStringList rowsOf(const DiffView *diff)
{
    QStringList rows;
    for (int row = 0; diff && row < diff->rowCount(); ++row)
        rows.append(diff->textOf(row));
    return rows;
}

} // namespace

/// A model's round, from choosing findings to undoing it. Each step builds on the one before.
class MenderPageTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_repository.branchOff({{u"tests/__init__.py"_s, ""}, {u"tests/test_shop.py"_s, tests}},
                               {{u"cart.py"_s, "def total(prices, coupon):\n    return sum(prices) - coupon\n"},
                                {u"area.py"_s, "def area(w, h):\n    return w + h\n"},
                                {u"terms.py"_s, "DAYS = None\n"}});
        m_model = m_repository.saveOutside(u"model.py"_s, model);
        QVERIFY(saveProvider({.name = u"script"_s, .kind = ProviderKind::Command, .command = {u"python3"_s, m_model}}));
        QVERIFY(assignRole(u"mender"_s, u"script"_s));
    }
    void init()
    {
        if (m_broken)
            QSKIP("An earlier step failed.");
    }
    void cleanup() { m_broken = m_broken || QTest::currentTestFailed(); }
    void cleanupTestCase()
    {
        m_user.reset();
        QFile::remove(providersFile());
    }

    void offersChecksAndShowsWhatIsSentFirst()
    {
        Driver &user = m_user.emplace();
        DO(user.startReview(m_repository.root()));
        SOON(user.isIdle() && user.sees(u"into main"_s));
        DO(user.drop(m_repository.saveOutside(u"ai.md"_s, couponReport)));
        SOON(user.isIdle() && user.sees(u"The area is a sum"_s));
        DO(user.press(Qt::Key_4, Qt::ControlModifier));
        SOON(user.find(u"Findings to fix"_s));
        new QAbstractItemModelTester(user.find<QAbstractItemView>(u"Findings to fix"_s)->model(), &user.window());
        DO(user.click(u"Draft 3 fixes"_s));
        SOON(user.sees(u"unittest"_s));
        QCOMPARE(inspect(user.front()), QStringList());
        DO(user.click(u"Use these checks"_s));
        DO(user.click(u"Trust and draft"_s));
        SOON(user.sees(u"Read the requests"_s));
        QVERIFY(!QFile::exists(m_model + u".log"_s));
        DO(user.click(u"Draft"_s));
        SOON(user.sees(u"None of your files has changed."_s));
        QCOMPARE(m_repository.git({u"status"_s, u"--porcelain"_s}), QByteArray());
    }

    void tiesHunksToFindingsAndShowsRedGreenAndStops()
    {
        Driver &user = *m_user;
        SOON(rowsOf(user.find<DiffView>(u"Diff"_s)).contains(u"import unittest, cart"_s)
             && rowsOf(user.find<DiffView>(u"Diff"_s)).contains(u"    return w + h"_s));
        const QStringList rows = rowsOf(user.find<DiffView>(u"Diff"_s));
        QVERIFY(rows.value(rows.indexOf(u"    return w + h"_s) - 1).endsWith(u"fixes A-2"_s));
        QVERIFY(rows.value(rows.indexOf(u"import unittest, cart"_s) - 1).endsWith(u"tests A-1"_s));
        DO(user.sees(u"Round 1 of 3"_s) && user.sees(u"Fails, as it should"_s));
        DO(user.sees(u"Stopped"_s) && user.sees(u"Should coupons expire?"_s));
    }

    void givesARejectionsNoteToTheNextDraft()
    {
        Driver &user = *m_user;
        DO(user.click(u"Reject"_s));
        DO(user.fill(u"Reason"_s, u"Say why in a comment"_s));
        DO(user.press(Qt::Key_Return, Qt::ControlModifier));
        SOON(user.isIdle() && user.sees(u"Nothing is drafted yet"_s));
        DO(user.click(u"Draft 3 fixes"_s));
        SOON(user.sees(u"Read the requests"_s));
        DO(user.click(u"Draft"_s));
        SOON(rowsOf(user.find<DiffView>(u"Diff"_s)).contains(u"    return w * h  # as asked"_s));
    }

    void approvesSomeFixes()
    {
        Driver &user = *m_user;
        DO(user.clickItem(u"Findings to fix"_s, u"area"_s));
        DO(user.press(Qt::Key_Space));
        DO(user.click(u"Keep 1 of 2"_s));
        SOON(user.isIdle() && user.sees(u"checked again"_s));
        DO(user.click(u"Approve 1 fix"_s));
        SOON(user.sees(u"You approve exactly this patch"_s));
        DO(user.click(u"Approve"_s));
        SOON(user.isIdle() && user.sees(u"Cycle 2, on the patched code"_s));
        QCOMPARE(m_repository.git({u"status"_s, u"--porcelain"_s}), QByteArray(" M cart.py\n?? tests/test_cart.py\n"));
        DO(user.sees(u"0 fixed"_s) && user.sees(u"3 surviving"_s));
        DO(user.click(u"Confirm"_s));
        DO(user.click(u"Mark fixed"_s));
        SOON(user.isIdle() && user.sees(u"1 fixed"_s) && user.sees(u"2 surviving"_s) && user.sees(u"0 new"_s));
    }

    void undoesTheRound()
    {
        Driver &user = *m_user;
        DO(user.click(u"Undo the round"_s));
        SOON(user.sees(u"tests/test_cart.py"_s));
        DO(user.click(u"Take it back"_s));
        SOON(user.isIdle() && user.sees(u"cycle 1"_s) && user.sees(u"Round 1 of 3"_s));
        QCOMPARE(m_repository.git({u"status"_s, u"--porcelain"_s}), QByteArray());
    }

private:
    ScratchRepository m_repository;
    QString m_model;
    std::optional<Driver> m_user;
    bool m_broken = false;
};

GAVEL_SUITE(MenderPageTest);

} // namespace gavel::test

#include "menderpagetest.moc"
