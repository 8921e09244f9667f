// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"
#include "model/review.h"

namespace gavel {

/// Worst first.
[[nodiscard]] QList<FindingId> standingFindings(const Review &review);
/// Those named, which must stand, or with none named all that do. Worst first.
[[nodiscard]] Result<QList<FindingId>> chosenFindings(const Review &review, const QList<FindingId> &named);

[[nodiscard]] bool suitsModel(const FindingState &state, const Review &review);
/// Those for which a model or their own fix could change code.
[[nodiscard]] QList<FindingId> mendableAmong(const Review &review, QList<FindingId> findings, bool hasModel);

/// The chosen findings, by who mends them. Each list has the worst first.
struct Assignments {
    QList<FindingId> ownFixes;     ///< code applies the fixes that they carry, or says why it cannot
    QList<QList<FindingId>> steps; ///< a model takes each of these problems in one step
};

[[nodiscard]] Assignments assignmentsOf(const Review &review, const QList<FindingId> &chosen, bool hasModel);

/// One for each cluster; but an analyser's lone findings of one rule in one file go together.
[[nodiscard]] QList<QList<FindingId>> stepsOf(const Review &review, const QList<FindingId> &findings);

/// Why the fix that a standing finding carries cannot be applied. Empty if it can.
[[nodiscard]] QString obstacleToOwnFix(const FindingState &state);

} // namespace gavel
