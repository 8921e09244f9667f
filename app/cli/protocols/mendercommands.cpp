// SPDX-License-Identifier: MIT
#include "mendercommands.h"

#include "../output/console.h"
#include "../output/json.h"
#include "../output/printing.h"
#include "../output/sending.h"
#include "../output/text.h"
#include "../team/hubcommands.h"
#include "loopcommands.h"
#include "model/tr.h"
#include "workflow/exchange/provenance.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/localising.h"
#include "workflow/mender/mender.h"
#include "workflow/mender/rounds.h"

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

Result<ExitStatus> printProposal(const ProposalHash &hash, const Review &review, const Invocation &call)
{
    const ProposalState &state = stateOf(review, hash);
    return print(call, {{u"proposal"_s, toJson(state)}},
                 proposalText(localised(state), review)
                     + (state.status == ProposalStatus::Applied ? answersText(review, call) : QStringList()));
}

/// The patch is in, so nothing that goes wrong here is a failure of the command.
Review reviewedAfresh(Workspace &workspace, const Review &applied, const Invocation &call)
{
    const Result<Review> fresh = reviewAfresh(workspace, call);
    if (!fresh)
        printNote(Tr::tr("The patch is applied, but its review did not finish. %1").arg(fresh.error().text()));
    return fresh ? *fresh : workspace.review().value_or(applied);
}

QString appliedText(Workspace &workspace, const ProposalState &state, bool commit)
{
    const QString hash = state.proposal.hash.brief();
    if (!state.branch.isEmpty())
        return Tr::tr("The reviewed code is not checked out, so proposal %1 is on the new branch %2.")
            .arg(hash, state.branch);
    QString uncommitted = Tr::tr("Applied proposal %1 to the work tree. Nothing is committed.").arg(hash);
    if (!commit)
        return uncommitted;
    const Result<ObjectId> made = commitRound(workspace);
    return made ? Tr::tr("Applied proposal %1, and committed it as %2.").arg(hash, made->brief())
                : uncommitted + u' ' + made.error().text();
}

Result<ExitStatus> concludeRound(Workspace &workspace, const ProposalHash &hash, const Review &applied,
                                 const Invocation &call, const MenderArguments &arguments)
{
    QStringList done{appliedText(workspace, stateOf(applied, hash), arguments.commit)};
    if (stateOf(applied, hash).proposal.kind == ProposalKind::Fixes)
        done << (arguments.commit ? Tr::tr("The patched code is cycle %1.")
                                  : Tr::tr("The patched code is cycle %1. To take the round back: gavel undo --round"))
                    .arg(applied.cycle);
    const Review review = reviewedAfresh(workspace, applied, call);
    const ProposalState &state = stateOf(review, hash);
    if (call.format == Format::Json)
        printReviewJson(review, {{u"done"_s, strings(done)}, {u"proposal"_s, toJson(state)}});
    else
        printLines(done + QStringList{QString()} + outcomesText(localised(state), review)
                   + reviewText(review, call, false));
    return ExitStatus::Success;
}

} // namespace

Result<ExitStatus> mendCommand(Workspace &workspace, const Invocation &call, const MenderArguments &arguments)
{
    GAVEL_LET(const Review review, workspace.review());
    GAVEL_LET(const QList<FindingId> findings, resolveFindings(review, call.operands));
    if (call.unattended)
        GAVEL_TRY(checkHubAllowsApproval(workspace, call));
    const MendRequest request{findings, call.trust, call.unattended,
                              arguments.noModel ? std::nullopt : std::optional(call.model), arguments.note};
    GAVEL_LET(const Disclosure disclosure, planMend(workspace, request));
    if (!arguments.note.isEmpty() && disclosure.calls.isEmpty())
        printNote(Tr::tr("No model drafts these fixes, so nobody reads the note."));
    GAVEL_LET(const bool agreed, agreeToSend(disclosure, call));
    if (!agreed)
        return ExitStatus::Success;
    GAVEL_LET(const Mended mended, mend(workspace, request, call.job));
    if (!call.unattended)
        return printProposal(mended.proposal, mended.review, call);

    // The caps are the whole command's, but the provider was chosen for the Mender alone.
    Invocation rest = call;
    rest.model = {};
    rest.panel.maxTokens = call.model.budget.tokens;
    rest.panel.maxDollars = call.model.budget.dollars;
    *rest.spent += stateOf(mended.review, mended.proposal).proposal.usage;
    return printProposal(mended.proposal, reviewedAfresh(workspace, mended.review, rest), call);
}

Result<ExitStatus> proposalCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const Review review, workspace.review());
    if (review.mender.proposals.isEmpty())
        return fail(Tr::tr("This review has no proposal."), Tr::tr("Draft one with gavel mend."));
    GAVEL_LET(const ProposalHash hash,
              resolveProposal(review, call.operand.isEmpty() ? review.mender.proposals.last().proposal.hash.hex
                                                             : call.operand));
    return printProposal(hash, review, call);
}

Result<ExitStatus> approveCommand(Workspace &workspace, const Invocation &call, const MenderArguments &arguments)
{
    GAVEL_LET(const ProposalHash hash, namedProposal(workspace, call));
    if (!arguments.only.isEmpty()) {
        GAVEL_LET(const Review review, workspace.review());
        GAVEL_LET(const QList<FindingId> findings, resolveFindings(review, arguments.only));
        GAVEL_LET(const Mended part, mendPart(workspace, {hash, findings}, call.job));
        return printProposal(part.proposal, part.review, call);
    }
    GAVEL_TRY(checkHubAllowsApproval(workspace, call));
    GAVEL_LET(const Review review, approve(workspace, {hash, call.acceptedRisk, !call.noApply}, call.job));
    if (call.noApply)
        return printOutcome({Tr::tr("Approved proposal %1. To apply it: gavel apply %1").arg(hash.brief())}, review,
                            call);
    return concludeRound(workspace, hash, review, call, arguments);
}

Result<ExitStatus> applyCommand(Workspace &workspace, const Invocation &call, const MenderArguments &arguments)
{
    GAVEL_LET(const ProposalHash hash, namedProposal(workspace, call));
    GAVEL_LET(const QString foreign, foreignApprovalOf(workspace, hash));
    if (!foreign.isEmpty())
        printNote(foreign);
    GAVEL_LET(const Review review, applyApproved(workspace, hash, call.job));
    return concludeRound(workspace, hash, review, call, arguments);
}

Result<ExitStatus> rejectCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const ProposalHash hash, namedProposal(workspace, call));
    GAVEL_LET(const Review review, reject(workspace, hash, call.reason));
    return printLatestAct(workspace, review, call);
}

} // namespace gavel::cli
