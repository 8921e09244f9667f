// SPDX-License-Identifier: MIT
#pragma once

#include "git/repository.h"

#include <QSet>

namespace gavel {

/// Deletes the refs that keep reviewed commits, except those on a `needed` commit. Gives how many.
[[nodiscard]] Result<int> releaseCommits(const Repository &repository, const QSet<ObjectId> &needed);

/// Deletes the store's own objects that no `needed` one leads to. Those of the last day stay, because a draft that is
/// under way is in no ledger yet.
[[nodiscard]] Result<void> sweepOwnObjects(const Repository &repository, const QSet<ObjectId> &needed);

} // namespace gavel
