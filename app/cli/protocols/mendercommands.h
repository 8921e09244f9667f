// SPDX-License-Identifier: MIT
#pragma once

#include "../invocation.h"

namespace gavel::cli {

/// What the Mender's commands are told beyond the invocation.
struct MenderArguments {
    QString note;
    bool noModel = false;
    QStringList only;
    bool commit = false;
};

Result<ExitStatus> mendCommand(Workspace &workspace, const Invocation &call, const MenderArguments &arguments);
Result<ExitStatus> proposalCommand(Workspace &workspace, const Invocation &call);
Result<ExitStatus> approveCommand(Workspace &workspace, const Invocation &call, const MenderArguments &arguments);
Result<ExitStatus> applyCommand(Workspace &workspace, const Invocation &call, const MenderArguments &arguments);
Result<ExitStatus> rejectCommand(Workspace &workspace, const Invocation &call);

} // namespace gavel::cli
