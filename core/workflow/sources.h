// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/workspace.h"

#include <QBitArray>

namespace gavel {

/// One version of a file, ready to show.
struct SourceText {
    ObjectId blob; ///< null if the file does not exist on this side
    QString path;
    QStringList lines;
    bool binary = false;
    QBitArray crlf; ///< by line, from 0; empty if no line ends so
};

struct SourcePair {
    SourceText before;
    SourceText after;
};

/// Reads both versions of each file. For a file outside the change, give a ChangedFile with both paths and no hunks.
/// It uses no Workspace, so any thread may call it while other work runs.
[[nodiscard]] Result<QList<SourcePair>> readSources(const RepositoryLocation &location, const ObjectId &beforeTree,
                                                    const ObjectId &afterTree, const QList<ChangedFile> &files);

} // namespace gavel
