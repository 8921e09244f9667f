// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

namespace gavel {

/// Whether a model's quote is in the text: each of its lines, in order, whatever their spacing, gutter or diff sign.
/// A quote too short to point at anything does not hold.
[[nodiscard]] bool citationHolds(const QString &quote, const QString &text);

} // namespace gavel
