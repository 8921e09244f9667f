// SPDX-License-Identifier: MIT
#pragma once

#include <QStringList>

namespace gavel {

/// Part of a line, in UTF-16 units.
struct TextRange {
    int start = 0;
    int end = 0;

    friend bool operator==(const TextRange &, const TextRange &) = default;
};

struct ChangedWords {
    QList<TextRange> removed;
    QList<TextRange> added;
};

/// More removed or added lines than this are paired by position alone.
inline constexpr int mostLinesToPair = 48;

/// For each removed line, the index of the added line that it most likely became, or -1. Pairs never cross.
[[nodiscard]] QList<int> pairLines(const QStringList &removed, const QStringList &added);
/// The words that differ. None if the lines have too little in common for that to help.
[[nodiscard]] ChangedWords changedWords(QStringView before, QStringView after);
/// The word, run of blanks or single sign that holds this place.
[[nodiscard]] TextRange wordAround(QStringView line, int column);

} // namespace gavel
