// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

#include <QKeySequence>

class QWidget;

namespace gavel {

class Session;

/// The imperative: "Uphold".
[[nodiscard]] QString verbFor(RulingKind kind);
[[nodiscard]] QKeySequence keyFor(RulingKind kind);

/// Names the findings that a ruling is about.
[[nodiscard]] QString describeTargets(const Review &review, const QList<FindingId> &findings);

/// Asks for a note, and sends the whole cluster to the Disputes page. For pages that have no reason bar.
void disputeCluster(Session &session, QWidget *parent, const Cluster &cluster);

[[nodiscard]] QList<FindingId> awaitingConfirmation(const Review &review);
/// Offers to mark all of those as fixed in one step.
void confirmFixed(Session &session, QWidget *parent);

} // namespace gavel
