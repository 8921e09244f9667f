// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/history.h"

namespace gavel {

/// The entry's summary with its findings' title, or with their number if they are about several problems. These take
/// the place of a ruling's labels where those are only hashes, which tell nobody what was ruled on.
[[nodiscard]] QString titledSummary(const Review &review, const HistoryItem &item);
/// The same, short enough for the status bar.
[[nodiscard]] QString briefSummary(const Review &review, const HistoryItem &item);

} // namespace gavel
