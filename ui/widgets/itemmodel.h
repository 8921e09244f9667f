// SPDX-License-Identifier: MIT
#pragma once

#include "ui/theme/painting.h"

#include <QAbstractListModel>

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

/// What the lists of the window have in common, whether they hold their rows or word them when asked.
class ItemModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { ItemRole = Qt::UserRole, KeyRole, HasHeadingRole };

    using QAbstractListModel::QAbstractListModel;

    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;

    /// -1 if no row has that key.
    [[nodiscard]] virtual int rowOf(const QString &key) const = 0;

protected:
    /// Asked of every row at each layout, so a long list should answer without wording the row.
    [[nodiscard]] virtual bool hasHeadingAt(int row) const { return !itemAt(row).heading.isEmpty(); }
    [[nodiscard]] virtual ListItem itemAt(int row) const = 0;
    [[nodiscard]] virtual QString keyAt(int row) const = 0;
};

} // namespace gavel

Q_DECLARE_METATYPE(gavel::ListItem)
