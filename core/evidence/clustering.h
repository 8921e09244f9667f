// SPDX-License-Identifier: MIT
#pragma once

#include "model/findingview.h"

namespace gavel {

/// The groups of two or more findings that are about the same problem, as ascending indexes. Deterministic.
[[nodiscard]] QList<QList<qsizetype>> clusterFindings(const FindingView &findings);

/// Whether the clearance is about the same code and the same concern as the finding.
[[nodiscard]] bool isSameConcern(const AnchoredClearance &clearance, const Finding &finding);

} // namespace gavel
