// SPDX-License-Identifier: MIT
#pragma once

#include "../invocation.h"
#include "model/gate.h"
#include "model/registry.h"

namespace gavel::cli {

struct GateArguments {
    std::optional<GateDecision> decision;
    QString writeTo;
    QString readFrom;
    bool ask = false;
};

struct RegistryArguments {
    int suggestion = 0; ///< from 1
    std::optional<Interest> interest;
    RegistryEntry entry; ///< the fields that are given
    bool create = false;
};

// gatecommands.cpp
Result<ExitStatus> gateCommand(Workspace &workspace, const Invocation &call);
Result<ExitStatus> gateLogCommand(Workspace &workspace, const Invocation &call, const GateArguments &arguments);
Result<ExitStatus> gateAnswerCommand(Workspace &workspace, const Invocation &call, const GateArguments &arguments);
Result<ExitStatus> notaryCommand(Workspace &workspace, const Invocation &call, const GateArguments &arguments);

// registrycommands.cpp
Result<ExitStatus> finalReportCommand(Workspace &workspace, const Invocation &call);
Result<ExitStatus> recordDecisionCommand(Workspace &workspace, const Invocation &call,
                                         const RegistryArguments &arguments);

} // namespace gavel::cli
