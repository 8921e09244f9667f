// SPDX-License-Identifier: MIT
#include "../subcommand.h"
#include "mendercommands.h"

namespace gavel::cli {

void declareMender(CLI::App &app, Invocation &call)
{
    const auto arguments = std::make_shared<MenderArguments>();
    const QString hashHelp = Tr::tr("The proposal's hash, or its first eight digits");
    const QString commitHelp = Tr::tr("Commit the patch, and nothing else");

    Subcommand mend(app, call, "mend", Tr::tr("Draft and check fixes, in a scratch copy"),
                    with(arguments, mendCommand));
    mend.list("id", call.operands, Tr::tr("Findings or clusters (default: all that stand)"));
    addTrust(mend, call);
    mend.flag("--unattended", call.unattended, Tr::tr("Apply the patch at once, unless something stops it"));
    CLI::Option *note = mend.text("--note", arguments->note, Tr::tr("Tell the model what you have decided, or want"))
                            ->type_name("TEXT");
    addModelOptions(mend, call);
    mend.flag("--no-model", arguments->noModel, Tr::tr("Only apply the fixes that findings carry"))
        ->excludes(note)
        ->excludes("--provider");

    Subcommand(app, call, "proposal", Tr::tr("Print a proposal again (default: the latest)"), proposalCommand)
        .text("hash", call.operand, hashHelp);

    Subcommand approve(app, call, "approve", Tr::tr("Approve a proposal and apply it"),
                       with(arguments, approveCommand));
    approve.text("hash", call.operand, hashHelp)->required();
    CLI::Option *risk =
        approve.text("--accept-risk", call.acceptedRisk, Tr::tr("Approve in spite of its stops"))->type_name("REASON");
    CLI::Option *noApply = approve.flag("--no-apply", call.noApply, Tr::tr("Only record the approval"));
    CLI::Option *commit = approve.flag("--commit", arguments->commit, commitHelp)->excludes(noApply);
    approve
        .list("--only", arguments->only,
              Tr::tr("Make a new proposal of these findings' fixes, to approve in its place"))
        ->allow_extra_args()
        ->type_name("ID")
        ->excludes(risk)
        ->excludes(noApply)
        ->excludes(commit);
    addRunLimits(approve, call);

    Subcommand apply(app, call, "apply", Tr::tr("Apply an approved proposal"), with(arguments, applyCommand));
    apply.text("hash", call.operand, hashHelp)->required();
    apply.flag("--commit", arguments->commit, commitHelp);
    addRunLimits(apply, call);

    Subcommand reject(app, call, "reject", Tr::tr("Reject a proposal; the next draft gets your reason"), rejectCommand);
    reject.text("hash", call.operand, hashHelp)->required();
    addReason(reject, call);
}

} // namespace gavel::cli
