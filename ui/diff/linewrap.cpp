// SPDX-License-Identifier: MIT
#include "ui/diff/linewrap.h"

#include "model/text.h"

#include <algorithm>

namespace gavel {
namespace {

/// From the CJK radicals on, most characters are twice as wide as a Latin one.
constexpr char16_t firstWide = 0x2E80;
constexpr int roomBesideIndentation = 28;

int widthOf(QChar character, int column)
{
    const char16_t code = character.unicode();
    if (code >= u' ' && code <= u'~')
        return 1;
    if (code == u'\t')
        return tabColumns - column % tabColumns;
    if (character.isLowSurrogate() || character.isMark())
        return 0;
    return std::max(static_cast<int>(visibleText(character).size()), code >= firstWide ? 2 : 1);
}

int indentationOf(QStringView line)
{
    int column = 0;
    for (qsizetype at = 0; at < line.size() && (line[at] == u' ' || line[at] == u'\t'); ++at)
        column += widthOf(line[at], column);
    return column;
}

/// Where the row that begins at `start` ends. A break that would leave half of it empty is not worth having.
int endOfRow(QStringView line, int start, int columns)
{
    // From worst to best: within a word, after the indentation, after a sign, after a blank between words.
    enum class Rank { Anywhere, AfterIndentation, AfterSign, AfterBlank };
    std::pair<Rank, int> best{Rank::Anywhere, 0};
    bool hasText = false;
    int column = 0;
    for (int at = start; at < line.size(); ++at) {
        const QChar character = line[at];
        const int width = widthOf(character, column);
        column += width;
        if (column > columns && width > 0 && at > start)
            return best.first == Rank::Anywhere ? at : best.second;
        const bool isBlank = character == u' ' || character == u'\t';
        hasText = hasText || !isBlank;
        if (2 * column <= columns)
            continue;
        if (isBlank)
            best = std::max(best, {hasText ? Rank::AfterBlank : Rank::AfterIndentation, at + 1});
        else if (QStringView(u",;([{./").contains(character))
            best = std::max(best, {Rank::AfterSign, at + 1});
    }
    return static_cast<int>(line.size());
}

} // namespace

QList<LinePart> wrapLine(QStringView line, int columns)
{
    QList<LinePart> parts;
    if (columns <= 0 || line.size() > longestWrappedLine)
        return parts;
    int end = endOfRow(line, 0, columns);
    if (end == line.size())
        return parts;
    const int indent = std::min(indentationOf(line), std::max(columns / 3, columns - roomBesideIndentation));
    parts.append({.range = {0, end}, .wrapped = true});
    while (end < line.size()) {
        const int start = end;
        end = endOfRow(line, start, columns - indent);
        parts.append({{start, end}, indent, static_cast<int>(parts.size()), true});
    }
    return parts;
}

} // namespace gavel
