// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/context.h"
#include "workflow/intake/deliveries.h"

namespace gavel {

/// Checks each report's citations against the current snapshot, gives its findings their identities, and records it in
/// place of that reviewer's earlier one. The same report again changes nothing. Call it in a transaction, and
/// cross-validate afterwards.
[[nodiscard]] Result<void> takeReports(Context &context, QList<Delivery> deliveries, const Job &job);

} // namespace gavel
