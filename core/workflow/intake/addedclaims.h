// SPDX-License-Identifier: MIT
#pragma once

#include "evidence/evidencechecker.h"
#include "model/review.h"

namespace gavel {

/// The findings that claims would add to a reviewer's report, without those that it has raised already.
[[nodiscard]] QList<Finding> admitClaims(const QList<Claim> &claims, const QString &reviewer, const Review &review,
                                         EvidenceChecker &checker);

} // namespace gavel
