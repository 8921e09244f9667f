// SPDX-License-Identifier: MIT
#include "driver.h"
#include "specialists.h"
#include "support/suite.h"
#include "ui/matrix/matrixmodel.h"
#include "ui/matrix/matrixview.h"

#include <QAbstractItemModelTester>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace gavel::test {
namespace {

QString nameAt(const QModelIndex &index)
{
    return index.siblingAtColumn(0).data().toString();
}

/// A review with nothing but a matrix, in which every reviewer found every file clean.
Review matrixOf(const QStringList &paths, int reviewers)
{
    Review review;
    for (int at = 0; at < reviewers; ++at)
        review.reviewers.append({.report = {.reviewer = u"reviewer-%1"_s.arg(at)}});
    for (const QString &path : paths)
        review.matrix.files.append(
            {.path = path, .row = {.cells = QList<MatrixCell>(reviewers, {.state = CellState::Clean})}});
    return review;
}

QStringList outlineOf(const MatrixModel &matrix)
{
    QStringList lines;
    for (const QModelIndex &row : matrix.rows())
        lines.append(QString(matrix.nodeAt(row).depth, u' ') + nameAt(row));
    return lines;
}

} // namespace

class MatrixPageTest : public QObject {
    Q_OBJECT

private slots:
    void isWorkedByKeyboardAlone()
    {
        const Specialists suite;
        Driver user;
        DO(suite.openIn(user, {u"mr-robot"_s}) && user.press(Qt::Key_2, Qt::ControlModifier));
        const auto &view = *user.find<MatrixView>(u"Matrix"_s);
        const QAbstractItemModelTester tester(view.model());
        const auto spoken = [&] { return view.currentIndex().data(Qt::AccessibleTextRole).toString(); };
        DO(user.sees(u"Not in scope, never invoked: mr-robot"_s));

        // It opens on the worst row, with both sides of the contradiction.
        DO(user.sees(u"Reviewers disagree about find_order()"_s) && user.sees(u"security-review · SEC-001"_s)
           && user.sees(u"code-review | Cleared"_s));
        DO(user.press(Qt::Key_Right));
        QCOMPARE(spoken(), u"bug-review: clean · No finding in play");
        DO(user.press(Qt::Key_Right) && user.press(Qt::Key_Right) && user.press(Qt::Key_Right));
        QCOMPARE(spoken(), u"quality-review: unknown · Not known to have looked");

        for (int step = 0; step < 7; ++step)
            DO(user.press(Qt::Key_Left));
        QCOMPARE(nameAt(view.currentIndex()), u"shop/");
        QVERIFY(view.isExpanded(view.currentIndex()));
        DO(user.press(Qt::Key_Space) && user.press(Qt::Key_J));
        QCOMPARE(nameAt(view.currentIndex()), u"web/Cart.tsx");
        DO(user.press(Qt::Key_Plus) && user.press(Qt::Key_K));
        QCOMPARE(nameAt(view.currentIndex()), u"find_order()");

        DO(user.press(Qt::Key_F) && user.sees(u"The filter hides 5 of 6 file"_s));
        DO(user.sees(u"rated Critical by security-review; Major by bug-review. It counts once, as Critical."_s));

        DO(user.press(Qt::Key_F) && user.press(Qt::Key_F) && user.sees(u"The filter hides 3 of 6 file"_s));
        QCOMPARE(nameAt(view.currentIndex()), u"coupons.sql");
        DO(user.sees(u"GAP-"_s) && user.press(Qt::Key_Down) && user.press(Qt::Key_Down, Qt::ShiftModifier));
        SOON(user.sees(u"2 rows are selected"_s));
        DO(user.press(Qt::Key_X));
        QCOMPARE(user.find<QPlainTextEdit>(u"Files"_s)->toPlainText(), u"db/orders.sql\ndb/seed[1].sql");
        DO(user.fill(u"Reason"_s, u"Tables only"_s) && user.press(Qt::Key_Return, Qt::ControlModifier));
        SOON(user.isIdle() && user.sees(u"Gaps: 1"_s) && user.sees(u"Explained: 2"_s));
        DO(user.press(Qt::Key_Z, Qt::ControlModifier));
        SOON(user.sees(u"Gaps: 3"_s));

        for (int step = 0; step < 3; ++step)
            DO(user.press(Qt::Key_F, Qt::ShiftModifier));
        DO(user.press(Qt::Key_Slash) && user.press(Qt::Key_F) && user.press(Qt::Key_R) && user.press(Qt::Key_Minus)
           && user.press(Qt::Key_Return));
        DO(user.sees(u"The filter hides 5 of 6 file"_s) && view.hasFocus());
        DO(user.press(Qt::Key_Right) && user.press(Qt::Key_Right) && user.press(Qt::Key_Right));
        QVERIFY(spoken().startsWith(u"frontier: FR-001 · Minor"_s));
        DO(user.press(Qt::Key_Return));
        SOON(user.find(u"Chosen finding"_s) && user.sees(u"frontier | FR-001"_s));
    }

    void leadsFromAGapToItsChallenge()
    {
        const Specialists suite;
        Driver user;
        DO(suite.openIn(user) && user.press(Qt::Key_2, Qt::ControlModifier)
           && user.clickItem(u"Matrix"_s, u"coupons.sql"_s));
        const auto &matrix = *qobject_cast<MatrixModel *>(user.find<MatrixView>(u"Matrix"_s)->model());
        QCOMPARE(matrix.pillOf(matrix.review().findings.constFirst().finding.id).text, u"BUG-001 (Maj)");
        DO(user.click(u"Open the challenge"_s));
        DO(user.find(u"Disputes"_s) && user.sees(u"completeness challenge"_s) && user.canClick(u"db/coupons.sql"_s));
    }

    void nestsFilesInFolders()
    {
        MatrixModel matrix;
        const QAbstractItemModelTester tester(&matrix);
        matrix.setTree(matrixTree(matrixOf({u"a.py"_s,
                                            u"lone/deep/x.py"_s,
                                            u"src/app/a.py"_s,
                                            u"src/app/io/r.py"_s,
                                            u"src/app/io/w.py"_s,
                                            u"src/app/z.py"_s,
                                            u"src.py"_s,
                                            {}},
                                           2),
                                  {}));
        QCOMPARE(outlineOf(matrix),
                 QStringList({u"lone/deep/x.py"_s, u"src/app/"_s, u" io/"_s, u"  r.py"_s, u"  w.py"_s, u" a.py"_s,
                              u" z.py"_s, u"a.py"_s, u"src.py"_s, u"No real file"_s}));
        matrix.setTree(matrixTree(Review(matrix.review()), {.words = {u"W.PY"_s}}));
        QCOMPARE(outlineOf(matrix), QStringList{u"src/app/io/w.py"_s});
        QVERIFY(matrix.hiddenText().contains(u"6 of 7"_s) && matrix.hiddenText().contains(u"name no file"_s));
    }

    void aFoldedFolderLooksNoCleanerThanItsFiles()
    {
        Review review = matrixOf({u"src/a.py"_s, u"src/b.py"_s}, 5);
        review.matrix.files[1].row.cells = {{CellState::Clean},
                                            {CellState::Unknown},
                                            {CellState::Failed},
                                            {CellState::NotInScope},
                                            {CellState::Unknown}};
        review.matrix.files[0].row.cells[4].state = CellState::NotInScope;
        MatrixModel matrix;
        matrix.setTree(matrixTree(review, {}));
        QStringList cells;
        for (int column = 1; column <= 5; ++column)
            cells.append(matrix.index(0, column).data().toString());
        QCOMPARE(cells, QStringList({u"clean"_s, u"1 of 2"_s, u"failed"_s, u"clean"_s, u"unknown"_s}));
    }

    void silencesDifferInWordAndShape()
    {
        Review review = matrixOf({u"a.py"_s}, 4);
        review.matrix.files[0].row.cells = {
            {CellState::Clean}, {CellState::Unknown}, {CellState::Failed}, {CellState::NotInScope}};
        MatrixModel matrix;
        matrix.setTree(matrixTree(review, {}));
        QSet<Mark> marks;
        QSet<QString> words;
        for (int column = 1; column <= 4; ++column) {
            marks.insert(matrix.silenceAt(matrix.index(0, column)).mark);
            words.insert(matrix.index(0, column).data().toString());
        }
        QCOMPARE(marks.size(), 4);
        QCOMPARE(words.size(), 4);
    }

    void keepsItsPlaceAndItsEdgesInALargeChange()
    {
        QStringList paths;
        for (int at = 0; at < 3000; ++at)
            paths.append(u"src/part%1/file%2.py"_s.arg(at / 50).arg(at));
        Review review = matrixOf(paths, 20);
        for (MatrixFile &file : review.matrix.files)
            file.row.status = RowStatus::Gap;
        MatrixModel matrix;
        MatrixView view(&matrix);
        view.resize(900, 400);
        view.show();
        view.setTree(matrixTree(review, {}));
        QVERIFY(!view.isExpanded(matrix.index(0, 0)));

        QTest::keyClick(&view, Qt::Key_Plus);
        QTRY_VERIFY(view.horizontalScrollBar()->isVisible() && view.verticalScrollBar()->isVisible());
        QTest::keyClick(&view, Qt::Key_End);
        for (int step = 0; step < 20; ++step)
            QTest::keyClick(&view, Qt::Key_Right);
        const QString last = nameAt(view.currentIndex());
        const QRect cell = view.visualRect(view.currentIndex());
        QCOMPARE(view.currentIndex().column(), 20);
        QVERIFY(view.horizontalScrollBar()->value() > 0);
        QVERIFY(view.viewport()->rect().contains(cell.adjusted(0, 0, 0, -1)));
        QCOMPARE(view.indexAt(cell.center()).column(), 20);
        QTest::keyClick(&view, Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(matrix.gapsIn(view.chosenRows()).size(), 3000);

        view.setTree(matrixTree(review, {}));
        QCOMPARE(nameAt(view.currentIndex()), last);
        QCOMPARE(view.visualRect(view.currentIndex()), cell);
        QCOMPARE(view.chosenRows().size(), matrix.rows().size());
        for (const int scrolled : {0, 300}) {
            view.horizontalScrollBar()->setValue(scrolled);
            QCOMPARE(view.indexAt({20, cell.center().y()}).data().toString(), last);
            QCOMPARE(view.indexAt({view.viewport()->width() - 20, cell.center().y()}).data().toString(), u"Gap");
        }
    }
};

GAVEL_SUITE(MatrixPageTest);

} // namespace gavel::test

#include "matrixpagetest.moc"
