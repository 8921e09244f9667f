// SPDX-License-Identifier: MIT
#pragma once

#include <QList>

#include <functional>
#include <vector>

namespace gavel::evidence {

struct Link {
    int one = 0;
    int other = 0;
    double similarity = 0;
};

using PairTest = std::function<bool(int, int)>;

/// Average linkage: joins the two most similar groups while the mean over their pairs, with a small bonus for their
/// number, reaches `least`. A pair with no link counts as 0, and every pair in a group passes `mayShare`.
/// Gives the groups of two or more, in ascending order.
[[nodiscard]] QList<QList<int>> linkByAverage(const std::vector<Link> &links, double least, const PairTest &mayShare);

} // namespace gavel::evidence
