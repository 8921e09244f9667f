// SPDX-License-Identifier: MIT
#pragma once

#include "git/repository.h"
#include "model/change.h"

namespace gavel {

/// Freezes a change without touching the user's index, files or refs. `leftOut` names untracked files, relative to the
/// root, that are no part of it. Fails for an unknown revision, a repository with no commits, or an empty change.
[[nodiscard]] Result<Snapshot> takeSnapshot(const Repository &repository, const ChangeSpec &change,
                                            const QStringList &leftOut);

/// The snapshot with another head tree: `commit`'s, if one is given.
[[nodiscard]] Snapshot withHead(Snapshot snapshot, const ObjectId &tree, const ObjectId &commit = {});

/// Keeps the snapshot's objects through rebases and `git gc`.
[[nodiscard]] Result<void> keepSnapshot(const Repository &repository, const Snapshot &snapshot);

} // namespace gavel
