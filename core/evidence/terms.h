// SPDX-License-Identifier: MIT
#pragma once

#include "model/finding.h"

#include <vector>

namespace gavel::evidence {

/// The hashed stems of a text's telling words, sorted and distinct. An identifier gives its parts and itself.
using Terms = std::vector<size_t>;

[[nodiscard]] Terms termsOf(QStringView text);
/// Of the title and the start of the body, where a finding says what is wrong.
[[nodiscard]] Terms termsOf(const Claim &claim);
/// Of the code and function that a finding is about. Such words say where a problem is, not what it is.
[[nodiscard]] Terms placeTermsOf(const Evidence &evidence);

/// The cosine of two sets of terms, from 0 to 1, in which those of the place count for little.
[[nodiscard]] double similarity(const Terms &one, const Terms &other, const Terms &place);

} // namespace gavel::evidence
