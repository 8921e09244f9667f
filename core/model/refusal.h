// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

namespace gavel {

/// Why a team hub refused an entry, and what to do then, for the code in act::Undone::refusal.
[[nodiscard]] QString refusalText(const QString &code);
[[nodiscard]] QString refusalRemedy(const QString &code);

} // namespace gavel
