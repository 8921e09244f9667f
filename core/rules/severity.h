// SPDX-License-Identifier: MIT
#pragma once

#include "model/claim.h"

namespace gavel {

/// What a reviewer's label means, in any case and spacing: "High", "must-fix", "P2". Empty for an unknown word.
[[nodiscard]] std::optional<Severity> severityOfWord(QStringView word);

/// What a CVSS or security-severity score means.
[[nodiscard]] Severity severityOfScore(double score);

} // namespace gavel
