// SPDX-License-Identifier: MIT
#include "workflow/exchange/code.h"

#include "git/diff.h"
#include "git/packs.h"
#include "store/entrycodec.h"
#include "workflow/context.h"

namespace gavel {

using namespace Qt::StringLiterals;

namespace {

struct SpokenOf {
    QList<Snapshot> snapshots; ///< in replay order
    QList<Snapshot> takenHere;
    QList<ObjectId> drafts;
    QList<ObjectId> unpatched; ///< the trees from which the drafts start
};

Result<SpokenOf> codeSpokenOf(QList<SealedEntry> entries)
{
    entries.removeIf([](const SealedEntry &entry) {
        return entry.kind != QLatin1StringView(act::CycleOpened::kind)
               && entry.kind != QLatin1StringView(act::Proposed::kind);
    });
    std::ranges::sort(entries, {}, &SealedEntry::time);
    SpokenOf code;
    for (const SealedEntry &sealed : std::as_const(entries)) {
        GAVEL_LET(const StoredEntry stored, decodeChecked(sealed.id, sealed.body));
        if (const auto *opened = std::get_if<act::CycleOpened>(&stored.entry.act)) {
            code.snapshots.append(opened->snapshot);
            if (!sealed.arrival)
                code.takenHere.append(opened->snapshot);
        } else if (const auto *proposed = std::get_if<act::Proposed>(&stored.entry.act)) {
            const Proposal &proposal = proposed->proposal;
            code.unpatched << proposal.unpatchedTree;
            code.drafts << proposal.patchedTree;
            for (const ProposedFix &fix : proposal.fixes)
                code.drafts << fix.treeBefore << fix.treeAfter;
        }
    }
    return code;
}

/// Each once, without those that came from elsewhere and are not all here.
QList<ObjectId> treesAtHand(const Repository &repository, const QList<ObjectId> &trees)
{
    QList<ObjectId> distinct;
    for (const ObjectId &tree : trees) {
        if (!tree.isNull() && !distinct.contains(tree))
            distinct.append(tree);
    }
    if (!hasTrees(repository, distinct))
        distinct.removeIf([&](const ObjectId &tree) { return !hasTrees(repository, {tree}); });
    return distinct;
}

/// The commits that a colleague's clone most likely has: the base, or what has been pushed of it.
QList<ObjectId> commonGround(const Repository &repository, const Snapshot &snapshot)
{
    if (snapshot.targetCommit.isNull() || !hasObject(repository, snapshot.targetCommit))
        return {};
    const auto base = repository.ask({u"merge-base"_s, snapshot.targetCommit.hex, snapshot.headCommit.hex});
    return publishedCommits(repository, base ? ObjectId{*base} : snapshot.targetCommit);
}

} // namespace

bool isSmallCode(Workspace &workspace, const Snapshot &snapshot)
{
    constexpr qint64 fourMegabytes = qint64{4} * 1024 * 1024;
    return isSmallerThan(workspace.context().repository(), snapshot.targetTree, fourMegabytes);
}

Result<PackedCode> packCode(Workspace &workspace, const QList<SealedEntry> &entries, CodeExtent extent, const Job &job)
{
    const Repository &repository = workspace.context().repository();
    GAVEL_LET(const SpokenOf code, codeSpokenOf(entries));
    QList<ObjectId> trees = code.drafts + code.unpatched;
    for (const Snapshot &snapshot : code.snapshots)
        trees << snapshot.baseTree << snapshot.headTree << snapshot.targetTree;
    trees = trees.isEmpty() ? trees : treesAtHand(repository, trees);
    PackedCode packed;
    if (trees.isEmpty())
        return packed;

    QList<ObjectId> known;
    if (code.snapshots.isEmpty()) {
        if (extent != CodeExtent::Whole)
            known = treesAtHand(repository, {code.unpatched.first()});
    } else if (const Snapshot &latest = code.snapshots.last();
               extent == CodeExtent::Thin || (extent == CodeExtent::Fitting && !isSmallCode(workspace, latest))) {
        for (const ObjectId &commit : commonGround(repository, latest)) {
            GAVEL_LET(const ObjectId tree, repository.treeOf(commit));
            known.append(tree);
            packed.needs.append(commit.hex);
        }
    }
    GAVEL_LET(packed.pack, packTrees(repository, trees, known, job));
    return packed;
}

Result<void> takeCode(Workspace &workspace, const QByteArray &pack, const Job &job)
{
    GAVEL_LET(const Quarantine code, Quarantine::of(workspace.context().repository(), {pack}, job));
    return code.keep();
}

Result<PrivateFiles> privateFilesOf(Workspace &workspace, const QList<SealedEntry> &entries)
{
    const Repository &repository = workspace.context().repository();
    GAVEL_LET(const SpokenOf code, codeSpokenOf(entries));
    PrivateFiles files;
    for (const Snapshot &snapshot : code.takenHere) {
        if (!snapshot.uncommitted)
            continue;
        const ObjectId committed = repository.treeOf(snapshot.headCommit).value_or(snapshot.baseTree);
        GAVEL_LET(const Change change, diffTrees(repository, committed, snapshot.headTree));
        for (const ChangedFile &file : change.files) {
            if (file.status != FileStatus::Deleted)
                (file.status == FileStatus::Modified ? files.edited : files.untracked).append(file.path);
        }
    }
    for (QStringList *paths : {&files.untracked, &files.edited}) {
        paths->removeDuplicates();
        paths->sort();
    }
    return files;
}

} // namespace gavel
