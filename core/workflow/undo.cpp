// SPDX-License-Identifier: MIT
#include "workflow/undo.h"

#include "git/patchcommits.h"
#include "model/tr.h"
#include "rules/roundundoing.h"
#include "rules/undoing.h"
#include "workflow/authorship.h"
#include "workflow/gatekeeper/crossvalidation.h"

#include "workflow/mender/applying.h"
#include "workflow/mender/rounds.h"

#include <algorithm>

namespace gavel {
namespace {

using Chooser = std::function<Result<QList<const Entry *>>(const Record &)>;

Result<QList<const Entry *>> latestAct(const Record &record, const Author &author)
{
    QList<const Entry *> targets = entriesToUndo(record, author);
    if (targets.isEmpty())
        return fail(Tr::tr("There is nothing to undo."),
                    entriesToUndo(record).isEmpty()
                        ? QString()
                        : Tr::tr("Undo takes back only what you did yourself, in this clone."));
    GAVEL_TRY(checkAllOwn(targets, author));
    return targets;
}

Result<QList<const Entry *>> latestRound(const Record &record)
{
    QList<const Entry *> targets = entriesOfLatestRound(record);
    if (targets.isEmpty())
        return fail(Tr::tr("No proposal is applied, so there is no round to undo."));
    return targets;
}

void restoreForm(QList<FileRewrite> &steps, const QList<RemovedFile> &removed)
{
    for (FileRewrite &step : steps) {
        const auto file = std::ranges::find(removed, decodePath(step.path), &RemovedFile::path);
        if (file == removed.end() || step.after.kind != PathKind::File)
            continue;
        step.after.permissions = file->permissions & 0777;
        step.after.masked = false;
        if (file->crlf && !step.after.bytes.contains('\r'))
            step.after.bytes.replace("\n", "\r\n");
    }
}

/// What takes an applied patch out again.
Result<TreeChange> planTakingBack(const Repository &repository, const Review &review, const Record &record,
                                  const act::Applied &applied)
{
    const ProposalState *round = undoableRound(review);
    if (!round || round->proposal.hash != applied.proposal) {
        return fail(
            Tr::tr("Proposal %1 was applied, and other code has been reviewed since.").arg(applied.proposal.brief()),
            Tr::tr("Revert the patch with git if you no longer want it."));
    }
    TreeChange change{.undoes = true, .proposal = applied.proposal, .branch = applied.branch};
    if (!applied.branch.isEmpty()) {
        for (const auto &opened : record.cycles()) {
            if (opened->proposal == applied.proposal)
                change.commit = opened->snapshot.headCommit;
        }
        GAVEL_TRY(checkDeletable(repository, change.branch, change.commit));
        return change;
    }
    GAVEL_LET(change.files,
              planRewrites(repository, round->proposal.patchedTree, round->proposal.unpatchedTree)
                  .map_error([](const Error &error) {
                      return Error{error.message,
                                   Tr::tr("Put that right and undo again, or take the patch out by hand.")};
                  }));
    restoreForm(change.files, applied.removed);
    return change;
}

/// Gives the first of the entries that it took back.
Result<EntryId> takeBack(Context &context, const Chooser &choose)
{
    act::Undone act;
    GAVEL_TRY(transactWithTree(context, [&]() -> Result<std::optional<TreeChange>> {
        GAVEL_LET(const Review review, context.review());
        GAVEL_LET(const QList<Entry> entries, context.entries());
        const Record record(entries);
        GAVEL_LET(const QList<const Entry *> targets, choose(record));
        std::optional<TreeChange> change;
        if (const auto *applied = std::get_if<act::Applied>(&targets.first()->act)) {
            GAVEL_LET(change, planTakingBack(context.repository(), review, record, *applied));
        }
        for (const Entry *target : targets)
            act.entries.append(target->id);
        GAVEL_TRY(context.append(act));
        GAVEL_TRY(crossValidate(context, {}));
        return change;
    }));
    return act.entries.first();
}

} // namespace

Result<HistoryItem> undo(Workspace &workspace)
{
    // Told in the words of before, when its findings still had their labels.
    GAVEL_LET(QList<HistoryItem> items, history(workspace));
    const Author author = authorOf(workspace.context());
    GAVEL_LET(const EntryId undone,
              takeBack(workspace.context(), [&](const Record &record) { return latestAct(record, author); }));
    if (std::ranges::find(items, undone, &HistoryItem::id) == items.end()) {
        GAVEL_LET(items, history(workspace));
    }
    return *std::ranges::find(items, undone, &HistoryItem::id);
}

Result<HistoryItem> redo(Workspace &workspace)
{
    Context &context = workspace.context();
    EntryId redone;
    GAVEL_TRY(context.transact([&]() -> Result<void> {
        GAVEL_TRY(context.review());
        GAVEL_LET(const QList<Entry> entries, context.entries());
        GAVEL_LET(const Redoable target, entryToRedo(Record(entries), authorOf(context)));
        redone = target.act->id;
        GAVEL_TRY(context.append(act::Undone{{target.undo->id}}));
        return crossValidate(context, {});
    }));
    GAVEL_LET(const QList<HistoryItem> items, history(workspace));
    return *std::ranges::find(items, redone, &HistoryItem::id);
}

Result<RoundUndo> previewUndoRound(Workspace &workspace)
{
    Context &context = workspace.context();
    GAVEL_LET(const Review review, context.review());
    GAVEL_LET(const QList<Entry> entries, context.entries());
    const Record record(entries);
    GAVEL_LET(const QList<const Entry *> targets, latestRound(record));
    GAVEL_LET(const TreeChange change,
              planTakingBack(context.repository(), review, record, std::get<act::Applied>(targets.first()->act)));

    RoundUndo preview{.proposal = change.proposal, .branch = change.branch};
    for (const FileRewrite &step : change.files) {
        if (step.before.kind == PathKind::File || step.after.kind == PathKind::File)
            preview.paths.append(decodePath(step.path));
    }
    preview.paths.sort();
    GAVEL_LET(const QList<HistoryItem> items, history(workspace));
    for (qsizetype index = targets.first() - entries.constData() + 1; index < entries.size(); ++index) {
        const Entry &entry = entries[index];
        if (!isPersonsAct(entry) || record.isUndone(entry))
            continue;
        if (targets.contains(&entry))
            preview.takenBack.append(std::ranges::find(items, entry.id, &HistoryItem::id)->summary);
        else
            ++preview.kept;
    }
    return preview;
}

Result<Review> undoRound(Workspace &workspace)
{
    GAVEL_TRY(takeBack(workspace.context(), latestRound));
    return workspace.review();
}

} // namespace gavel
