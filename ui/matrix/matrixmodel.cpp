// SPDX-License-Identifier: MIT
#include "ui/matrix/matrixmodel.h"

#include "model/labels.h"
#include "model/text.h"
#include "model/tr.h"
#include "ui/theme/pills.h"
#include "ui/theme/titles.h"

namespace gavel {

QString sightOf(const Voice &voice, const QString &path)
{
    if (voice.seenPaths.contains(path))
        return Tr::tr("Seen in full");
    if (voice.handedPaths.contains(path))
        return Tr::tr("Handed over, but not answered in full");
    return voice.readPaths.contains(path) ? Tr::tr("Opened with tools") : Tr::tr("Not shown");
}

// An index's internal id is 0 for a file, and for a function its file's row plus one.

void MatrixModel::setReview(const Review &review, std::optional<RowStatus> only)
{
    beginResetModel();
    m_review = review;
    m_files.clear();
    for (MatrixFile file : review.matrix.files) {
        if (only)
            file.functions.removeIf([&](const MatrixRow &row) { return row.status != *only; });
        if (!only || file.row.status == *only || !file.functions.isEmpty())
            m_files.append(file);
    }
    endResetModel();
}

const MatrixFile &MatrixModel::fileAt(const QModelIndex &index) const
{
    return m_files[index.parent().isValid() ? index.parent().row() : index.row()];
}

const MatrixRow &MatrixModel::rowAt(const QModelIndex &index) const
{
    return index.parent().isValid() ? fileAt(index).functions[index.row()] : fileAt(index).row;
}

QString MatrixModel::nameAt(const QModelIndex &index) const
{
    if (!index.parent().isValid())
        return fileAt(index).path.isEmpty() ? Tr::tr("No real file") : fileAt(index).path;
    return rowAt(index).function.isEmpty() ? Tr::tr("outside any function") : rowAt(index).function + u"()"_s;
}

const MatrixCell *MatrixModel::cellAt(const QModelIndex &index) const
{
    return reviewerAt(index.column()) ? &rowAt(index).cells[index.column() - 1] : nullptr;
}

const ReviewerState *MatrixModel::reviewerAt(int column) const
{
    return column >= 1 && column <= m_review.reviewers.size() ? &m_review.reviewers[column - 1] : nullptr;
}

QList<Pill> MatrixModel::pillsOf(const MatrixCell &cell) const
{
    QList<Pill> pills;
    for (const FindingId &id : cell.findings) {
        const FindingState &state = *m_review.finding(id);
        const Claim &claim = state.finding.claim;
        Pill pill = pillFor(state.severity);
        pill.text = claim.sourceId.isEmpty() && !claim.ruleId.isEmpty() ? claim.ruleId.right(24) : state.label;
        if (!state.inPlay())
            pill = {pill.text, Tone::Neutral, Mark::Dash};
        pills.append(pill);
    }
    return pills;
}

Pill MatrixModel::shortfallAt(int column) const
{
    const ReportState state = reviewerAt(column)->report.state;
    Pill pill = pillFor(state == ReportState::Complete ? ReportState::Failed : state);
    pill.text = pill.text.toLower();
    return pill;
}

QModelIndex MatrixModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, static_cast<quintptr>(parent.row()) + 1)
                                         : QModelIndex();
}

QModelIndex MatrixModel::parent(const QModelIndex &child) const
{
    return child.internalId() == 0 ? QModelIndex() : createIndex(static_cast<int>(child.internalId()) - 1, 0);
}

int MatrixModel::rowCount(const QModelIndex &parent) const
{
    if (!parent.isValid())
        return m_files.size();
    return parent.column() == 0 && parent.internalId() == 0 ? m_files[parent.row()].functions.size() : 0;
}

int MatrixModel::columnCount(const QModelIndex &) const
{
    return m_review.reviewers.size() + 2;
}

QString MatrixModel::textAt(const QModelIndex &index) const
{
    const MatrixCell *cell = cellAt(index);
    if (!cell)
        return index.column() == 0 ? nameAt(index) : label(rowAt(index).status);
    QStringList lines;
    for (const FindingId &id : cell->findings) {
        const FindingState &state = *m_review.finding(id);
        lines.append(
            dotted({state.label, label(state.severity), label(state.status), plainTitle(state.finding.claim.title)}));
    }
    if (!lines.isEmpty())
        return lines.join(u'\n');
    return cell->state == CellState::Failed ? shortfallAt(index.column()).text : label(cell->state);
}

QVariant MatrixModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::DisplayRole || role == Qt::AccessibleTextRole)
        return visibleText(textAt(index));
    if (role != Qt::ToolTipRole)
        return {};
    const ReviewerState *reviewer = reviewerAt(index.column());
    if (!reviewer || !reviewer->report.voice)
        return plainTip(textAt(index));
    return plainTip(dotted({reviewer->report.reviewer, sightOf(*reviewer->report.voice, fileAt(index).path)}) + u'\n'
                    + textAt(index));
}

QVariant MatrixModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (const ReviewerState *reviewer = reviewerAt(section); reviewer && role == Qt::ToolTipRole) {
        QString tip = dotted({reviewer->report.reviewer, standingOf(*reviewer).text});
        if (const std::optional<Voice> &voice = reviewer->report.voice)
            tip += u'\n'
                   + dotted({voice->model,
                             Tr::tr("saw %1 of %n file(s) in full", nullptr, voice->handedPaths.size())
                                 .arg(voice->seenPaths.size()),
                             voice->readPaths.isEmpty() ? QString()
                                                        : Tr::tr("opened %1 more").arg(voice->readPaths.size())});
        return plainTip(tip);
    }
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    if (const ReviewerState *reviewer = reviewerAt(section))
        return visibleText(reviewer->report.reviewer);
    return section == 0 ? Tr::tr("File and function") : Tr::tr("Status");
}

} // namespace gavel
