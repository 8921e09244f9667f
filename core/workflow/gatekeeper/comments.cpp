// SPDX-License-Identifier: MIT
#include "workflow/gatekeeper/comments.h"

#include "model/tr.h"
#include "workflow/context.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/gatekeeper/waivers.h"

namespace gavel {
namespace {

Result<void> append(Context &context, act::Commented said)
{
    said.text = said.text.trimmed();
    if (said.text.isEmpty())
        return fail(Tr::tr("A comment needs some text."));
    return context.append(std::move(said));
}

} // namespace

Result<Review> commentOn(Workspace &workspace, const FindingId &finding, const QString &text)
{
    Context &context = workspace.context();
    return context.change([&](const Review &review) -> Result<void> {
        GAVEL_LET(const FindingState *state, resolveFinding(review, finding.hex));
        return append(context, {.finding = state->finding.id, .text = text});
    });
}

Result<Review> commentOn(Workspace &workspace, const ChallengeId &challenge, const QString &text)
{
    Context &context = workspace.context();
    return context.change([&](const Review &review) -> Result<void> {
        const ChallengeState *state = review.challenge(challenge);
        if (!state)
            return fail(Tr::tr("This review has no challenge %1.").arg(challenge.hex));
        const FindingId &finding = state->challenge.finding;
        return append(context, {finding, finding.isNull() ? challenge : ChallengeId(), text});
    });
}

Result<Review> comment(Workspace &workspace, const QString &subject, const QString &text)
{
    GAVEL_LET(const Review review, workspace.review());
    const Result<const FindingState *> finding = resolveFinding(review, subject);
    if (finding)
        return commentOn(workspace, (*finding)->finding.id, text);
    if (const Result<ChallengeId> challenge = resolveChallenge(review, subject))
        return commentOn(workspace, *challenge, text);
    return tl::unexpected(finding.error());
}

} // namespace gavel
