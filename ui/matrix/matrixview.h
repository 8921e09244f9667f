// SPDX-License-Identifier: MIT
#pragma once

#include "model/id.h"
#include "ui/matrix/matrixcells.h"
#include "ui/matrix/matrixtree.h"

#include <QTreeView>

namespace gavel {

class MatrixHeader;
class MatrixModel;

/// Paints a MatrixModel. The arrow keys move from cell to cell and, with Shift, select rows. Space folds a row, and
/// Enter opens the cell.
class MatrixView : public QTreeView {
    Q_OBJECT

public:
    explicit MatrixView(MatrixModel *matrix);

    /// Keeps the folds, the selection and the scroll position, as far as their rows remain.
    void setTree(MatrixTree tree);
    /// By MatrixNode::key. It unfolds what hides the row.
    void goTo(const QString &key);
    /// Drops all of those.
    void forget();
    void setAllUnfolded(bool unfolded);
    /// The first cell of each.
    [[nodiscard]] QModelIndexList chosenRows() const;

    // The names and the statuses stay in place while the reviewers scroll beneath them.
    [[nodiscard]] QRect visualRect(const QModelIndex &index) const override;
    [[nodiscard]] QModelIndex indexAt(const QPoint &point) const override;
    void scrollTo(const QModelIndex &index, ScrollHint hint = EnsureVisible) override;
    /// Letters are commands.
    void keyboardSearch(const QString &) override {}

signals:
    void findingChosen(const gavel::FindingId &finding);
    /// A cell with no finding was opened.
    void rowChosen(const QModelIndex &index);

protected:
    void drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    [[nodiscard]] QRegion visualRegionForSelection(const QItemSelection &selection) const override;
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void scrollContentsBy(int dx, int dy) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    void fitColumns();
    void restoreFolds();
    void restoreChoice(const QString &current, int column, const QSet<QString> &chosen);
    /// The row itself, or the folded one that hides it.
    [[nodiscard]] QModelIndex shownFor(const QModelIndex &row) const;
    [[nodiscard]] QModelIndex worstRow() const;
    /// An unfolded row leaves its cells to those beneath it.
    [[nodiscard]] bool isBlank(const QModelIndex &index) const;
    [[nodiscard]] int statusColumn() const;
    void stepSideways(int columns);
    void open(const QModelIndex &index);

    MatrixModel *m_matrix;
    MatrixHeader *m_header;
    QList<ColumnNeeds> m_needs; ///< by reviewer
    MatrixFilter m_filter;
    QHash<QString, bool> m_folds;         ///< by key: whether the user unfolded it
    QHash<QString, bool> m_filteredFolds; ///< the same under the present filter
};

} // namespace gavel
