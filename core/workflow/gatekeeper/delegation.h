// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/workspace.h"

namespace gavel {

/// The open challenges that reviewers should answer, grouped by reviewer. Those on minor findings only on request.
[[nodiscard]] QList<DelegationRequest> openRequests(const Review &review, bool includeMinor = false);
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

} // namespace gavel
