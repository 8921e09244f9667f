// SPDX-License-Identifier: MIT
#pragma once

#include "formats/export/document.h"
#include "model/review.h"

namespace gavel {

/// The Gatekeeper Validation Report, followed by the matrix and the findings.
[[nodiscard]] doc::Document validationReport(const Review &review);

} // namespace gavel
