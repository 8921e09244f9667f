// SPDX-License-Identifier: MIT
#include "ledgerbuilder.h"
#include "support/suite.h"

#include <QTest>

namespace gavel::test {

class MatrixTest : public QObject {
    Q_OBJECT

private slots:
    void silenceIsCleanOnlyWithAReason_data()
    {
        QTest::addColumn<Report>("report");
        QTest::addColumn<QString>("covers");
        QTest::addColumn<CellState>("cell");
        QTest::newRow("says nothing") << Report() << QString() << CellState::Unknown;
        QTest::newRow("lists the file") << Report{.examinedPaths = {u"b.py"_s}} << QString() << CellState::Clean;
        QTest::newRow("covers it") << Report() << u"**/*.py"_s << CellState::Clean;
        QTest::newRow("covers others") << Report() << u"web/**"_s << CellState::NotInScope;
        QTest::newRow("failed") << Report{.state = ReportState::Failed} << u"**"_s << CellState::Failed;
        QTest::newRow("known analyser") << Report{.reviewer = u"Ruff"_s, .analyser = true} << QString()
                                        << CellState::Clean;
        QTest::newRow("analyser of another language")
            << Report{.reviewer = u"eslint"_s, .analyser = true} << QString() << CellState::NotInScope;
        QTest::newRow("unknown analyser") << Report{.analyser = true} << QString() << CellState::Unknown;
        QTest::newRow("it reported on the language")
            << Report{.analyser = true, .suffixes = {u"py"_s}} << QString() << CellState::Clean;
    }

    void silenceIsCleanOnlyWithAReason()
    {
        QFETCH(Report, report);
        QFETCH(QString, covers);
        QFETCH(CellState, cell);
        LedgerBuilder ledger({u"b.py"_s});
        if (!covers.isEmpty())
            ledger.add(act::CoverageDeclared{u"bot"_s, {covers}});
        const Review review = ledger.report({}, report).review();
        QCOMPARE(review.matrix.files.first().row.cells.first().state, cell);
        QCOMPARE(review.matrix.files.first().row.status, cell == CellState::Clean ? RowStatus::Clean : RowStatus::Gap);
        QCOMPARE(review.reviewers.first().coverageUnknown, cell == CellState::Unknown);
    }

    void rowGoesFromSingleToOverlapToContradiction()
    {
        LedgerBuilder ledger;
        const auto status = [&] { return ledger.review().matrix.files.first().functions.first().status; };
        ledger.report({finding(u"A"_s, Severity::Major)});
        QCOMPARE(status(), RowStatus::Single);
        ledger.report({finding(u"B"_s, Severity::Minor)}, {.reviewer = u"second"_s});
        QCOMPARE(status(), RowStatus::Overlap);
        ledger.report({}, {.reviewer = u"third"_s, .clearances = {{.reviewer = u"third"_s, .statement = u"A"_s}}});
        QCOMPARE(status(), RowStatus::Contradiction);
        ledger.rule(u"A"_s, {RulingKind::Uphold});
        QCOMPARE(status(), RowStatus::Overlap);
    }

    void findingWithNoPlaceHasARowOfItsOwn()
    {
        const Matrix matrix =
            LedgerBuilder().report({finding(u"A"_s, Severity::Major, EvidenceState::Unlocated)}).review().matrix;
        QVERIFY(matrix.files.last().path.isEmpty());
        QCOMPARE(matrix.files.last().row.cells.first().findings.size(), 1);
        QCOMPARE(matrix.codeFiles, 1);
    }
};

GAVEL_SUITE(MatrixTest);

} // namespace gavel::test

#include "matrixtest.moc"
