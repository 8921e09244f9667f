// SPDX-License-Identifier: MIT
#include "ui/widgets/itempainting.h"

#include "ui/theme/titles.h"

#include <QApplication>
#include <QPainter>
#include <QStyleOption>

namespace gavel {
namespace {

QRect secondLine(const QRect &cell)
{
    const int height = lineHeight(Face::Small) + 6;
    return {cell.x() + itemMargin, cell.bottom() - height - 9, cell.width() - 2 * itemMargin, height};
}

QRect checkBoxIn(const QRect &cell)
{
    const QRect line = secondLine(cell);
    return {line.x(), line.center().y() - 6, 14, 14};
}

} // namespace

int itemHeight()
{
    return lineHeight(Face::Strong) + lineHeight(Face::Small) + 30;
}

QRect tickAreaIn(const QRect &cell)
{
    return checkBoxIn(cell).adjusted(-8, -8, 8, 8);
}

void paintTickBox(QPainter &painter, const QRect &rect, bool ticked)
{
    QStyleOption box;
    box.rect = rect;
    box.state = QStyle::State_Enabled | (ticked ? QStyle::State_On : QStyle::State_Off);
    QApplication::style()->drawPrimitive(QStyle::PE_IndicatorCheckBox, &box, &painter);
}

void paintItemGround(QPainter &painter, const QRect &cell, const QStyleOptionViewItem &option)
{
    const bool focused = option.state.testFlag(QStyle::State_HasFocus);
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter.fillRect(cell, colour(Tone::Selection));
        painter.fillRect(cell.x(), cell.y(), 3, cell.height(), colour(focused ? Tone::Accent : Tone::Muted));
    } else if (option.state.testFlag(QStyle::State_MouseOver)) {
        painter.fillRect(cell, colour(Tone::Pane));
    }
    paintHairlines(painter, cell, Qt::BottomEdge);
    if (focused && option.state.testFlag(QStyle::State_KeyboardFocusChange))
        paintFocusRing(painter, cell.adjusted(1, 1, -1, -1), 3);
}

void paintItem(QPainter &painter, const QRect &cell, const ListItem &item)
{
    QRect first(cell.x() + itemMargin, cell.y() + 11, cell.width() - 2 * itemMargin, lineHeight(Face::Strong) + 2);
    if (item.lead.mark != Mark::None) {
        paintMark(painter, QRect(first.x(), first.y(), 12, first.height()), item.lead.mark,
                  item.dimmed ? Tone::Muted : item.lead.tone);
        first.setLeft(first.left() + 20);
    }
    paintTitle(painter, first, item.title, item.dimmed ? Face::Body : Face::Strong,
               item.dimmed ? Tone::Muted : Tone::Text);
    QRect second = paintPillsAtRight(painter, secondLine(cell), item.pills);
    if (item.checked) {
        paintTickBox(painter, checkBoxIn(cell), *item.checked);
        second.setLeft(second.left() + 20);
    }
    paintText(painter, second, item.subtitle, Face::Small, Tone::Muted);
}

} // namespace gavel
