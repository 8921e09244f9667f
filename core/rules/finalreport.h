// SPDX-License-Identifier: MIT
#pragma once

#include "model/finalreport.h"

namespace gavel {

/// Null if the committee has not sat in this review, and the policy does not name it.
[[nodiscard]] const PanelState *committeeOf(const Review &review);

/// A review is still open while a patch of fixes waits, or another round could follow.
[[nodiscard]] Conclusion conclusionOf(const Review &review);

/// It recommends approval only where the verdict is Approve.
[[nodiscard]] FinalReport finalReportOf(const Review &review);

} // namespace gavel
