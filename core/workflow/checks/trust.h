// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/workspace.h"

namespace gavel {

struct NamedCommand {
    QString name;
    Command command;
    bool isCheck = false; ///< else an analyser
};

/// What a user must see before letting a repository's commands run.
struct TrustRequest {
    QList<NamedCommand> commands;
    bool trusted = false;   ///< they have been trusted already, or there are none
    bool sandboxed = false; ///< bubblewrap works here
    bool ownWork = false;   ///< trust lasts until the commands change; otherwise for this revision only
};

[[nodiscard]] Result<TrustRequest> trustRequest(Workspace &workspace);

/// Whether those commands may run. `grant` makes it so, and is remembered. For the use cases in this layer.
[[nodiscard]] Result<bool> settleTrust(Context &context, const Review &review, bool grant);

} // namespace gavel
