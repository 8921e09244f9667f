// SPDX-License-Identifier: MIT
#pragma once

#include "ui/widgets/plainitemmodel.h"

#include <QListView>

#include <functional>

namespace gavel {

/// Shows a PlainItemModel.
class ItemList : public QListView {
    Q_OBJECT

public:
    ItemList(PlainItemModel *items, const QString &name);

    [[nodiscard]] QString currentKey() const;
    /// False if no row has that key.
    bool selectKey(const QString &key);
    void step(int rows);
    /// Letters are commands.
    void keyboardSearch(const QString &) override {}
    /// Runs something that resets the model, then goes back to the same item, or else to the one in its place.
    /// Nothing is signalled.
    void keepingPlace(const std::function<void()> &change);
    /// PlainItemModel::exchange(), keeping the place.
    IndexedItems exchange(IndexedItems rows);

signals:
    void currentKeyChanged();

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;

private:
    PlainItemModel *m_items;
};

} // namespace gavel
