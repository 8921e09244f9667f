// SPDX-License-Identifier: MIT
#pragma once

#include "model/merge.h"
#include "workflow/exchange/vouching.h"
#include "workflow/hub/status.h"

#include <atomic>

namespace gavel {

struct SyncRequest {
    /// Also sends, under this login and judged by its role, entries that came by file from stores that no member has.
    bool relay = false;
    /// For a CI login, which takes in decisions only if it is told whose it must not take.
    QStringList authors;
    std::optional<ChangeSpec> change; ///< the one that CI is about to review
};

struct Synced {
    int sent = 0;
    QList<Merged> merged;
    QList<LeftOut> leftOut; ///< by CI
    QStringList strangers;  ///< the authors by whose name no member goes
    HubStatus status;       ///< afterwards

    [[nodiscard]] int received() const;
};

/// Takes in what the hub has, and sends what may leave this machine. If it fails, nothing is lost, and the next one
/// goes on from there.
[[nodiscard]] Result<Synced> syncWithHub(Workspace &workspace, const SyncRequest &request = {}, const Job &job = {});

struct HubWatch {
    /// Called on the watching thread after each sync.
    std::function<void(const Synced &)> synced;
    /// The same when the hub cannot be reached, and when entries are recorded meanwhile.
    std::function<void(const Error &, const HubStatus &)> offline;
    /// Any thread may set it, to have a sync or a new attempt at once.
    std::shared_ptr<std::atomic_bool> nudge = std::make_shared<std::atomic_bool>(false);
};

/// Syncs whenever the hub or the store gains an entry, until the job is cancelled. It reconnects by itself, with
/// growing pauses, and fails only if the clone has no hub. The thread must be Qt's, and the workspace is its alone.
[[nodiscard]] Result<void> watchHub(Workspace &workspace, const HubWatch &watch, const Job &job);

/// Who sent each of the selected review's entries, oldest first.
[[nodiscard]] Result<QList<HubReceipt>> hubReceipts(Workspace &workspace, const Job &job = {});

} // namespace gavel
