// SPDX-License-Identifier: MIT
#pragma once

#include "ui/widgets/itemlist.h"

#include <QHash>

namespace gavel {

/// A list's rows with all that takes a pass over them. Any thread can make it.
struct IndexedItems {
    IndexedItems() = default;
    explicit IndexedItems(QList<ListItem> all);

    QList<ListItem> items;
    QHash<QString, int> rows; ///< by key
    QList<bool> headed;       ///< by row, and compact, because the view reads it all whenever it lays itself out
    int tickable = 0;
    int ticked = 0;
};

/// For lists that may have a row for each finding, challenge or entry.
class LongListModel : public ItemModel {
    Q_OBJECT

public:
    using ItemModel::ItemModel;

    /// Gives back the rows that it had, for the caller to free where it likes.
    IndexedItems exchange(IndexedItems rows);
    [[nodiscard]] const IndexedItems &rows() const { return m_rows; }
    [[nodiscard]] int rowOf(const QString &key) const override { return m_rows.rows.value(key, -1); }
    void setAllTicked(bool ticked);
    void setTicked(const QString &key, bool ticked);

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

signals:
    /// Not for setTicked() or setAllTicked().
    void tickedByUser(const QString &key, bool ticked);

protected:
    [[nodiscard]] bool hasHeadingAt(int row) const override { return m_rows.headed[row]; }
    [[nodiscard]] ListItem itemAt(int row) const override { return m_rows.items[row]; }
    [[nodiscard]] QString keyAt(int row) const override { return m_rows.items[row].key; }

private:
    IndexedItems m_rows;
};

/// Shows a LongListModel.
class LongList : public ItemList {
    Q_OBJECT

public:
    LongList(LongListModel *rows, const QString &name);

    /// Stays on the same item, or else on the one in its place. Nothing is signalled. Gives the rows that it had.
    IndexedItems exchange(IndexedItems rows);

private:
    LongListModel *m_rows;
};

} // namespace gavel
