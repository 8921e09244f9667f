// SPDX-License-Identifier: MIT
#include "git/patchcommits.h"

#include "git/diff.h"
#include "git/treeedits.h"
#include "model/tr.h"

namespace gavel {
namespace {

QString refOf(const QString &branch)
{
    return u"refs/heads/"_s + branch;
}

} // namespace

Result<ObjectId> commitTree(const Repository &repository, const ObjectId &parent, const ObjectId &tree,
                            const QString &message)
{
    GAVEL_LET(const QByteArray pack,
              repository.run({u"pack-objects"_s, u"--revs"_s, u"--quiet"_s, u"--stdout"_s},
                             {.input = u"%1\n^%2^{tree}\n"_s.arg(tree.hex, parent.hex).toLatin1()}));
    GAVEL_TRY(repository.run({u"unpack-objects"_s, u"-q"_s}, {.input = pack, .publicObjects = true}));
    return repository.runForId({u"commit-tree"_s, u"-p"_s, parent.hex, tree.hex},
                               {.input = message.toUtf8(), .publicObjects = true});
}

QString freeBranchName(const Repository &repository, const QString &wanted)
{
    QString name = wanted;
    for (int number = 2; repository.findCommit(refOf(name)); ++number)
        name = u"%1-%2"_s.arg(wanted, QString::number(number));
    return name;
}

Result<void> createBranch(const Repository &repository, const QString &branch, const ObjectId &commit)
{
    if (repository.findCommit(refOf(branch)) != commit)
        GAVEL_TRY(repository.run({u"branch"_s, u"--no-track"_s, u"--"_s, branch, commit.hex}, {.publicObjects = true}));
    return {};
}

Result<void> checkDeletable(const Repository &repository, const QString &branch, const ObjectId &commit)
{
    if (const auto tip = repository.findCommit(refOf(branch)); tip && *tip != commit)
        return fail(Tr::tr("The branch %1 has new commits, so it was left alone.").arg(branch),
                    Tr::tr("Revert the patch there with git."));
    if (!repository.ask({u"for-each-ref"_s, u"--format=%(worktreepath)"_s, refOf(branch)})
             .value_or(QString())
             .isEmpty())
        return fail(Tr::tr("The branch %1 is checked out, so it was left alone.").arg(branch),
                    Tr::tr("Switch to another branch first."));
    return {};
}

Result<void> deleteBranch(const Repository &repository, const QString &branch, const ObjectId &commit)
{
    GAVEL_TRY(checkDeletable(repository, branch, commit));
    if (repository.findCommit(refOf(branch)))
        GAVEL_TRY(repository.run({u"update-ref"_s, u"-d"_s, refOf(branch), commit.hex}, {.publicObjects = true}));
    return {};
}

Result<ObjectId> commitDifference(const Repository &repository, const ObjectId &from, const ObjectId &to,
                                  const QString &message)
{
    const auto head = repository.findCommit(u"HEAD"_s);
    if (!head)
        return fail(Tr::tr("There is no commit to put the patch on."), Tr::tr("Commit it with git."));
    if (repository.findCommit(u"MERGE_HEAD"_s))
        return fail(Tr::tr("A merge is under way, so nothing was committed."), Tr::tr("Commit the patch with git."));
    GAVEL_LET(const QStringList paths, differingPaths(repository, from, to));
    GAVEL_LET(const QStringList uncommitted, differingPaths(repository, *head, from));
    GAVEL_LET(const QStringList staged,
              repository.run({u"diff-index"_s, u"--cached"_s, u"--name-only"_s, u"-z"_s, head->hex}).map(decodePaths));
    for (const QString &path : paths) {
        if (uncommitted.contains(path) || staged.contains(path))
            return fail(
                Tr::tr("%1 has other changes than the patch's, or is committed already, so nothing was committed.")
                    .arg(path),
                Tr::tr("Commit it with git."));
    }
    GAVEL_LET(const QByteArray patch, patchBetween(repository, from, to));
    GAVEL_LET(const ObjectId tree, treeWithPatch(repository, *head, patch));
    GAVEL_LET(ObjectId commit, commitTree(repository, *head, tree, message));
    // The index first: if the second step fails, the patch is merely staged.
    GAVEL_TRY(
        repository.run({u"apply"_s, u"--cached"_s, u"--whitespace=nowarn"_s}, {.input = patch, .publicObjects = true}));
    GAVEL_TRY(repository.run(
        {u"update-ref"_s, u"-m"_s, u"commit: "_s + message.section(u'\n', 0, 0), u"HEAD"_s, commit.hex, head->hex},
        {.publicObjects = true}));
    return commit;
}

} // namespace gavel
