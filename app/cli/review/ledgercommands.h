// SPDX-License-Identifier: MIT
#pragma once

#include "../invocation.h"

namespace gavel::cli {

struct HistoryArguments {
    QStringList words;
    bool timeline = false;
    bool people = false;
    int cycle = 0;
};

struct ChecksArguments {
    QStringList use;
    bool none = false;
};

struct PruneArguments {
    QStringList names;
    std::optional<int> days;
};

// ledgercommands.cpp
Result<ExitStatus> historyCommand(Workspace &workspace, const Invocation &call, const HistoryArguments &arguments);
Result<ExitStatus> verifyLedgerCommand(Workspace &workspace, const Invocation &call, const QString &expected);
Result<ExitStatus> undoRoundCommand(Workspace &workspace, const Invocation &call);

// checkscommand.cpp
Result<ExitStatus> checksCommand(Workspace &workspace, const Invocation &call, const ChecksArguments &arguments);

// prunecommand.cpp
Result<ExitStatus> pruneCommand(Workspace &workspace, const Invocation &call, const PruneArguments &arguments);

} // namespace gavel::cli
