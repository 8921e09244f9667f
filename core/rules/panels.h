// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"
#include "model/review.h"
#include "rules/record.h"

namespace gavel {

/// Every panel that has sat or that the policy asks for, with its tier or outcome. Call it once standing is settled.
[[nodiscard]] QList<PanelState> panelStates(const Record &record, const Review &review);

/// No persona runs while one is BLOCKED.
[[nodiscard]] Result<void> checkMayConvene(PanelKind kind, const Review &review);

/// Whether the seat still owes a complete report that nobody has excused.
[[nodiscard]] bool isUnfinished(const SeatState &seat);

/// The reviewer's findings that stand, at that severity or above.
[[nodiscard]] QList<const FindingState *> standingFindingsOf(const Review &review, const QString &reviewer,
                                                             Severity atLeast);

} // namespace gavel
