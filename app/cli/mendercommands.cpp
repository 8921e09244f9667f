// SPDX-License-Identifier: MIT
#include "commands.h"
#include "console.h"
#include "json.h"
#include "model/tr.h"
#include "text.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/mender/mender.h"

#include <algorithm>

namespace gavel::cli {
namespace {

const ProposalState &stateOf(const Review &review, const ProposalHash &hash)
{
    return *std::ranges::find(review.mender.proposals, hash,
                              [](const ProposalState &state) { return state.proposal.hash; });
}

Result<ProposalHash> namedProposal(Workspace &workspace, const Invocation &call)
{
    return workspace.review().and_then([&](const Review &review) { return resolveProposal(review, call.operand); });
}

Result<ExitStatus> printProposal(const ProposalState &state, const Review &review, const Invocation &call)
{
    if (call.format == Format::Json)
        printJson({{u"proposal"_s, toJson(state)}});
    else
        printLines(proposalText(state, review)
                   + (state.status == ProposalStatus::Applied ? answersText(review) : QStringList()));
    return ExitStatus::Success;
}

Result<ExitStatus> printApplied(const ProposalHash &hash, const Review &review, const Invocation &call)
{
    const QString &branch = stateOf(review, hash).branch;
    QStringList done{branch.isEmpty()
                         ? Tr::tr("Applied proposal %1 to the work tree. Nothing is committed.").arg(hash.brief())
                         : Tr::tr("The reviewed code is not checked out, so proposal %1 is on the new branch %2.")
                               .arg(hash.brief(), branch),
                     Tr::tr("The patched code is cycle %1. To take the round back: gavel undo").arg(review.cycle)};
    if (call.format == Format::Json)
        return printOutcome(done, review, call);
    printLines(done << QString() << reviewText(review, false));
    return ExitStatus::Success;
}

} // namespace

Result<ExitStatus> mendCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const Review review, workspace.review());
    GAVEL_LET(const QList<FindingId> findings, resolveFindings(review, call.operands));
    GAVEL_LET(const Mended mended, mend(workspace, {findings, call.trust, call.unattended}, call.job));
    return printProposal(stateOf(mended.review, mended.proposal), mended.review, call);
}

Result<ExitStatus> proposalCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const Review review, workspace.review());
    if (review.mender.proposals.isEmpty())
        return fail(Tr::tr("This review has no proposal."), Tr::tr("Draft one with gavel mend."));
    GAVEL_LET(const ProposalHash hash,
              resolveProposal(review, call.operand.isEmpty() ? review.mender.proposals.last().proposal.hash.hex
                                                             : call.operand));
    return printProposal(stateOf(review, hash), review, call);
}

Result<ExitStatus> approveCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const ProposalHash hash, namedProposal(workspace, call));
    GAVEL_LET(const Review review, approve(workspace, {hash, call.acceptedRisk, !call.noApply}, call.job));
    if (call.noApply)
        return printOutcome({Tr::tr("Approved proposal %1. To apply it: gavel apply %1").arg(hash.brief())}, review,
                            call);
    return printApplied(hash, review, call);
}

Result<ExitStatus> applyCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const ProposalHash hash, namedProposal(workspace, call));
    GAVEL_LET(const Review review, applyApproved(workspace, hash, call.job));
    return printApplied(hash, review, call);
}

Result<ExitStatus> rejectCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const ProposalHash hash, namedProposal(workspace, call));
    GAVEL_LET(const Review review, reject(workspace, hash, call.reason));
    return printLatestAct(workspace, review, call);
}

} // namespace gavel::cli
