// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

namespace gavel {

/// Puts every finding of the review in a cluster: one of `groups`, or else its own. A cluster counts at its highest
/// standing severity, and agreement between reviewers raises its rank.
void formClusters(Review &review, const QList<QList<FindingId>> &groups);

/// How many clusters those findings are in.
[[nodiscard]] int countClusters(const QList<const FindingState *> &findings);

} // namespace gavel
