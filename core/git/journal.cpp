// SPDX-License-Identifier: MIT
#include "git/journal.h"

#include "git/diff.h"
#include "git/patchcommits.h"
#include "model/tr.h"
#include "system/files.h"

#include <QDataStream>
#include <QDateTime>
#include <QDir>

#include <ranges>

namespace gavel {
namespace {

constexpr auto journalName = "journal";
constexpr auto draftName = "journal.new";
constexpr QByteArrayView format = "gavel journal 1 ";

QString folderOf(const Repository &repository)
{
    return repository.gitDirectory() + u"/gavel"_s;
}

QString journalPathOf(const Repository &repository)
{
    return folderOf(repository) + u'/' + QLatin1StringView(journalName);
}

QByteArray temporaryFor(const TreeChange &change)
{
    return ".gavel-" + change.entry.hex.left(16).toLatin1() + ".tmp";
}

/// The one list of what is stored, for reading and for writing.
void transfer(TreeChange &change, const auto &field)
{
    auto count = static_cast<quint32>(change.files.size());
    field(change.undoes, change.proposal.hex, change.branch, change.commit.hex, change.entry.hex, change.head.hex,
          count);
    change.files.resize(count);
    for (FileRewrite &file : change.files) {
        field(file.path);
        for (PathState *state : {&file.before, &file.after})
            field(state->kind, state->bytes, state->permissions, state->masked);
    }
}

QByteArray headerFor(const QByteArray &body)
{
    return format.toByteArray() + hashOf(body).hex.toLatin1() + '\n';
}

QByteArray encode(TreeChange change)
{
    QByteArray body;
    QDataStream stream(&body, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_0);
    transfer(change, [&](const auto &...values) { (stream << ... << values); });
    return headerFor(body) + body;
}

std::optional<TreeChange> decode(const QByteArray &bytes)
{
    const QByteArray body = bytes.mid(bytes.indexOf('\n') + 1);
    if (!bytes.startsWith(headerFor(body)))
        return std::nullopt;
    QDataStream stream(body);
    stream.setVersion(QDataStream::Qt_6_0);
    TreeChange change;
    transfer(change, [&](auto &...values) { (stream >> ... >> values); });
    return stream.status() == QDataStream::Ok ? std::optional(change) : std::nullopt;
}

/// Whether the step has been made, and nothing has happened to its path since.
bool isMade(const FileRewrite &step, const PathState &found)
{
    const bool onlyMode = step.before.hasContentOf(step.after);
    return found.hasContentOf(step.after) && (!onlyMode || found.permissions == step.after.permissions);
}

/// What the user has committed or checked out since the change began is theirs, even where it matches the patch.
Result<QStringList> pathsMovedByGit(const Repository &repository, const ObjectId &formerHead)
{
    const auto head = repository.findCommit(u"HEAD"_s);
    if (!head || head == formerHead || formerHead.isNull() || !repository.findCommit(formerHead.hex))
        return QStringList();
    return differingPaths(repository, formerHead, *head);
}

} // namespace

bool Journal::exists(const Repository &repository)
{
    return QFileInfo::exists(journalPathOf(repository));
}

Result<Journal> Journal::open(const Repository &repository, std::chrono::milliseconds patience)
{
    QDir().mkpath(folderOf(repository));
    GAVEL_LET(std::optional<FileLock> lock, FileLock::take(journalPathOf(repository) + u".lock"_s, patience));
    if (!lock)
        return fail(Tr::tr("Another Gavel is applying or undoing a patch in this work tree."),
                    Tr::tr("Try again when it has finished."));
    return Journal(repository, std::move(*lock));
}

Result<std::optional<TreeChange>> Journal::read() const
{
    if (!exists(m_repository))
        return std::nullopt;
    const QString path = journalPathOf(m_repository);
    GAVEL_LET(std::optional<TreeChange> change, readFile(path).map(decode));
    if (change)
        return change;
    const QString aside = u"%1.damaged-%2"_s.arg(path, QString::number(QDateTime::currentMSecsSinceEpoch()));
    return fail(Tr::tr("Its journal, %1, cannot be understood, so no file was touched.")
                    .arg(QFile::rename(path, aside) ? aside : path),
                Tr::tr("Look for parts of the patch with git status."));
}

Result<void> Journal::carryOut(const TreeChange &change) const
{
    removeTemporary(folderOf(m_repository), journalName, draftName);
    GAVEL_TRY(changePath(folderOf(m_repository), journalName, {}, {PathKind::File, encode(change), 0600}, draftName));
    for (const FileRewrite &step : change.files)
        GAVEL_TRY(changePath(m_repository.workTree(), step.path, step.before, step.after, temporaryFor(change)));
    if (change.branch.isEmpty())
        return {};
    return (change.undoes ? deleteBranch : createBranch)(m_repository, change.branch, change.commit);
}

Result<void> Journal::restoreFiles(const TreeChange &change) const
{
    const QString &root = m_repository.workTree();
    GAVEL_LET(const QStringList moved, pathsMovedByGit(m_repository, change.head));
    for (const FileRewrite &step : change.files)
        removeTemporary(root, step.path, temporaryFor(change));
    for (const FileRewrite &step : std::views::reverse(change.files)) {
        GAVEL_LET(const PathState found, readPath(root, step.path));
        const qsizetype slash = step.path.lastIndexOf('/');
        GAVEL_LET(const PathState folder,
                  slash < 0 ? PathState{PathKind::Folder} : readPath(root, step.path.left(slash)));
        const bool isFilledFolder = found.kind == PathKind::Folder && !namesIn(root, step.path).isEmpty();
        if (!isMade(step, found) || isFilledFolder || folder.kind != PathKind::Folder
            || moved.contains(decodePath(step.path)))
            continue;
        PathState restored = step.before;
        if (found.kind == PathKind::File && step.before.permissions == step.after.permissions)
            restored.permissions = found.permissions;
        GAVEL_TRY(changePath(root, step.path, found, restored, temporaryFor(change)));
    }
    return {};
}

Result<Spared> Journal::rescueOriginals(const TreeChange &change) const
{
    Spared spared;
    QSet<QByteArray> seen;
    for (const FileRewrite &step : change.files) {
        if (seen.contains(step.path))
            continue;
        seen.insert(step.path);
        GAVEL_LET(const PathState found, readPath(m_repository.workTree(), step.path));
        const bool isFile = step.before.kind == PathKind::File || step.after.kind == PathKind::File;
        if (!isFile || found.hasContentOf(step.before))
            continue;
        spared.paths.append(decodePath(step.path));
        if (step.before.kind != PathKind::File)
            continue;
        spared.originals = folderOf(m_repository) + u"/before-"_s + change.entry.brief();
        QDir().mkdir(spared.originals, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        GAVEL_TRY(writeFile(spared.originals + u'/' + spared.paths.last(), step.before.bytes));
    }
    return spared;
}

Result<Spared> Journal::rollBack(const TreeChange &change) const
{
    GAVEL_TRY(restoreFiles(change));
    GAVEL_LET(Spared spared, rescueOriginals(change));
    if (!change.branch.isEmpty()) {
        if (const auto back = (change.undoes ? createBranch : deleteBranch)(m_repository, change.branch, change.commit);
            !back)
            spared.branchProblem = back.error().message;
    }
    return spared;
}

Result<void> Journal::clear() const
{
    if (QFile file(journalPathOf(m_repository)); file.exists() && !file.remove())
        return fail(Tr::tr("Cannot remove %1: %2.").arg(file.fileName(), file.errorString()));
    return {};
}

} // namespace gavel
