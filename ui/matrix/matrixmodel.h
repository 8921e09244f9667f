// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "ui/theme/painting.h"

#include <QAbstractItemModel>

namespace gavel {

/// What a model seat had of a file, in a few words: "Seen in full".
[[nodiscard]] QString sightOf(const Voice &voice, const QString &path);

/// Files, with their functions as children, by reviewer. The first column is the name, and the last the row's status.
class MatrixModel : public QAbstractItemModel {
    Q_OBJECT

public:
    using QAbstractItemModel::QAbstractItemModel;

    /// With a status, only the rows that have it.
    void setReview(const Review &review, std::optional<RowStatus> only);
    [[nodiscard]] const Review &review() const { return m_review; }

    /// These need a valid index.
    [[nodiscard]] const MatrixFile &fileAt(const QModelIndex &index) const;
    [[nodiscard]] const MatrixRow &rowAt(const QModelIndex &index) const;
    [[nodiscard]] QString nameAt(const QModelIndex &index) const;
    /// Null in the first and last columns.
    [[nodiscard]] const MatrixCell *cellAt(const QModelIndex &index) const;
    [[nodiscard]] const ReviewerState *reviewerAt(int column) const;
    /// One for each finding of the cell.
    [[nodiscard]] QList<Pill> pillsOf(const MatrixCell &cell) const;
    /// Why a cell of this column has no answer: its report failed, is partial, or was never made.
    [[nodiscard]] Pill shortfallAt(int column) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex &child) const override;
    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] QString textAt(const QModelIndex &index) const;

    Review m_review;
    QList<MatrixFile> m_files;
};

} // namespace gavel
