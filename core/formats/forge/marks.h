// SPDX-License-Identifier: MIT
#pragma once

#include "model/postplan.h"

namespace gavel {

/// The last line of each of Gavel's posts: an HTML comment, which no forge shows.
[[nodiscard]] QString writeMarks(const PostMarks &marks);

/// Empty unless the text ends in such a line, so a post that only quotes one has none.
[[nodiscard]] std::optional<PostMarks> readMarks(const QString &text);

} // namespace gavel
