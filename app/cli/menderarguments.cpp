// SPDX-License-Identifier: MIT
#include "commands.h"
#include "subcommand.h"

namespace gavel::cli {

void declareMender(CLI::App &app, Invocation &call)
{
    const QString hashHelp = Tr::tr("The proposal's hash, or its first eight digits");
    Subcommand mend(app, call, "mend", Tr::tr("Draft and check the fixes that findings carry, in a scratch copy"),
                    mendCommand);
    mend.list("id", call.operands, Tr::tr("Findings or clusters (default: all that stand)"));
    addTrust(mend, call);
    mend.flag("--unattended", call.unattended, Tr::tr("Apply the patch at once, unless something stops it"));

    Subcommand(app, call, "proposal", Tr::tr("Print a proposal again (default: the latest)"), proposalCommand)
        .text("hash", call.operand, hashHelp);

    Subcommand approve(app, call, "approve", Tr::tr("Approve a proposal and apply it"), approveCommand);
    approve.text("hash", call.operand, hashHelp)->required();
    approve.text("--accept-risk", call.acceptedRisk, Tr::tr("Approve in spite of its stops"))->type_name("REASON");
    approve.flag("--no-apply", call.noApply, Tr::tr("Only record the approval"));

    Subcommand(app, call, "apply", Tr::tr("Apply an approved proposal"), applyCommand)
        .text("hash", call.operand, hashHelp)
        ->required();

    Subcommand reject(app, call, "reject", Tr::tr("Reject a proposal"), rejectCommand);
    reject.text("hash", call.operand, hashHelp)->required();
    addReason(reject, call);
}

} // namespace gavel::cli
