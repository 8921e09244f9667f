// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "ui/diff/diffcard.h"

class QBoxLayout;

/// The ways in which a finding is shown.
namespace gavel {

class Workbench;

/// Where the finding's card stands. The path is empty if it names no real file.
[[nodiscard]] Anchor cardPlace(const Finding &finding);
[[nodiscard]] DiffCard closedCard(const Review &review, const Cluster &cluster, const FindingState &lead);
/// All that is known about the cluster, for the pane at the side.
[[nodiscard]] QBoxLayout *clusterDetail(Workbench &bench, const Cluster &cluster);

/// "Name · 25 Dec 2026 14:02 · window"
[[nodiscard]] QString signatureText(const Signature &signature);

} // namespace gavel
