// SPDX-License-Identifier: MIT
#include "driver.h"
#include "sample.h"
#include "support/suite.h"

#include "ui/history/standingplot.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QAccessible>
#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlQuery>

namespace gavel::test {
namespace {

bool runOnStore(const QString &root, const QString &statement)
{
    const QString name = u"tampering"_s;
    const auto release = qScopeGuard([&] { QSqlDatabase::removeDatabase(name); });
    QSqlDatabase database = QSqlDatabase::addDatabase(u"QSQLITE"_s, name);
    database.setDatabaseName(root + u"/.git/gavel/store.sqlite"_s);
    return database.open() && QSqlQuery(database).exec(statement);
}

} // namespace

class HistoryPageTest : public QObject {
    Q_OBJECT

private slots:
    void aReviewIsRemovedOnlyOnceTicked()
    {
        const Sample sample;
        Driver user;
        DO(user.startReview(sample.repository.root()));
        SOON(user.isIdle() && user.sees(u"cycle 1"_s));
        DO(user.command(u"Remove old reviews"_s));
        SOON(user.sees(u"Ticked: 0 of 1"_s) && user.sees(u"open now"_s));
        QVERIFY(!user.canClick(u"Remove for good"_s));
        DO(user.fill(u"Tick those unused for so many days"_s, u"0"_s));
        SOON(user.sees(u"Ticked: 1 of 1"_s));
        DO(user.click(u"Remove for good"_s));
        SOON(user.isIdle() && user.sees(u"Removed 1 review and 2 refs"_s) && !user.sees(u"cycle 1"_s));
        QVERIFY(!user.window().session().hasReview());
        SOON(!user.sees(u"Review is gone"_s));
    }

    void theLedgerIsSearchedAndVerified()
    {
        const Sample sample;
        Driver user;
        DO(user.startReview(sample.repository.root()));
        SOON(user.isIdle() && user.sees(u"cycle 1"_s));
        DO(user.command(u"Search the ledger"_s));
        SOON(user.sees(u"Intact"_s) && user.sees(u"Opened cycle 1"_s));
        const QAbstractItemModelTester entries(user.find<QAbstractItemView>(u"History"_s)->model());
        const QAbstractItemModelTester timeline(user.find<QAbstractItemView>(u"Timeline"_s)->model());
        DO(user.fill(u"Search the ledger"_s, u"policy SET"_s));
        SOON(user.sees(u"Set up the review"_s) && !user.sees(u"Opened cycle 1"_s));
        DO(user.fill(u"Search the ledger"_s, u"nothing like this"_s));
        SOON(user.sees(u"No entry matches"_s));
        DO(user.clickItem(u"Timeline"_s, u"Cycle 1"_s));
        SOON(user.sees(u"Opened cycle 1"_s));

        QVERIFY(runOnStore(sample.repository.root(), u"DELETE FROM entries WHERE position = 1"_s));
        DO(user.click(u"Verify the ledger"_s));
        SOON(user.sees(u"The ledger is broken at entry"_s) && user.sees(u"Chain breaks here"_s));
    }

    void thePlotSpeaksAndTakesKeys()
    {
        QList<Milestone> timeline;
        for (int cycle = 1; cycle <= 40; ++cycle)
            timeline.append({.entry = {QString::number(cycle)},
                             .cycle = cycle,
                             .title = u"Cycle %1"_s.arg(cycle),
                             .summary = CycleSummary{.criticals = 1, .minors = cycle}});
        timeline.first().summary.reset();
        StandingPlot plot;
        plot.setTimeline(timeline);
        plot.resize(plot.sizeHint());
        QVERIFY(plot.accessibleDescription().startsWith(
            u"Cycle 1: what stood is unknown. Cycle 2: 3 standing: 1 critical, 2 minor."));

        QString chosen;
        connect(&plot, &StandingPlot::chosen, this, [&](const EntryId &entry) { chosen = entry.hex; });
        const QImage first = plot.grab().toImage();
        QTest::keyClick(&plot, Qt::Key_End);
        QTest::keyClick(&plot, Qt::Key_Left);
        QCOMPARE(chosen, u"39");
        const QAccessibleInterface *spoken = QAccessible::queryAccessibleInterface(&plot);
        QCOMPARE(spoken->role(), QAccessible::Chart);
        QCOMPARE(spoken->text(QAccessible::Value), u"Cycle 39: 40 standing: 1 critical, 39 minor");
        QVERIFY(plot.grab().toImage() != first);
        QTest::mouseClick(&plot, Qt::LeftButton, {}, {plot.width() - 25, plot.height() / 2});
        QCOMPARE(chosen, u"40");
    }
};

GAVEL_SUITE(HistoryPageTest);

} // namespace gavel::test

#include "historytest.moc"
