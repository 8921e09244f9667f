// SPDX-License-Identifier: MIT
#pragma once

#include "model/claim.h"

namespace gavel::formats {

/// Reads a review that is written in Markdown or plain prose. All three functions expect LF line ends.
[[nodiscard]] ParsedReport readMarkdown(const QString &text);

/// Reads a comment on some lines as one finding. Its title is empty if it has no text.
[[nodiscard]] Claim readComment(const QString &text, const Place &place);

/// Reads what a reviewer offers as proof: the places, quotes and severity in it.
[[nodiscard]] Claim readCitation(const QString &text);

} // namespace gavel::formats
