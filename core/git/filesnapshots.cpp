// SPDX-License-Identifier: MIT
#include "git/filesnapshots.h"

#include "git/patchfile.h"
#include "git/snapshots.h"
#include "git/treeedits.h"
#include "model/text.h"
#include "model/tr.h"
#include "system/files.h"
#include "system/scratchfolder.h"

#include <QDir>

namespace gavel {
namespace {

Result<ObjectId> treeOfFiles(const Repository &repository, const QMap<QString, QByteArray> &files)
{
    QByteArray listing;
    for (auto file = files.begin(); file != files.end(); ++file) {
        GAVEL_LET(const ObjectId blob,
                  repository.runForId({u"hash-object"_s, u"-w"_s, u"--stdin"_s}, {.input = file.value()}));
        listing += "100644 " + blob.hex.toLatin1() + '\t' + file.key().toUtf8() + '\0';
    }
    GAVEL_LET(const ScratchFolder folder, ScratchFolder::make());
    const QString index = folder.filePath(u"index"_s);
    GAVEL_TRY(repository.run({u"update-index"_s, u"-z"_s, u"--index-info"_s}, {.input = listing, .indexFile = index}));
    return repository.runForId({u"write-tree"_s}, {.indexFile = index});
}

/// Undoes what PowerShell and editors do to a patch. git's own lines end in LF, so CRLF there was added afterwards.
QByteArray asGitWroteIt(const QByteArray &bytes)
{
    const DecodedText decoded = decodeText(bytes);
    QByteArray patch = decoded.encoding == Encoding::Latin1 ? bytes : decoded.text.toUtf8();
    const qsizetype header = patch.indexOf("\n+++ ");
    if (header > 0 && patch[header - 1] == '\r')
        patch.replace("\r\n", "\n");
    return patch.endsWith('\n') ? patch : patch + '\n';
}

/// The policy comes from HEAD, where there is one.
Result<Snapshot> restingOnHead(const Repository &repository, const QString &path)
{
    Snapshot snapshot{.headName = QFileInfo(path).fileName()};
    GAVEL_LET(snapshot.baseTree, treeOfFiles(repository, {}));
    snapshot.targetCommit = snapshot.headCommit = repository.findCommit(u"HEAD"_s).value_or(ObjectId());
    GAVEL_LET(snapshot.targetTree,
              snapshot.headCommit.isNull() ? snapshot.baseTree : repository.treeOf(snapshot.headCommit));
    return snapshot;
}

} // namespace

Result<Snapshot> snapshotOfDocument(const Repository &repository, const QString &path)
{
    if (path.isEmpty())
        return fail(Tr::tr("No file is chosen."));
    GAVEL_LET(const QByteArray bytes, readFile(path));
    const QString canonical = QFileInfo(path).canonicalFilePath();
    if (!isWithin(canonical, repository.workTree()))
        return fail(Tr::tr("%1 is outside %2.").arg(path, repository.workTree()),
                    Tr::tr("Open the folder that it is in."));
    GAVEL_LET(const Snapshot snapshot, restingOnHead(repository, path));
    GAVEL_LET(const ObjectId tree,
              treeOfFiles(repository, {{QDir(repository.workTree()).relativeFilePath(canonical), bytes}}));
    return withHead(snapshot, tree);
}

Result<Snapshot> snapshotOfPatch(const Repository &repository, const QString &path)
{
    if (path.isEmpty())
        return fail(Tr::tr("No file is chosen."));
    GAVEL_LET(const QByteArray patch, readFile(path).map(asGitWroteIt));
    const PatchedFiles shown = filesShownBy(patch);
    const bool showsLines = !shown.before.isEmpty() || !shown.after.isEmpty();
    GAVEL_LET(Snapshot snapshot, restingOnHead(repository, path));
    if (!showsLines && (snapshot.headCommit.isNull() || !patch.contains("diff --git ")))
        return fail(Tr::tr("%1 holds no changed lines in unified diff form.").arg(path),
                    Tr::tr("Make it with git diff, git format-patch or diff -u."));

    if (snapshot.headCommit.isNull()) {
        snapshot.partial = true;
        GAVEL_LET(snapshot.baseTree, treeOfFiles(repository, shown.before));
        GAVEL_LET(const ObjectId tree, treeOfFiles(repository, shown.after));
        return withHead(snapshot, tree);
    }
    snapshot.baseTree = snapshot.targetTree;
    const Result<ObjectId> patched = treeWithPatch(repository, snapshot.targetTree, patch, {});
    if (patched)
        return withHead(snapshot, *patched);
    const Result<ObjectId> unpatched = treeWithPatch(repository, snapshot.targetTree, patch, {u"--reverse"_s});
    if (!unpatched)
        return fail(Tr::tr("The patch does not fit the commit that is checked out (%1).").arg(patched.error().message),
                    Tr::tr("Check out the commit that it was made for."));
    // HEAD has the patch, so the policy must come from before it.
    const ObjectId head = std::exchange(snapshot.targetTree, *unpatched);
    snapshot.baseTree = *unpatched;
    return withHead(snapshot, head, snapshot.headCommit);
}

} // namespace gavel
