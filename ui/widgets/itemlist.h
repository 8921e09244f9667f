// SPDX-License-Identifier: MIT
#pragma once

#include "ui/theme/painting.h"

#include <QAbstractListModel>
#include <QListView>

#include <optional>

namespace gavel {

/// A row of two lines, as every list of the window shows them.
struct ListItem {
    QString key; ///< stays the same when the list is built again
    Pill lead;   ///< its mark stands before the title, and its text is spoken
    QString title;
    QString subtitle;
    QList<Pill> pills;
    bool dimmed = false;
    std::optional<bool> checked;
    QString heading; ///< of the group that this row starts
};

class ItemModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { ItemRole = Qt::UserRole, KeyRole, HasHeadingRole };

    using QAbstractListModel::QAbstractListModel;

    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;

    /// -1 if no row has that key.
    [[nodiscard]] virtual int rowOf(const QString &key) const;

protected:
    /// Asked of every row at each layout, so a long list should answer without wording the row.
    [[nodiscard]] virtual bool hasHeadingAt(int row) const { return !itemAt(row).heading.isEmpty(); }
    [[nodiscard]] virtual ListItem itemAt(int row) const = 0;
    [[nodiscard]] virtual QString keyAt(int row) const = 0;
};

/// For lists that are short enough to be built whole.
class PlainItemModel : public ItemModel {
    Q_OBJECT

public:
    using ItemModel::ItemModel;

    void setItems(QList<ListItem> items);
    [[nodiscard]] QStringList checkedKeys() const;

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

protected:
    [[nodiscard]] ListItem itemAt(int row) const override { return m_items[row]; }
    [[nodiscard]] QString keyAt(int row) const override { return m_items[row].key; }

private:
    QList<ListItem> m_items;
};

/// Shows an ItemModel, or a proxy of one.
class ItemList : public QListView {
    Q_OBJECT

public:
    ItemList(QAbstractItemModel *model, const QString &name);

    [[nodiscard]] QString currentKey() const;
    /// False if no row has that key.
    bool selectKey(const QString &key);
    void step(int rows);
    /// Letters are commands.
    void keyboardSearch(const QString &) override {}
    /// Runs something that resets the model, then goes back to the same item, or else to the one in its place.
    /// Nothing is signalled.
    void keepingPlace(const std::function<void()> &change);

signals:
    void currentKeyChanged();

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
};

} // namespace gavel

Q_DECLARE_METATYPE(gavel::ListItem)
