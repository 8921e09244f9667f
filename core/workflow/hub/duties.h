// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/hub/status.h"
#include "workflow/overview.h"

namespace gavel {

class Store;

/// What the hub is likely to say to an act, so that the user can be warned first. The database alone decides.
/// Each gives the cause and the way out, or nothing for a lead, a private review, or an act that is anybody's.
[[nodiscard]] std::optional<Error> foreseeRefusal(const HubStatus &status, const Review &review,
                                                  const QList<FindingId> &findings, RulingKind kind);
[[nodiscard]] std::optional<Error> foreseeRefusalOfWaiver(const HubStatus &status, const Review &review,
                                                          const ChallengeId &challenge);
[[nodiscard]] std::optional<Error> foreseeRefusalOfApproval(const HubStatus &status, const Review &review);
[[nodiscard]] std::optional<Error> foreseeRefusalOfGateAnswer(const HubStatus &status, const Review &review,
                                                              const EntryId &verdict);

/// Whether the user is a reviewer on the hub, and the review's next step is one that only a lead may take there.
[[nodiscard]] bool waitsForLead(const HubStatus &status, const Review &review);
/// The same for the clone in that folder, as of its last sync. False if that cannot be told.
[[nodiscard]] bool waitsForLead(const QString &directory, const Review &review);
/// Takes those steps out of what waits for such a user.
[[nodiscard]] Result<void> dropLeadsSteps(QList<ReviewOverview> &reviews, Store &store);

/// A review on the hub in which the user's role has something to do.
struct WaitingReview {
    QString workTree;
    QString repository;
    QString name;
    NextStep step;
    VerdictState verdict = VerdictState::NeedsHuman;
    QDateTime lastAct;
};

/// Of this clone, as of its last sync. The one that has waited longest comes first.
[[nodiscard]] Result<QList<WaitingReview>> reviewsWaitingOnMe(Workspace &workspace, const Job &job = {});

struct WaitingList {
    QList<WaitingReview> reviews;
    QList<Error> troubles; ///< with clones that could not be read or synced
    QStringList notices;   ///< what opening a clone did about an interrupted patch
};

/// Of every clone on this machine that has joined a hub, each synced first unless `offline`. For any thread.
[[nodiscard]] WaitingList allWaitingOnMe(Channel channel, bool offline, const Job &job = {});

} // namespace gavel
