// SPDX-License-Identifier: MIT
#pragma once

#include "ui/diff/codestore.h"
#include "ui/theme/painting.h"

namespace gavel {

/// Something to show under its lines.
struct DiffCard {
    QString key;
    Anchor place; ///< with no line, or one that the file lacks, the card stands at the top of the file
    Pill lead;
    QString title;
    QString source;
    QList<Pill> pills;
};

/// What a patch's hunks and files are for.
struct DiffLabels {
    QHash<std::pair<QString, int>, QString> hunks; ///< by path and index. A run of hunks with one label shows it once
    QHash<QString, Pill> files;
};

enum class RowKind { FileHeader, Note, HunkLabel, Fold, Context, Added, Removed, Card };

/// Rows hold numbers, not text. Lines are 1-based, and 0 on a side that lacks the line.
struct DiffRow {
    RowKind kind = RowKind::Context;
    int file = 0;
    int oldLine = 0; ///< of a fold, its first
    int newLine = 0;
    int folded = 0; ///< how many lines a fold hides
    int card = -1;
    int hunk = 0; ///< that a label stands above

    [[nodiscard]] bool isChange() const { return kind == RowKind::Added || kind == RowKind::Removed; }
    [[nodiscard]] bool isCode() const { return isChange() || kind == RowKind::Context; }
    [[nodiscard]] int line(Side side) const { return side == Side::Old ? oldLine : newLine; }
};

/// All that a unified diff is laid out from.
struct DiffContent {
    QList<DiffFile> files;
    QList<DiffCard> cards;
    DiffLabels labels;
    QList<Anchor> unfolded; ///< unchanged lines to show, besides those around changes and cards
    bool withHeaders = false;

    [[nodiscard]] QList<DiffRow> rows() const;
    /// The version of the file that a row of code shows.
    [[nodiscard]] const SourceText &sourceOf(const DiffRow &row) const;
    /// The row's code, or what a header, note or fold says.
    [[nodiscard]] QString textOf(const DiffRow &row) const;
    /// The row for a screen reader.
    [[nodiscard]] QString spoken(const DiffRow &row) const;
};

} // namespace gavel
