// SPDX-License-Identifier: MIT
#pragma once

#include "../invocation.h"
#include "workflow/hub/sync.h"

class QJsonObject;

namespace gavel::cli {

struct HubArguments {
    QString url;
    QString repository;
    HubMember member;
    bool password = false;
    bool offline = false;
    bool watch = false;
    SyncRequest sync;
};

// hubsetup.cpp
Result<ExitStatus> hubInitCommand(const Invocation &call, const HubArguments &arguments);
Result<ExitStatus> hubAddCommand(const Invocation &call, const HubArguments &arguments);
Result<ExitStatus> hubRemoveCommand(const Invocation &call, const HubArguments &arguments);
Result<ExitStatus> hubMembersCommand(const Invocation &call, const HubArguments &arguments);
Result<ExitStatus> hubJoinCommand(Workspace &workspace, const Invocation &call, const HubArguments &arguments);
Result<ExitStatus> hubLeaveCommand(Workspace &workspace, const Invocation &call, const HubArguments &arguments);

// hubcommands.cpp
Result<ExitStatus> syncCommand(Workspace &workspace, const Invocation &call, const HubArguments &arguments);
Result<ExitStatus> hubStatusCommand(Workspace &workspace, const Invocation &call, const HubArguments &arguments);
Result<ExitStatus> hubWaitingCommand(const Invocation &call, const HubArguments &arguments);
Result<ExitStatus> hubLogCommand(Workspace &workspace, const Invocation &call, const HubArguments &arguments);
Result<ExitStatus> hubShareCommand(Workspace &workspace, const Invocation &call, const HubArguments &arguments);
Result<ExitStatus> hubKeepCommand(Workspace &workspace, const Invocation &call, const HubArguments &arguments);
[[nodiscard]] QJsonObject statusJson(const HubStatus &status);
/// What stays here, what was refused and what could not be used, each with the command that deals with it.
[[nodiscard]] QStringList attentionText(const HubStatus &status);

// hubguards.cpp
/// Each fails if the clone's hub is expected to refuse the act, unless --anyway is given.
[[nodiscard]] Result<void> checkHubAllowsRuling(Workspace &workspace, const Invocation &call,
                                                const QList<FindingId> &findings, RulingKind kind);
[[nodiscard]] Result<void> checkHubAllowsWaiver(Workspace &workspace, const Invocation &call, const QString &subject);
[[nodiscard]] Result<void> checkHubAllowsApproval(Workspace &workspace, const Invocation &call);
[[nodiscard]] Result<void> checkHubAllowsGateAnswer(Workspace &workspace, const Invocation &call,
                                                    const EntryId &verdict);

} // namespace gavel::cli
