// SPDX-License-Identifier: MIT
#pragma once

#include "git/repository.h"
#include "model/review.h"

namespace gavel {

/// Marks the findings that the same analyser did not report on the base. A change can cause those on lines that it
/// never touched, as when it removes the last use of an import.
[[nodiscard]] Result<void> markAbsentFromBase(QList<Finding> &findings, const QList<Claim> &baseClaims,
                                              const Repository &repository, const Review &review);

} // namespace gavel
