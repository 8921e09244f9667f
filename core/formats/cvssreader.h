// SPDX-License-Identifier: MIT
#pragma once

#include "model/claim.h"

namespace gavel::formats {

/// The first vector and score that the text gives as CVSS. Version 2 has other bands, and is not read.
[[nodiscard]] std::optional<Cvss> readCvss(const QString &text);

/// The lines of a finding's prose that hold a vector or open with "CVSS". A score elsewhere may be that
/// of another flaw, named for comparison.
[[nodiscard]] QString linesOnCvss(const QString &prose);

} // namespace gavel::formats
