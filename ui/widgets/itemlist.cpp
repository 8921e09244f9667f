// SPDX-License-Identifier: MIT
#include "ui/widgets/itemlist.h"

#include "model/text.h"
#include "model/tr.h"
#include "ui/theme/titles.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace gavel {
namespace {

constexpr int margin = 14;

ListItem itemOf(const QModelIndex &index)
{
    return index.data(ItemModel::ItemRole).value<ListItem>();
}

int rowHeight()
{
    return lineHeight(Face::Strong) + lineHeight(Face::Small) + 30;
}

int headingHeight(const ListItem &item)
{
    return item.heading.isEmpty() ? 0 : lineHeight(Face::Caption) + 14;
}

QRect secondLine(const QRect &cell)
{
    const int height = lineHeight(Face::Small) + 6;
    return {cell.x() + margin, cell.bottom() - height - 9, cell.width() - 2 * margin, height};
}

QRect checkBoxIn(const QRect &cell)
{
    const QRect line = secondLine(cell);
    return {line.x(), line.center().y() - 6, 14, 14};
}

class ItemDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &index) const override
    {
        return {0, rowHeight() + headingHeight(itemOf(index))};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const ListItem item = itemOf(index);
        QRect cell = option.rect;
        if (!item.heading.isEmpty()) {
            const QRect band(cell.topLeft(), QSize(cell.width(), headingHeight(item)));
            painter->fillRect(band, colour(Tone::Pane));
            paintText(*painter, band.adjusted(margin, 0, -margin, 0), item.heading, Face::Caption, Tone::Muted);
            paintHairlines(*painter, band, Qt::BottomEdge);
            cell.setTop(band.bottom() + 1);
        }
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(cell, colour(Tone::Selection));
            const bool focused = option.state.testFlag(QStyle::State_HasFocus);
            painter->fillRect(cell.x(), cell.y(), 3, cell.height(), colour(focused ? Tone::Accent : Tone::Muted));
        } else if (option.state.testFlag(QStyle::State_MouseOver)) {
            painter->fillRect(cell, colour(Tone::Pane));
        }
        paintHairlines(*painter, cell, Qt::BottomEdge);
        paintLines(*painter, cell, item);
    }

protected:
    bool editorEvent(QEvent *event, QAbstractItemModel *model, const QStyleOptionViewItem &option,
                     const QModelIndex &index) override
    {
        const bool clicked =
            event->type() == QEvent::MouseButtonRelease
            && checkBoxIn(option.rect).adjusted(-8, -8, 8, 8).contains(static_cast<QMouseEvent *>(event)->pos());
        const bool pressed =
            event->type() == QEvent::KeyPress && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Space;
        const std::optional<bool> checked = itemOf(index).checked;
        return checked && (clicked || pressed)
               && model->setData(index, *checked ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
    }

private:
    static void paintLines(QPainter &painter, const QRect &cell, const ListItem &item)
    {
        QRect first(cell.x() + margin, cell.y() + 11, cell.width() - 2 * margin, lineHeight(Face::Strong) + 2);
        if (item.lead.mark != Mark::None) {
            paintMark(painter, QRect(first.x(), first.y(), 12, first.height()), item.lead.mark,
                      item.dimmed ? Tone::Muted : item.lead.tone);
            first.setLeft(first.left() + 20);
        }
        paintTitle(painter, first, item.title, item.dimmed ? Face::Body : Face::Strong,
                   item.dimmed ? Tone::Muted : Tone::Text);
        QRect second = paintPillsAtRight(painter, secondLine(cell), item.pills);
        if (item.checked) {
            QStyleOption box;
            box.rect = checkBoxIn(cell);
            box.state = QStyle::State_Enabled | (*item.checked ? QStyle::State_On : QStyle::State_Off);
            QApplication::style()->drawPrimitive(QStyle::PE_IndicatorCheckBox, &box, &painter);
            second.setLeft(second.left() + 20);
        }
        paintText(painter, second, item.subtitle, Face::Small, Tone::Muted);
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
