// SPDX-License-Identifier: MIT
#pragma once

#include "git/repository.h"
#include "system/scratchfolder.h"

namespace gavel {

/// A tree checked out in a temporary folder, which goes with this object. It holds no .git.
class ScratchCopy {
public:
    [[nodiscard]] static Result<ScratchCopy> create(const Repository &repository, const ObjectId &tree);

    [[nodiscard]] const QString &root() const { return m_call.workTree; }
    /// The tree that the copy's tracked files make now.
    [[nodiscard]] Result<ObjectId> currentTree() const;
    /// The files that have appeared in it, and that git does not ignore.
    [[nodiscard]] Result<QStringList> newFiles() const;
    /// Counts these among its tracked files from now on.
    [[nodiscard]] Result<void> track(const QStringList &paths) const;

private:
    ScratchCopy(Repository repository, ScratchFolder folder);

    Repository m_repository;
    ScratchFolder m_folder;
    GitCall m_call;
};

} // namespace gavel
