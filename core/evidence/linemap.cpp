// SPDX-License-Identifier: MIT
#include "evidence/linemap.h"

#include "evidence/alignment.h"

#include <algorithm>
#include <utility>

namespace gavel::evidence {
namespace {

/// The candidate that shares most words with the line, or `fallback` if none shares half.
int mostAlikeLine(std::string_view line, const SourceFile &after, LineRange candidates, int fallback)
{
    constexpr int reach = 20;
    constexpr size_t longestText = 400;
    const std::vector<size_t> words = wordsOf(line.substr(0, longestText));
    int best = fallback;
    std::pair<size_t, int> bestRank{(words.size() + 1) / 2, -reach - 1};
    for (int number = std::max(candidates.first, fallback - reach);
         number <= std::min(candidates.last, fallback + reach); ++number) {
        const std::vector<size_t> other = wordsOf(after.flat().text({number, number}).substr(0, longestText));
        const size_t shared =
            std::ranges::count_if(words, [&](size_t word) { return std::ranges::find(other, word) != other.end(); });
        if (const std::pair rank(shared, -std::abs(number - fallback)); rank > bestRank) {
            best = number;
            bestRank = rank;
        }
    }
    return best;
}

} // namespace

LineMap::LineMap(const SourceFile &before, const SourceFile &after) : m_isKept(after.lineCount())
{
    const std::vector<size_t> earlier = before.lineHashes();
    const std::vector<size_t> later = after.lineHashes();
    std::vector<int> partners = align(earlier, later);
    const auto asLines = [](std::vector<int> indexes) {
        for (int &index : indexes)
            ++index;
        return indexes;
    };
    m_same = asLines(partners);
    guessSuccessors(before, after);

    addMoves(partners, earlier, later);
    m_same = asLines(partners);
    for (size_t index = 0; index < m_same.size(); ++index) {
        if (m_same[index] > 0) {
            m_successor[index] = m_same[index];
            m_isKept[m_same[index] - 1] = true;
        }
    }
}

/// Each run of changed lines is succeeded by what lies between its unchanged neighbours.
void LineMap::guessSuccessors(const SourceFile &before, const SourceFile &after)
{
    m_successor = m_same;
    const int count = before.lineCount();
    for (int first = 1; first <= count; ++first) {
        if (map(first) > 0)
            continue;
        int last = first;
        while (last < count && map(last + 1) == 0)
            ++last;
        const LineRange gap{map(first - 1) + 1, last < count ? map(last + 1) - 1 : after.lineCount()};
        for (int line = first; line <= last; ++line) {
            const int level = std::max(gap.first, std::min(gap.first + line - first, gap.last));
            m_successor[line - 1] =
                std::min(after.lineCount(), mostAlikeLine(before.flat().text({line, line}), after, gap, level));
        }
        first = last;
    }
}

int LineMap::map(int line) const
{
    return line < 1 || std::cmp_greater(line, m_same.size()) ? 0 : m_same[line - 1];
}

bool LineMap::isNew(int line) const
{
    return line >= 1 && std::cmp_less_equal(line, m_isKept.size()) && !m_isKept[line - 1];
}

LineRange LineMap::successorOf(LineRange lines) const
{
    if (lines.first < 1 || m_successor.empty())
        return {};
    const auto successor = [&](size_t line) { return m_successor[std::min(line, m_successor.size()) - 1]; };
    const int first = successor(lines.first);
    return {first, std::max(first, successor(lines.last))};
}

} // namespace gavel::evidence
