// SPDX-License-Identifier: MIT
#include "driver.h"
#include "support/scratchrepository.h"
#include "support/suite.h"
#include "ui/session/derivation.h"
#include "workflow/intake/intake.h"
#include "workflow/registry/registry.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QSemaphore>

#include <atomic>

namespace gavel::test {
namespace {

constexpr int results = 1100;

QByteArray code()
{
    QByteArray lines;
    for (int line = 1; line <= results; ++line)
        lines += "value_" + QByteArray::number(line) + " = 1\n";
    return lines;
}

QByteArray largeSarif()
{
    const QString result = uR"({"ruleId": "R%1", "level": "warning", "message": {"text": "Problem %1"},
        "locations": [{"physicalLocation": {"artifactLocation": {"uri": "src/a.py"}, "region": {"startLine": %1}}}]})"_s;
    QStringList all;
    for (int line = 1; line <= results; ++line)
        all.append(result.arg(line));
    return uR"({"version": "2.1.0", "runs": [{"tool": {"driver": {"name": "lint"}}, "results": [%1]}]})"_s
        .arg(all.join(u','))
        .toUtf8();
}

} // namespace

/// The pages of a review that is large enough for them to be made on another thread.
class LargePagesTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheNewestWorkIsShown()
    {
        QSemaphore release;
        std::atomic<int> ran = 0;
        Errands errands;
        QList<int> shown;
        Derivation<int> derivation(errands, this, [&](int value) { shown.append(value); });
        const auto work = [&](int value) {
            return [&, value] {
                release.acquire();
                ++ran;
                return value;
            };
        };
        for (const int value : {1, 2, 3})
            derivation.request(true, work(value));
        QVERIFY(derivation.isPending());
        release.release(2);
        QTRY_VERIFY(!derivation.isPending());
        QCOMPARE(shown, QList{3});
        QCOMPARE(ran, 2);

        derivation.request(true, work(4));
        derivation.request(false, [] { return 5; });
        QCOMPARE(shown, QList({3, 5}));
        derivation.request(true, work(6));
        release.release(2);
        QTRY_VERIFY(!derivation.isPending());
        QCOMPARE(shown, QList({3, 5, 6}));
    }

    void theyFillInAndTakeKeys()
    {
        const ScratchRepository repository;
        repository.branchOff({}, {{u"src/a.py"_s, code()}, {u"src/b.sql"_s, "SELECT 1;\n"}});
        GAVEL_VERIFY_OK(runReview(*Workspace::open(repository.root(), Channel::Script).value(),
                                  {.change = parseRange(u"main..topic"_s),
                                   .reports = {{repository.saveOutside(u"lint.sarif"_s, largeSarif()), u"lint"_s}}}));
        Driver user;
        user.window().session().open(repository.root());
        SOON(user.isIdle() && isLarge(user.window().session().review()));

        DO(user.command(u"Explain gaps"_s));
        SOON(user.sees(u"src/b.sql"_s) && user.find(u"Files"_s));
        DO(user.press(Qt::Key_Escape));
        SOON(user.isIdle());
        DO(user.type(u"/R1100"_s));
        SOON(user.sees(u"Nothing passes the filter."_s));
        DO(user.click(u"Clear the filter"_s) && user.clickItem(u"Matrix"_s, u"a.py"_s));
        SOON(user.sees(u"The diff shows 1088 more findings."_s));

        DO(user.command(u"Final report"_s));
        SOON(user.sees(u"TOP FINDINGS"_s));
        DO(user.click(u"Copy"_s) && user.press(Qt::Key_Escape));
        QCOMPARE(QApplication::clipboard()->text(), finalReportText(user.window().session().englishReview()));

        DO(user.press(Qt::Key_4, Qt::ControlModifier));
        const auto rows = [&] {
            const auto *list = user.find<QAbstractItemView>(u"Findings to fix"_s);
            return list ? list->model()->rowCount() : 0;
        };
        SOON(rows() == results);
        const QAbstractItemModelTester tester(user.find<QAbstractItemView>(u"Findings to fix"_s)->model());
        DO(user.type(u"a"_s) && user.canClick(u"Draft 1100 fixes"_s));
        DO(user.press(Qt::Key_End) && user.press(Qt::Key_Space) && user.canClick(u"Draft 1099 fixes"_s));

        // The ticks outlast a new listing.
        DO(user.command(u"I have read this change"_s) && user.press(Qt::Key_Return, Qt::ControlModifier));
        SOON(user.isIdle() && user.window().session().review().reviewers.size() == 2);
        SOON(user.canClick(u"Draft 1099 fixes"_s));
    }
};

GAVEL_SUITE(LargePagesTest);

} // namespace gavel::test

#include "largepagestest.moc"
