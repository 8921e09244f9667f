// SPDX-License-Identifier: MIT
#include "driver.h"
#include "sample.h"
#include "support/suite.h"
#include "ui/diff/diffview.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTextBlock>

namespace gavel::test {

/// The ways in for reports and changes, and the ways to put a report right.
class IntakeTest : public QObject {
    Q_OBJECT

private slots:
    void previewsAFolderBeforeTakingIt()
    {
        const Sample sample;
        const QString folder =
            QFileInfo(sample.repository.saveOutside(u"out/one.txt"_s, "cart.py:2:1: warning: Unused name [W1]\n"))
                .path();
        std::ignore = sample.repository.saveOutside(u"out/notes.txt"_s, "Buy milk.\n");
        Driver user;
        DO(user.startReview(sample.repository.root()) && user.drop(folder));
        SOON(user.sees(u"1 finding from one"_s) && user.sees(u"notes.txt"_s));
        QVERIFY(user.window().session().review().findings.isEmpty());
        DO(user.click(u"Take them in"_s));
        SOON(user.window().session().review().findings.size() == 1);
        QVERIFY(!user.window().session().review().reviewer(u"notes"_s));
    }

    void takesAPastedReportAndAsksWhereItRan()
    {
        const ScratchRepository repository;
        repository.branchOff({}, {{u"api/util.py"_s, "one = 1\n"}, {u"jobs/util.py"_s, "one = 1\n"}});
        Driver user;
        DO(user.startReview(repository.root()));
        QApplication::clipboard()->setText(u"util.py:1:1: error: Unused name [W1]\n"_s);
        DO(user.press(Qt::Key_V, Qt::ControlModifier) && user.fill(u"Reviewer"_s, u"lint"_s)
           && user.click(u"Take it in"_s));
        SOON(user.sees(u"Where did lint run?"_s));
        DO(user.press(Qt::Key_Down) && user.click(u"Use this folder"_s));
        SOON(user.sees(u"jobs/util.py:1"_s));
    }

    void addsAFindingOnTheSelectedLines()
    {
        const ScratchRepository repository;
        repository.branchOff({}, {{u"a.py"_s, "one = 1\ntwo = 2\nsix = 6\n"}});
        Driver user;
        DO(user.startReview(repository.root()));
        SOON(user.find<DiffView>(u"Diff"_s) && user.find<DiffView>(u"Diff"_s)->rowCount() >= 3);
        DiffView *diff = user.find<DiffView>(u"Diff"_s);
        const int last = diff->rowCount() - 1;
        QTest::mouseClick(diff->viewport(), Qt::LeftButton, {}, diff->rowRect(last - 1).center());
        QTest::mouseClick(diff->viewport(), Qt::LeftButton, Qt::ShiftModifier, diff->rowRect(last).center());
        DO(user.press(Qt::Key_I) && user.fill(u"Title"_s, u"Counts by twos"_s));
        QCOMPARE(user.find<QLineEdit>(u"Place"_s)->text(), u"a.py:2-3");
        DO(user.press(Qt::Key_Return));
        SOON(user.isIdle() && user.sees(u"Counts by twos"_s) && user.sees(u"Request changes"_s));
    }

    void opensTheOriginalThenPlacesJoinsAndSplits()
    {
        const Sample sample;
        Driver user;
        DO(user.startReview(sample.repository.root()) && user.drop(sample.bugReview));
        SOON(user.isIdle() && user.sees(u"2 clusters"_s));
        DO(user.clickItem(u"Findings"_s, u"Refuted"_s) && user.press(Qt::Key_O));
        SOON(user.find<QPlainTextEdit>(u"Original report"_s));
        QVERIFY(user.find<QPlainTextEdit>(u"Original report"_s)->textCursor().block().text().contains(u"BUG-002"));
        DO(user.press(Qt::Key_Escape));
        SOON(user.isIdle());

        const Review &review = user.window().session().review();
        const QString path = review.findings.first().finding.evidence.anchor->path;
        DO(user.click(u"Correct the place"_s) && user.fill(u"Place"_s, path + u":1"_s) && user.press(Qt::Key_Return));
        SOON(user.isIdle() && user.sees(u"A person chose this place."_s) && user.sees(u"0 refuted"_s));

        DO(user.command(u"Join with"_s) && user.fill(u"Which finding is the same problem?"_s, path)
           && user.press(Qt::Key_Return));
        SOON(user.isIdle() && user.sees(u"1 cluster "_s));
        DO(user.click(u"Split off"_s));
        SOON(user.isIdle() && user.sees(u"2 clusters"_s));
    }

    void reviewsAFileWithNoRepository_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("heading");
        QTest::newRow("document") << u"plan.md"_s << "# Plan\n"_ba << u"one document"_s;
        QTest::newRow("patch") << u"x.patch"_s << "--- a/a.py\n+++ b/a.py\n@@ -1 +1 @@\n-a\n+b\n"_ba
                               << u"a patch file"_s;
    }

    void reviewsAFileWithNoRepository()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, content);
        QFETCH(QString, heading);
        const ScratchRepository beside;
        Driver user;
        DO(user.click(u"Open a file"_s) && user.pickPath(beside.saveOutside(name, content))
           && user.click(u"Start the review"_s));
        SOON(user.isIdle() && user.sees(name + u" | "_s + heading));
    }
};

GAVEL_SUITE(IntakeTest);

} // namespace gavel::test

#include "intaketest.moc"
