// SPDX-License-Identifier: MIT
#pragma once

#include "model/policy.h"
#include "model/result.h"
#include "system/process.h"

namespace gavel {

/// Whether bubblewrap is installed and allowed to run. GAVEL_SANDBOX=off in the environment turns it off.
[[nodiscard]] bool isSandboxAvailable();

/// The process that runs a repository's command in `copy`, with no secrets in its environment.
///
/// In the sandbox the copy is mounted at the work tree's own path, nothing else can be changed, credentials are hidden,
/// and there is no network unless the command asks. Without it, lent paths are linked into the copy. Fails, with the
/// reason for not running it, if the program is missing or would test the work tree and not the copy.
[[nodiscard]] Result<ProcessSpec> confine(const Command &command, const QString &copy, const QString &workTree);

/// Whether bubblewrap itself gave up, so that the command never ran.
[[nodiscard]] bool sandboxFailed(const ProcessResult &result);

} // namespace gavel
