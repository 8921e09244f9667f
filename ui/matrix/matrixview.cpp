// SPDX-License-Identifier: MIT
#include "ui/matrix/matrixview.h"

#include "model/tr.h"
#include "ui/matrix/matrixheader.h"
#include "ui/matrix/matrixmodel.h"
#include "ui/theme/pills.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace gavel {
namespace {

/// With more files than this, a folder starts folded unless reviewers meet in it.
constexpr int mostFilesUnfolded = 60;

/// The view paints whole rows itself, and needs only their height.
class RowHeight : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return {0, controlHeight() + 4};
    }
};

/// Qt widens each range to its row by merging it with all before it, which takes seconds for thousands of files.
class WholeRows : public QItemSelectionModel {
public:
    using QItemSelectionModel::QItemSelectionModel;
    using QItemSelectionModel::select;

    void select(const QItemSelection &selection, SelectionFlags command) override
    {
        if (!command.testFlag(Rows))
            return QItemSelectionModel::select(selection, command);
        const int last = model()->columnCount() - 1;
        QItemSelection rows;
        for (const QItemSelectionRange &range : selection) {
            if (range.isValid())
                rows.select(range.topLeft().sibling(range.top(), 0), range.topLeft().sibling(range.bottom(), last));
        }
        QItemSelectionModel::select(rows, command.setFlag(Rows, false));
    }
};

} // namespace

MatrixView::MatrixView(MatrixModel *matrix) : m_matrix(matrix), m_header(new MatrixHeader(matrix))
{
    setHeader(m_header);
    setModel(matrix);
    setSelectionModel(new WholeRows(matrix, this));
    setItemDelegate(new RowHeight(this));
    setAccessibleName(Tr::tr("Matrix"));
    setAccessibleDescription(Tr::tr("Arrows move, Shift and arrows select, Space folds, Enter opens."));
    setFrameShape(QFrame::NoFrame);
    setUniformRowHeights(true);
    setIndentation(0);
    setExpandsOnDoubleClick(false);
    setSelectionMode(ExtendedSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollMode(ScrollPerPixel);
    connect(this, &QTreeView::doubleClicked, this, [this](const QModelIndex &index) {
        if (index.column() > 0 || !m_matrix->hasChildren(index))
            open(index);
    });
    const auto noteFold = [this](const QModelIndex &index) {
        (m_filter.isSet() ? m_filteredFolds : m_folds)[m_matrix->nodeAt(index).key] = isExpanded(index);
    };
    connect(this, &QTreeView::expanded, this, noteFold);
    connect(this, &QTreeView::collapsed, this, noteFold);
}

void MatrixView::setTree(MatrixTree tree)
{
    const bool sameRows = tree.filter.status == m_filter.status && tree.filter.words == m_filter.words;
    const QModelIndex current = currentIndex();
    const QString key = current.isValid() ? m_matrix->nodeAt(current).key : u"//"_s;
    const QPoint scrolled(horizontalScrollBar()->value(), verticalScrollBar()->value());
    QSet<QString> chosen;
    for (const QModelIndex &row : chosenRows())
        chosen.insert(m_matrix->nodeAt(row).key);
    if (!sameRows)
        m_filteredFolds.clear();

    m_filter = tree.filter;
    m_matrix->setTree(std::move(tree));
    restoreFolds();
    m_needs.clear();
    for (int column = 1; column < statusColumn(); ++column)
        m_needs.append(needsOf(*m_matrix, column));
    fitColumns();
    restoreChoice(key, std::clamp(current.column(), 0, statusColumn()), chosen);
    if (sameRows && m_matrix->nodeAt(currentIndex()).key == key) {
        horizontalScrollBar()->setValue(scrolled.x());
        verticalScrollBar()->setValue(scrolled.y());
    }
}

void MatrixView::goTo(const QString &key)
{
    const QModelIndexList rows = m_matrix->rows();
    const auto found =
        std::ranges::find(rows, key, [this](const QModelIndex &row) { return m_matrix->nodeAt(row).key; });
    if (found == rows.end())
        return;
    setCurrentIndex(*found);
    scrollTo(*found);
}

void MatrixView::forget()
{
    m_folds.clear();
    m_filteredFolds.clear();
    m_matrix->setTree({});
    m_needs.clear();
}

void MatrixView::setAllUnfolded(bool unfolded)
{
    for (const QModelIndex &row : m_matrix->rows())
        (m_filter.isSet() ? m_filteredFolds : m_folds)[m_matrix->nodeAt(row).key] = unfolded;
    const QSignalBlocker unnoted(this);
    if (unfolded) {
        expandAll();
    } else {
        collapseAll();
        setCurrentIndex(shownFor(currentIndex().siblingAtColumn(0)).siblingAtColumn(currentIndex().column()));
    }
    scrollTo(currentIndex());
}

void MatrixView::restoreFolds()
{
    const QSignalBlocker unnoted(this);
    // While a layout is pending, unfolding a row costs next to nothing.
    scheduleDelayedItemsLayout();
    const QHash<QString, bool> &folds = m_filter.isSet() ? m_filteredFolds : m_folds;
    const bool foldersOpen = m_filter.isSet() || m_matrix->nodeAt({}).files <= mostFilesUnfolded;
    for (const QModelIndex &row : m_matrix->rows()) {
        const MatrixNode &node = m_matrix->nodeAt(row);
        const bool telling = node.row.status >= RowStatus::Overlap || (node.kind == MatrixLevel::Folder && foldersOpen);
        if (!node.children.isEmpty() && folds.value(node.key, telling))
            expand(row);
    }
}

void MatrixView::restoreChoice(const QString &current, int column, const QSet<QString> &chosen)
{
    QModelIndex same;
    QItemSelection selection;
    for (const QModelIndex &row : m_matrix->rows()) {
        const QString &key = m_matrix->nodeAt(row).key;
        if (key == current)
            same = row;
        if (!chosen.contains(key) || shownFor(row) != row)
            continue;
        // Neighbours share a range, as a selection of thousands of ranges is slow.
        QModelIndex top = row;
        if (!selection.isEmpty() && selection.constLast().bottom() + 1 == row.row()
            && selection.constLast().parent() == row.parent())
            top = selection.takeLast().topLeft();
        selection.select(top, row.siblingAtColumn(statusColumn()));
    }
    const QModelIndex row = shownFor(same.isValid() ? same : worstRow());
    selectionModel()->setCurrentIndex(row.siblingAtColumn(column),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    if (same.isValid() && chosen.size() > 1 && !selection.isEmpty())
        selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

QModelIndex MatrixView::shownFor(const QModelIndex &row) const
{
    QModelIndex shown = row;
    for (QModelIndex above = row.parent(); above.isValid(); above = above.parent()) {
        if (!isExpanded(above))
            shown = above;
    }
    return shown;
}

QModelIndex MatrixView::worstRow() const
{
    QModelIndex worst;
    for (const QModelIndex &row : m_matrix->rows()) {
        const RowStatus status = m_matrix->nodeAt(row).row.status;
        const RowStatus soFar = m_matrix->nodeAt(worst).row.status;
        if (!worst.isValid() || status > soFar || (status == soFar && row.parent() == worst))
            worst = row;
    }
    return worst;
}

QModelIndexList MatrixView::chosenRows() const
{
    QModelIndexList rows;
    for (const QItemSelectionRange &range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.append(m_matrix->index(row, 0, range.parent()));
    }
    return rows;
}

int MatrixView::statusColumn() const
{
    return m_matrix->columnCount() - 1;
}

void MatrixView::fitColumns()
{
    int status = 0;
    for (const RowStatus each :
         {RowStatus::Contradiction, RowStatus::Overlap, RowStatus::NotCode, RowStatus::Explained})
        status = std::max(status, pillSize(pillFor(each)).width() + 24);
    const int names = std::clamp(viewport()->width() / 5, 12 * lineHeight(Face::Body), 20 * lineHeight(Face::Body));
    int spare = viewport()->width() - status - names;
    int wanted = 0;
    QList<ColumnNeeds> needs = m_needs;
    for (int at = 0; at < needs.size(); ++at) {
        needs[at].least = std::max(needs[at].least, m_header->leastWidth(at + 1));
        needs[at].wanted = std::max(needs[at].wanted, m_header->fullWidth(at + 1));
        spare -= needs[at].least;
        wanted += std::max(0, needs[at].wanted - needs[at].least);
    }
    const int shared = std::clamp(spare, 0, wanted);
    int left = viewport()->width() - status;
    for (int at = 0; at < needs.size(); ++at) {
        const int more = std::max(0, needs[at].wanted - needs[at].least);
        setColumnWidth(at + 1, needs[at].least + (more * shared / std::max(1, wanted)));
        left -= columnWidth(at + 1);
    }
    setColumnWidth(0, std::max(names, left));
    setColumnWidth(statusColumn(), status);
    m_header->fitHeight();
    updateGeometries();
}

QRect MatrixView::visualRect(const QModelIndex &index) const
{
    QRect rect = QTreeView::visualRect(index);
    if (rect.isValid())
        rect.moveLeft(m_header->leftOf(index.column()));
    return rect;
}

QModelIndex MatrixView::indexAt(const QPoint &point) const
{
    const QModelIndex index = QTreeView::indexAt(point);
    if (point.x() < columnWidth(0))
        return index.siblingAtColumn(0);
    return point.x() >= m_header->leftOf(statusColumn()) ? index.siblingAtColumn(statusColumn()) : index;
}

void MatrixView::scrollTo(const QModelIndex &index, ScrollHint hint)
{
    QScrollBar *bar = horizontalScrollBar();
    const int before = bar->value();
    QTreeView::scrollTo(index, hint);
    bar->setValue(before);
    if (!m_matrix->cellAt(index))
        return;
    const int left = columnViewportPosition(index.column());
    const int overhang = left + columnWidth(index.column()) - m_header->leftOf(statusColumn());
    bar->setValue(before + std::min(std::max(0, overhang), left - columnWidth(0)));
}

void MatrixView::scrollContentsBy(int dx, int dy)
{
    QTreeView::scrollContentsBy(dx, dy);
    if (dx != 0) {
        viewport()->update();
        m_header->viewport()->update();
    }
}

bool MatrixView::isBlank(const QModelIndex &index) const
{
    return isExpanded(index.siblingAtColumn(0)) && m_matrix->hasChildren(index.siblingAtColumn(0));
}

void MatrixView::drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const QModelIndex first = index.siblingAtColumn(0);
    const MatrixNode &node = m_matrix->nodeAt(first);
    const QRect band(0, option.rect.y(), viewport()->width(), option.rect.height());
    const auto rectOf = [&](int column) {
        return QRect(m_header->leftOf(column), band.y(), columnWidth(column), band.height());
    };
    const bool chosen = selectionModel()->isSelected(first);
    const bool blank = isBlank(first);
    const Tone unchosen = blank && node.kind == MatrixLevel::Folder ? Tone::Pane : Tone::Background;
    const QColor ground = colour(chosen ? Tone::Selection : unchosen);

    painter->fillRect(band, ground);
    for (int column = 1; column < statusColumn() && !blank; ++column) {
        if (rectOf(column).intersects(band))
            paintReviewerCell(*painter, rectOf(column), *m_matrix, first.siblingAtColumn(column));
    }
    const QRect names = rectOf(0);
    const QRect status = rectOf(statusColumn());
    painter->fillRect(names, ground);
    painter->fillRect(status, ground);
    paintNameCell(*painter, blank ? QRect(names.topLeft(), status.bottomLeft()) : names, *m_matrix, first, blank);
    if (!blank || (node.kind == MatrixLevel::File && node.gaps > 0))
        paintStatusCell(*painter, status, node.row.status);
    if (horizontalOffset() > 0 && !blank)
        painter->fillRect(names.right(), band.y(), 1, band.height(), controlOutline());
    if (horizontalOffset() < horizontalScrollBar()->maximum())
        painter->fillRect(status.left(), band.y(), 1, band.height(), controlOutline());
    paintHairlines(*painter, band, Qt::BottomEdge);
    if (chosen)
        painter->fillRect(0, band.y(), 3, band.height(), colour(hasFocus() ? Tone::Accent : Tone::Muted));
    if (const QModelIndex current = currentIndex(); hasFocus() && current.siblingAtColumn(0) == first)
        paintFocusRing(*painter, rectOf(current.column()).adjusted(current.column() == 0 ? 5 : 1, 1, -1, -2), 4);
}

QRegion MatrixView::visualRegionForSelection(const QItemSelection &) const
{
    return viewport()->rect();
}

void MatrixView::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTreeView::currentChanged(current, previous);
    viewport()->update();
}

void MatrixView::resizeEvent(QResizeEvent *event)
{
    QTreeView::resizeEvent(event);
    fitColumns();
}

void MatrixView::stepSideways(int columns)
{
    const QModelIndex current = currentIndex();
    if (const QModelIndex next = current.siblingAtColumn(current.column() + columns); next.isValid())
        selectionModel()->setCurrentIndex(next, QItemSelectionModel::NoUpdate);
    else if (columns < 0 && isBlank(current))
        collapse(current);
    else if (columns < 0 && current.parent().isValid())
        setCurrentIndex(current.parent());
}

void MatrixView::keyPressEvent(QKeyEvent *event)
{
    const QModelIndex current = currentIndex();
    const QModelIndex first = current.siblingAtColumn(0);
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        stepSideways(key == Qt::Key_Right ? 1 : -1);
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        setAllUnfolded(key != Qt::Key_Minus);
    else if (key == Qt::Key_Space && !event->modifiers().testFlag(Qt::ControlModifier))
        setExpanded(first, !isExpanded(first));
    else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && current.isValid())
        open(current);
    else
        QTreeView::keyPressEvent(event);
}

void MatrixView::mouseReleaseEvent(QMouseEvent *event)
{
    QTreeView::mouseReleaseEvent(event);
    const QModelIndex index = indexAt(event->pos());
    if (!index.isValid() || event->button() != Qt::LeftButton || event->modifiers() != Qt::NoModifier
        || selectionModel()->selection().size() > 1 || selectionModel()->selection().value(0).height() > 1)
        return;
    if (index.column() == 0)
        setExpanded(index, !isExpanded(index));
    const MatrixCell *cell = m_matrix->cellAt(index);
    if (!cell || isBlank(index))
        return;
    if (const FindingId hit = findingAt(event->pos(), visualRect(index), *m_matrix, *cell); !hit.isNull())
        emit findingChosen(hit);
}

void MatrixView::open(const QModelIndex &index)
{
    const QModelIndex first = index.siblingAtColumn(0);
    if (const MatrixCell *cell = m_matrix->cellAt(index); cell && !cell->findings.isEmpty())
        emit findingChosen(FindingId(cell->findings.constFirst()));
    else if (m_matrix->nodeAt(index).kind == MatrixLevel::Folder)
        setExpanded(first, !isExpanded(first));
    else
        emit rowChosen(index);
}

} // namespace gavel
