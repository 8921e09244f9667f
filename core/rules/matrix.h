// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "rules/gaps.h"

namespace gavel {

/// Builds the review's matrix and its coverage, and notes which reviewers' coverage is unknown. A cell is clean only
/// where there is a reason to think that the reviewer looked.
void buildMatrix(Review &review, const Record &record, const GapAnswers &answers);

/// The same for a review that still has its matrix from before the standing or severity of some findings changed.
void rebuildMatrix(Review &review, const QList<const FindingState *> &changed, const Record &record,
                   const GapAnswers &answers);

} // namespace gavel
