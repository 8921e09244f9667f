// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

namespace gavel {

/// What became of a finding in the end.
enum class Fate { Undecided, Upheld, Dismissed, Withdrawn, Fixed };

/// A person's last word decides, even where the code has changed since: any ruling but a dismissal or a dispute takes
/// the finding as real. With no ruling it is fixed only if its code changed, for a model may simply fall silent.
[[nodiscard]] Fate fateOf(const FindingState &state);

} // namespace gavel
