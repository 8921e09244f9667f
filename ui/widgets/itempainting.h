// SPDX-License-Identifier: MIT
#pragma once

#include "ui/widgets/itemmodel.h"

class QStyleOptionViewItem;

namespace gavel {

/// How a ListItem looks, for ItemList and for views of their own.

inline constexpr int itemMargin = 14;

[[nodiscard]] int itemHeight();
/// Where a click ticks the item.
[[nodiscard]] QRect tickAreaIn(const QRect &cell);

void paintTickBox(QPainter &painter, const QRect &rect, bool ticked);
/// The ground of a row that is current, hovered or neither. It follows the option's State_Selected.
void paintItemGround(QPainter &painter, const QRect &cell, const QStyleOptionViewItem &option);
/// All but its ground and its heading.
void paintItem(QPainter &painter, const QRect &cell, const ListItem &item);

} // namespace gavel
