// SPDX-License-Identifier: MIT
#include "git/snapshots.h"

#include "git/branches.h"
#include "git/filesnapshots.h"
#include "git/packs.h"
#include "model/tr.h"
#include "system/scratchfolder.h"

#include <QDateTime>
#include <QFileInfo>

#include <algorithm>
#include <future>

namespace gavel {
namespace {

/// The commits of a change. Base and target are null for one that starts from nothing.
struct Ends {
    ObjectId target;
    ObjectId base;
    ObjectId head;
    QString targetName;
    QString headName;
};

Result<ObjectId> resolve(const Repository &repository, const QString &revision)
{
    if (const auto commit = repository.findCommit(revision))
        return *commit;
    if (!repository.ask({u"rev-list"_s, u"-1"_s, u"--all"_s}).value_or(QString()).isEmpty() && revision != u"HEAD") {
        return fail(Tr::tr("There is no branch, tag or commit called \"%1\".").arg(revision),
                    Tr::tr("Check the name with git branch --all, or fetch it first."));
    }
    return fail(Tr::tr("There are no commits here yet, so there is nothing to compare with."),
                Tr::tr("Make a first commit, then review it."));
}

Result<Ends> rangeEnds(const Repository &repository, const QString &targetName, const QString &headName)
{
    GAVEL_LET(const ObjectId head, resolve(repository, headName));
    GAVEL_LET(const ObjectId target, resolve(repository, targetName));
    const auto base = repository.ask({u"merge-base"_s, target.hex, head.hex});
    if (base)
        return Ends{target, {*base}, head, targetName, headName};
    const bool shallow = repository.ask({u"rev-parse"_s, u"--is-shallow-repository"_s}) == u"true"_s;
    return fail(Tr::tr("%1 and %2 have no commit in common.").arg(targetName, headName),
                shallow ? Tr::tr("This clone is shallow: run git fetch --unshallow.")
                        : Tr::tr("Choose the branch that it was started from."));
}

Result<Ends> commitEnds(const Repository &repository, const QString &name)
{
    GAVEL_LET(const ObjectId head, resolve(repository, name));
    if (const auto parent = repository.findCommit(head.hex + u'^'))
        return Ends{*parent, *parent, head, parent->brief(), name};
    GAVEL_LET(const QByteArray commit, repository.run({u"cat-file"_s, u"commit"_s, head.hex}));
    if (commit.split('\n').value(1).startsWith("parent "))
        return fail(Tr::tr("The parent of %1 is missing from this shallow clone.").arg(name),
                    Tr::tr("Run git fetch --deepen=1."));
    return Ends{.head = head, .headName = name};
}

Result<Ends> endsOf(const Repository &repository, const ChangeSpec &change)
{
    if (change.kind == ChangeKind::Range)
        return rangeEnds(repository, change.target, change.head);
    if (change.kind == ChangeKind::Commit)
        return commitEnds(repository, change.head);

    const QString head = u"HEAD"_s;
    const QString target = change.kind == ChangeKind::WorkTree ? defaultBranch(repository) : QString();
    GAVEL_LET(Ends ends,
              rangeEnds(repository, target.isEmpty() || isCurrentBranch(repository, target) ? head : target, head));
    ends.headName = change.kind == ChangeKind::Staged ? Tr::tr("staged changes") : Tr::tr("work tree");
    if (change.kind == ChangeKind::Codebase) {
        ends.base = {};
        ends.targetName.clear();
    }
    return ends;
}

Result<ObjectId> uncommittedTree(const Repository &repository, ChangeKind kind, const QStringList &leftOut)
{
    GAVEL_LET(const ScratchFolder folder, ScratchFolder::make());
    const GitCall call{.indexFile = folder.filePath(u"index"_s)};
    if (QFileInfo::exists(repository.indexFile())) {
        // git rereads files that are as new as the index, so the copy must keep the original's time.
        QFile copy(call.indexFile);
        if (!QFile::copy(repository.indexFile(), call.indexFile) || !copy.open(QIODevice::ReadWrite)
            || !copy.setFileTime(QFileInfo(repository.indexFile()).lastModified(), QFile::FileModificationTime))
            return fail(Tr::tr("Cannot copy git's index to %1.").arg(folder.path()),
                        Tr::tr("Check that the disk has room."));
    }
    if (kind != ChangeKind::Staged) {
        // Each of these looks at every file, and neither needs the other.
        auto listing = std::async(std::launch::async | std::launch::deferred, [&] {
            return repository.run({u"ls-files"_s, u"-z"_s, u"--others"_s, u"--exclude-standard"_s});
        });
        GAVEL_TRY(repository.run({u"add"_s, u"--update"_s}, call));
        GAVEL_LET(const QByteArray untracked, listing.get());
        QByteArrayList names = untracked.split('\0');
        // A name that ends in a slash is a repository of its own.
        names.removeIf([&](const QByteArray &name) {
            return name.isEmpty() || name.endsWith('/') || name.endsWith(".sarif") || name.endsWith(".gavel")
                   || leftOut.contains(decodePath(name));
        });
        if (!names.isEmpty()) {
            GAVEL_TRY(repository.run({u"update-index"_s, u"--add"_s, u"--replace"_s, u"-z"_s, u"--stdin"_s},
                                     {.input = names.join('\0') + '\0', .indexFile = call.indexFile}));
        }
    }
    auto tree = repository.runForId({u"write-tree"_s}, call);
    if (!tree && !repository.ask({u"ls-files"_s, u"--unmerged"_s}).value_or(QString()).isEmpty())
        return fail(Tr::tr("The index has unresolved conflicts."), Tr::tr("Resolve and stage them first."));
    return tree;
}

/// Names in commits are only claims, so fetched work must also have been put on a local branch to count.
bool isOwnWork(const Repository &repository, const Ends &ends)
{
    const QString range = ends.base.isNull() ? ends.head.hex : ends.base.hex + u".."_s + ends.head.hex;
    const QStringList authors = repository.ask({u"log"_s, u"--no-show-signature"_s, u"--format=<%ae>"_s, range})
                                    .value_or(QString())
                                    .split(u'\n', Qt::SkipEmptyParts);
    const QString own = u'<' + repository.ask({u"config"_s, u"user.email"_s}).value_or(QString()) + u'>';
    const QString branch =
        repository.ask({u"for-each-ref"_s, u"--count=1"_s, u"--contains"_s, ends.head.hex, u"refs/heads"_s})
            .value_or(QString());
    return !branch.isEmpty() && std::ranges::all_of(authors, [&](const QString &author) {
        return author.compare(own, Qt::CaseInsensitive) == 0;
    });
}

Error emptyChange(ChangeKind kind, const Ends &ends)
{
    switch (kind) {
    case ChangeKind::Staged:
        return {Tr::tr("Nothing is staged."), Tr::tr("Stage the change with git add, or review the work tree.")};
    case ChangeKind::Range:
        return {Tr::tr("%1 changes nothing that %2 does not already have.").arg(ends.headName, ends.targetName),
                Tr::tr("Check that the target comes first, and that the work is committed and not yet merged.")};
    case ChangeKind::Commit:
        return {Tr::tr("The commit %1 changes no file.").arg(ends.headName),
                Tr::tr("Choose another commit or a range.")};
    case ChangeKind::Codebase: return {Tr::tr("The repository has no files."), Tr::tr("Add the code to review first.")};
    case ChangeKind::Patch:
    case ChangeKind::Document:
    case ChangeKind::WorkTree: break;
    }
    return {Tr::tr("The work tree does not differ from %1.").arg(ends.targetName),
            Tr::tr("Choose a branch, a range such as main..topic, or a commit such as HEAD.")};
}

} // namespace

Result<Snapshot> takeSnapshot(const Repository &repository, const ChangeSpec &change, const QStringList &leftOut)
{
    if (change.kind == ChangeKind::Patch)
        return snapshotOfPatch(repository, change.head);
    if (change.kind == ChangeKind::Document)
        return snapshotOfDocument(repository, change.head);
    if (repository.isAdopted())
        return fail(Tr::tr("%1 is not in a git repository.").arg(repository.workTree()),
                    Tr::tr("Review a document or a patch file here, or run git init."));
    GAVEL_LET(const Ends ends, endsOf(repository, change));
    const auto treeOf = [&](const ObjectId &commit) {
        return commit.isNull() ? repository.runForId({u"mktree"_s}) : repository.treeOf(commit);
    };

    Snapshot snapshot{.targetCommit = ends.target,
                      .headCommit = ends.head,
                      .ownWork = isOwnWork(repository, ends),
                      .targetName = ends.targetName,
                      .headName = ends.headName};
    GAVEL_LET(snapshot.baseTree, treeOf(ends.base));
    GAVEL_LET(snapshot.targetTree, treeOf(ends.target));
    GAVEL_LET(const ObjectId committed, treeOf(ends.head));
    ObjectId tree = committed;
    if (change.kind != ChangeKind::Range && change.kind != ChangeKind::Commit) {
        GAVEL_LET(tree, uncommittedTree(repository, change.kind, leftOut));
    }
    if (tree == snapshot.baseTree)
        return tl::unexpected(emptyChange(change.kind, ends));
    return withHead(snapshot, tree, tree == committed ? ends.head : ObjectId());
}

Snapshot withHead(Snapshot snapshot, const ObjectId &tree, const ObjectId &commit)
{
    snapshot.id = {hashOfParts({snapshot.baseTree.hex, tree.hex})};
    snapshot.headTree = tree;
    if (snapshot.originalTree.isNull())
        snapshot.originalTree = tree;
    snapshot.uncommitted = commit.isNull();
    if (!commit.isNull())
        snapshot.headCommit = commit;
    return snapshot;
}

Result<void> keepSnapshot(const Repository &repository, const Snapshot &snapshot)
{
    // The base is an ancestor of the head, and so is kept with it.
    for (const ObjectId &commit : {snapshot.headCommit, snapshot.targetCommit}) {
        // A snapshot from another store brings its trees, but not its commits.
        if (!commit.isNull() && hasObject(repository, commit))
            GAVEL_TRY(
                repository.run({u"update-ref"_s, u"refs/gavel/"_s + commit.hex, commit.hex}, {.publicObjects = true}));
    }
    if (snapshot.uncommitted && !snapshot.headCommit.isNull() && hasObject(repository, snapshot.headCommit)) {
        // Staged files are in git's own objects, where nothing will hold them once they are unstaged.
        GAVEL_TRY(repository.run(
            {u"pack-objects"_s, u"--revs"_s, u"--quiet"_s, u"--non-empty"_s,
             repository.storeDirectory() + u"/objects/pack/pack"_s},
            {.input = u"%1\n^%2^{tree}\n"_s.arg(snapshot.headTree.hex, snapshot.headCommit.hex).toLatin1()}));
    }
    return {};
}

} // namespace gavel
