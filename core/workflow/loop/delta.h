// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"
#include "model/review.h"

/// What the author has changed between two cycles, or since the last.
namespace gavel {

class Repository;
class Workspace;

struct Delta {
    int fromCycle = 0;
    int toCycle = 0; ///< 0 for code that no cycle has reviewed yet
    ObjectId beforeTree;
    ObjectId afterTree;
    Change change;
    QStringList commits;  ///< subjects, oldest first; none after a rebase
    bool rebased = false; ///< the base moved, so files that neither revision of the change touches are left out
};

/// For the use cases in this layer. The cycles' numbers are left to the caller.
[[nodiscard]] Result<Delta> deltaBetween(const Repository &repository, const Snapshot &before, const Snapshot &after);

/// From an earlier cycle to the current one.
[[nodiscard]] Result<Delta> deltaSince(Workspace &workspace, int cycle);

/// As a unified diff.
[[nodiscard]] Result<QByteArray> patchOf(Workspace &workspace, const Delta &delta);

/// "2 files, +10 −3"
[[nodiscard]] QString sizeText(const Delta &delta);
/// Sentences: what it lies between, how large it is, and what is left out.
[[nodiscard]] QStringList summaryOf(const Delta &delta);

} // namespace gavel
