// SPDX-License-Identifier: MIT
#pragma once

#include "ui/diff/diffdocument.h"
#include "ui/diff/worddiff.h"

#include <compare>

namespace gavel {

struct Caret {
    int row = -1;
    int column = 0;

    friend auto operator<=>(const Caret &, const Caret &) = default;
};

/// The cursor of a diff, and what is selected. A selection stays within one file, and one side of a split diff.
struct DiffSelection {
    Caret anchor;
    Caret cursor;
    Side side = Side::New;
    bool byLine = false;

    [[nodiscard]] bool isEmpty() const { return cursor.row < 0 || (!byLine && anchor == cursor); }
    [[nodiscard]] Caret first() const { return std::min(anchor, cursor); }
    [[nodiscard]] Caret last() const { return std::max(anchor, cursor); }
    [[nodiscard]] bool covers(int row) const { return !isEmpty() && row >= first().row && row <= last().row; }
    /// What is selected of a row that it covers.
    [[nodiscard]] TextRange within(int row, int length) const;

    /// The selected code with any lines folded inside it, or else the cursor's line. It has no numbers or signs.
    [[nodiscard]] QString text(const DiffDocument &document) const;
    /// The same as a place: on the selection's side, unless all of its lines are on the other.
    [[nodiscard]] std::optional<Anchor> lines(const DiffLayout &rows) const;
};

} // namespace gavel
