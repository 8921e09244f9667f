// SPDX-License-Identifier: MIT
#pragma once

#include "model/listing.h"
#include "ui/widgets/itemmodel.h"

#include <QSet>

namespace gavel {

class PendingRulings;

/// Which groups are folded, by key.
struct Folds {
    bool byDefault = false;
    QSet<QString> exceptions;

    [[nodiscard]] bool has(const QString &key) const { return exceptions.contains(key) != byDefault; }
};

/// A row for each group's heading, and one for each cluster of an open group, keyed by its id. Rows are worded only
/// when asked for.
class FindingsModel : public ItemModel {
    Q_OBJECT

public:
    FindingsModel(const PendingRulings &pending, QObject *parent);

    /// The list may be null.
    void setList(SharedList list);
    /// For a list with the same rows and groups.
    void reword(SharedList list);
    [[nodiscard]] const SharedList &list() const { return m_list; }

    [[nodiscard]] const Folds &folds() const { return m_folds; }
    void setFolds(const Folds &folds);

    /// Rulings are about these, while there are any. All of them are listed.
    [[nodiscard]] const QSet<ClusterId> &selection() const { return m_selection; }
    void setSelection(QSet<ClusterId> selection);
    [[nodiscard]] bool isSelected(const ListGroup &group) const;

    /// Null for a heading, and outside the rows.
    [[nodiscard]] const Listed *listedAt(int row) const;
    /// The group that the row heads or is in; null if there is none.
    [[nodiscard]] const ListGroup *groupAt(int row) const;
    [[nodiscard]] const QList<int> &headingRows() const { return m_headings; }
    /// For a cluster in a folded group, its heading's.
    [[nodiscard]] int rowOf(const QString &key) const override;

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;

signals:
    void selectionChanged();

protected:
    [[nodiscard]] ListItem itemAt(int row) const override;
    [[nodiscard]] QString keyAt(int row) const override;

private:
    void layOut();
    void repaint();

    const PendingRulings &m_pending;
    SharedList m_list;
    Folds m_folds;
    QSet<ClusterId> m_selection;
    QSet<ClusterId> m_picked; ///< also those that are hidden, so that a half-typed filter does not undo a selection
    QList<int> m_headings;    ///< the row of each group's
    int m_rowCount = 0;
};

} // namespace gavel
