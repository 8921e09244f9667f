// SPDX-License-Identifier: MIT
#include "ui/widgets/itemlist.h"

#include "model/text.h"
#include "model/tr.h"
#include "ui/theme/titles.h"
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

QString spoken(const ListItem &item)
{
    QStringList parts{item.heading, item.lead.text, plainTitle(item.title), item.subtitle};
    for (const Pill &pill : item.pills)
        parts.append(pill.text);
    parts.removeAll(QString());
    return visibleText(parts.join(u", "_s));
}

} // namespace

QVariant ItemModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    switch (role) {
    case KeyRole: return keyAt(index.row());
    case HasHeadingRole: return hasHeadingAt(index.row());
    case ItemRole: return QVariant::fromValue(itemAt(index.row()));
    case Qt::DisplayRole: return visibleText(plainTitle(itemAt(index.row()).title));
    case Qt::AccessibleTextRole: return spoken(itemAt(index.row()));
    case Qt::ToolTipRole: return plainTip(plainTitle(itemAt(index.row()).title) + u'\n' + itemAt(index.row()).subtitle);
    case Qt::CheckStateRole:
        if (const std::optional<bool> checked = itemAt(index.row()).checked)
            return static_cast<int>(*checked ? Qt::Checked : Qt::Unchecked);
        return {};
    default: return {};
    }
}

int ItemModel::rowOf(const QString &key) const
{
    for (int row = 0, count = rowCount(); row < count; ++row) {
        if (keyAt(row) == key)
            return row;
    }
    return -1;
}

void PlainItemModel::setItems(QList<ListItem> items)
{
    beginResetModel();
    m_items = std::move(items);
    endResetModel();
}

QStringList PlainItemModel::checkedKeys() const
{
    QStringList keys;
    for (const ListItem &item : m_items) {
        if (item.checked.value_or(false))
            keys.append(item.key);
    }
    return keys;
}

int PlainItemModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_items.size();
}

Qt::ItemFlags PlainItemModel::flags(const QModelIndex &index) const
{
    return ItemModel::flags(index).setFlag(Qt::ItemIsUserCheckable, index.isValid() && m_items[index.row()].checked);
}

bool PlainItemModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable))
        return false;
    m_items[index.row()].checked = value.toInt() == Qt::Checked;
    emit dataChanged(index, index);
    return true;
}

ItemList::ItemList(QAbstractItemModel *model, const QString &name)
{
    setModel(model);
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
    if (const auto *items = qobject_cast<const ItemModel *>(model())) {
        const int row = items->rowOf(key);
        if (row >= 0)
            setCurrentIndex(items->index(row));
        return row >= 0;
    }
    for (int at = 0; at < model()->rowCount(); ++at) {
        if (model()->index(at, 0).data(ItemModel::KeyRole).toString() == key) {
            setCurrentIndex(model()->index(at, 0));
            return true;
        }
    }
    return false;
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

void ItemList::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QListView::currentChanged(current, previous);
    emit currentKeyChanged();
}

} // namespace gavel
