// SPDX-License-Identifier: MIT
#include "workflow/mender/approval.h"

#include "git/patching.h"
#include "git/snapshots.h"
#include "model/labels.h"
#include "model/tr.h"
#include "rules/mending.h"
#include "workflow/gatekeeper/crossvalidation.h"
#include "workflow/intake/commands.h"
#include "workflow/intake/cycles.h"
#include "workflow/mender/mender.h"

namespace gavel {
namespace {

Result<const ProposalState *> waitingProposal(const Review &review, const ProposalHash &hash)
{
    const ProposalState *waiting = review.mender.waiting();
    if (waiting && waiting->proposal.hash == hash)
        return waiting;
    for (const ProposalState &state : review.mender.proposals) {
        if (state.proposal.hash == hash)
            return fail(
                Tr::tr("Proposal %1 no longer waits for a decision (%2).").arg(hash.brief(), label(state.status)),
                Tr::tr("Draft a new one if something is left to fix."));
    }
    return fail(Tr::tr("This review has no proposal %1.").arg(hash.brief()));
}

bool isCheckedOut(const Repository &repository, const Review &review)
{
    const ChangeKind kind = review.settings.change.kind;
    const auto head = repository.findCommit(u"HEAD"_s);
    if (kind == ChangeKind::Patch)
        return head && repository.treeOf(*head) == review.snapshot.originalTree;
    if (kind != ChangeKind::Range && kind != ChangeKind::Commit)
        return true;
    return head
           && (repository.isAncestor(review.snapshot.headCommit.hex, head->hex)
               || repository.treeOf(*head) == review.snapshot.headTree);
}

/// What applying has changed outside the store, to be put back if the record of it cannot be kept.
struct Effects {
    QList<FileRewrite> files;
    QString branch;
    ObjectId commit;
};

Result<void> applyProposal(Context &context, const Review &review, const Proposal &proposal, Effects &effects,
                           const Job &job)
{
    const Repository &repository = context.repository();
    if (!isCheckedOut(repository, review)) {
        const QString branch = u"gavel/fix-"_s + proposal.hash.brief();
        const QString message =
            u"Apply the fixes of an approved proposal\n\nGavel-Proposal: %1\n"_s.arg(proposal.hash.hex);
        GAVEL_LET(effects.commit,
                  commitToNewBranch(repository, branch, review.snapshot.headCommit, proposal.patchedTree, message));
        effects.branch = branch;
    }
    GAVEL_TRY(context.append(act::Applied{proposal.hash, effects.branch}));
    GAVEL_TRY(openCycle(context, withHead(review.snapshot, proposal.patchedTree, effects.commit), proposal.hash, job));
    GAVEL_TRY(crossValidate(context, job));

    if (effects.branch.isEmpty()) {
        // Last of all, so that no editor has time to save a file between its being compared and written.
        GAVEL_LET(const QList<FileRewrite> files,
                  planRewrites(repository, proposal.unpatchedTree, proposal.patchedTree));
        GAVEL_TRY(rewrite(files));
        effects.files = files;
    }
    return {};
}

/// Records `approval` if one is given, and applies the proposal if asked: both or neither.
Result<Review> decide(Context &context, const ProposalHash &hash, const std::optional<act::Approved> &approval,
                      bool apply, const Job &job)
{
    Effects effects;
    const Result<void> outcome = context.transact([&]() -> Result<void> {
        GAVEL_LET(const Review review, context.review());
        GAVEL_LET(const ProposalState *state, waitingProposal(review, hash));
        GAVEL_TRY(refuseAt(review.mender.stops));
        if (state->status == ProposalStatus::Pending) {
            if (!approval)
                return fail(Tr::tr("Proposal %1 has not been approved.").arg(hash.brief()),
                            Tr::tr("Read it, and approve it."));
            if (const auto passed = refuseAt(state->proposal.stops); !passed && approval->acceptedRisk.isEmpty())
                return fail(passed.error().text(),
                            Tr::tr("To approve proposal %1 anyway, accept the risk with a reason.").arg(hash.brief()));
            GAVEL_TRY(context.append(*approval));
        }
        return apply ? applyProposal(context, review, state->proposal, effects, job) : Result<void>();
    });
    if (!outcome) {
        GAVEL_TRY(rewrite(reversed(effects.files)));
        if (!effects.branch.isEmpty())
            GAVEL_TRY(deleteBranch(context.repository(), effects.branch, effects.commit));
        return tl::unexpected(outcome.error());
    }
    // The patch is in, so a cancelled or failed re-run is no failure of this call: the review shows what has not run.
    if (apply)
        std::ignore = runPolicyCommands(context, false, Rerun::Unfinished, job);
    return context.review();
}

} // namespace

Result<void> refuseAt(const QList<Stop> &stops)
{
    QStringList sentences;
    for (const Stop &stop : stops)
        sentences << stop.reason << stop.decision;
    return stops.isEmpty() ? Result<void>() : fail(sentences.join(u' '));
}

Result<Review> approveUnattended(Context &context, const ProposalHash &proposal, const Job &job)
{
    return decide(context, proposal, act::Approved{.proposal = proposal, .unattended = true}, true, job);
}

Result<ProposalHash> resolveProposal(const Review &review, const QString &hash)
{
    constexpr qsizetype shortestPrefix = 8;
    for (const ProposalState &state : review.mender.proposals) {
        if (hash.size() >= shortestPrefix && state.proposal.hash.hex.startsWith(hash, Qt::CaseInsensitive))
            return state.proposal.hash;
    }
    return fail(Tr::tr("This review has no proposal \"%1\".").arg(hash),
                Tr::tr("Give at least the first eight digits of the hash that came with the patch."));
}

Result<Review> approve(Workspace &workspace, const Approval &approval, const Job &job)
{
    return decide(workspace.context(), approval.proposal,
                  act::Approved{approval.proposal, approval.acceptedRisk.trimmed()}, approval.apply, job);
}

Result<Review> applyApproved(Workspace &workspace, const ProposalHash &proposal, const Job &job)
{
    return decide(workspace.context(), proposal, std::nullopt, true, job);
}

Result<Review> reject(Workspace &workspace, const ProposalHash &proposal, const QString &reason)
{
    Context &context = workspace.context();
    return context.change([&](const Review &review) -> Result<void> {
        GAVEL_TRY(waitingProposal(review, proposal));
        return context.append(act::Rejected{proposal, reason.trimmed()});
    });
}

} // namespace gavel
