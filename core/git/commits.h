// SPDX-License-Identifier: MIT
#pragma once

#include "git/repository.h"
#include "model/change.h"

namespace gavel {

/// The messages of the commits that the snapshot brings to its target, oldest first, without merges.
[[nodiscard]] QStringList commitMessages(const Repository &repository, const Snapshot &snapshot);

/// The files that the change adds and that git's index does not hold.
[[nodiscard]] Result<QStringList> untrackedFiles(const Repository &repository, const Change &change);

} // namespace gavel
