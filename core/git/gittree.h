// SPDX-License-Identifier: MIT
#pragma once

#include "git/objectreader.h"
#include "model/sourcetree.h"

#include <QHash>

namespace gavel {

/// A git tree, whose folders are read as they are needed.
class GitTree : public SourceTree {
public:
    GitTree(ObjectReader &reader, ObjectId root);

    [[nodiscard]] const ObjectId &root() const { return m_root; }
    [[nodiscard]] const QStringList &paths() const override;
    [[nodiscard]] ObjectId contentId(const QString &path) const override;
    [[nodiscard]] std::optional<QByteArray> read(const QString &path) const override;
    /// Not a folder, symlink or submodule.
    [[nodiscard]] bool isRegularFile(const QString &path) const;
    /// As git writes it: 0100644, 0100755, 0120000 for a symlink, 0160000 for a submodule. 0 if there is no such file.
    [[nodiscard]] int modeOf(const QString &path) const;

private:
    enum class Kind { Missing, File, Symlink, Submodule, Folder };
    struct Item {
        Kind kind = Kind::Missing;
        ObjectId id;
        int mode = 0;
    };
    using Folder = QHash<QString, Item>;

    [[nodiscard]] Item find(const QString &path) const;
    [[nodiscard]] Folder folder(const ObjectId &id) const;

    ObjectReader &m_reader;
    ObjectId m_root;
    mutable QHash<ObjectId, Folder> m_folders;
    mutable std::optional<QStringList> m_paths;
};

} // namespace gavel
