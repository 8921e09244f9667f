// SPDX-License-Identifier: MIT
#pragma once

#include "formats/export/findingexport.h"
#include "model/result.h"

namespace gavel {

class Repository;

/// The findings that stand, each with a place that a forge can show. They point into the review.
[[nodiscard]] Result<QList<PlacedFinding>> placeStanding(const Repository &repository, const Review &review);

} // namespace gavel
