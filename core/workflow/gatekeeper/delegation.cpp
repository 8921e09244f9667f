// SPDX-License-Identifier: MIT
#include "workflow/gatekeeper/delegation.h"

#include "formats/delegationrecords.h"
#include "model/labels.h"
#include "model/tr.h"
#include "rules/challenges.h"
#include "rules/challengestate.h"
#include "rules/rulings.h"
#include "workflow/context.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/snapshotreader.h"

#include <algorithm>

namespace gavel {
namespace {

DelegationRequest requestOf(const ChallengeState &state, const FindingState &finding)
{
    return {.reviewer = finding.finding.reviewer,
            .findingLabel = finding.label,
            .findingTitle = finding.finding.claim.title,
            .type = state.challenge.type,
            .question = state.rounds.last().question,
            .evidenceRequired = state.challenge.evidenceRequired,
            .round = static_cast<int>(state.rounds.size())};
}

QString describeOutcome(const QString &name, const act::Responded &responded, const ChallengeState &after)
{
    if (responded.outcome == ResponseOutcome::NeedsPerson)
        return Tr::tr("%1 is defended. A person must accept the defence by waiving the challenge, rebut it, or rule.")
            .arg(name);
    if (responded.outcome == ResponseOutcome::Failed) {
        return (after.status == ChallengeStatus::Disputed
                    ? Tr::tr("The second answer on %1 did not hold either. %2 It is now disputed.")
                    : Tr::tr("The answer on %1 did not hold. %2 It goes to round 2."))
            .arg(name, responded.rebuttal);
    }
    switch (responded.response.resolution) {
    case Resolution::Withdrawn: return Tr::tr("%1 is withdrawn.").arg(name);
    case Resolution::Corrected: return Tr::tr("%1 is corrected, and its challenge is closed.").arg(name);
    case Resolution::Defended: break;
    }
    return Tr::tr("%1 is defended with code that is there, and its challenge is closed.").arg(name);
}

struct Outcome {
    QString sentence;
    bool counted = true; ///< it is on the record, now or from before
};

Result<Outcome> takeResponse(Context &context, const DelegationResponse &response, SnapshotReader &reader,
                             EvidenceChecker &checker)
{
    GAVEL_LET(const Review review, context.review());
    GAVEL_LET(const FindingState *finding, resolveFinding(review, response.findingLabel));
    const ChallengeState *challenge = review.challengeOf(finding->finding.id);
    if (!challenge)
        return Outcome{Tr::tr("%1 is not under challenge, so its response was not taken.").arg(finding->label), false};
    if (std::ranges::any_of(challenge->rounds, [&](const ChallengeRound &round) {
            return round.response && isSameResponse(*round.response, response);
        }))
        return Outcome{Tr::tr("This response on %1 has been taken in before, and counts once.").arg(finding->label)};
    if (challenge->status == ChallengeStatus::Disputed)
        return Outcome{Tr::tr("%1 has had its two rounds, so its response was not taken. A person must rule on it.")
                           .arg(finding->label),
                       false};
    if (!challenge->isUnanswered())
        return Outcome{Tr::tr("The challenge to %1 is closed, so its response was not taken.").arg(finding->label),
                       false};

    const act::Responded responded =
        judgeResponse(review, *challenge, response, [&](const Claim &claim) { return checker.check(claim); });
    GAVEL_TRY(reader.status());
    GAVEL_TRY(context.append(responded));
    GAVEL_LET(const Review after, context.review());
    return Outcome{describeOutcome(finding->label, responded, *after.challenge(responded.challenge))};
}

} // namespace

QList<DelegationRequest> openRequests(const Review &review, bool includeMinor)
{
    QList<DelegationRequest> requests;
    for (const ChallengeState &state : review.challenges) {
        const FindingState &finding = *review.finding(state.challenge.finding);
        if (state.status == ChallengeStatus::Open && (includeMinor || isDelegatedUnasked(finding)))
            requests.append(requestOf(state, finding));
    }
    std::ranges::stable_sort(requests, std::less{}, &DelegationRequest::reviewer);
    return requests;
}

std::optional<DelegationRequest> requestFor(const Review &review, const ChallengeId &challenge)
{
    const ChallengeState *state = review.challenge(challenge);
    if (!state || state->status != ChallengeStatus::Open)
        return std::nullopt;
    return requestOf(*state, *review.finding(state->challenge.finding));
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
        SnapshotReader reader(context.repository(), review.snapshot.baseTree, review.snapshot.headTree, review.change);
        EvidenceChecker checker(reader.trees());
        bool anyCounted = false;
        for (const DelegationResponse &response : responses) {
            GAVEL_LET(const Outcome outcome, takeResponse(context, response, reader, checker));
            taken.outcomes.append(outcome.sentence);
            anyCounted |= outcome.counted;
        }
        return anyCounted ? Result<void>() : fail(taken.outcomes.join(u' '));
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
        const ChallengeState *state = review.challenge(challenge);
        if (!state || !canRebut(*state))
            return fail(Tr::tr("That challenge holds no defence that waits for a person."),
                        Tr::tr("Rule on the finding instead."));
        GAVEL_LET(const QString given, requireReason(reason));
        return context.append(act::Rebutted{challenge, state->challenge.finding, given});
    });
}

} // namespace gavel
