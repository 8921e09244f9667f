// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "rules/record.h"

namespace gavel {

/// The findings that are about one problem, after what people split and joined.
[[nodiscard]] QList<QList<FindingId>> clusteredGroups(const Record &record);

/// Puts every finding of the review in a cluster, as cross-validation grouped them and people then split or joined
/// them. A cluster counts at its highest standing severity, and agreement between reviewers raises its rank.
void formClusters(Review &review, const Record &record);

/// Brings the review's clusters up to date after the standing or severity of some findings has changed.
void reformClusters(Review &review, const QList<const FindingState *> &changed, const Record &record);

/// How many clusters those findings are in.
[[nodiscard]] int countClusters(const QList<const FindingState *> &findings);

} // namespace gavel
