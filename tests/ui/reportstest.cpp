// SPDX-License-Identifier: MIT
#include "driver.h"
#include "sample.h"
#include "support/suite.h"
#include "workflow/intake/intake.h"
#include "workflow/reports/exports.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QScrollArea>
#include <QScrollBar>
#include <QTreeView>

namespace gavel::test {
namespace {

struct Reviewed : Sample {
    Reviewed() : workspace(Workspace::open(repository.root(), Channel::Script).value())
    {
        std::ignore = runReview(*workspace, {.change = parseRange(u"main..topic"_s),
                                             .reports = {{bugReview, u"bot"_s}, {lint, u"lint"_s}}})
                          .value();
    }

    std::unique_ptr<Workspace> workspace;
};

} // namespace

class ReportsTest : public QObject {
    Q_OBJECT

private slots:
    void copiesAndSavesWhatTheEngineExports()
    {
        const Reviewed sample;
        Driver user;
        DO(user.drop(sample.repository.root()));
        SOON(user.isIdle() && user.window().session().hasReview());
        DO(user.command(u"Export a report"_s));
        DO(user.click(u"Markdown"_s));
        QVERIFY(user.sees(u"says so at its top"_s));
        DO(user.click(u"Copy"_s));
        SOON(user.isIdle());
        QCOMPARE(QApplication::clipboard()->text().toUtf8(),
                 exportReview(*sample.workspace, ExportFormat::Markdown)->bytes);

        const QTemporaryDir folder;
        DO(user.command(u"Export a report"_s));
        DO(user.click(u"SARIF"_s));
        DO(user.click(u"Save"_s));
        DO(user.pickPath(folder.filePath(u"out"_s)));
        SOON(user.isIdle() && user.sees(u"Left out: 1"_s));
        QFile saved(folder.filePath(u"out.sarif"_s));
        QVERIFY(saved.open(QIODevice::ReadOnly));
        QCOMPARE(saved.readAll(), exportReview(*sample.workspace, ExportFormat::Sarif)->bytes);
    }

    void calibrationSortsAndUnfoldsByKeyboard()
    {
        const Reviewed sample;
        Driver user;
        DO(user.drop(sample.repository.root()));
        SOON(user.isIdle() && user.window().session().hasReview());
        user.window().resize(1000, 600);
        DO(user.command(u"Calibration"_s));
        SOON(user.sees(u"50% 1/2"_s) && user.sees(u"Too few to tell"_s) && user.sees(u"unknown"_s));
        const auto *table = user.find<QTreeView>(u"Reviewers and their rules"_s);
        const QAbstractItemModelTester tester(table->model());
        for (const auto *pane : user.front()->findChildren<QScrollArea *>())
            QTRY_COMPARE(pane->verticalScrollBar()->maximum(), 0);
        DO(user.press(Qt::Key_3));
        QCOMPARE(table->model()->index(0, 0).data().toString(), u"bot");
        DO(user.press(Qt::Key_3));
        QCOMPARE(table->model()->index(0, 0).data().toString(), u"lint");
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Right, Qt::Key_Down})
            DO(user.press(key));
        QCOMPARE(table->currentIndex().parent(), table->model()->index(0, 0));
        QVERIFY(user.sees(table->currentIndex().data().toString() + u": 1 finding"_s));
    }
};

GAVEL_SUITE(ReportsTest);

} // namespace gavel::test

#include "reportstest.moc"
