// SPDX-License-Identifier: MIT
#pragma once

#include "../invocation.h"
#include "model/review.h"

namespace gavel::cli {

struct ValidateArguments {
    bool standIn = false;
    bool withoutGatekeeper = false;
};

// gatekeepercommands.cpp
/// With `statuses`, only the rows that have one of them.
Result<ExitStatus> matrixCommand(Workspace &workspace, const Invocation &call, const QList<RowStatus> &statuses);
Result<ExitStatus> challengesCommand(Workspace &workspace, const Invocation &call);
Result<ExitStatus> respondCommand(Workspace &workspace, const Invocation &call);
Result<ExitStatus> rebutCommand(Workspace &workspace, const Invocation &call);
Result<ExitStatus> commentCommand(Workspace &workspace, const Invocation &call);

// gatekeeperqueue.cpp
Result<ExitStatus> disputesCommand(Workspace &workspace, const Invocation &call);

// gatekeepervalidation.cpp
Result<ExitStatus> validateCommand(Workspace &workspace, const Invocation &call, const ValidateArguments &given);

/// What follows a panel unasked: seats answer their challenges, and the gatekeeper's model examines the reports if a
/// provider has that role. It tells of its work on standard error, and gives the review as it then stands. With
/// --no-panels or --dry-run, or if the user declines, it does nothing. What is left undone shows in the review, so only
/// cancelling is an error.
[[nodiscard]] Result<Review> validateUnasked(Workspace &workspace, const Invocation &call);

} // namespace gavel::cli
