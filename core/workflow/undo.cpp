// SPDX-License-Identifier: MIT
#include "workflow/history.h"

#include "git/patching.h"
#include "model/tr.h"
#include "rules/undoing.h"
#include "workflow/gatekeeper/crossvalidation.h"

#include <algorithm>

namespace gavel {
namespace {

/// Takes an applied patch out again, and gives the rewrites that did so.
Result<QList<FileRewrite>> takeBack(const Repository &repository, const Review &review, const act::Applied &applied)
{
    const auto state = std::ranges::find(review.mender.proposals, applied.proposal,
                                         [](const ProposalState &item) { return item.proposal.hash; });
    if (state == review.mender.proposals.end() || state->proposal.patchedTree != review.snapshot.headTree) {
        return fail(Tr::tr("The last act applied proposal %1, and other code has been reviewed since.")
                        .arg(applied.proposal.brief()),
                    Tr::tr("Revert the patch with git if you no longer want it."));
    }
    if (!applied.branch.isEmpty())
        return deleteBranch(repository, applied.branch, review.snapshot.headCommit).map([] {
            return QList<FileRewrite>();
        });
    GAVEL_LET(QList<FileRewrite> files,
              planRewrites(repository, state->proposal.patchedTree, state->proposal.unpatchedTree));
    GAVEL_TRY(rewrite(files));
    return files;
}

} // namespace

Result<HistoryItem> undo(Workspace &workspace)
{
    Context &context = workspace.context();
    HistoryItem undone;
    QList<FileRewrite> rewritten;
    const auto outcome = context.transact([&]() -> Result<void> {
        GAVEL_LET(const Review review, context.review());
        GAVEL_LET(const QList<Entry> entries, context.entries());
        const QList<const Entry *> targets = entriesToUndo(Record(entries));
        if (targets.isEmpty())
            return fail(Tr::tr("There is nothing to undo."));
        GAVEL_LET(const QList<HistoryItem> items, history(workspace));
        undone = *std::ranges::find(items, targets.first()->id, &HistoryItem::id);

        act::Undone act;
        for (const Entry *target : targets)
            act.entries.append(target->id);
        GAVEL_TRY(context.append(act));
        GAVEL_TRY(crossValidate(context, {}));
        if (const auto *applied = std::get_if<act::Applied>(&targets.first()->act)) {
            GAVEL_LET(rewritten, takeBack(context.repository(), review, *applied));
        }
        return {};
    });
    if (!outcome)
        GAVEL_TRY(rewrite(reversed(rewritten)));
    return outcome.map([&] { return undone; });
}

} // namespace gavel
