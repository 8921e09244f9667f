// SPDX-License-Identifier: MIT
#include "workflow/gatekeeper/delegation.h"

#include "formats/delegationrecords.h"
#include "model/tr.h"
#include "rules/challengestate.h"
#include "rules/rulings.h"
#include "workflow/gatekeeper/responses.h"

#include <algorithm>

namespace gavel {
namespace {

DelegationRequest requestOf(const ChallengeState &state, const Review &review)
{
    const Challenge &challenge = state.challenge;
    const QString &question = state.rounds.last().question;
    // Whoever gets round 2 may not have round 1 before it.
    const bool isFollowUp = question != challenge.question && challenge.type != ChallengeType::Existence;
    return {.reviewer = state.reviewer,
            .findingLabel = state.label,
            .findingTitle =
                challenge.isOnOwnFinding() ? review.finding(challenge.finding)->finding.claim.title : QString(),
            .type = challenge.type,
            .question = isFollowUp ? challenge.position + u' ' + question : question,
            .evidenceRequired = challenge.evidenceRequired,
            .round = static_cast<int>(state.rounds.size()),
            .challenge = challenge.id,
            .finding = challenge.finding};
}

Result<act::Rebutted> rebuttalOf(const Review &review, const ChallengeId &challenge, const QString &reason)
{
    const ChallengeState *state = review.challenge(challenge);
    if (!state || !canRebut(*state))
        return fail(Tr::tr("That challenge holds no defence that waits for a person."),
                    Tr::tr("Waive it, or rule on the finding."));
    GAVEL_LET(const QString given, requireReason(reason));
    return act::Rebutted{challenge, state->challenge.finding, given};
}

} // namespace

QList<DelegationRequest> openRequests(const Review &review, bool includeMinor, const QString &reviewer)
{
    QList<DelegationRequest> requests;
    QHash<QString, qsizetype> firstUnder;
    for (const ChallengeState &state : review.challenges) {
        if (state.status != ChallengeStatus::Open || (!includeMinor && !state.delegated)
            || (!reviewer.isEmpty() && state.reviewer != reviewer))
            continue;
        firstUnder.insert(state.label, firstUnder.value(state.label, requests.size()));
        requests.append(requestOf(state, review));
    }
    std::ranges::stable_sort(requests, std::less{}, [&](const DelegationRequest &request) {
        return std::pair(request.reviewer, firstUnder.value(request.findingLabel));
    });
    return requests;
}

std::optional<DelegationRequest> requestFor(const Review &review, const ChallengeId &challenge)
{
    const ChallengeState *state = review.challenge(challenge);
    if (!state || state->status != ChallengeStatus::Open)
        return std::nullopt;
    return requestOf(*state, review);
}

QString requestsText(const QList<DelegationRequest> &requests)
{
    return writeRequests(requests);
}

Result<ResponsesTaken> respond(Workspace &workspace, const QByteArray &records)
{
    Context &context = workspace.context();
    GAVEL_LET(const QList<DelegationResponse> responses, readResponses(records));
    ResponsesTaken taken;
    const auto takeAll = [&](const Review &review) -> Result<void> {
        QList<GivenResponse> given;
        for (const DelegationResponse &response : responses) {
            GAVEL_TRY(labelAnswered(review, response.findingLabel));
            given.append({response});
        }
        GAVEL_LET(const QList<ResponseNote> notes, recordResponses(context, given));
        for (const ResponseNote &note : notes)
            taken.outcomes.append(note.sentence);
        return std::ranges::any_of(notes, &ResponseNote::counted) ? Result<void>() : fail(taken.outcomes.join(u' '));
    };
    GAVEL_LET(taken.review, context.change(takeAll));
    return taken;
}

bool canRebut(const ChallengeState &challenge)
{
    return holdsUnjudgedDefence(challenge);
}

Result<Review> rebut(Workspace &workspace, const ChallengeId &challenge, const QString &reason)
{
    Context &context = workspace.context();
    return context.change([&](const Review &review) -> Result<void> {
        GAVEL_LET(act::Rebutted rebutted, rebuttalOf(review, challenge, reason));
        return context.append(std::move(rebutted));
    });
}

Result<Review> previewRebuttal(Workspace &workspace, const ChallengeId &challenge)
{
    GAVEL_LET(const Review review, workspace.review());
    GAVEL_LET(act::Rebutted rebutted, rebuttalOf(review, challenge, Tr::tr("Preview")));
    return workspace.context().reviewAfter(std::move(rebutted));
}

} // namespace gavel
