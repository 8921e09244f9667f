// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

/// Consequences that are easy to miss, in words for the window and the terminal alike.
namespace gavel {

/// A sentence for each imported report that another has replaced between these two states of a review.
[[nodiscard]] QStringList replacementNotices(const Review &before, const Review &after);

/// What the user has to do before the change itself holds an approved patch. Empty if nothing.
[[nodiscard]] QString uncommittedPatchNotice(const Review &review);

/// Why the change waits for a person to sign off. Empty if it does not.
[[nodiscard]] QStringList signOffCauses(const Review &review);

} // namespace gavel
