// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"
#include "model/review.h"

namespace gavel {

class Workspace;

/// What undoRound() would do.
struct RoundUndo {
    ProposalHash proposal;
    QStringList paths;     ///< the files that go back
    QString branch;        ///< the branch that is deleted instead, if the patch went on one
    QStringList takenBack; ///< in words: people's later acts that rest on the patched code, and go with it
    int kept = 0;          ///< their later acts that stay, such as dismissals and comments
};

/// The applied proposal that made the current snapshot, or null. Only that one can be undone.
[[nodiscard]] const ProposalState *undoableRound(const Review &review);

/// The findings behind the review's tally, which after a round say what its patch did.
struct RoundFindings {
    QList<FindingId> fixed;
    QList<FindingId> surviving;
    QList<FindingId> fresh; ///< new or reopened
};
[[nodiscard]] RoundFindings findingsAfterRound(const Review &review);

/// Fails as undoRound() would, such as for a file that has been edited since. Changes nothing.
[[nodiscard]] Result<RoundUndo> previewUndoRound(Workspace &workspace);

/// Takes the latest applied proposal out again, all files or none, and returns to the cycle before it, whatever has
/// been ruled since.
[[nodiscard]] Result<Review> undoRound(Workspace &workspace);

/// Commits the latest applied proposal's files, and no others, on the checked-out branch, and gives the commit. It
/// fails where that would commit any work of the user's. A patch that went on a new branch is committed already.
[[nodiscard]] Result<ObjectId> commitRound(Workspace &workspace);

} // namespace gavel
