// SPDX-License-Identifier: MIT
#pragma once

#include "../invocation.h"
#include "model/review.h"
#include "workflow/loop/suppressions.h"

class QJsonObject;

/// The commands of the author's loop.
namespace gavel::cli {

/// Says what models would be sent in this cycle, asks on a terminal, and runs them. With no model set up it does
/// nothing. What cannot run is mentioned and stays due, so only a cancelled run is an error. It reads the options of
/// addRunLimits().
[[nodiscard]] Result<Review> reviewAfresh(Workspace &workspace, const Invocation &call);

struct LoopArguments {
    std::optional<int> since;
    QString file;
    bool run = false;
    std::optional<Reach> reach;
    QString glob;
    bool whole = false;
};

Result<ExitStatus> cycleCommand(Workspace &workspace, const Invocation &call);
Result<ExitStatus> verifyFindingsCommand(Workspace &workspace, const Invocation &call);
Result<ExitStatus> diffCommand(Workspace &workspace, const Invocation &call, const LoopArguments &arguments);
Result<ExitStatus> handBackFindingsCommand(Workspace &workspace, const Invocation &call,
                                           const LoopArguments &arguments);
Result<ExitStatus> handBackSettingCommand(const Invocation &call);
Result<ExitStatus> suppressCommand(Workspace &workspace, const Invocation &call, const LoopArguments &arguments);
Result<ExitStatus> readCommand(Workspace &workspace, const Invocation &call);

// loopjson.cpp
[[nodiscard]] QJsonObject loopJson(const Review &review);
[[nodiscard]] QJsonObject rereadingJson(const Rereading &rereading);
[[nodiscard]] QJsonObject suppressionJson(const Suppression &suppression);

} // namespace gavel::cli
