// SPDX-License-Identifier: MIT
#pragma once

#include "ui/matrix/matrixtree.h"
#include "ui/theme/painting.h"

#include <QAbstractItemModel>

namespace gavel {

/// What a model seat had of a file, in a few words: "Seen in full".
[[nodiscard]] QString sightOf(const Voice &voice, const QString &path);

/// Folders, files and functions, by reviewer. The first column is the name, and the last the row's status.
class MatrixModel : public QAbstractItemModel {
    Q_OBJECT

public:
    using QAbstractItemModel::QAbstractItemModel;

    void setTree(MatrixTree tree);
    [[nodiscard]] const MatrixTree &tree() const { return m_tree; }
    [[nodiscard]] const Review &review() const { return m_tree.review; }
    /// What the filter leaves out, in a sentence.
    [[nodiscard]] QString hiddenText() const;

    /// The root for an invalid index.
    [[nodiscard]] const MatrixNode &nodeAt(const QModelIndex &index) const { return m_tree.nodes[index.internalId()]; }
    /// The first cell of every row, from the top down, folded or not.
    [[nodiscard]] QModelIndexList rows() const;
    /// The paths of the gaps in these rows, each once.
    [[nodiscard]] QStringList gapsIn(const QModelIndexList &rows) const;
    /// Null in the first and last columns.
    [[nodiscard]] const MatrixCell *cellAt(const QModelIndex &index) const;
    [[nodiscard]] const ReviewerState *reviewerAt(int column) const;
    /// "BUG-003 (Maj)"
    [[nodiscard]] Pill pillOf(const FindingId &id) const;
    /// What a cell with no finding says.
    [[nodiscard]] Pill silenceAt(const QModelIndex &index) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex &child) const override;
    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] QString textAt(const QModelIndex &index) const;
    [[nodiscard]] QString spokenAt(const QModelIndex &index) const;
    [[nodiscard]] QString tipAt(const QModelIndex &index) const;

    MatrixTree m_tree;
};

/// "12 files · 2 gaps"
[[nodiscard]] QString contentsOf(const MatrixNode &folder);

} // namespace gavel
