// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

namespace gavel {

/// Code outside the patch may rely on something that the patch takes away.
struct ApiBreak {
    QString path;
    QString what; ///< a sentence
};

/// Sorts the patch's files into the proposal's `testPaths` and `otherPaths`.
void classifyPaths(Proposal &proposal, const Review &review);

/// What is wrong with a drafted and checked patch. Only an approval that accepts the risk passes these.
[[nodiscard]] QList<Stop> patchStops(Proposal proposal, const Review &review, const QList<ApiBreak> &breaks = {});

} // namespace gavel
