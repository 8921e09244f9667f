// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

class QJsonObject;

namespace gavel::cli {

/// The finding with its body, its code, what it was before an amendment, its challenges and the comments on it.
[[nodiscard]] QJsonObject inFullJson(const FindingState &state, const Review &review);
[[nodiscard]] QJsonObject commentJson(const Comment &comment);

} // namespace gavel::cli
