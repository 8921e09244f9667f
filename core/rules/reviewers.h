// SPDX-License-Identifier: MIT
#pragma once

#include "model/findingview.h"
#include "model/review.h"
#include "rules/record.h"

namespace gavel {

/// Everyone who has reported, in the order in which they first did, and then the model seats. Status and
/// `coverageUnknown` are left to the rules for Readiness and the matrix.
[[nodiscard]] QList<ReviewerState> reviewersOf(const Record &record, const Policy &policy);

/// Whether its report counts for this snapshot.
[[nodiscard]] bool isPresent(const ReviewerState &reviewer);

/// Whether a finding stays when its reviewer reports on the same snapshot again without it. It does if a person has
/// upheld it or has yet to decide it, and if the new report is not complete or is a model's or an agent's: otherwise
/// asking again until that is silent would clear the same code. `earlier` may be null.
[[nodiscard]] bool outlivesItsReport(const FindingState *earlier, const Report &replacement);

/// The current cycle's findings as intake left them: each reviewer's latest report, then its findings carried from
/// earlier cycles. Those that a complete report no longer raises are gone. The record must outlive the view.
[[nodiscard]] FindingView findingsOf(const Record &record, const QList<ReviewerState> &reviewers);
/// Those of them that are not gone.
[[nodiscard]] FindingView raisedFindingsOf(const Record &record, const QList<ReviewerState> &reviewers);

/// One of those, where the record holds it.
struct RecordedFinding {
    const Finding *finding = nullptr;
    bool dropped = false;  ///< its reviewer has run in full on this snapshot without raising it
    bool unplaced = false; ///< it was added elsewhere on other code, so only its file is known

    [[nodiscard]] Finding toFinding() const;
};

/// The same list, as the record has it.
[[nodiscard]] QList<RecordedFinding> recordedFindings(const Record &record, const QList<ReviewerState> &reviewers);

/// For each imported report with ambiguous paths, the folders that would settle them, unless the user has named one.
void offerFolders(Review &review);

} // namespace gavel
