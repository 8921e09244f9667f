// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

namespace gavel {

/// The finding that speaks for the cluster.
[[nodiscard]] const FindingState &leadOf(const Review &review, const Cluster &cluster);
/// Its reviewer's name, or how many there are.
[[nodiscard]] QString raisedBy(const Review &review, const Cluster &cluster);
/// "refund.py:42"
[[nodiscard]] QString shortPlace(const Finding &finding);

} // namespace gavel
