// SPDX-License-Identifier: MIT
#pragma once

#include "evidence/evidencechecker.h"
#include "evidence/sourcefile.h"

#include <QCache>
#include <QHash>

namespace gavel::evidence {

using FilePointer = std::shared_ptr<const SourceFile>;

/// Some lines of one file of a snapshot.
struct Spot {
    QString path;
    Side side = Side::New;
    LineRange lines;
};

/// The lines of a Place or an Anchor, whatever numbers it holds.
[[nodiscard]] LineRange rangeOf(int line, int endLine);

/// Reads a snapshot's files by the names that anchors use, and keeps those last used.
class SnapshotFiles {
public:
    explicit SnapshotFiles(SnapshotTrees trees);

    [[nodiscard]] const SnapshotTrees &trees() const { return m_trees; }
    /// Null for what is missing or is no text.
    [[nodiscard]] FilePointer read(const SourceTree &tree, const QString &path);
    [[nodiscard]] FilePointer read(Side side, const QString &path);

    /// What a file is called in the base; empty for an added one.
    [[nodiscard]] QString basePath(const QString &path) const;
    /// What anchors call a file of the base.
    [[nodiscard]] QString anchorPath(const QString &basePath) const;
    [[nodiscard]] bool isChanged(const Spot &spot) const;

    /// Sets the anchor, code, code key and function.
    void anchorAt(Evidence &evidence, const Spot &spot);
    /// Sets `nearest`, the code and the function.
    void pointNear(Evidence &evidence, const Spot &spot);
    /// Sets the anchor and the function only.
    void pointAt(Evidence &evidence, const Spot &spot) const;

private:
    [[nodiscard]] FilePointer load(const SourceTree &tree, const QString &path);
    [[nodiscard]] QString functionAt(const Spot &spot) const;

    SnapshotTrees m_trees;
    QHash<QString, QString> m_renamed;
    QCache<std::pair<const SourceTree *, QString>, FilePointer> m_files;
    /// Findings come file by file, so nearly every question is about the same file as the last.
    std::pair<const SourceTree *, QString> m_lastKey;
    FilePointer m_lastFile;
    mutable const ChangedFile *m_lastChanged = nullptr;
};

} // namespace gavel::evidence
