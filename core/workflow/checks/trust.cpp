// SPDX-License-Identifier: MIT
#include "workflow/checks/trust.h"

#include "system/sandbox.h"
#include "workflow/checks/commandrunner.h"

namespace gavel {

Result<TrustRequest> trustRequest(Workspace &workspace)
{
    GAVEL_LET(const Review review, workspace.review());
    TrustRequest request{.commands = commandsToTrust(review),
                         .ownWork = review.snapshot.ownWork && !review.settings.received};
    GAVEL_LET(request.trusted, settleTrust(workspace.context(), review, false));
    request.sandboxed = !request.commands.isEmpty() && isSandboxAvailable();
    return request;
}

} // namespace gavel
