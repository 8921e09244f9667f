// SPDX-License-Identifier: MIT
#pragma once

#include "model/lens.h"

#include <optional>

/// Which lenses a change calls for.
namespace gavel {

/// Why the lens does not apply to the change, as a sentence. Empty if it does.
[[nodiscard]] std::optional<QString> skipReason(const Lens &lens, const ChangeFacts &facts);

/// That many different lenses, or all if there are fewer: those that the change calls for first, and ahead of them
/// any whose `sees` covers the whole change.
[[nodiscard]] QList<Lens> pickMembers(const QList<Lens> &catalogue, const ChangeFacts &facts, int members);

} // namespace gavel
