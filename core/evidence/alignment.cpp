// SPDX-License-Identifier: MIT
#include "evidence/alignment.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <utility>

namespace gavel::evidence {
namespace {

using Items = std::span<const size_t>;
using Pairs = std::vector<std::pair<int, int>>;

constexpr size_t smallTable = 10'000;
constexpr size_t largestTable = 4'000'000;
constexpr int deepestSplit = 16;

/// The items that occur equally often on both sides, but no more than `most` times, paired in order.
Pairs rarePairs(Items before, Items after, size_t most)
{
    std::unordered_map<size_t, std::pair<std::vector<int>, std::vector<int>>> places;
    for (int index = 0; std::cmp_less(index, before.size()); ++index)
        places[before[index]].first.push_back(index);
    for (int index = 0; std::cmp_less(index, after.size()); ++index)
        places[after[index]].second.push_back(index);
    Pairs pairs;
    for (const auto &[item, sides] : places) {
        if (sides.first.size() != sides.second.size() || sides.first.size() > most)
            continue;
        for (size_t rank = 0; rank < sides.first.size(); ++rank)
            pairs.emplace_back(sides.first[rank], sides.second[rank]);
    }
    std::ranges::sort(pairs);
    return pairs;
}

/// Patience sorting: the longest selection that ascends on both sides.
Pairs longestAscending(const Pairs &pairs)
{
    std::vector<int> tops;
    std::vector<int> previous(pairs.size());
    for (int index = 0; std::cmp_less(index, pairs.size()); ++index) {
        const auto pile =
            std::ranges::lower_bound(tops, pairs[index].second, {}, [&](int top) { return pairs[top].second; });
        previous[index] = pile == tops.begin() ? -1 : *(pile - 1);
        if (pile == tops.end())
            tops.push_back(index);
        else
            *pile = index;
    }
    Pairs chain;
    for (int index = tops.empty() ? -1 : tops.back(); index >= 0; index = previous[index])
        chain.push_back(pairs[index]);
    std::ranges::reverse(chain);
    return chain;
}

Pairs longestCommon(Items before, Items after)
{
    const size_t width = after.size() + 1;
    std::vector<std::uint16_t> lengths((before.size() + 1) * width);
    const auto at = [&](size_t row, size_t column) -> std::uint16_t & { return lengths[row * width + column]; };
    for (size_t row = before.size(); row-- > 0;) {
        for (size_t column = after.size(); column-- > 0;) {
            at(row, column) = before[row] == after[column] ? at(row + 1, column + 1) + 1
                                                           : std::max(at(row + 1, column), at(row, column + 1));
        }
    }
    Pairs pairs;
    for (size_t row = 0, column = 0; row < before.size() && column < after.size();) {
        if (before[row] == after[column])
            pairs.emplace_back(row++, column++);
        else if (at(row + 1, column) >= at(row, column + 1))
            ++row;
        else
            ++column;
    }
    return pairs;
}

/// Splits at items that are unique on both sides, until the parts are small enough to compare in full.
void alignPart(Items before, Items after, std::span<int> partners, int offset, int depth)
{
    const auto head = std::ranges::mismatch(before, after).in1 - before.begin();
    for (int index = 0; index < head; ++index)
        partners[index] = offset++;
    before = before.subspan(head);
    after = after.subspan(head);
    partners = partners.subspan(head);
    while (!before.empty() && !after.empty() && before.back() == after.back()) {
        before = before.first(before.size() - 1);
        after = after.first(after.size() - 1);
        partners[before.size()] = offset + static_cast<int>(after.size());
    }
    const size_t table = before.size() * after.size();
    if (table == 0 || depth > deepestSplit)
        return;

    Pairs fixed = table > smallTable ? longestAscending(rarePairs(before, after, 1)) : Pairs();
    if (fixed.empty() && table <= largestTable) {
        for (const auto &[row, column] : longestCommon(before, after))
            partners[row] = offset + column;
        return;
    }
    if (fixed.empty())
        fixed = longestAscending(rarePairs(before, after, before.size()));
    if (fixed.empty())
        return;
    int row = 0;
    int column = 0;
    for (const auto &[nextRow, nextColumn] : fixed) {
        alignPart(before.subspan(row, nextRow - row), after.subspan(column, nextColumn - column), partners.subspan(row),
                  offset + column, depth + 1);
        partners[nextRow] = offset + nextColumn;
        row = nextRow + 1;
        column = nextColumn + 1;
    }
    alignPart(before.subspan(row), after.subspan(column), partners.subspan(row), offset + column, depth + 1);
}

} // namespace

std::vector<int> align(const std::vector<size_t> &before, const std::vector<size_t> &after)
{
    std::vector<int> partners(before.size(), -1);
    alignPart(before, after, partners, 0, 0);
    return partners;
}

void addMoves(std::vector<int> &partners, const std::vector<size_t> &before, const std::vector<size_t> &after)
{
    if (std::ranges::count(partners, -1) == 0)
        return;
    std::vector<bool> isTaken(after.size());
    for (const int partner : partners) {
        if (partner >= 0)
            isTaken[partner] = true;
    }
    const auto pairUp = [&](int row, int column) {
        if (row < 0 || column < 0 || std::cmp_greater_equal(row, before.size())
            || std::cmp_greater_equal(column, after.size()) || partners[row] >= 0 || isTaken[column]
            || before[row] != after[column])
            return false;
        partners[row] = column;
        isTaken[column] = true;
        return true;
    };
    for (const auto &[row, column] : rarePairs(before, after, 1)) {
        if (!pairUp(row, column))
            continue;
        for (const int direction : {-1, 1}) {
            for (int step = direction; pairUp(row + step, column + step);)
                step += direction;
        }
    }
}

} // namespace gavel::evidence
