// SPDX-License-Identifier: MIT
#include "ui/diff/worddiff.h"

#include <QHash>

#include <algorithm>
#include <vector>

namespace gavel {
namespace {

constexpr double leastLikeness = 0.4;
constexpr qsizetype comparedForPairing = 400;
/// Beyond this, all between the common start and the common end counts as changed.
constexpr qsizetype longestAligned = 1500;

enum class Sort { Word, Blank, Sign };

Sort sortOf(QChar character)
{
    if (character.isSpace())
        return Sort::Blank;
    // Chinese and Japanese have no blanks between words, so each character is one.
    if (character.unicode() >= 0x2E80 && character.unicode() < 0xA000)
        return Sort::Sign;
    const bool isWord =
        character.isLetterOrNumber() || character == u'_' || character.isMark() || character.isSurrogate();
    return isWord ? Sort::Word : Sort::Sign;
}

bool isBoundary(QStringView line, qsizetype at)
{
    return at <= 0 || at >= line.size() || sortOf(line[at]) == Sort::Sign || sortOf(line[at]) != sortOf(line[at - 1]);
}

struct Token {
    TextRange range;
    size_t hash = 0;
    int weight = 0; ///< blanks have none
};

std::vector<Token> tokensOf(QStringView line, TextRange part)
{
    std::vector<Token> tokens;
    for (int start = part.start; start < part.end;) {
        int end = start + 1;
        while (end < part.end && !isBoundary(line, end))
            ++end;
        tokens.push_back(
            {{start, end}, qHash(line.sliced(start, end - start)), line[start].isSpace() ? 0 : end - start});
        start = end;
    }
    return tokens;
}

/// The share of two lines that is words of both, in any order. The tokens are sorted by hash.
double likeness(const std::vector<Token> &a, const std::vector<Token> &b)
{
    int common = 0;
    int all = 0;
    for (size_t i = 0, j = 0; i < a.size() || j < b.size();) {
        if (i < a.size() && j < b.size() && a[i].hash == b[j].hash) {
            const int weight = a[i++].weight + b[j++].weight;
            common += weight;
            all += weight;
        } else if (j == b.size() || (i < a.size() && a[i].hash < b[j].hash)) {
            all += a[i++].weight;
        } else {
            all += b[j++].weight;
        }
    }
    return all == 0 ? leastLikeness : static_cast<double>(common) / all;
}

/// The pairs that never cross and score most. A score of zero forbids a pair. Gives each row's column, or -1.
template <class Score>
QList<int> align(int rows, int columns, const Score &score)
{
    std::vector<double> table(static_cast<size_t>(rows + 1) * (columns + 1));
    const auto best = [&](int row, int column) -> double & {
        return table[static_cast<size_t>(row) * (columns + 1) + column];
    };
    for (int row = rows - 1; row >= 0; --row) {
        for (int column = columns - 1; column >= 0; --column)
            best(row, column) = std::max(std::max(best(row + 1, column), best(row, column + 1)),
                                         best(row + 1, column + 1) + score(row, column));
    }
    QList<int> partners(rows, -1);
    for (int row = 0, column = 0; row < rows && column < columns;) {
        if (const double gain = score(row, column); gain > 0 && best(row + 1, column + 1) + gain >= best(row, column))
            partners[row++] = column++;
        else if (best(row + 1, column) >= best(row, column + 1))
            ++row;
        else
            ++column;
    }
    return partners;
}

/// Joins it to the range before if only blanks lie between, so that a changed phrase is one patch of colour.
void addRange(QList<TextRange> &ranges, QStringView line, TextRange range)
{
    if (range.start == range.end)
        return;
    if (!ranges.isEmpty() && line.sliced(ranges.last().end, range.start - ranges.last().end).trimmed().isEmpty())
        ranges.last().end = range.end;
    else
        ranges.append(range);
}

ChangedWords alignWords(QStringView before, TextRange beforePart, QStringView after, TextRange afterPart)
{
    const std::vector<Token> a = tokensOf(before, beforePart);
    const std::vector<Token> b = tokensOf(after, afterPart);
    const QList<int> partners = align(static_cast<int>(a.size()), static_cast<int>(b.size()),
                                      [&](int i, int j) { return a[i].hash == b[j].hash ? a[i].weight + 0.25 : 0; });
    ChangedWords words;
    for (size_t i = 0; i < a.size(); ++i) {
        if (const int partner = partners[static_cast<qsizetype>(i)]; partner >= 0) {
            addRange(words.added, after, {afterPart.start, b[partner].range.start});
            afterPart.start = b[partner].range.end;
        } else {
            addRange(words.removed, before, a[i].range);
        }
    }
    addRange(words.added, after, afterPart);
    return words;
}

qsizetype lengthOf(const QList<TextRange> &ranges, QStringView line)
{
    qsizetype length = 0;
    for (const TextRange &range : ranges)
        length += line.sliced(range.start, range.end - range.start).trimmed().size();
    return length;
}

} // namespace

QList<int> pairLines(const QStringList &removed, const QStringList &added)
{
    if (removed.size() == 1 && added.size() == 1)
        return {0};
    const auto bagsOf = [](const QStringList &lines) {
        std::vector<std::vector<Token>> bags;
        for (const QString &line : lines) {
            bags.push_back(tokensOf(line, {0, static_cast<int>(std::min(line.size(), comparedForPairing))}));
            std::ranges::sort(bags.back(), std::less{}, &Token::hash);
        }
        return bags;
    };
    const auto before = bagsOf(removed);
    const auto after = bagsOf(added);
    return align(static_cast<int>(removed.size()), static_cast<int>(added.size()), [&](int i, int j) {
        const double share = likeness(before[i], after[j]);
        return share >= leastLikeness ? share * share : 0;
    });
}

ChangedWords changedWords(QStringView before, QStringView after)
{
    const int beforeSize = static_cast<int>(before.size());
    const int afterSize = static_cast<int>(after.size());
    const char16_t *a = before.utf16();
    const char16_t *b = after.utf16();
    const int shorter = std::min(beforeSize, afterSize);
    int head = 0;
    while (head < shorter && a[head] == b[head])
        ++head;
    while (!isBoundary(before, head) || !isBoundary(after, head))
        --head;
    int tail = 0;
    while (tail < shorter - head && a[beforeSize - 1 - tail] == b[afterSize - 1 - tail])
        ++tail;
    while (!isBoundary(before, beforeSize - tail) || !isBoundary(after, afterSize - tail))
        --tail;

    const TextRange beforePart{head, beforeSize - tail};
    const TextRange afterPart{head, afterSize - tail};
    ChangedWords words;
    if (std::max(beforeSize, afterSize) - head - tail <= longestAligned) {
        words = alignWords(before, beforePart, after, afterPart);
    } else {
        addRange(words.removed, before, beforePart);
        addRange(words.added, after, afterPart);
    }
    const auto all = static_cast<double>(before.trimmed().size() + after.trimmed().size());
    const auto different = static_cast<double>(lengthOf(words.removed, before) + lengthOf(words.added, after));
    return different > all * (1 - leastLikeness) ? ChangedWords() : words;
}

TextRange wordAround(QStringView line, int column)
{
    const int size = static_cast<int>(line.size());
    if (size == 0)
        return {};
    TextRange range{std::clamp(column, 0, size - 1)};
    range.end = range.start + 1;
    while (!isBoundary(line, range.start))
        --range.start;
    while (!isBoundary(line, range.end))
        ++range.end;
    return range;
}

} // namespace gavel
