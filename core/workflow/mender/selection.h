// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"
#include "model/review.h"

namespace gavel {

struct MendRequest;

/// The chosen findings, by who mends them. Each list has the worst first.
struct Assignments {
    QList<FindingId> ownFixes;     ///< code applies the fixes that they carry, or says why it cannot
    QList<QList<FindingId>> steps; ///< a model takes each of these problems in one step
};

/// No findings means all that stand. Fails at a stop about the review or about one of them, and if the
/// request is unattended, while anything is reserved for a person.
[[nodiscard]] Result<Assignments> assignFindings(const Review &review, const MendRequest &request, bool hasModel);

/// One for each cluster; but an analyser's lone findings of one rule in one file go together.
[[nodiscard]] QList<QList<FindingId>> stepsOf(const Review &review, const QList<FindingId> &findings);

/// Why the fix that a standing finding carries cannot be applied. Empty if it can.
[[nodiscard]] QString obstacleToOwnFix(const FindingState &state);

} // namespace gavel
