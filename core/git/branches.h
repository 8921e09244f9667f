// SPDX-License-Identifier: MIT
#pragma once

#include "git/repository.h"

namespace gavel {

/// Empty if HEAD is detached.
[[nodiscard]] QString currentBranch(const Repository &repository);

/// The branch that changes go into: the one that origin's HEAD names, or else the first of the usual names that exists.
/// It is the remote branch where the local one lags behind. Empty if there is none.
[[nodiscard]] QString defaultBranch(const Repository &repository);

/// Whether that is the branch which is checked out, or its upstream twin.
[[nodiscard]] bool isCurrentBranch(const Repository &repository, const QString &branch);

/// Local branches and then remote ones, each most recently committed to first.
[[nodiscard]] QStringList allBranches(const Repository &repository);

} // namespace gavel
