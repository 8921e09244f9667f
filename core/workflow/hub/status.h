// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "workflow/hub/joining.h"

namespace gavel {

// None of these needs a connection: they go by the last sync.

struct PrivateReview {
    QString name;
    bool byChoice = false; ///< as opposed to holding uncommitted work
};

/// One of the user's acts that the hub took back. It stays in the history, as undone.
struct RefusedAct {
    EntryId entry;
    QString review;
    QString summary;
    QString code;
    Error why;
};

struct HubStatus {
    HubTie tie;
    QString login;
    std::optional<HubRole> role; ///< empty before the first connection
    QDateTime syncedAt;
    int toSend = 0;
    int byFile = 0;    ///< others' entries that came by file, and that the hub lacks
    int dependent = 0; ///< the user's entries that wait because they build on those
    QList<PrivateReview> privateReviews;
    QList<RefusedAct> refusals; ///< until they are acknowledged
    QStringList problems;       ///< sentences about what came and could not be used
    QStringList leads;          ///< the names under which leads have ruled

    [[nodiscard]] bool keepsPrivate(const QString &review) const;
};

[[nodiscard]] Result<HubStatus> hubStatus(Workspace &workspace);
/// A sentence for each thing that stays on this machine.
[[nodiscard]] QStringList describeHeld(const HubStatus &status);
[[nodiscard]] Result<void> acknowledgeRefusals(Workspace &workspace, const QList<RefusedAct> &refusals);

/// What would leave this machine with the selected review, beyond its commits.
struct HubDisclosure {
    QStringList untracked;
    QStringList edited;
    QList<SnapshotId> snapshots;
};

[[nodiscard]] Result<HubDisclosure> planSharing(Workspace &workspace);
/// Lets the selected review go to the hub, with just those uncommitted snapshots. A later one waits again.
[[nodiscard]] Result<void> shareWithHub(Workspace &workspace, const HubDisclosure &seen);
/// Sends nothing more of the selected review until it is shared. What the hub has stays there.
[[nodiscard]] Result<void> keepFromHub(Workspace &workspace);

} // namespace gavel
