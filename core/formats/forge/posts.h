// SPDX-License-Identifier: MIT
#pragma once

#include "model/postplan.h"

namespace gavel {

/// GitHub's limit on a comment, which GitLab's exceeds. Counting bytes errs on the safe side.
inline constexpr qsizetype mostPostBytes = 65'536;

struct WrittenPosts {
    Posts posts;      ///< without a status
    int findings = 0; ///< that are in them
    int leftOut = 0;  ///< findings for which the summary had no room
};

/// Puts a plan into words. Nothing that a reviewer, a ruling or a file's name says can act on the forge or on a bot,
/// and no post is longer than the limit.
[[nodiscard]] WrittenPosts writePosts(const PostPlan &plan, const Review &review, ForgeKind forge);

} // namespace gavel
