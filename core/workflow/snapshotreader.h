// SPDX-License-Identifier: MIT
#pragma once

#include "evidence/evidencechecker.h"
#include "git/gittree.h"
#include "git/ignorerules.h"

#include <deque>

namespace gavel {

/// Opens a snapshot's trees in git for evidence to read. Ask status() before recording anything that was read.
class SnapshotReader {
public:
    SnapshotReader(const Repository &repository, const ObjectId &baseTree, const ObjectId &headTree, Change change);
    SnapshotReader(const Repository &repository, const Snapshot &snapshot, Change change)
        : SnapshotReader(repository, snapshot.baseTree, snapshot.headTree, std::move(change))
    {
    }

    /// Adds a tree in which cited code may once have been. Checkers made before this do not see it.
    void addEarlier(const ObjectId &tree);

    /// Another reader of the same trees, since each serves one thread. Any thread may ask.
    [[nodiscard]] std::unique_ptr<SnapshotReader> forThisThread() const;

    [[nodiscard]] const Repository &repository() const { return m_reader.repository(); }
    [[nodiscard]] const SnapshotTrees &trees() const { return m_trees; }
    [[nodiscard]] Result<void> status() const { return m_reader.status(); }

private:
    ObjectReader m_reader;
    GitTree m_base;
    GitTree m_head;
    std::deque<GitTree> m_earlier;
    Change m_change;
    IgnoreRules m_ignored;
    SnapshotTrees m_trees;
};

} // namespace gavel
