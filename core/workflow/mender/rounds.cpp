// SPDX-License-Identifier: MIT
#include "workflow/mender/rounds.h"

#include "git/patchcommits.h"
#include "model/tr.h"
#include "rules/cycletally.h"
#include "workflow/mender/applying.h"
#include "workflow/workspace.h"

#include <ranges>

namespace gavel {

const ProposalState *undoableRound(const Review &review)
{
    for (const ProposalState &state : std::views::reverse(review.mender.proposals)) {
        if (state.status != ProposalStatus::Applied)
            continue;
        const Proposal &proposal = state.proposal;
        const bool openedNoCycle = proposal.kind == ProposalKind::Decision && proposal.snapshot == review.snapshot.id;
        return openedNoCycle || proposal.patchedTree == review.snapshot.headTree ? &state : nullptr;
    }
    return nullptr;
}

Result<ObjectId> commitRound(Workspace &workspace)
{
    const Repository &repository = workspace.context().repository();
    GAVEL_LET(const Review review, workspace.review());
    const ProposalState *round = undoableRound(review);
    if (!round)
        return fail(Tr::tr("The reviewed code is not that of an applied proposal, so there is nothing to commit."));
    if (!round->branch.isEmpty())
        return review.snapshot.headCommit;
    const Proposal &proposal = round->proposal;
    if (!planRewrites(repository, proposal.patchedTree, proposal.unpatchedTree))
        return fail(Tr::tr("The patched files have changed since, so nothing was committed."),
                    Tr::tr("Commit them with git."));
    return commitDifference(repository, proposal.unpatchedTree, proposal.patchedTree, commitMessageOf(proposal));
}

RoundFindings findingsAfterRound(const Review &review)
{
    RoundFindings found;
    for (const FindingState &state : review.findings) {
        switch (talliedAs(state, review.cycle)) {
        case Tallied::Fixed: found.fixed.append(state.finding.id); break;
        case Tallied::Surviving: found.surviving.append(state.finding.id); break;
        case Tallied::Added:
        case Tallied::Reopened: found.fresh.append(state.finding.id); break;
        case Tallied::Nowhere: break;
        }
    }
    return found;
}

} // namespace gavel
