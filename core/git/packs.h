// SPDX-License-Identifier: MIT
#pragma once

#include "git/repository.h"
#include "system/scratchfolder.h"

namespace gavel {

[[nodiscard]] bool hasObject(const Repository &repository, const ObjectId &id);
/// Those of the objects that are here, in order.
[[nodiscard]] QList<ObjectId> presentAmong(const Repository &repository, const QList<ObjectId> &ids);
/// Whether these trees are here with all their files.
[[nodiscard]] bool hasTrees(const Repository &repository, const QList<ObjectId> &trees);

/// Whether the tree's files are few, and together no larger than that.
[[nodiscard]] bool isSmallerThan(const Repository &repository, const ObjectId &tree, qint64 bytes);
/// The newest commits up to `commit` that a remote has too. With no remote branches, that commit.
[[nodiscard]] QList<ObjectId> publishedCommits(const Repository &repository, const ObjectId &commit);
/// Where that commit's history starts. None in a shallow clone.
[[nodiscard]] QStringList rootCommits(const Repository &repository, const ObjectId &commit);

/// A pack of the trees and their files, without what the `known` trees hold.
[[nodiscard]] Result<QByteArray> packTrees(const Repository &repository, const QList<ObjectId> &trees,
                                           const QList<ObjectId> &known, const Job &job);

/// Packs from elsewhere that git has checked, held apart until they are kept.
class Quarantine {
public:
    [[nodiscard]] static Result<Quarantine> of(const Repository &repository, const QList<QByteArray> &packs,
                                               const Job &job);

    /// Whether these trees would be here with all their files.
    [[nodiscard]] bool completes(const QList<ObjectId> &trees) const;
    /// Moves them among the store's own objects, where no push can publish them.
    [[nodiscard]] Result<void> keep() const;

private:
    Quarantine(Repository repository, ScratchFolder objects);
    [[nodiscard]] ProcessSpec command(const QStringList &arguments, const QByteArray &input) const;

    Repository m_repository;
    ScratchFolder m_objects;
};

} // namespace gavel
