// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

/// What stands for a finding or a cluster where there is little room.
namespace gavel {

/// The finding that speaks for the cluster.
[[nodiscard]] const FindingState &leadOf(const Review &review, const Cluster &cluster);
/// Its reviewer's name, or how many there are.
[[nodiscard]] QString raisedBy(const Review &review, const Cluster &cluster);
/// "refund.py:42"
[[nodiscard]] QString shortPlace(const Finding &finding);

/// An analyser's finding is better known by its rule than by Gavel's id.
[[nodiscard]] const QString &shortNameOf(const FindingState &state);

} // namespace gavel
