// SPDX-License-Identifier: MIT
#pragma once

#include "git/repository.h"
#include "system/pathstate.h"

namespace gavel {

/// One step in the work tree: a file or folder as it is, and as a patch would leave it.
struct FileRewrite {
    QByteArray path; ///< from the root
    PathState before;
    PathState after;
};

/// Plans the steps that take whatever differs between two trees from the first to the second, in the order in which
/// they can be made. Files keep their line ends and permissions. It writes nothing, and fails if a file is no longer
/// as in the first tree, or is read-only, behind a symlink, in the way, or no part of the work tree.
[[nodiscard]] Result<QList<FileRewrite>> planRewrites(const Repository &repository, const ObjectId &from,
                                                      const ObjectId &to);

} // namespace gavel
