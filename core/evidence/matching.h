// SPDX-License-Identifier: MIT
#pragma once

#include "model/findingview.h"

namespace gavel {

/// For each fresh finding, the index of the known finding that it raises again, if any; no index twice.
/// Both lists are one reviewer's and are anchored in the same snapshot.
[[nodiscard]] QList<std::optional<qsizetype>> matchKnown(const QList<Finding> &fresh, const FindingView &known);

} // namespace gavel
