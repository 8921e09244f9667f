// SPDX-License-Identifier: MIT
#include "commands.h"
#include "console.h"
#include "json.h"
#include "model/labels.h"
#include "model/tr.h"
#include "text.h"
#include "workflow/gatekeeper/delegation.h"
#include "workflow/gatekeeper/waivers.h"
#include "workflow/input.h"

namespace gavel::cli {

Result<ExitStatus> matrixCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const Review review, workspace.review());
    return print(call, matrixToJson(review), matrixText(review));
}

Result<ExitStatus> challengesCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const Review review, workspace.review());
    const QList<DelegationRequest> requests = openRequests(review, call.all);
    if (const qsizetype lesser = openRequests(review, true).size() - requests.size(); lesser > 0)
        printNote(Tr::tr("%n more on minor or out-of-scope findings: add --all.", nullptr, lesser));
    else if (requests.isEmpty())
        printNote(Tr::tr("No challenge waits for a reviewer."));
    return print(call, {{u"requests"_s, arrayOf(requests)}},
                 requests.isEmpty() ? QStringList() : indented(requestsText(requests), 0));
}

Result<ExitStatus> disputesCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const Review review, workspace.review());
    QList<FindingId> waiting;
    for (const Dispute &dispute : review.disputes)
        waiting.append(dispute.finding);
    QList<ChallengeState> challenges;
    for (const ChallengeState &state : review.challenges) {
        const bool needsPerson =
            state.status == ChallengeStatus::NeedsPerson && review.finding(state.challenge.finding)->inScope;
        if (needsPerson)
            waiting.append(state.challenge.finding);
        if (needsPerson || state.status == ChallengeStatus::Disputed)
            challenges.append(state);
    }
    QStringList lines = findingsText(waiting, review);
    if (waiting.isEmpty())
        lines << Tr::tr("Nothing waits for a ruling.");
    else
        lines << Tr::tr("To rule: gavel rule uphold|dismiss|regrade|defer|accept-risk ID --reason TEXT");
    if (std::ranges::any_of(challenges, canRebut))
        lines << Tr::tr(
            "To accept a defence: gavel waive ID --reason TEXT. To turn it down: gavel rebut ID --reason TEXT");
    return print(call, {{u"disputes"_s, arrayOf(review.disputes)}, {u"challenges"_s, arrayOf(challenges)}}, lines);
}

Result<ExitStatus> respondCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const QByteArray records, readInput(call.operand));
    GAVEL_LET(const ResponsesTaken taken, respond(workspace, records));
    return printOutcome(taken.outcomes, taken.review, call);
}

Result<ExitStatus> rebutCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const Review review, workspace.review());
    GAVEL_LET(const ChallengeId challenge, resolveChallenge(review, call.operand));
    GAVEL_LET(const Review after, rebut(workspace, challenge, call.reason));
    return printLatestAct(workspace, after, call);
}

} // namespace gavel::cli
