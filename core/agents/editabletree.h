// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"
#include "model/sourcetree.h"

#include <QMap>

#include <functional>

namespace gavel {

/// A copy of a tree that a model may edit. It is held in memory, so no path or symlink leads out of it.
/// Its errors are for the model, and are not translated.
class EditableTree : public SourceTree {
public:
    /// Asked of a path in `base`: whether it is a plain file. Asked of a new one: whether a patch could carry it.
    using MayEdit = std::function<bool(const QString &path)>;

    EditableTree(const SourceTree &base, MayEdit mayEdit);

    [[nodiscard]] const QStringList &paths() const override { return m_paths; }
    [[nodiscard]] ObjectId contentId(const QString &path) const override;
    [[nodiscard]] std::optional<QByteArray> read(const QString &path) const override;

    /// `before` must occur exactly once. The file keeps its encoding and its line ends.
    [[nodiscard]] Result<void> replace(const QString &path, const QString &before, const QString &after);
    [[nodiscard]] Result<void> create(const QString &path, const QString &text);
    [[nodiscard]] Result<void> remove(const QString &path);

    /// By path; empty for a file that was deleted.
    [[nodiscard]] const QMap<QString, std::optional<QByteArray>> &changes() const { return m_changes; }

private:
    /// The path as the tree spells it.
    [[nodiscard]] Result<QString> editablePath(const QString &given) const;

    const SourceTree &m_base;
    MayEdit m_mayEdit;
    QStringList m_paths;
    QMap<QString, std::optional<QByteArray>> m_changes;
};

} // namespace gavel
