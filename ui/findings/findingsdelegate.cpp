// SPDX-License-Identifier: MIT
#include "ui/findings/findingsdelegate.h"

#include "ui/findings/findingsmodel.h"
#include "ui/widgets/itempainting.h"

#include <QAbstractItemView>
#include <QLocale>
#include <QPainter>

namespace gavel {

FindingsDelegate::FindingsDelegate(const FindingsModel &model, QAbstractItemView *view)
    : QStyledItemDelegate(view), m_model(model), m_view(view)
{
}

int FindingsDelegate::headingHeight()
{
    return lineHeight(Face::Strong) + 14;
}

QRect FindingsDelegate::groupTickArea(const QRect &heading)
{
    constexpr int side = 14 + 2 * itemMargin;
    return {heading.right() + 1 - side, heading.y(), side, heading.height()};
}

void FindingsDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    QStyleOptionViewItem look = option;
    look.state.setFlag(QStyle::State_Selected, index == m_view->currentIndex());
    const QRect cell = option.rect;
    const auto item = index.data(ItemModel::ItemRole).value<ListItem>();
    if (m_model.listedAt(index.row())) {
        if (item.checked.value_or(false)) {
            painter->fillRect(cell, tint(Tone::Accent));
            look.state.setFlag(QStyle::State_MouseOver, false);
        }
        paintItemGround(*painter, cell, look);
        paintItem(*painter, cell, item);
        return;
    }
    const ListGroup &group = *m_model.groupAt(index.row());
    painter->fillRect(cell, colour(Tone::Pane));
    paintItemGround(*painter, cell, look);
    paintMark(*painter, QRect(cell.x() + itemMargin, cell.y(), 12, cell.height()),
              m_model.folds().has(group.key) ? Mark::Right : Mark::Down, Tone::Muted);
    const QRect tick = groupTickArea(cell);
    paintTickBox(*painter, QRect(tick.x() + itemMargin, cell.center().y() - 6, 14, 14), m_model.isSelected(group));
    const QRect room(QPoint(cell.x() + itemMargin + 20, cell.top()), tick.bottomLeft());
    const QRect rest = paintPillsAtRight(*painter, room, item.pills + QList<Pill>{{QLocale().toString(group.count)}});
    paintText(*painter, rest, group.title, Face::Strong, Tone::Text, Qt::AlignLeft, Qt::ElideMiddle);
}

} // namespace gavel
