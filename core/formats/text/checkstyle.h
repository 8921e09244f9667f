// SPDX-License-Identifier: MIT
#pragma once

#include "model/claim.h"

namespace gavel::formats {

/// Empty if the text holds no Checkstyle document.
[[nodiscard]] std::optional<ParsedReport> readCheckstyle(const QString &text);

} // namespace gavel::formats
