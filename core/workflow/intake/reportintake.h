// SPDX-License-Identifier: MIT
#pragma once

#include "evidence/evidencechecker.h"
#include "workflow/context.h"
#include "workflow/intake/deliveries.h"

namespace gavel {

/// Checks each report's citations against the current snapshot, gives its findings their identities, and records it in
/// place of that reviewer's earlier one. The same report again changes nothing. Call it in a transaction, and
/// cross-validate afterwards.
[[nodiscard]] Result<void> takeReports(Context &context, QList<Delivery> deliveries, const Job &job);

/// The findings that claims would add to a reviewer's report, without those that it has raised already.
[[nodiscard]] QList<Finding> admitClaims(const QList<Claim> &claims, const QString &reviewer, const Review &review,
                                         EvidenceChecker &checker);

} // namespace gavel
