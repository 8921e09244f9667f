// SPDX-License-Identifier: MIT
#pragma once

#include "model/policy.h"
#include "model/result.h"
#include "system/process.h"

namespace gavel {

/// The process that runs a repository's command in `copy`, with no secrets in its environment, and in the sandbox if
/// there is one. Without it, lent paths are linked into the copy. Fails, with the reason for not running it, if the
/// program is missing or would test the work tree and not the copy.
[[nodiscard]] Result<ProcessSpec> confine(const Command &command, const QString &copy, const QString &workTree);

} // namespace gavel
