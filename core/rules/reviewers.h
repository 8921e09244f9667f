// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "rules/record.h"

namespace gavel {

/// Everyone who has reported, in the order in which they first did, and then the model seats. Status and
/// `coverageUnknown` are left to the rules for Readiness and the matrix.
[[nodiscard]] QList<ReviewerState> reviewersOf(const Record &record, const Policy &policy);

/// Whether its report counts for this snapshot.
[[nodiscard]] bool isPresent(const ReviewerState &reviewer);

/// The current cycle's findings as intake left them: each reviewer's latest report, then its findings carried from
/// earlier cycles. Those that a complete report no longer raises are gone.
[[nodiscard]] QList<Finding> findingsOf(const Record &record, const QList<ReviewerState> &reviewers);

/// For each imported report with ambiguous paths, the folders that would settle them, unless the user has named one.
void offerFolders(Review &review);

} // namespace gavel
