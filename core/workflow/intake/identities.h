// SPDX-License-Identifier: MIT
#pragma once

#include "model/findingview.h"
#include "model/review.h"

/// Ties the findings of a new report to those that its reviewer has raised before.
namespace gavel {

/// A finding that was raised before keeps its id; any other gets one from where it was first seen.
void assignIdentities(QList<Finding> &fresh, const FindingView &known);

/// Keeps what the reviewer has already said about this snapshot, and does not say again, where the rules do.
void keepUnrepeated(QList<Finding> &fresh, const FindingView &known, const Report &report, const Review &review);

} // namespace gavel
