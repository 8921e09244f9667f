// SPDX-License-Identifier: MIT
#pragma once

#include "rules/record.h"

namespace gavel {

/// What undoing the latest applied proposal takes back, that entry first: its approval, and all later acts that rest on
/// the patched code. What people decided about findings and the review stays, unless it says that a finding is fixed.
/// Empty if no proposal is applied.
[[nodiscard]] QList<const Entry *> entriesOfLatestRound(const Record &record);

} // namespace gavel
