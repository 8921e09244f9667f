// SPDX-License-Identifier: MIT
#pragma once

#include "git/journal.h"
#include "workflow/context.h"

/// Keeps the work tree and the ledger in step. The order is journal, files, the ledger's commit: so wherever a process
/// dies, the ledger says whether the change counts, and the journal how to take it back.

namespace gavel {

/// Runs `work` as the store's only writer, and makes the change that it gives, if any, together with the acts that it
/// appended: both or neither.
[[nodiscard]] Result<void> transactWithTree(Context &context,
                                            const std::function<Result<std::optional<TreeChange>>()> &work);

/// Finishes or rolls back the change of a Gavel that died, and leaves a notice of what came of that. Fails only if a
/// living one is still writing after `patience`.
[[nodiscard]] Result<void> settleInterrupted(Context &context, std::chrono::milliseconds patience);

/// The message of a commit that holds a proposal's patch.
[[nodiscard]] QString commitMessageOf(const Proposal &proposal);

} // namespace gavel
