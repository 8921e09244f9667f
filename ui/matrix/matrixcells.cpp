// SPDX-License-Identifier: MIT
#include "ui/matrix/matrixcells.h"

#include "model/tr.h"
#include "ui/matrix/matrixheader.h"
#include "ui/matrix/matrixmodel.h"
#include "ui/theme/pills.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QPainter>

namespace gavel {
namespace {

constexpr int margin = 12;
constexpr int indent = 16;
constexpr int pillGap = 4;

int countWidth(qsizetype more)
{
    return more > 0 ? textWidth(u"+%1"_s.arg(more), Face::Small) + pillGap + 2 : 2;
}

/// The places of those pills that fit, leaving room to count the rest.
QList<QRect> placePills(const QRect &rect, const MatrixModel &matrix, const MatrixCell &cell)
{
    QList<QRect> places;
    int x = rect.x() + marginIn(rect);
    for (const FindingId &id : cell.findings) {
        const int room = rect.right() - x - countWidth(cell.findings.size() - places.size() - 1);
        const int width = pillSize(matrix.pillOf(id)).width();
        if (width > room && !places.isEmpty())
            break;
        places.append({x, rect.y(), std::min(width, room), rect.height()});
        x += places.constLast().width() + pillGap;
    }
    return places;
}

void hatch(QPainter &painter, const QRect &rect)
{
    painter.fillRect(rect, QBrush(controlOutline(), Qt::BDiagPattern));
}

class Swatch : public QWidget {
public:
    explicit Swatch(CellState state) : m_state(state) { setFixedSize(14, 14); }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        if (m_state == CellState::NotInScope) {
            painter.fillRect(rect(), QBrush(colour(Tone::Muted), Qt::BDiagPattern));
            paintBox(painter, rect(), Qt::transparent, controlOutline(), 2);
        } else {
            paintMark(painter, rect(), pillFor(m_state).mark, pillFor(m_state).tone);
        }
    }

private:
    CellState m_state;
};

} // namespace

ColumnNeeds needsOf(const MatrixModel &matrix, int column)
{
    const auto &[longest, inOneFile, inAll] = matrix.tree().loads[column - 1];
    const int silent = textWidth(pillFor(CellState::Unknown).text, Face::Small) + 2 * margin + 6;
    if (inAll == 0)
        return {silent, silent};
    // Texts of one length differ a little in width.
    const int pill = pillSize(matrix.pillOf(longest)).width() + 3 * pillGap;
    const int least = margin + pill + countWidth(inAll - 1);
    return {least, least + pill * (std::min<int>(inOneFile, 3) - 1)};
}

void paintNameCell(QPainter &painter, const QRect &rect, const MatrixModel &matrix, const QModelIndex &index,
                   bool unfolded)
{
    const MatrixNode &node = matrix.nodeAt(index);
    QRect rest = rect.adjusted(margin + std::min(node.depth * indent, rect.width() / 3), 0, -4, 0);
    if (!node.children.isEmpty())
        paintMark(painter, QRect(rest.x(), rest.y(), 10, rest.height()), unfolded ? Mark::Down : Mark::Right,
                  Tone::Text);
    rest.setLeft(rest.left() + indent);
    if (node.kind == MatrixLevel::Function) {
        const bool named = !node.row.function.isEmpty();
        paintText(painter, rest, node.name, named ? Face::SmallCode : Face::Small, named ? Tone::Text : Tone::Muted);
        return;
    }
    const bool isFolder = node.kind == MatrixLevel::Folder;
    rest.setLeft(rest.left() + 8
                 + paintText(painter, rest, node.name, Face::Strong, isFolder ? Tone::Muted : Tone::Text, Qt::AlignLeft,
                             Qt::ElideMiddle));
    if (isFolder)
        paintText(painter, rest, contentsOf(node), Face::Small, node.gaps > 0 ? Tone::Warning : Tone::Muted);
}

void paintReviewerCell(QPainter &painter, const QRect &rect, const MatrixModel &matrix, const QModelIndex &index)
{
    const MatrixCell &cell = *matrix.cellAt(index);
    const QRect inside = rect.adjusted(marginIn(rect), 0, -2, 0);
    if (!cell.findings.isEmpty()) {
        const QList<QRect> places = placePills(rect, matrix, cell);
        for (qsizetype at = 0; at < places.size(); ++at)
            paintPill(painter, places[at], matrix.pillOf(cell.findings[at]));
        if (const qsizetype more = cell.findings.size() - places.size(); more > 0)
            paintText(painter, QRect(QPoint(places.constLast().right() + pillGap, rect.y()), rect.bottomRight()),
                      u"+%1"_s.arg(more), Face::Small, Tone::Muted);
    } else if (cell.state == CellState::NotInScope) {
        hatch(painter, rect);
    } else if (const Pill silence = matrix.silenceAt(index); cell.state == CellState::Failed) {
        paintPill(painter, inside, silence);
    } else {
        paintMark(painter, QRect(inside.x(), inside.y(), 10, inside.height()), silence.mark, silence.tone);
        paintText(painter, inside.adjusted(15, 0, 0, 0), silence.text, Face::Small, Tone::Muted);
    }
}

void paintStatusCell(QPainter &painter, const QRect &rect, RowStatus status)
{
    const QRect inside = rect.adjusted(margin, 0, 0, 0);
    if (const Pill pill = pillFor(status); pill.tone == Tone::Neutral)
        paintText(painter, inside, pill.text, Face::Small, Tone::Muted);
    else
        paintPill(painter, inside, pill);
}

FindingId findingAt(const QPoint &point, const QRect &rect, const MatrixModel &matrix, const MatrixCell &cell)
{
    const QList<QRect> places = placePills(rect, matrix, cell);
    const auto hit = std::ranges::find_if(places, [&](const QRect &place) { return place.contains(point); });
    return hit == places.end() ? FindingId() : cell.findings[hit - places.begin()];
}

QWidget *matrixLegend()
{
    QBoxLayout *legend = row({}, 14);
    for (const CellState state : {CellState::Clean, CellState::Unknown, CellState::Failed, CellState::NotInScope})
        append(legend, {row({new Swatch(state), new Label(meaningOf(state), Face::Small, Tone::Muted)}, 4)});
    return boxed(legend);
}

} // namespace gavel
