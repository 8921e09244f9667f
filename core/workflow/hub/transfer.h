// SPDX-License-Identifier: MIT
#pragma once

#include "hub/hubledger.h"
#include "workflow/hub/sync.h"

namespace gavel {

/// For the use cases in this layer. Each adds what it did to `synced`, and may be cut short at any point.

// pushing.cpp
[[nodiscard]] Result<void> pushToHub(Workspace &workspace, const HubLedger &ledger, bool relay, Synced &synced,
                                     const Job &job);

// pulling.cpp
[[nodiscard]] Result<void> pullFromHub(Workspace &workspace, const HubLedger &ledger, const QString &source,
                                       Synced &synced, const Job &job);
/// Tries again what earlier pulls could not use: Gavel may have been updated, or the code fetched.
[[nodiscard]] Result<void> retryPulls(Workspace &workspace, const HubLedger &ledger, const QString &source,
                                      Synced &synced, const Job &job);

// cipulling.cpp
/// CI's pull: only what people other than the change's authors decided.
[[nodiscard]] Result<void> pullDecisions(Workspace &workspace, const HubLedger &ledger, const QList<HubMember> &members,
                                         const SyncRequest &request, Synced &synced, const Job &job);

} // namespace gavel
