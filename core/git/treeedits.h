// SPDX-License-Identifier: MIT
#pragma once

#include "git/repository.h"

#include <QMap>

namespace gavel {

/// Makes trees from other trees, in the store's object directory and without a checkout.

/// `base` with these paths as they are in `source`, modes included. Those that `source` lacks are removed.
[[nodiscard]] Result<ObjectId> treeTaking(const Repository &repository, const ObjectId &base, const ObjectId &source,
                                          const QStringList &paths);

/// `base` with these files written, or removed where there is no content. A file that exists keeps its mode.
[[nodiscard]] Result<ObjectId> treeWithContents(const Repository &repository, const ObjectId &base,
                                                const QMap<QString, std::optional<QByteArray>> &contents);

/// A tree that holds these files and nothing else.
[[nodiscard]] Result<ObjectId> treeOfOnly(const Repository &repository,
                                          const QMap<QString, std::optional<QByteArray>> &files);

/// The tree that `git apply` with these options makes of another.
[[nodiscard]] Result<ObjectId> treeWithPatch(const Repository &repository, const ObjectId &tree,
                                             const QByteArray &patch, const QStringList &options = {});

} // namespace gavel
