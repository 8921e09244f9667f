// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

#include <span>
#include <vector>

namespace gavel {

/// A review laid out for filtering and sorting, so that neither needs a hash lookup, and a path, reviewer or rule is
/// tested once however many findings have it.
struct ListIndex {
    struct Member {
        const FindingState *state = nullptr;
        int order = 0; ///< its place in Review::findings
        /// Places in the tables of names.
        int path = 0;
        int reviewer = 0;
        int rule = 0;
    };

    /// An earlier index of the review only saves work: after rulings, nearly all of it still holds.
    explicit ListIndex(Review indexed, const ListIndex *earlier = nullptr);

    /// Where this review has the cluster of another, or -1. A right guess spares the lookup.
    [[nodiscard]] qsizetype placeOf(const Cluster &other, qsizetype guess) const;

    /// The one that speaks for the cluster first.
    [[nodiscard]] std::span<const Member> membersOf(qsizetype cluster) const
    {
        return {members.begin() + starts[cluster], members.begin() + starts[cluster + 1]};
    }

    const Review review;
    std::vector<Member> members;
    std::vector<int> starts; ///< of each cluster's members, and then their end
    /// Each is sorted as people expect, with the empty name last.
    QStringList paths;
    QStringList reviewers;
    QStringList rules;

private:
    /// Each of these fills the tables of names, and gives a member for every finding, in the review's order.
    std::vector<Member> nameAfresh();
    std::vector<Member> nameLike(const ListIndex &earlier);
};

/// Where the finding is, or else where it claims to be; 0 for no line.
[[nodiscard]] int listedLine(const Finding &finding);

/// In play, and no ruling on it holds.
[[nodiscard]] bool isUndecided(const FindingState &state);

} // namespace gavel
