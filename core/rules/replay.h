// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "rules/rulings.h"

namespace gavel {

/// The review that a record amounts to on a given day (UTC). The record must have a cycle, and the bulk of its
/// entriesWithLiveBulk() must be loaded. Equal records give equal reviews, on any machine.
[[nodiscard]] Review replay(const Record &record, QDate today, const Dismissals &elsewhere = {});

} // namespace gavel
