// SPDX-License-Identifier: MIT
#include "evidence/wordindex.h"

#include "evidence/flattext.h"

#include <algorithm>
#include <map>

namespace gavel::evidence {
namespace {

constexpr size_t mostItemsOfTellingWord = 100;

} // namespace

std::vector<size_t> wordsOf(std::string_view flat)
{
    std::vector<size_t> words;
    size_t start = 0;
    for (size_t index = 0; index <= flat.size(); ++index) {
        if (index < flat.size() && isWordByte(flat[index]))
            continue;
        if (index > start)
            words.push_back(std::hash<std::string_view>{}(flat.substr(start, index - start)));
        start = index + 1;
    }
    return words;
}

std::vector<size_t> withPairs(std::vector<size_t> words)
{
    constexpr size_t pairHashes = 262'139;
    const size_t count = words.size();
    for (size_t index = 1; index < count; ++index)
        words.push_back((words[index - 1] * 3 + words[index]) % pairHashes);
    return words;
}

void WordIndex::add(int item, const std::vector<size_t> &words)
{
    for (const size_t word : words) {
        std::vector<int> &items = m_items[word];
        if (items.empty() || items.back() != item)
            items.push_back(item);
    }
}

std::vector<int> WordIndex::withAll(const std::vector<size_t> &words, size_t limit) const
{
    std::vector<const std::vector<int> *> lists;
    for (const size_t word : words) {
        const auto found = m_items.find(word);
        if (found == m_items.end())
            return {};
        lists.push_back(&found->second);
    }
    if (lists.empty())
        return {};
    std::ranges::sort(lists, {}, [](const auto *items) { return items->size(); });
    std::vector<int> common;
    for (const int item : *lists.front()) {
        if (common.size() == limit)
            break;
        if (std::ranges::all_of(lists, [&](const auto *items) { return std::ranges::binary_search(*items, item); }))
            common.push_back(item);
    }
    return common;
}

std::vector<int> WordIndex::withMost(std::vector<size_t> words, size_t limit) const
{
    std::ranges::sort(words);
    words.erase(std::unique(words.begin(), words.end()), words.end());
    std::map<int, int> counts;
    for (const size_t word : words) {
        const auto found = m_items.find(word);
        if (found == m_items.end() || found->second.size() > mostItemsOfTellingWord)
            continue;
        for (const int item : found->second)
            ++counts[item];
    }
    std::vector<std::pair<int, int>> ranked;
    ranked.reserve(counts.size());
    for (const auto &[item, count] : counts)
        ranked.emplace_back(-count, item);
    std::ranges::sort(ranked);
    std::vector<int> best(std::min(limit, ranked.size()));
    for (size_t rank = 0; rank < best.size(); ++rank)
        best[rank] = ranked[rank].second;
    return best;
}

} // namespace gavel::evidence
