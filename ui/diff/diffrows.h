// SPDX-License-Identifier: MIT
#pragma once

#include "model/change.h"
#include "model/claim.h"
#include "ui/diff/diffcard.h"
#include "ui/diff/linewrap.h"
#include "workflow/filesurvey.h"

#include <optional>

namespace gavel {

enum class RowKind {
    FileHeader,
    Note,
    FoldedFile,
    HunkLabel,
    Fold,
    Context,
    Added,
    Removed,
    Replaced, ///< a removed line beside an added one, in a split diff
    Card,
    MoreCards,
};

/// Rows hold numbers, not text. Lines are 1-based, and 0 on a side that lacks the line.
struct DiffRow {
    RowKind kind = RowKind::Context;
    int oldLine = 0; ///< of a fold, its first; of a card, the line that it stands under
    int newLine = 0;
    int count = 0; ///< the lines that a fold hides, the cards that MoreCards hides, or the cards on a line of code
    int index = 0; ///< of the note, the card, the first hidden card, the line's hunk, or the hunk that follows

    [[nodiscard]] bool isChange() const
    {
        return kind == RowKind::Added || kind == RowKind::Removed || kind == RowKind::Replaced;
    }
    [[nodiscard]] bool isCode() const { return isChange() || kind == RowKind::Context; }
    [[nodiscard]] int line(Side side) const { return side == Side::Old ? oldLine : newLine; }
};

/// Where a card stands in its file. With no line, or one that the file lacks, that is the top.
struct CardSpot {
    QString key;
    Side side = Side::New;
    int line = 0;
    int endLine = 0;
    Severity severity = Severity::Info;
};

struct LineRun {
    Side side = Side::New;
    int first = 0;
    int last = 0;
};

/// What the user has opened or closed in a file.
struct FileChoices {
    std::optional<bool> folded;
    QList<LineRun> unfolded;
    QHash<std::pair<int, int>, int> moreCards; ///< by the old and the new line that they stand under
};

/// A file's lines, and the width that they are wrapped to.
struct Wrapping {
    WrapColumns columns;
    QStringList before;
    QStringList after;
};

/// All that one file is laid out from.
struct FileEntry {
    ChangedFile change; ///< with an empty path, it stands for findings that have no place
    bool inChange = true;
    std::optional<FileFacts> facts; ///< until they are known, the file's length is a guess
    QList<Hunk> hunks;              ///< those of the change, or what is left of them with whitespace ignored
    QStringList hunkLabels;         ///< for the change's own hunks
    QList<CardSpot> cards;
    std::optional<CardSpot> guest; ///< one more, unless it is among those
    FileChoices choices;
    Wrapping wrapping; ///< empty until the file has been near the view
    bool reviewed = false;
    bool partial = false; ///< rebuilt from a patch alone
    bool split = false;
};

struct RowHeights {
    int code = 1;
    int band = 1;
    int card = 1;
    int header = 1;

    [[nodiscard]] int of(RowKind kind) const;
};

enum class Folding { None, ByUser, Reviewed, Generated, Huge };

/// The rows of one file. Nothing changes it once it is made.
struct FileLayout {
    FileEntry entry;
    Folding folding = Folding::None;
    bool split = false; ///< a file with only one side takes the whole width
    bool hasGuest = false;
    int added = 0;
    int removed = 0;
    int oldLines = 0;
    int newLines = 0;
    std::optional<Severity> worst;
    QStringList notes;
    QList<DiffRow> rows;
    QList<int> tops;       ///< of each row, and then the end
    QList<CardSpot> cards; ///< from top to bottom
    QList<int> cardRows;   ///< for each of those, the row that shows or hides it
    QList<int> hunkRows;

    [[nodiscard]] const QString &path() const { return entry.change.path; }
    [[nodiscard]] bool hasText() const { return folding == Folding::None && oldLines + newLines > 0; }
    /// 0 if its lines do not wrap.
    [[nodiscard]] int wrapColumns() const { return split ? entry.wrapping.columns.half : entry.wrapping.columns.whole; }
    /// -1 if there is none.
    [[nodiscard]] int cardIndex(const QString &key) const;
    /// The row that shows or hides the line, or else the nearest.
    [[nodiscard]] int rowOfLine(Side side, int line) const;
    /// The version that a row of code shows. In a split diff that is the one asked for.
    [[nodiscard]] Side sideOf(const DiffRow &row, Side wanted) const;
};

[[nodiscard]] FileLayout layOutFile(const FileEntry &entry, const RowHeights &heights);

} // namespace gavel
