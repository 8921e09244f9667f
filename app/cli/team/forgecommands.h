// SPDX-License-Identifier: MIT
#pragma once

#include "../invocation.h"
#include "model/forge.h"
#include "model/publication.h"
#include "workflow/intake/intake.h"

namespace gavel::cli {

struct HostArguments {
    ForgeKind kind = ForgeKind::GitHub;
    QString tokenVariable;
    bool forget = false;
};

// forgecommands.cpp
/// The rest of `review`, for a change that --pr names.
Result<void> reviewPullRequestOf(Workspace &workspace, const Invocation &call, const ReviewRequest &request);
Result<ExitStatus> refreshCommand(Workspace &workspace, const Invocation &call);
Result<ExitStatus> pullsCommand(Workspace &workspace, const Invocation &call);

// forgepublishing.cpp
Result<ExitStatus> publishCommand(Workspace &workspace, const Invocation &call, const PublishOptions &options);

// forgehosts.cpp: the host is Invocation::operand.
Result<ExitStatus> forgeListCommand(const Invocation &call);
Result<ExitStatus> forgeAddCommand(const Invocation &call, const HostArguments &arguments);
Result<ExitStatus> forgeRemoveCommand(const Invocation &call);
Result<ExitStatus> forgeTokenCommand(const Invocation &call, const HostArguments &arguments);
Result<ExitStatus> forgeTestCommand(const Invocation &call);

} // namespace gavel::cli
