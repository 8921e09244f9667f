// SPDX-License-Identifier: MIT
#pragma once

#include "git/repository.h"
#include "model/review.h"

namespace gavel {

/// A forge knows exactly which lines of which commit a comment is on. This anchors such findings there, and carries
/// them into the review's snapshot like those of an earlier cycle. Other findings are left as they are.
[[nodiscard]] Result<void> anchorThreads(QList<Finding> &findings, const Repository &repository, const Review &review);

} // namespace gavel
