// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/context.h"

namespace gavel {

/// Freezes the change, leaving out report files that lie in the work tree: these, and those of earlier runs.
[[nodiscard]] Result<Snapshot> snapshotWithoutReports(Context &context, const ChangeSpec &change,
                                                      const QStringList &reportPaths);

/// Records the snapshot as the next cycle, with every earlier finding placed in it, unless it is the current one.
/// `proposal` is the patch that made it from the current one, if one did; the cycle is then planned too, since no
/// settings change. Call it in a transaction.
[[nodiscard]] Result<void> openCycle(Context &context, const Snapshot &snapshot, const ProposalHash &proposal,
                                     const Job &job);

/// The entry that openCycle() would record, if any, for a snapshot that is no patch's.
[[nodiscard]] Result<std::optional<act::CycleOpened>> openingFor(Context &context, const Snapshot &snapshot,
                                                                 const Job &job);

} // namespace gavel
