// SPDX-License-Identifier: MIT
#pragma once

#include "invocation.h"
#include "model/review.h"

class QJsonObject;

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
Result<ExitStatus> listCommand(Workspace &workspace, const Invocation &call);
Result<ExitStatus> originalCommand(Workspace &workspace, const Invocation &call);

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

// gatekeepercommands.cpp
Result<ExitStatus> challengesCommand(Workspace &workspace, const Invocation &call);
Result<ExitStatus> disputesCommand(Workspace &workspace, const Invocation &call);
Result<ExitStatus> respondCommand(Workspace &workspace, const Invocation &call);
Result<ExitStatus> rebutCommand(Workspace &workspace, const Invocation &call);

// panelcommands.cpp
Result<ExitStatus> panelCommand(Workspace &workspace, const Invocation &call);

// windowcommands.cpp

Result<ExitStatus> windowCommand(const Invocation &call);
Result<ExitStatus> demoCommand(const Invocation &call);

/// Prints one or the other, as --format says.
Result<ExitStatus> print(const Invocation &call, const QJsonObject &json, const QStringList &text);
/// Prints the review in the format asked for, with any commands that wait to be trusted.
Result<ExitStatus> printReview(Workspace &workspace, const Review &review, const Invocation &call);
/// Prints what was just done and the answers that follow; as JSON, the review with those lines as "done".
Result<ExitStatus> printOutcome(const QStringList &done, const Review &review, const Invocation &call);
/// The same, where what was done is the latest act of a person.
Result<ExitStatus> printLatestAct(Workspace &workspace, const Review &review, const Invocation &call);

} // namespace gavel::cli
