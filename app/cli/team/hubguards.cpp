// SPDX-License-Identifier: MIT
#include "hubcommands.h"
#include "model/tr.h"
#include "workflow/gatekeeper/waivers.h"
#include "workflow/hub/duties.h"

namespace gavel::cli {
namespace {

using Forecast = std::function<std::optional<Error>(const HubStatus &, const Review &)>;

Result<void> check(Workspace &workspace, const Invocation &call, const Forecast &forecast)
{
    if (call.anyway || !usesAnyHub())
        return {};
    // No trouble with a hub may keep anybody from working.
    const Result<HubStatus> status = hubStatus(workspace);
    if (!status || !workspace.hasReview().value_or(false))
        return {};
    GAVEL_LET(const Review review, workspace.review());
    if (const std::optional<Error> refusal = forecast(*status, review)) {
        return fail(Tr::tr("The hub would refuse this, so nothing was recorded. %1").arg(refusal->message),
                    Tr::tr("%1 If your role has changed, sync first or add --anyway.").arg(refusal->remedy));
    }
    return {};
}

} // namespace

Result<void> checkHubAllowsRuling(Workspace &workspace, const Invocation &call, const QList<FindingId> &findings,
                                  RulingKind kind)
{
    return check(workspace, call, [&](const HubStatus &status, const Review &review) {
        return foreseeRefusal(status, review, findings, kind);
    });
}

Result<void> checkHubAllowsWaiver(Workspace &workspace, const Invocation &call, const QString &subject)
{
    return check(workspace, call, [&](const HubStatus &status, const Review &review) {
        return foreseeRefusalOfWaiver(status, review, resolveChallenge(review, subject).value_or(ChallengeId()));
    });
}

Result<void> checkHubAllowsApproval(Workspace &workspace, const Invocation &call)
{
    return check(workspace, call, foreseeRefusalOfApproval);
}

Result<void> checkHubAllowsGateAnswer(Workspace &workspace, const Invocation &call, const EntryId &verdict)
{
    return check(workspace, call, [&](const HubStatus &status, const Review &review) {
        return foreseeRefusalOfGateAnswer(status, review, verdict);
    });
}

} // namespace gavel::cli
