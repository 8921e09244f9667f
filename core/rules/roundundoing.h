// SPDX-License-Identifier: MIT
#pragma once

#include "rules/record.h"

namespace gavel {

/// What undoing an applied proposal takes back, that entry first: its approval, and all later acts that rest on
/// the patched code. What people decided about findings and the review stays, unless it says that a finding is fixed.
[[nodiscard]] QList<const Entry *> entriesOfRound(const Record &record, const Recorded<act::Applied> &applied);
/// Empty if no proposal is applied.
[[nodiscard]] QList<const Entry *> entriesOfLatestRound(const Record &record);

} // namespace gavel
