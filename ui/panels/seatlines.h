// SPDX-License-Identifier: MIT
#pragma once

#include "model/panel.h"

/// What the lists of seats have in common.
namespace gavel {

class Label;

/// The guard's is without its domain, which the views give elsewhere.
[[nodiscard]] QString seatTitle(const Seat &seat);
/// The title in a column of one width; muted for a skipped seat.
[[nodiscard]] Label *seatLabel(const Seat &seat);

} // namespace gavel
