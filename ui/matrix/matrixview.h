// SPDX-License-Identifier: MIT
#pragma once

#include "model/id.h"

#include <QTreeView>

namespace gavel {

class MatrixHeader;
class MatrixModel;

/// Paints a MatrixModel. The arrow keys move from cell to cell, Space folds a file, and Enter opens the cell.
class MatrixView : public QTreeView {
    Q_OBJECT

public:
    explicit MatrixView(MatrixModel *matrix);

    void fitColumns();

    // The names in the first column stay in place while the reviewers scroll beneath them.
    [[nodiscard]] QRect visualRect(const QModelIndex &index) const override;
    [[nodiscard]] QModelIndex indexAt(const QPoint &point) const override;
    void scrollTo(const QModelIndex &index, ScrollHint hint = EnsureVisible) override;

signals:
    void findingChosen(const gavel::FindingId &finding);
    /// A cell with no finding was opened.
    void rowChosen(const QModelIndex &index);

protected:
    void drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void scrollContentsBy(int dx, int dy) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    void paintCell(QPainter &painter, const QModelIndex &index) const;
    void paintName(QPainter &painter, const QRect &rect, const QModelIndex &index) const;
    /// An unfolded file leaves its cells to its functions.
    [[nodiscard]] bool isBlank(const QModelIndex &index) const;
    void open(const QModelIndex &index);

    MatrixModel *m_matrix;
    MatrixHeader *m_header;
};

} // namespace gavel
