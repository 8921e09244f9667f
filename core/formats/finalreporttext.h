// SPDX-License-Identifier: MIT
#pragma once

#include "model/finalreport.h"

namespace gavel {

/// The committee's verdict structure, whose words are fixed, and then the evidence. Others' text stays on one line, so
/// that it cannot pass for a part of that structure.
[[nodiscard]] QString writeFinalReport(const FinalReport &report);

} // namespace gavel
