// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/workspace.h"

namespace gavel {

/// A request for each open challenge of one reviewer or of all, grouped by reviewer and then by finding, worst first.
/// Those on minor findings only on request. One response answers all requests with the same label.
[[nodiscard]] QList<DelegationRequest> openRequests(const Review &review, bool includeMinor = false,
                                                    const QString &reviewer = {});
/// The request for one challenge; empty unless it waits for its reviewer.
[[nodiscard]] std::optional<DelegationRequest> requestFor(const Review &review, const ChallengeId &challenge);
/// DELEGATION REQUEST records with the form of the answer, ready to paste to a reviewer.
[[nodiscard]] QString requestsText(const QList<DelegationRequest> &requests);

struct ResponsesTaken {
    QStringList outcomes; ///< a sentence for each response
    Review review;
};

/// Takes in the DELEGATION RESPONSE records in a file's bytes: all of them or, on an error, none.
[[nodiscard]] Result<ResponsesTaken> respond(Workspace &workspace, const QByteArray &records);

/// Whether the challenge holds a defence that waits for a person, who can then waive it or rebut it.
[[nodiscard]] bool canRebut(const ChallengeState &challenge);
/// Fails that defence: the challenge goes to round 2, or after that is disputed.
[[nodiscard]] Result<Review> rebut(Workspace &workspace, const ChallengeId &challenge, const QString &reason);
/// The review as it would stand after that. Nothing is recorded.
[[nodiscard]] Result<Review> previewRebuttal(Workspace &workspace, const ChallengeId &challenge);

} // namespace gavel
