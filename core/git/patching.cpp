// SPDX-License-Identifier: MIT
#include "git/patching.h"

#include "git/diff.h"
#include "git/gittree.h"
#include "model/tr.h"
#include "system/files.h"

#include <QDir>

namespace gavel {
namespace {

Result<FileRewrite> planRewrite(const Repository &repository, const GitTree &from, const GitTree &to,
                                const QString &path)
{
    if (!from.isRegularFile(path) || !to.isRegularFile(path))
        return fail(Tr::tr("The patch would add, remove or relink %1, and it may only edit files.").arg(path));

    const QFileInfo file(QDir(repository.workTree()).canonicalPath() + u'/' + path);
    const Error changed{Tr::tr("%1 has changed since the patch was drafted, so nothing was written.").arg(path),
                        Tr::tr("Put that file back as it was, or review the current code and draft again.")};
    if (!file.isFile() || file.canonicalFilePath() != file.filePath())
        return tl::unexpected(changed);
    if (!file.isWritable())
        return fail(Tr::tr("%1 is read-only, so nothing was written.").arg(path),
                    Tr::tr("Make it writable and try again."));

    FileRewrite plan{.absolutePath = file.filePath()};
    GAVEL_LET(plan.before, readFile(plan.absolutePath));
    if (plan.before == from.read(path)) {
        plan.after = to.read(path).value_or(QByteArray());
        return plan;
    }
    // Otherwise it may differ only by git's checkout conversions, such as autocrlf, and then so must the result.
    const auto checkedOut = [&](const GitTree &tree) {
        return repository.run({u"cat-file"_s, u"--filters"_s, u"--path="_s + path, tree.contentId(path).hex});
    };
    GAVEL_LET(const QByteArray expected, checkedOut(from));
    if (plan.before != expected)
        return tl::unexpected(changed);
    GAVEL_LET(plan.after, checkedOut(to));
    return plan;
}

} // namespace

Result<QList<FileRewrite>> planRewrites(const Repository &repository, const ObjectId &from, const ObjectId &to)
{
    ObjectReader reader(repository);
    const GitTree fromTree(reader, from);
    const GitTree toTree(reader, to);
    GAVEL_LET(const QStringList paths, differingPaths(repository, from, to));
    QList<FileRewrite> files;
    for (const QString &path : paths) {
        GAVEL_LET(const FileRewrite file, planRewrite(repository, fromTree, toTree, path));
        files.append(file);
    }
    GAVEL_TRY(reader.status());
    return files;
}

Result<void> rewrite(const QList<FileRewrite> &files)
{
    for (qsizetype done = 0; done < files.size(); ++done) {
        const auto written = writeFile(files[done].absolutePath, files[done].after);
        if (written)
            continue;
        for (const FileRewrite &file : files.first(done))
            GAVEL_TRY(writeFile(file.absolutePath, file.before));
        return fail(written.error().message, Tr::tr("All files are as they were."));
    }
    return {};
}

QList<FileRewrite> reversed(QList<FileRewrite> files)
{
    for (FileRewrite &file : files)
        std::swap(file.before, file.after);
    return files;
}

Result<ObjectId> commitToNewBranch(const Repository &repository, const QString &branch, const ObjectId &parent,
                                   const ObjectId &tree, const QString &message)
{
    GAVEL_LET(const QByteArray pack,
              repository.run({u"pack-objects"_s, u"--revs"_s, u"--quiet"_s, u"--stdout"_s},
                             {.input = u"%1\n^%2^{tree}\n"_s.arg(tree.hex, parent.hex).toLatin1()}));
    GAVEL_TRY(repository.run({u"unpack-objects"_s, u"-q"_s}, {.input = pack, .publicObjects = true}));
    GAVEL_LET(ObjectId commit, repository.runForId({u"commit-tree"_s, u"-p"_s, parent.hex, tree.hex},
                                                   {.input = message.toUtf8(), .publicObjects = true}));
    GAVEL_TRY(repository.run({u"branch"_s, u"--no-track"_s, u"--"_s, branch, commit.hex}, {.publicObjects = true}));
    return commit;
}

Result<void> deleteBranch(const Repository &repository, const QString &branch, const ObjectId &commit)
{
    const auto tip = repository.findCommit(u"refs/heads/"_s + branch);
    if (!tip)
        return {};
    if (*tip != commit)
        return fail(Tr::tr("The branch %1 has new commits, so it was left alone.").arg(branch),
                    Tr::tr("Revert the patch there with git."));
    GAVEL_TRY(repository.run({u"branch"_s, u"-D"_s, u"--"_s, branch}, {.publicObjects = true}));
    return {};
}

} // namespace gavel
