// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "rules/record.h"

/// The author's loop: its cycles, and the caps on them.
namespace gavel {

/// The latest plan for a snapshot. One that has none is reviewed in full.
[[nodiscard]] CyclePlan planOf(const Record &record, const SnapshotId &snapshot);

/// The entry with which the current loop began. Null for the first loop.
[[nodiscard]] const Entry *loopStartOf(const Record &record);

/// Whether an entry for the decisions registry opened the cycle, which then counts towards no cap.
[[nodiscard]] bool isOpenedByDecision(const CycleState &cycle, const Review &review);

/// Fills in `review.loop` from the verdict, and turns Request changes into Needs human at a cap.
void judgeLoop(Review &review, const Record &record);

/// How the current cycle stands, with the outcomes of the round that opened it.
[[nodiscard]] CycleSummary summaryOf(const Review &review);

} // namespace gavel
