// SPDX-License-Identifier: MIT
#pragma once

#include "ui/diff/diffrows.h"

class QBoxLayout;

/// The ways in which a finding is shown.
namespace gavel {

class Workbench;

/// Where the finding's card stands. The path is empty if it names no real file.
[[nodiscard]] Anchor cardPlace(const Finding &finding);
[[nodiscard]] DiffCard closedCard(const Review &review, const Cluster &cluster);
/// The chosen cluster's card, with the buttons that rule on it.
[[nodiscard]] QWidget *openCard(Workbench &bench, const Cluster &cluster);
/// All that is known about the cluster, for the pane at the side.
[[nodiscard]] QBoxLayout *clusterDetail(Workbench &bench, const Cluster &cluster);

/// "Name · 25 Dec 2026 14:02 · window"
[[nodiscard]] QString signatureText(const Signature &signature);

} // namespace gavel
