// SPDX-License-Identifier: MIT
#pragma once

#include "model/change.h"
#include "model/result.h"

#include <QHash>
#include <QSet>

namespace gavel {

class Workspace;

/// Which files of a change the user has ticked off. The marks are this machine's own: they are no part of the ledger,
/// count for no answer, and do not travel. A mark holds while both versions of its file stay as they were.
struct ReviewedFiles {
    QSet<QString> reviewed;
    QSet<QString> changedSince; ///< marked once, and another file now
    SnapshotId snapshot;
    QHash<QString, QByteArray> stored;
};

/// The selected review's marks, held against this change. Given the last answer, it is cheap enough for a poll.
[[nodiscard]] Result<ReviewedFiles> reviewedFiles(Workspace &workspace, const Snapshot &snapshot, const Change &change,
                                                  const ReviewedFiles &known = {});
/// Marks the files as they are in this snapshot, or takes their marks away. A folder stands for its changed files.
/// If a path is neither, nothing is marked.
[[nodiscard]] Result<ReviewedFiles> markReviewed(Workspace &workspace, const Snapshot &snapshot, const Change &change,
                                                 const QStringList &paths, bool reviewed);

/// Where among the store's local values a review's marks are kept.
[[nodiscard]] QString reviewedFilesSpace(const QString &review);

} // namespace gavel
