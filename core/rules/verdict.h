// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

namespace gavel {

/// Is the change sound? The only source of an approval. It lists every rule that fires, and the first group decides.
[[nodiscard]] Verdict verdictOf(const Review &review);

/// The rules that reserve this change for a person, whether or not one has signed off.
[[nodiscard]] QList<Reason> signOffReasons(const Review &review);

/// What waits for a person now, and what no fix to the code can settle.
[[nodiscard]] QList<Reason> reservedForPerson(const Review &review);

/// How many of the verdict's reasons are of that rule.
[[nodiscard]] qsizetype timesFired(const Verdict &verdict, Rule rule);

} // namespace gavel
