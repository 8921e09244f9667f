// SPDX-License-Identifier: MIT
#pragma once

#include "git/repository.h"

/// The commits and branches that an applied patch can get.

namespace gavel {

/// Commits `tree` on top of `parent`. No ref names it yet.
[[nodiscard]] Result<ObjectId> commitTree(const Repository &repository, const ObjectId &parent, const ObjectId &tree,
                                          const QString &message);

/// That name, with a number if it is taken.
[[nodiscard]] QString freeBranchName(const Repository &repository, const QString &wanted);

/// Does nothing if the branch is at that commit already, and fails if it is at another.
[[nodiscard]] Result<void> createBranch(const Repository &repository, const QString &branch, const ObjectId &commit);

/// Fails if the branch is checked out in any work tree, or has moved on from `commit`. One that is gone passes.
[[nodiscard]] Result<void> checkDeletable(const Repository &repository, const QString &branch, const ObjectId &commit);
[[nodiscard]] Result<void> deleteBranch(const Repository &repository, const QString &branch, const ObjectId &commit);

/// Commits on HEAD what differs between two trees, which the work tree must hold already. Other staged work stays
/// staged. Fails if HEAD or the index has anything but the first tree's content for one of those files.
[[nodiscard]] Result<ObjectId> commitDifference(const Repository &repository, const ObjectId &from, const ObjectId &to,
                                                const QString &message);

} // namespace gavel
