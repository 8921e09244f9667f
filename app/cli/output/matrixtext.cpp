// SPDX-License-Identifier: MIT
#include "console.h"
#include "model/labels.h"
#include "model/tr.h"
#include "text.h"

namespace gavel::cli {
namespace {

QString cellText(const MatrixCell &cell, const Review &review)
{
    constexpr qsizetype shown = 2;
    if (cell.state == CellState::NotInScope)
        return u"-"_s;
    if (cell.state != CellState::Findings)
        return cell.clearances.isEmpty() ? label(cell.state) : Tr::tr("cleared");
    QStringList findings;
    for (const FindingId &id : cell.findings.mid(0, shown))
        findings.append(u"%1 (%2)"_s.arg(review.finding(id)->label, label(review.finding(id)->severity).left(3)));
    if (cell.findings.size() > shown)
        findings.append(u"+%1"_s.arg(cell.findings.size() - shown));
    return findings.join(u' ');
}

QStringList rowText(const QString &name, const MatrixRow &row, const Review &review)
{
    QStringList columns{name};
    for (const MatrixCell &cell : row.cells)
        columns.append(cellText(cell, review));
    return columns << label(row.status);
}

} // namespace

QStringList matrixText(const Review &review, const QList<MatrixFile> &files)
{
    QStringList header{Tr::tr("File and function")};
    for (const ReviewerState &reviewer : review.reviewers)
        header.append(reviewer.report.reviewer);
    QList<QStringList> rows{header << Tr::tr("Status")};

    const Matrix &matrix = review.matrix;
    for (const MatrixFile &file : files) {
        const QString name = file.path.isEmpty() ? Tr::tr("(no such place)") : file.path;
        rows.append(file.functions.isEmpty() ? rowText(name, file.row, review) : QStringList{name, {}});
        for (const MatrixRow &row : file.functions)
            rows.append(
                rowText(u"  "_s + (row.function.isEmpty() ? Tr::tr("(outside functions)") : row.function + u"()"_s),
                        row, review));
    }
    const QStringList totals{Tr::tr("%n overlap(s)", nullptr, matrix.count(RowStatus::Overlap)),
                             Tr::tr("%n contradiction(s)", nullptr, matrix.count(RowStatus::Contradiction)),
                             Tr::tr("%n gap(s)", nullptr, matrix.count(RowStatus::Gap)),
                             Tr::tr("coverage %1%").arg(matrix.coveragePercent())};
    QStringList lines =
        files.isEmpty() && !matrix.files.isEmpty() ? QStringList{Tr::tr("No row has that status.")} : table(rows, 0);
    return lines << QString() << totals.join(u" · "_s)
                 << Tr::tr("A dash is outside that reviewer's scope. To read a finding: gavel show ID");
}

} // namespace gavel::cli
