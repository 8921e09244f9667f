// SPDX-License-Identifier: MIT
#pragma once

#include "ui/widgets/itemmodel.h"

#include <QHash>

namespace gavel {

/// A list's rows with all that takes a pass over them. Any thread can make it.
struct IndexedItems {
    IndexedItems() = default;
    explicit IndexedItems(QList<ListItem> all);

    QList<ListItem> items;
    QHash<QString, int> rows; ///< the first with each key
    QList<bool> headed;       ///< by row, and compact, because the view reads it all whenever it lays itself out
    int tickable = 0;
    int ticked = 0;
};

/// Holds its rows. Those of a long list are indexed on another thread, and handed over by exchange().
class PlainItemModel : public ItemModel {
    Q_OBJECT

public:
    using ItemModel::ItemModel;

    /// Gives back the rows that it had, for the caller to free where it likes.
    IndexedItems exchange(IndexedItems rows);
    void setItems(QList<ListItem> items) { exchange(IndexedItems(std::move(items))); }
    [[nodiscard]] const IndexedItems &rows() const { return m_rows; }
    [[nodiscard]] int rowOf(const QString &key) const override { return m_rows.rows.value(key, -1); }
    [[nodiscard]] QStringList tickedKeys() const;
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

} // namespace gavel
