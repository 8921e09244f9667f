// SPDX-License-Identifier: MIT
#include "ui/matrix/matrixview.h"

#include "model/labels.h"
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

constexpr int margin = 12;
constexpr int pillGap = 4;

/// The view paints whole rows itself, and needs only their height.
class RowHeight : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return {0, controlHeight() + 6};
    }
};

/// The places of those pills that fit, leaving room to count the rest.
QList<QRect> placePills(const QRect &cell, const QList<Pill> &pills)
{
    QList<QRect> places;
    int x = cell.x() + marginIn(cell);
    for (const Pill &pill : pills) {
        const int room = cell.right() - x - (places.size() + 1 < pills.size() ? 26 : 2);
        const int width = pillSize(pill).width();
        if (width > room && !places.isEmpty())
            break;
        places.append({x, cell.y(), std::min(width, room), cell.height()});
        x += places.constLast().width() + pillGap;
    }
    return places;
}

/// A narrow cell has no room for names, so one pill gives the worst severity and the number.
QList<Pill> fitted(const QRect &cell, const QList<Pill> &pills)
{
    if (!isNarrow(cell) || pills.isEmpty())
        return pills;
    return {{QString::number(pills.size()), pills.constFirst().tone, pills.constFirst().mark}};
}

void paintFindings(QPainter &painter, const QRect &cell, const QList<Pill> &pills)
{
    const QList<QRect> places = placePills(cell, pills);
    for (qsizetype index = 0; index < places.size(); ++index)
        paintPill(painter, places[index], pills[index]);
    if (const qsizetype more = pills.size() - places.size(); more > 0)
        paintText(painter, QRect(QPoint(places.constLast().right() + pillGap, cell.y()), cell.bottomRight()),
                  u"+%1"_s.arg(more), Face::Small, Tone::Muted);
}

void paintEmptyCell(QPainter &painter, const QRect &cell, const MatrixCell &content)
{
    const QRect inside = cell.adjusted(marginIn(cell), 0, -2, 0);
    if (content.state == CellState::NotInScope) {
        painter.fillRect(cell, QBrush(controlOutline(), Qt::BDiagPattern));

    } else if (content.state == CellState::Clean) {
        paintMark(painter, QRect(inside.x(), inside.y(), 10, inside.height()), Mark::Check, Tone::Good);
        paintText(painter, inside.adjusted(16, 0, 0, 0),
                  content.clearances.isEmpty() ? label(content.state) : Tr::tr("cleared"), Face::Small, Tone::Muted);
    } else {
        paintText(painter, inside, label(content.state), Face::Small, Tone::Muted);
    }
}

} // namespace

MatrixView::MatrixView(MatrixModel *matrix) : m_matrix(matrix), m_header(new MatrixHeader(matrix))
{
    setHeader(m_header);
    setModel(matrix);
    setItemDelegate(new RowHeight(this));
    setAccessibleName(Tr::tr("Matrix"));
    setFrameShape(QFrame::NoFrame);
    setUniformRowHeights(true);
    setIndentation(0);
    setExpandsOnDoubleClick(false);
    setSelectionBehavior(SelectItems);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollMode(ScrollPerPixel);
    connect(this, &QTreeView::doubleClicked, this, [this](const QModelIndex &index) {
        if (index.column() > 0 || index.parent().isValid())
            open(index);
    });
}

void MatrixView::fitColumns()
{
    const int reviewers = m_matrix->columnCount() - 2;
    const int status = pillSize(pillFor(RowStatus::Contradiction)).width() + 3 * margin;
    const int each = std::clamp((viewport()->width() - status - 260) / std::max(1, reviewers), 74, 280);
    int left = viewport()->width() - status;
    for (int column = 1; column <= reviewers; ++column) {
        setColumnWidth(column, std::max(each, m_header->leastWidth(column)));
        left -= columnWidth(column);
    }
    setColumnWidth(0, std::max(200, left));
    setColumnWidth(reviewers + 1, status);
    m_header->fitHeight();
    updateGeometries();
}

QRect MatrixView::visualRect(const QModelIndex &index) const
{
    QRect rect = QTreeView::visualRect(index);
    if (index.column() == 0 && rect.isValid())
        rect.moveLeft(0);
    return rect;
}

QModelIndex MatrixView::indexAt(const QPoint &point) const
{
    const QModelIndex index = QTreeView::indexAt(point);
    return point.x() < columnWidth(0) ? index.siblingAtColumn(0) : index;
}

void MatrixView::scrollTo(const QModelIndex &index, ScrollHint hint)
{
    const int before = horizontalScrollBar()->value();
    QTreeView::scrollTo(index, hint);
    if (index.column() == 0)
        horizontalScrollBar()->setValue(before);
    else if (const int hidden = columnWidth(0) - columnViewportPosition(index.column()); index.isValid() && hidden > 0)
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - hidden);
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
    const QRect band(0, option.rect.y(), viewport()->width(), option.rect.height());
    const bool current = currentIndex().siblingAtColumn(0) == index.siblingAtColumn(0);
    const QColor ground = colour(current ? Tone::Selection : Tone::Background);
    painter->fillRect(band, ground);
    for (int column = 1; column < m_matrix->columnCount(); ++column)
        paintCell(*painter, index.siblingAtColumn(column));
    painter->fillRect(0, band.y(), columnWidth(0), band.height(), ground);
    paintCell(*painter, index.siblingAtColumn(0));
    if (horizontalOffset() > 0)
        painter->fillRect(columnWidth(0) - 1, band.y(), 1, band.height(), colour(Tone::Hairline));
    paintHairlines(*painter, band, Qt::BottomEdge);
    if (current && hasFocus())
        paintBox(*painter, visualRect(currentIndex()).adjusted(2, 2, -2, -3), Qt::transparent, colour(Tone::Accent), 4);
}

void MatrixView::paintCell(QPainter &painter, const QModelIndex &index) const
{
    const QRect rect = visualRect(index);
    const Pill status = pillFor(m_matrix->rowAt(index).status);
    if (index.column() == 0) {
        paintName(painter, rect, index);
    } else if (const MatrixCell *cell = m_matrix->cellAt(index)) {
        if (isBlank(index))
            return;
        if (!cell->findings.isEmpty())
            paintFindings(painter, rect, fitted(rect, m_matrix->pillsOf(*cell)));
        else if (cell->state == CellState::Failed)
            paintPill(painter, rect.adjusted(marginIn(rect), 0, 0, 0), m_matrix->shortfallAt(index.column()));
        else
            paintEmptyCell(painter, rect, *cell);
    } else if (status.tone == Tone::Neutral) {
        paintText(painter, rect.adjusted(margin, 0, 0, 0), status.text, Face::Small, Tone::Muted);
    } else if (!isBlank(index) || m_matrix->rowAt(index).status == RowStatus::Gap) {
        paintPill(painter, rect.adjusted(margin, 0, 0, 0), status);
    }
}

void MatrixView::paintName(QPainter &painter, const QRect &rect, const QModelIndex &index) const
{
    if (index.parent().isValid()) {
        const bool named = !m_matrix->rowAt(index).function.isEmpty();
        paintText(painter, rect.adjusted(margin + 28, 0, 0, 0), m_matrix->nameAt(index),
                  named ? Face::SmallCode : Face::Small, named ? Tone::Text : Tone::Muted);
        return;
    }
    if (m_matrix->hasChildren(index))
        paintMark(painter, QRect(rect.x() + margin, rect.y(), 10, rect.height()),
                  isExpanded(index) ? Mark::Down : Mark::Right, Tone::Text);
    paintText(painter, rect.adjusted(margin + 16, 0, 0, 0), m_matrix->nameAt(index), Face::Strong, Tone::Text,
              Qt::AlignLeft, Qt::ElideMiddle);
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

void MatrixView::keyPressEvent(QKeyEvent *event)
{
    const QModelIndex current = currentIndex();
    const QModelIndex first = current.siblingAtColumn(0);
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        if (const QModelIndex next = current.siblingAtColumn(current.column() + (key == Qt::Key_Right ? 1 : -1));
            next.isValid())
            setCurrentIndex(next);
    } else if (key == Qt::Key_Space) {
        setExpanded(first, !isExpanded(first));
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && current.isValid()) {
        open(current);
    } else {
        QTreeView::keyPressEvent(event);
    }
}

void MatrixView::mouseReleaseEvent(QMouseEvent *event)
{
    QTreeView::mouseReleaseEvent(event);
    const QModelIndex index = indexAt(event->pos());
    if (!index.isValid() || event->button() != Qt::LeftButton)
        return;
    if (index.column() == 0)
        setExpanded(index, !isExpanded(index));
    const MatrixCell *cell = m_matrix->cellAt(index);
    if (!cell || isBlank(index))
        return;
    const QList<QRect> places = placePills(visualRect(index), fitted(visualRect(index), m_matrix->pillsOf(*cell)));
    const auto hit = std::ranges::find_if(places, [&](const QRect &place) { return place.contains(event->pos()); });
    if (hit != places.end())
        emit findingChosen(FindingId(cell->findings[hit - places.begin()]));
}

void MatrixView::open(const QModelIndex &index)
{
    if (const MatrixCell *cell = m_matrix->cellAt(index); cell && !cell->findings.isEmpty())
        emit findingChosen(FindingId(cell->findings.constFirst()));
    else
        emit rowChosen(index);
}

} // namespace gavel
