// SPDX-License-Identifier: MIT
#pragma once

#include "model/claim.h"

#include <bitset>

namespace gavel::evidence {

/// Well-known kinds of defect, one bit each, which reviewers name in different words or by CWE number.
using Concerns = std::bitset<32>;

[[nodiscard]] Concerns concernsOf(const QList<int> &cwes);
[[nodiscard]] Concerns concernsOf(const QString &text);
/// By its CWE numbers, rule and title or, if those name none, by its body.
[[nodiscard]] Concerns concernsOf(const Claim &claim);

} // namespace gavel::evidence
