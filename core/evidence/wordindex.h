// SPDX-License-Identifier: MIT
#pragma once

#include <string_view>
#include <unordered_map>
#include <vector>

namespace gavel::evidence {

/// The hashes of the identifiers and numbers in flattened text, in order.
[[nodiscard]] std::vector<size_t> wordsOf(std::string_view flat);

/// Adds a hash for each two neighbouring words. These collide freely, which keeps an index of them small.
[[nodiscard]] std::vector<size_t> withPairs(std::vector<size_t> words);

/// Which numbered items (lines or files) hold which hashes.
class WordIndex {
public:
    /// Items must be added in ascending order.
    void add(int item, const std::vector<size_t> &words);

    /// Ascending, and no more than `limit`. None for no words.
    [[nodiscard]] std::vector<int> withAll(const std::vector<size_t> &words, size_t limit) const;
    /// The items that hold most of the words, best first. Very common words are not counted.
    [[nodiscard]] std::vector<int> withMost(std::vector<size_t> words, size_t limit) const;

private:
    std::unordered_map<size_t, std::vector<int>> m_items;
};

} // namespace gavel::evidence
