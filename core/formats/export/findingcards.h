// SPDX-License-Identifier: MIT
#pragma once

#include "formats/export/document.h"
#include "model/review.h"

namespace gavel::doc {

/// Those findings as the validation report has them, and nothing else.
[[nodiscard]] Document findingCards(const Review &review, const QList<FindingId> &findings);

} // namespace gavel::doc
