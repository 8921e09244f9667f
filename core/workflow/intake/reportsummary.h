// SPDX-License-Identifier: MIT
#pragma once

#include "evidence/evidencechecker.h"
#include "workflow/intake/deliveries.h"

namespace gavel {

/// What the ledger keeps of a report beside its checked findings: its state, what it cleared, and the files that it
/// shows to have been read.
[[nodiscard]] Report summarise(const Delivery &delivery, const ContentHash &hash, const QList<Finding> &findings,
                               const Review &review, EvidenceChecker &checker);

} // namespace gavel
