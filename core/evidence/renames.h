// SPDX-License-Identifier: MIT
#pragma once

#include "evidence/snapshotfiles.h"

namespace gavel::evidence {

/// Finds what became of a file between two trees from its lines alone, so that re-indenting hides no rename.
class Renames {
public:
    Renames(SnapshotFiles &files, const SourceTree &before, const SourceTree &after)
        : m_files(files), m_before(before), m_after(after)
    {
    }

    /// The file's path in the later tree; empty if it is gone.
    [[nodiscard]] QString follow(const QString &path);

private:
    [[nodiscard]] QString bestNewFile(const QString &path);
    void indexNewFiles();

    SnapshotFiles &m_files;
    const SourceTree &m_before;
    const SourceTree &m_after;
    QHash<QString, QString> m_followed;
    std::optional<QStringList> m_newPaths;
    QHash<ObjectId, QStringList> m_newByContent;
    WordIndex m_newByLine;
};

} // namespace gavel::evidence
