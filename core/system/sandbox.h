// SPDX-License-Identifier: MIT
#pragma once

#include "model/policy.h"
#include "system/process.h"

namespace gavel {

/// Whether bubblewrap is installed and allowed to run. GAVEL_SANDBOX=off in the environment turns it off.
[[nodiscard]] bool isSandboxAvailable();

/// Where a command finds things.
struct SandboxPaths {
    QString program;
    QString copy; ///< it is mounted at the work tree's own path
    QString workTree;
    QStringList lent; ///< relative to the work tree, which shows them unchangeably
};

/// Makes `spec` run the command in the sandbox. Nothing but the copy can be changed there, credentials are hidden, and
/// there is no network unless the command asks.
void enclose(ProcessSpec &spec, const Command &command, const SandboxPaths &paths);

/// Whether bubblewrap itself gave up, so that the command never ran.
[[nodiscard]] bool sandboxFailed(const ProcessResult &result);

} // namespace gavel
