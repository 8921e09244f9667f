// SPDX-License-Identifier: MIT
#pragma once

#include "git/repository.h"
#include "model/change.h"

namespace gavel {

/// The files and lines that differ between two trees, with renames found. Functions are left empty.
[[nodiscard]] Result<Change> diffTrees(const Repository &repository, const ObjectId &from, const ObjectId &to);

/// The hunks of each of these files of that difference, with whitespace ignored as by `git diff -w`.
[[nodiscard]] Result<QList<QList<Hunk>>> hunksIgnoringWhitespace(const Repository &repository, const ObjectId &from,
                                                                 const ObjectId &to, const QList<ChangedFile> &files);
/// Only the names of the files that differ, both of a renamed one.
[[nodiscard]] Result<QStringList> differingPaths(const Repository &repository, const ObjectId &from,
                                                 const ObjectId &to);

/// The same difference as a patch that `git apply` takes.
[[nodiscard]] Result<QByteArray> patchBetween(const Repository &repository, const ObjectId &from, const ObjectId &to);

} // namespace gavel
