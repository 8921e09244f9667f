// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"
#include "model/review.h"

namespace gavel {

class Context;

/// Records how deep the current cycle goes, once its settings are in force. `previous` is the review before this run:
/// if it is on the same snapshot, the plan can only deepen. Call it in a transaction.
[[nodiscard]] Result<void> planCycle(Context &context, const std::optional<Review> &previous, const QList<Mode> &modes);

} // namespace gavel
