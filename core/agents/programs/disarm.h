// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"

namespace gavel {

/// Removes from a scratch copy the files that an agent program would obey, and the symlinks that lead out of it.
/// The programs are also told to ignore those files, but their switches change from version to version.
[[nodiscard]] Result<void> disarm(const QString &scratchCopy);

} // namespace gavel
