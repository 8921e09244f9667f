// SPDX-License-Identifier: MIT
#pragma once

#include <QList>

#include <vector>

namespace gavel::evidence {

struct Link {
    int one = 0;
    int other = 0;
    double similarity = 0;
};

/// Average linkage: joins the two most similar groups while the mean over their pairs reaches `least`. A pair with no
/// link counts as 0. Items with the same `exclusive` number, unless it is negative, never share a group.
/// Gives the groups of two or more, in ascending order.
[[nodiscard]] QList<QList<int>> linkByAverage(const std::vector<int> &exclusive, const std::vector<Link> &links,
                                              double least);

} // namespace gavel::evidence
