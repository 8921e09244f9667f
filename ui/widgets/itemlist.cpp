// SPDX-License-Identifier: MIT
#include "ui/widgets/itemlist.h"

#include "model/tr.h"
#include "ui/widgets/itempainting.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace gavel {
namespace {

ListItem itemOf(const QModelIndex &index)
{
    return index.data(ItemModel::ItemRole).value<ListItem>();
}

int headingHeight()
{
    return lineHeight(Face::Caption) + 14;
}

class ItemDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &index) const override
    {
        return {0, itemHeight() + (index.data(ItemModel::HasHeadingRole).toBool() ? headingHeight() : 0)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const ListItem item = itemOf(index);
        QRect cell = option.rect;
        if (!item.heading.isEmpty()) {
            const QRect band(cell.topLeft(), QSize(cell.width(), headingHeight()));
            painter->fillRect(band, colour(Tone::Pane));
            paintText(*painter, band.adjusted(itemMargin, 0, -itemMargin, 0), item.heading, Face::Caption, Tone::Muted);
            paintHairlines(*painter, band, Qt::BottomEdge);
            cell.setTop(band.bottom() + 1);
        }
        paintItemGround(*painter, cell, option);
        paintItem(*painter, cell, item);
    }

protected:
    bool editorEvent(QEvent *event, QAbstractItemModel *model, const QStyleOptionViewItem &option,
                     const QModelIndex &index) override
    {
        const bool clicked = event->type() == QEvent::MouseButtonRelease
                             && tickAreaIn(option.rect).contains(static_cast<QMouseEvent *>(event)->pos());
        const bool pressed =
            event->type() == QEvent::KeyPress && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Space;
        const std::optional<bool> checked = itemOf(index).checked;
        return checked && (clicked || pressed)
               && model->setData(index, *checked ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
    }
};

} // namespace

ItemList::ItemList(PlainItemModel *items, const QString &name) : m_items(items)
{
    setModel(items);
    setAccessibleName(name);
    setItemDelegate(new ItemDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);
}

QString ItemList::currentKey() const
{
    return currentIndex().data(ItemModel::KeyRole).toString();
}

bool ItemList::selectKey(const QString &key)
{
    const int row = m_items->rowOf(key);
    if (row >= 0)
        setCurrentIndex(m_items->index(row));
    return row >= 0;
}

void ItemList::step(int rows)
{
    if (const QModelIndex next = model()->index(currentIndex().row() + rows, 0); next.isValid())
        setCurrentIndex(next);
}

void ItemList::keepingPlace(const std::function<void()> &change)
{
    const QSignalBlocker quiet(this);
    const QString key = currentKey();
    const int place = std::max(0, currentIndex().row());
    const int scrolled = verticalScrollBar()->value();
    change();
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    if (!selectKey(key))
        setCurrentIndex(model()->index(std::min(place, model()->rowCount() - 1), 0));
}

IndexedItems ItemList::exchange(IndexedItems rows)
{
    keepingPlace([&] { rows = m_items->exchange(std::move(rows)); });
    return rows;
}

void ItemList::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QListView::currentChanged(current, previous);
    emit currentKeyChanged();
}

} // namespace gavel
