// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "rules/record.h"

namespace gavel {

/// Gives each finding its verifier's word on this snapshot, and marks as fixed those that a verifier found fixed and
/// that no reviewer has raised since. A veto's blocker is never among them.
void applyRereadings(QList<FindingState> &states, const Record &record);

/// Whether a verifier has seen the problem in this snapshot's code, so that nobody need confirm a fix.
[[nodiscard]] bool isSeenAgain(const FindingState &state);

/// Why no verifier may speak on it, as a sentence. Empty if one may.
[[nodiscard]] std::optional<QString> whyUnverifiable(const FindingState &state);

} // namespace gavel
