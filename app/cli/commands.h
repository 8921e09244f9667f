// SPDX-License-Identifier: MIT
#pragma once

#include "invocation.h"

/// One function for each subcommand. Each calls the workflow and prints what comes back.
namespace gavel::cli {

// reviewcommands.cpp
Result<ExitStatus> reviewCommand(Workspace &workspace, const Invocation &call);
Result<ExitStatus> addCommand(Workspace &workspace, const Invocation &call);
Result<ExitStatus> runCommand(Workspace &workspace, const Invocation &call);
Result<ExitStatus> initCommand(Workspace &workspace, const Invocation &call);

// analysercommands.cpp
Result<ExitStatus> analysersCommand(const Invocation &call);

// viewcommands.cpp
Result<ExitStatus> showCommand(Workspace &workspace, const Invocation &call);
Result<ExitStatus> originalCommand(Workspace &workspace, const Invocation &call);

// listcommand.cpp
Result<ExitStatus> listCommand(Workspace &workspace, const Invocation &call);

// decisioncommands.cpp
Result<ExitStatus> ruleCommand(Workspace &workspace, const Invocation &call);
Result<ExitStatus> raiseCommand(Workspace &workspace, const Invocation &call);
Result<ExitStatus> placeCommand(Workspace &workspace, const Invocation &call);
Result<ExitStatus> splitCommand(Workspace &workspace, const Invocation &call);
Result<ExitStatus> joinCommand(Workspace &workspace, const Invocation &call);
Result<ExitStatus> waiveCommand(Workspace &workspace, const Invocation &call);
Result<ExitStatus> signOffCommand(Workspace &workspace, const Invocation &call);
Result<ExitStatus> takeOverCommand(Workspace &workspace, const Invocation &call);
Result<ExitStatus> closeCommand(Workspace &workspace, const Invocation &call);
Result<ExitStatus> undoCommand(Workspace &workspace, const Invocation &call);
Result<ExitStatus> redoCommand(Workspace &workspace, const Invocation &call);

// panelcommands.cpp
Result<ExitStatus> panelCommand(Workspace &workspace, const Invocation &call);

// languagecommand.cpp
/// Lists the languages; with Invocation::operand, first makes that one the user's setting.
Result<ExitStatus> languageCommand(const Invocation &call);

// windowcommands.cpp
Result<ExitStatus> windowCommand(const Invocation &call);
Result<ExitStatus> demoCommand(const Invocation &call);

} // namespace gavel::cli
