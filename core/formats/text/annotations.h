// SPDX-License-Identifier: MIT
#pragma once

#include "model/claim.h"

namespace gavel::formats {

/// Reads a GitHub Actions command such as `::error file=a.py,line=3::Message`. Empty for any other line.
[[nodiscard]] std::optional<Claim> readAnnotation(const QString &line, int reportLine);

} // namespace gavel::formats
