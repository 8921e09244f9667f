// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

/// What goes back to a change's author.
namespace gavel {

/// Markdown: the cycle's report, the checks that failed, and each of these findings in its reviewer's own words.
[[nodiscard]] QString writeHandBack(const Review &review, const QList<FindingId> &findings);

/// Whether writeHandBack() wrote this.
[[nodiscard]] bool isHandBack(const QString &text);

} // namespace gavel
