// SPDX-License-Identifier: MIT
#pragma once

#include "evidence/flattext.h"
#include "evidence/terms.h"
#include "model/findingview.h"

#include <unordered_map>

namespace gavel::evidence {

/// What clustering needs to know about the findings of a review, which it calls by their indexes.
class Pairing {
public:
    explicit Pairing(const FindingView &findings);

    /// The pairs that are worth comparing, lower index first. Each finding has a bounded number of them.
    [[nodiscard]] const std::vector<std::pair<int, int>> &pairs() const { return m_pairs; }
    [[nodiscard]] int reviewerOf(int finding) const { return m_items[finding].reviewer; }
    /// 1 for the same place, less for a vaguer or more distant one, and 0 if the two cannot be one problem.
    [[nodiscard]] double closeness(int one, int other) const;
    [[nodiscard]] bool haveLines(int one, int other) const;
    /// The cosine of their words, of which rare ones count for more.
    [[nodiscard]] double wordSimilarity(int one, int other) const;

private:
    struct Item {
        int reviewer = 0;
        int path = 0; ///< 0 for none
        LineRange lines;
        bool isPaired = false;
        bool needsSearch = false; ///< its neighbours in the file may not include its duplicates
        Terms terms;
        std::vector<float> weights; ///< of the terms; their squares add up to 1
    };
    /// For each term, the positions in m_order of the findings that have it.
    using Postings = std::unordered_map<size_t, std::vector<int>>;

    void pairByPlace();
    [[nodiscard]] Postings weighTerms();
    /// `count` is that of the findings in `postings`.
    static void weigh(Item &item, const Evidence &evidence, const Postings &postings, double count);
    void pairByTerms(int position, const Postings &postings, std::vector<int> &lastSeenBy);

    const FindingView &m_findings;
    std::vector<Item> m_items;
    std::vector<int> m_order; ///< by path and line
    std::vector<std::pair<int, int>> m_pairs;
};

} // namespace gavel::evidence
