// SPDX-License-Identifier: MIT
#pragma once

#include <cstddef>
#include <vector>

namespace gavel::evidence {

/// For each item of `before`, the index of its equal in `after`, or -1. The pairs keep their order.
[[nodiscard]] std::vector<int> align(const std::vector<size_t> &before, const std::vector<size_t> &after);

/// Pairs up blocks that changed their order: items that are unique on both sides, and their equal neighbours.
void addMoves(std::vector<int> &partners, const std::vector<size_t> &before, const std::vector<size_t> &after);

} // namespace gavel::evidence
