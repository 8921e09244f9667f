// SPDX-License-Identifier: MIT
#include "ui/widgets/plainitemmodel.h"

namespace gavel {

IndexedItems::IndexedItems(QList<ListItem> all) : items(std::move(all))
{
    rows.reserve(items.size());
    for (const ListItem &item : std::as_const(items)) {
        if (!rows.contains(item.key))
            rows.insert(item.key, static_cast<int>(headed.size()));
        headed.append(!item.heading.isEmpty());
        tickable += item.checked ? 1 : 0;
        ticked += item.checked.value_or(false) ? 1 : 0;
    }
}

IndexedItems PlainItemModel::exchange(IndexedItems rows)
{
    beginResetModel();
    std::swap(m_rows, rows);
    endResetModel();
    return rows;
}

QStringList PlainItemModel::tickedKeys() const
{
    QStringList keys;
    for (const ListItem &item : m_rows.items) {
        if (item.checked.value_or(false))
            keys.append(item.key);
    }
    return keys;
}

void PlainItemModel::setAllTicked(bool ticked)
{
    for (ListItem &item : m_rows.items) {
        if (item.checked)
            item.checked = ticked;
    }
    m_rows.ticked = ticked ? m_rows.tickable : 0;
    if (rowCount() > 0)
        emit dataChanged(index(0), index(rowCount() - 1), {Qt::CheckStateRole});
}

void PlainItemModel::setTicked(const QString &key, bool ticked)
{
    const QModelIndex at = index(rowOf(key));
    if (!flags(at).testFlag(Qt::ItemIsUserCheckable) || m_rows.items[at.row()].checked == ticked)
        return;
    m_rows.items[at.row()].checked = ticked;
    m_rows.ticked += ticked ? 1 : -1;
    emit dataChanged(at, at, {Qt::CheckStateRole});
}

int PlainItemModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.items.size());
}

Qt::ItemFlags PlainItemModel::flags(const QModelIndex &index) const
{
    return ItemModel::flags(index).setFlag(Qt::ItemIsUserCheckable,
                                           index.isValid() && m_rows.items[index.row()].checked);
}

bool PlainItemModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable))
        return false;
    const bool ticked = value.toInt() == Qt::Checked;
    setTicked(keyAt(index.row()), ticked);
    emit tickedByUser(keyAt(index.row()), ticked);
    return true;
}

} // namespace gavel
