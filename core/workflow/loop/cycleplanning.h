// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"
#include "model/review.h"
#include "rules/cycleplan.h"

#include <future>

namespace gavel {

class Context;
class Repository;

using PendingEdits = std::future<Result<Revision>>;

/// Starts to work out what was edited between two snapshots, beside the caller.
[[nodiscard]] PendingEdits beginEdits(const Repository &repository, const Snapshot &before, const Snapshot &after,
                                      const MenderPolicy &policy);

/// Records how deep the current cycle goes, once its settings are in force. `previous` is the review before this run:
/// if it is on the same snapshot, the plan can only deepen. Call it in a transaction. `edits`, if begun, are
/// those from the previous snapshot to the current one.
[[nodiscard]] Result<void> planCycle(Context &context, const std::optional<Review> &previous, const QList<Mode> &modes,
                                     PendingEdits edits = {});

} // namespace gavel
