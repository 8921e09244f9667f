// SPDX-License-Identifier: MIT
#include "ui/widgets/longlist.h"

namespace gavel {

IndexedItems::IndexedItems(QList<ListItem> all) : items(std::move(all))
{
    rows.reserve(items.size());
    for (const ListItem &item : std::as_const(items)) {
        rows.insert(item.key, static_cast<int>(headed.size()));
        headed.append(!item.heading.isEmpty());
        tickable += item.checked ? 1 : 0;
        ticked += item.checked.value_or(false) ? 1 : 0;
    }
}

IndexedItems LongListModel::exchange(IndexedItems rows)
{
    beginResetModel();
    std::swap(m_rows, rows);
    endResetModel();
    return rows;
}

void LongListModel::setAllTicked(bool ticked)
{
    for (ListItem &item : m_rows.items) {
        if (item.checked)
            item.checked = ticked;
    }
    m_rows.ticked = ticked ? m_rows.tickable : 0;
    if (rowCount() > 0)
        emit dataChanged(index(0), index(rowCount() - 1), {Qt::CheckStateRole});
}

void LongListModel::setTicked(const QString &key, bool ticked)
{
    const QModelIndex at = index(rowOf(key));
    if (!flags(at).testFlag(Qt::ItemIsUserCheckable) || m_rows.items[at.row()].checked == ticked)
        return;
    m_rows.items[at.row()].checked = ticked;
    m_rows.ticked += ticked ? 1 : -1;
    emit dataChanged(at, at, {Qt::CheckStateRole});
}

int LongListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.items.size());
}

Qt::ItemFlags LongListModel::flags(const QModelIndex &index) const
{
    return ItemModel::flags(index).setFlag(Qt::ItemIsUserCheckable,
                                           index.isValid() && m_rows.items[index.row()].checked);
}

bool LongListModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable))
        return false;
    const bool ticked = value.toInt() == Qt::Checked;
    setTicked(keyAt(index.row()), ticked);
    emit tickedByUser(keyAt(index.row()), ticked);
    return true;
}

LongList::LongList(LongListModel *rows, const QString &name) : ItemList(rows, name), m_rows(rows) {}

IndexedItems LongList::exchange(IndexedItems rows)
{
    keepingPlace([&] { rows = m_rows->exchange(std::move(rows)); });
    return rows;
}

} // namespace gavel
