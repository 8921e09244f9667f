// SPDX-License-Identifier: MIT
#pragma once

#include "model/claim.h"

namespace gavel::formats {

/// Reads the diagnostics of compilers and linters, and passes over the lines between them. Empty if there is none.
[[nodiscard]] std::optional<ParsedReport> readCompilerOutput(const QStringList &lines);

} // namespace gavel::formats
