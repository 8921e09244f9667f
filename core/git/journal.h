// SPDX-License-Identifier: MIT
#pragma once

#include "git/patching.h"
#include "system/filelock.h"

namespace gavel {

/// All that applying or undoing a patch changes outside the store.
struct TreeChange {
    bool undoes = false;
    ProposalHash proposal;
    QList<FileRewrite> files;
    QString branch; ///< made at `commit` by applying, and deleted by undoing
    ObjectId commit;
    EntryId entry; ///< the ledger holds this entry if, and only if, the change took place
    ObjectId head; ///< the commit that was checked out
};

/// What a roll-back left alone, because the user had changed it since.
struct Spared {
    QStringList paths;
    QString originals; ///< a folder with those files as they were before; empty if all were new
    QString branchProblem;
};

/// A work tree's one change in progress, written down before any of it is made. Holding it excludes every other Gavel.
class Journal {
public:
    [[nodiscard]] static bool exists(const Repository &repository);
    /// Fails if another Gavel still holds it after `patience`.
    [[nodiscard]] static Result<Journal> open(const Repository &repository, std::chrono::milliseconds patience);

    /// Empty if there is none. One that cannot be understood is set aside, which the error says.
    [[nodiscard]] Result<std::optional<TreeChange>> read() const;
    /// Writes the change down and makes it. After a failure, part of it may have been made.
    [[nodiscard]] Result<void> carryOut(const TreeChange &change) const;
    /// Takes back as much of the change as was made. It may itself be interrupted and called again.
    [[nodiscard]] Result<Spared> rollBack(const TreeChange &change) const;
    [[nodiscard]] Result<void> clear() const;

private:
    Journal(Repository repository, FileLock lock) : m_repository(std::move(repository)), m_lock(std::move(lock)) {}

    [[nodiscard]] Result<void> restoreFiles(const TreeChange &change) const;
    [[nodiscard]] Result<Spared> rescueOriginals(const TreeChange &change) const;

    Repository m_repository;
    FileLock m_lock;
};

} // namespace gavel
