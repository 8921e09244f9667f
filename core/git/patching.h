// SPDX-License-Identifier: MIT
#pragma once

#include "git/repository.h"

namespace gavel {

/// One file of the work tree, as it is and as a patch would leave it.
struct FileRewrite {
    QString absolutePath;
    QByteArray before;
    QByteArray after;
};

/// Plans to take the files that differ between two trees from the first to the second, keeping their line ends.
/// Fails, having written nothing, if one of them is no longer as in the first tree, or is read-only or behind a
/// symlink.
[[nodiscard]] Result<QList<FileRewrite>> planRewrites(const Repository &repository, const ObjectId &from,
                                                      const ObjectId &to);

/// Writes all the files or, putting back those already written, none.
[[nodiscard]] Result<void> rewrite(const QList<FileRewrite> &files);
/// The plan that takes those files back.
[[nodiscard]] QList<FileRewrite> reversed(QList<FileRewrite> files);

/// Commits `tree` on top of `parent` as a branch that must not exist yet, and gives the commit.
[[nodiscard]] Result<ObjectId> commitToNewBranch(const Repository &repository, const QString &branch,
                                                 const ObjectId &parent, const ObjectId &tree, const QString &message);
/// Deletes the branch, unless it is checked out or has moved on from `commit`.
[[nodiscard]] Result<void> deleteBranch(const Repository &repository, const QString &branch, const ObjectId &commit);

} // namespace gavel
