// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

#include <QRect>

class QModelIndex;
class QPainter;

namespace gavel {

class MatrixModel;

/// How the matrix's cells look.

/// The room that a reviewer's column needs to show one finding in full, and that it could put to use.
struct ColumnNeeds {
    int least = 0;
    int wanted = 0;
};

[[nodiscard]] ColumnNeeds needsOf(const MatrixModel &matrix, int column);

void paintNameCell(QPainter &painter, const QRect &rect, const MatrixModel &matrix, const QModelIndex &index,
                   bool unfolded);
void paintReviewerCell(QPainter &painter, const QRect &rect, const MatrixModel &matrix, const QModelIndex &index);
void paintStatusCell(QPainter &painter, const QRect &rect, RowStatus status);
/// The finding whose pill is at that point; null if there is none.
[[nodiscard]] FindingId findingAt(const QPoint &point, const QRect &rect, const MatrixModel &matrix,
                                  const MatrixCell &cell);

/// The key to the cells that have no finding.
[[nodiscard]] QWidget *matrixLegend();

} // namespace gavel
