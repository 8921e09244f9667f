// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

class QComboBox;

namespace gavel {

/// Whether the verdict gates. With no review, it starts at whatever the policy says.
[[nodiscard]] QComboBox *gatingInput(const Review *review = nullptr);
/// How deep a later cycle goes.
[[nodiscard]] QComboBox *depthInput(const Review &review);
/// What those fields hold.
[[nodiscard]] QList<Mode> modesIn(std::initializer_list<const QComboBox *> fields);

} // namespace gavel
