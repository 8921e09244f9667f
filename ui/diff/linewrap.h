// SPDX-License-Identifier: MIT
#pragma once

#include "ui/diff/worddiff.h"

namespace gavel {

inline constexpr int tabColumns = 4;
/// A longer line is no prose and no handwritten code, and would fill screens. It scrolls sideways instead.
inline constexpr int longestWrappedLine = 4000;

/// How many columns of code fit beside the numbers, in the whole width and in one side of a split diff.
struct WrapColumns {
    int whole = 0; ///< 0 if lines do not wrap
    int half = 0;

    friend bool operator==(const WrapColumns &, const WrapColumns &) = default;
};

/// As much of a line as is laid out at once.
struct LinePart {
    TextRange range;
    int left = 0; ///< in columns
    int row = 0;  ///< among the rows of a wrapped line
    bool wrapped = false;
};

/// The rows of a line, which break after a blank or a sign where they can, and keep its indentation. None if it fits,
/// is too long to wrap, or `columns` is 0. It needs no font, so any thread may ask.
[[nodiscard]] QList<LinePart> wrapLine(QStringView line, int columns);

} // namespace gavel
