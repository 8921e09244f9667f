// SPDX-License-Identifier: MIT
#include "workflow/checks/trust.h"

#include "system/sandbox.h"
#include "workflow/context.h"
#include "workflow/intake/recipes.h"

namespace gavel {

namespace {

bool isOwnWork(const Review &review)
{
    return review.snapshot.ownWork && !review.settings.received;
}

/// Commands run the code under review, so trust in somebody else's change ends with that snapshot.
ContentHash trustKey(const QList<NamedCommand> &commands, const Review &review)
{
    QStringList parts{isOwnWork(review) ? QString() : review.snapshot.originalTree.hex};
    for (const NamedCommand &named : commands)
        parts << hashOfParts(named.command.argv) << hashOfParts(named.command.lend)
              << QString::number(named.command.network ? 1 : 0);
    return {hashOfParts(parts)};
}

/// Those that may run on the review's snapshot only once trusted.
QList<NamedCommand> commandsToTrust(const Review &review)
{
    const Policy &policy = review.settings.policy;
    QList<NamedCommand> commands;
    for (const ReviewerPolicy &reviewer : policy.reviewers) {
        if (reviewer.command && needsTrust(reviewer, review.settings, review.snapshot))
            commands.append({reviewer.name, *reviewer.command, false});
    }
    for (const CheckPolicy &check : policy.checks)
        commands.append({check.id, check.command, true});
    return commands;
}

} // namespace

Result<bool> settleTrust(Context &context, const Review &review, bool grant)
{
    const QList<NamedCommand> commands = commandsToTrust(review);
    if (commands.isEmpty())
        return true;
    const ContentHash key = trustKey(commands, review);
    if (grant)
        GAVEL_TRY(context.store().trust(key));
    return context.store().isTrusted(key);
}

Result<TrustRequest> trustRequest(Workspace &workspace)
{
    GAVEL_LET(const Review review, workspace.review());
    TrustRequest request{.commands = commandsToTrust(review), .ownWork = isOwnWork(review)};
    GAVEL_LET(request.trusted, settleTrust(workspace.context(), review, false));
    request.sandboxed = !request.commands.isEmpty() && isSandboxAvailable();
    return request;
}

} // namespace gavel
