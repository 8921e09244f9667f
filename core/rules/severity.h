// SPDX-License-Identifier: MIT
#pragma once

#include "model/claim.h"

namespace gavel {

/// What a reviewer's label means, in any case and spacing: "High", "must-fix", "P2". Empty for an unknown word.
[[nodiscard]] std::optional<Severity> severityOfWord(QStringView word);

/// What a CVSS or security-severity score means.
[[nodiscard]] Severity severityOfScore(double score);

/// A severity in half levels, by which a label of Medium lies halfway between minor and major.
[[nodiscard]] int halfLevelOf(Severity severity, const QString &label);

/// Whether two of those are two or more levels apart.
[[nodiscard]] bool areFarApart(int halfLevel, int otherHalfLevel);

} // namespace gavel
