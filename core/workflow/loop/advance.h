// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/loop/delta.h"
#include "workflow/workspace.h"

/// Noticing that the code has moved on from a review's snapshot.
namespace gavel {

enum class Movement {
    None,
    Revised,  ///< reviewing again would open the next cycle
    Absorbed, ///< the target holds the change now, which ends the review
};

struct Advance {
    Movement movement = Movement::None;
    Delta delta; ///< if revised
};

/// Records nothing. Where the change cannot be taken as it is now, as while another branch is checked out, nothing has
/// moved.
[[nodiscard]] Result<Advance> advanceOf(Workspace &workspace);

/// What has changed since the current cycle; if nothing has, what led to it. Empty for a first cycle that is up to
/// date. With `since`, from that cycle to the current one, or if it is the current one, to the code as it is now.
[[nodiscard]] Result<Delta> latestDelta(Workspace &workspace, std::optional<int> since = std::nullopt);

/// Differs from its last value after a commit, a merge, or an edit to a changed file of uncommitted work. It is cheap
/// enough to poll, and uses no Workspace, so any thread may call it.
[[nodiscard]] QString codeStamp(const RepositoryLocation &location, const ChangeSpec &spec, const Snapshot &snapshot,
                                const Change &change);

/// Whether the review's target has taken in its head: by a merge, a squash, or a commit of uncommitted work.
[[nodiscard]] bool isAbsorbed(const Repository &repository, const Review &review);

/// The name under which new work goes on: `name`, or if that review has been absorbed the first of name-2, name-3 and
/// so on that has not.
[[nodiscard]] Result<QString> liveReviewName(Workspace &workspace, const QString &name);

/// Closes the selected review if it has been absorbed, and says whether it has.
[[nodiscard]] Result<bool> closeIfAbsorbed(Workspace &workspace);

} // namespace gavel
