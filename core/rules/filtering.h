// SPDX-License-Identifier: MIT
#pragma once

#include "rules/filtersyntax.h"

#include <vector>

namespace gavel {

struct FilterMatches {
    std::vector<int> clusters; ///< places in Review::clusters, ascending
    bool asksForSettled = false;
};

/// The clusters that pass every term. Severity, status and evidence are those of the finding that speaks for the
/// cluster; for all else any of its findings will do. An error names a value that can never match.
[[nodiscard]] Result<FilterMatches> matchFilter(const QList<FilterTerm> &terms, const ListIndex &index);

} // namespace gavel
