// SPDX-License-Identifier: MIT
#pragma once

#include "git/repository.h"
#include "model/change.h"

namespace gavel {

/// One file, all of it new.
[[nodiscard]] Result<Snapshot> snapshotOfDocument(const Repository &repository, const QString &path);

/// HEAD with the patch applied or, if HEAD has it already, with it taken out for the base. Outside a repository, the
/// snapshot is partial: it holds only the lines that the patch shows.
[[nodiscard]] Result<Snapshot> snapshotOfPatch(const Repository &repository, const QString &path);

} // namespace gavel
