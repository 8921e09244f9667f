// SPDX-License-Identifier: MIT
#include "workflow/mender/approval.h"

#include "git/diff.h"
#include "git/patchcommits.h"
#include "git/snapshots.h"
#include "git/treeedits.h"
#include "model/labels.h"
#include "model/tr.h"
#include "rules/mending.h"
#include "workflow/gatekeeper/crossvalidation.h"
#include "workflow/intake/commands.h"
#include "workflow/intake/cycles.h"
#include "workflow/mender/applying.h"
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

/// An entry for a decisions registry that the snapshot does not hold, such as an ignored one. It changes no reviewed
/// code.
bool liesBesideSnapshot(const Proposal &proposal, const Review &review)
{
    return proposal.kind == ProposalKind::Decision && proposal.unpatchedTree != review.snapshot.headTree;
}

/// The approval is of the hash, and what gets written is the patched tree. So the one must lead to the other.
Result<void> checkSealed(const Repository &repository, const Review &review, const Proposal &proposal)
{
    if (hashOfProposal(proposal) != proposal.hash || proposal.snapshot != review.snapshot.id
        || (proposal.unpatchedTree != review.snapshot.headTree && !liesBesideSnapshot(proposal, review))

        || treeWithPatch(repository, proposal.unpatchedTree, proposal.patch) != proposal.patchedTree)
        return fail(
            Tr::tr("Proposal %1 is not what its hash stands for, so nothing was written.").arg(proposal.hash.brief()),
            Tr::tr("Verify the ledger, and draft the patch again."));
    return {};
}

QList<RemovedFile> removedBy(const QList<FileRewrite> &steps)
{
    QList<RemovedFile> removed;
    for (const FileRewrite &step : steps) {
        const QByteArray &bytes = step.before.bytes;
        if (step.before.kind == PathKind::File && step.after.kind == PathKind::Missing)
            removed.append({decodePath(step.path), step.before.permissions, bytes.contains("\r\n")});
    }
    return removed;
}

/// Records the proposal as applied, with the cycle that follows, and gives what has to be written for that.
Result<TreeChange> recordApplied(Context &context, const Review &review, const Proposal &proposal, const Job &job)
{
    const Repository &repository = context.repository();
    const bool beside = liesBesideSnapshot(proposal, review);
    if (review.snapshot.partial && !beside)
        return fail(Tr::tr("This review has only the lines of a patch file, so there is no code to apply a fix to."),
                    Tr::tr("Review the patch in the repository that it is for."));
    TreeChange change{.proposal = proposal.hash};
    if (beside || isCheckedOut(repository, review)) {
        GAVEL_LET(change.files, planRewrites(repository, proposal.unpatchedTree, proposal.patchedTree));
    } else {
        change.branch = freeBranchName(repository, u"gavel/fix-"_s + proposal.hash.brief());
        GAVEL_LET(change.commit,
                  commitTree(repository, review.snapshot.headCommit, proposal.patchedTree, commitMessageOf(proposal)));
    }
    GAVEL_TRY(context.append(act::Applied{proposal.hash, change.branch, removedBy(change.files)}));
    if (beside)
        return change;
    GAVEL_TRY(openCycle(context, withHead(review.snapshot, proposal.patchedTree, change.commit), proposal.hash, job));
    GAVEL_TRY(crossValidate(context, job));
    return change;
}

Result<void> recordApproval(Context &context, const Proposal &proposal, const std::optional<act::Approved> &approval)
{
    if (!approval)
        return fail(Tr::tr("Proposal %1 has not been approved.").arg(proposal.hash.brief()),
                    Tr::tr("Read it, and approve it."));
    if (const auto passed = refuseAt(proposal.stops); !passed && approval->acceptedRisk.isEmpty())
        return fail(passed.error().text(),
                    Tr::tr("To approve proposal %1 anyway, accept the risk with a reason.").arg(proposal.hash.brief()));
    return context.append(*approval);
}

/// Records `approval` if one is given, and applies the proposal if asked: both or neither.
Result<Review> decide(Context &context, const ProposalHash &hash, const std::optional<act::Approved> &approval,
                      bool apply, const Job &job)
{
    const InEnglish english;
    GAVEL_TRY(transactWithTree(context, [&]() -> Result<std::optional<TreeChange>> {
        GAVEL_LET(const Review review, context.review());
        GAVEL_LET(const ProposalState *state, waitingProposal(review, hash));
        const Proposal &proposal = state->proposal;
        if (proposal.kind != ProposalKind::Decision)
            GAVEL_TRY(refuseAt(review.mender.stops));
        GAVEL_TRY(checkSealed(context.repository(), review, proposal));
        if (state->status == ProposalStatus::Pending)
            GAVEL_TRY(recordApproval(context, proposal, approval));
        if (!apply)
            return std::nullopt;
        return recordApplied(context, review, proposal, job);
    }));
    // The patch is in, so a cancelled or failed re-run is no failure of this call: the review shows what has not run.
    if (apply)
        std::ignore = runPolicyCommands(context, false, Rerun::Unfinished, job);
    return context.review();
}

} // namespace

Result<void> refuseAt(const QList<Stop> &stops)
{
    QStringList sentences;
    for (const Stop &stop : stops) {
        sentences << stop.reason;
        if (const QString evidence = stop.evidence.trimmed().section(u'\n', 0, 0); !evidence.isEmpty())
            sentences << Tr::tr("(Evidence: %1)").arg(evidence);
        sentences << stop.decision;
    }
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
