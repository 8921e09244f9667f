// SPDX-License-Identifier: MIT
#pragma once

#include "model/id.h"

#include <QByteArray>
#include <QStringList>

#include <optional>

namespace gavel {

/// One side of a snapshot, read-only. Paths are relative to the root, with forward slashes. Not thread-safe.
class SourceTree {
public:
    virtual ~SourceTree() = default;

    /// Every file, symlink and submodule, sorted.
    [[nodiscard]] virtual const QStringList &paths() const = 0;
    /// Equal ids mean equal content, across trees too. Null if there is no such path.
    [[nodiscard]] virtual ObjectId contentId(const QString &path) const = 0;
    /// Empty for a missing path or a submodule. A symlink gives its target's name and is never followed.
    [[nodiscard]] virtual std::optional<QByteArray> read(const QString &path) const = 0;

    [[nodiscard]] bool contains(const QString &path) const { return !contentId(path).isNull(); }
};

} // namespace gavel
