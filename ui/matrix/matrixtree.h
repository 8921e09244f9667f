// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

namespace gavel {

enum class MatrixLevel { Folder, File, Function };

/// How much of a folder one reviewer is known to have read, in files.
struct FilesRead {
    int read = 0;
    int due = 0; ///< those in its scope that coverage counts
};

struct MatrixNode {
    MatrixLevel kind = MatrixLevel::File;
    QString key;  ///< stays the same from one review state to the next
    QString path; ///< a folder's ends in a slash
    QString name; ///< what its parent leaves to say
    MatrixRow row;
    QString explanation;
    int files = 0;
    int gaps = 0;
    QList<FilesRead> reach;     ///< a folder's, by reviewer
    QList<FindingId> contested; ///< its disputed findings, then its challenged ones, worst first
    int parent = 0;
    int position = 0; ///< among its parent's children
    int depth = 0;
    QList<int> children;
};

struct MatrixFilter {
    std::optional<RowStatus> status;
    QStringList words; ///< each must be in the path, in the function's name or in a finding's id

    [[nodiscard]] bool isSet() const { return status || !words.isEmpty(); }
};

/// What decides the width of a reviewer's column.
struct ColumnLoad {
    FindingId longestNamed;
    qsizetype inOneFile = 0;
    qsizetype inAll = 0;
};

/// All of the matrix that takes a pass over the findings. Any thread can make it.
struct MatrixTree {
    Review review;
    MatrixFilter filter;
    /// The first is the root, and a parent comes before its children. A folder with one thing in it gets no row.
    QList<MatrixNode> nodes{MatrixNode()};
    QList<ColumnLoad> loads; ///< by reviewer
};

[[nodiscard]] MatrixTree matrixTree(const Review &review, const MatrixFilter &filter);

} // namespace gavel
