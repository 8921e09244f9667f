// SPDX-License-Identifier: MIT
#include "system/pathstate.h"

#include "model/tr.h"
#include "system/descriptor.h"

#include <QFile>

#include <cstdio>
#include <fcntl.h>
#include <filesystem>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace gavel {
namespace {

/// A name in an open folder, which no symlink can redirect any more.
struct FolderEntry {
    Descriptor folder;
    QByteArray name;
    PathKind obstacle = PathKind::Missing; ///< what the path counts as if the folder is not open
};

tl::unexpected<Error> cannotRead(const QByteArray &path)
{
    const QString cause = qt_error_string(errno);
    return fail(Tr::tr("Cannot read %1: %2.").arg(QFile::decodeName(path), cause));
}

tl::unexpected<Error> cannotWrite(const QByteArray &path)
{
    const QString cause = qt_error_string(errno);
    return fail(Tr::tr("Cannot write %1: %2.").arg(QFile::decodeName(path), cause));
}

QByteArray absolute(const QString &root, const QByteArray &path)
{
    return QFile::encodeName(root) + '/' + path;
}

Result<FolderEntry> reach(const QString &root, const QByteArray &path)
{
    constexpr int flags = O_RDONLY | O_DIRECTORY | O_CLOEXEC;
    QByteArrayList parts = path.split('/');
    FolderEntry entry{Descriptor(::open(QFile::encodeName(root).constData(), flags)), parts.takeLast()};
    for (const QByteArray &part : std::as_const(parts)) {
        struct stat status = {};
        if (::fstatat(entry.folder.number(), part.constData(), &status, AT_SYMLINK_NOFOLLOW) != 0)
            return errno == ENOENT ? Result<FolderEntry>(FolderEntry()) : cannotRead(path);
        if (!S_ISDIR(status.st_mode))
            return FolderEntry{Descriptor(), {}, S_ISREG(status.st_mode) ? PathKind::Missing : PathKind::Other};
        entry.folder = Descriptor(::openat(entry.folder.number(), part.constData(), flags | O_NOFOLLOW));
        if (!entry.folder.isOpen())
            break;
    }
    if (!entry.folder.isOpen())
        return cannotRead(path);
    return entry;
}

Descriptor openToRead(const FolderEntry &entry)
{
    return Descriptor(
        ::openat(entry.folder.number(), entry.name.constData(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
}

Result<PathState> readAt(const FolderEntry &entry, const QByteArray &path)
{
    if (!entry.folder.isOpen())
        return PathState{entry.obstacle};
    struct stat status = {};
    if (::fstatat(entry.folder.number(), entry.name.constData(), &status, AT_SYMLINK_NOFOLLOW) != 0)
        return errno == ENOENT ? Result<PathState>(PathState()) : cannotRead(path);
    const auto permissions = static_cast<int>(status.st_mode & 07777U);
    if (!S_ISREG(status.st_mode))
        return PathState{S_ISDIR(status.st_mode) ? PathKind::Folder : PathKind::Other, {}, permissions};
    const Descriptor opened = openToRead(entry);
    QFile file;
    if (!opened.isOpen() || !file.open(opened.number(), QIODevice::ReadOnly))
        return cannotRead(path);
    PathState state{PathKind::File, file.readAll(), permissions};
    if (file.error() != QFileDevice::NoError)
        return cannotRead(path);
    return state;
}

/// The owner, the group and the extended attributes, ACLs among them, as far as this user may set them.
void copyMetadata(const Descriptor &from, const Descriptor &to)
{
    struct stat status = {};
    if (!from.isOpen() || ::fstat(from.number(), &status) != 0)
        return;
    if (::fchown(to.number(), status.st_uid, status.st_gid) != 0)
        std::ignore = ::fchown(to.number(), static_cast<uid_t>(-1), status.st_gid);
    constexpr qsizetype kernelLimit = 65536;
    QByteArray names(kernelLimit, Qt::Uninitialized);
    QByteArray value(kernelLimit, Qt::Uninitialized);
    names.truncate(std::max<qsizetype>(::flistxattr(from.number(), names.data(), kernelLimit), 0));
    for (const QByteArray &name : names.split('\0')) {
        if (const ssize_t size = ::fgetxattr(from.number(), name.constData(), value.data(), kernelLimit); size >= 0)
            ::fsetxattr(to.number(), name.constData(), value.constData(), static_cast<size_t>(size), 0);
    }
}

bool stage(const FolderEntry &entry, const PathState &state, const QByteArray &temporary)
{
    const auto permissions = static_cast<mode_t>(state.permissions);
    const Descriptor opened(::openat(entry.folder.number(), temporary.constData(),
                                     O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, state.masked ? permissions : 0600));
    QFile file;
    if (!opened.isOpen() || !file.open(opened.number(), QIODevice::WriteOnly | QIODevice::Unbuffered)
        || file.write(state.bytes) != state.bytes.size())
        return false;
    copyMetadata(openToRead(entry), opened);
    if (!state.masked)
        ::fchmod(opened.number(), permissions); // not every file system has them
    return ::fsync(opened.number()) == 0;
}

bool switchOver(const FolderEntry &entry, const PathState &from, const PathState &to, const QByteArray &temporary)
{
    const int folder = entry.folder.number();
    const char *name = entry.name.constData();
    const auto permissions = static_cast<mode_t>(to.permissions);
    if (to.kind == PathKind::Missing)
        return ::unlinkat(folder, name, from.kind == PathKind::Folder ? AT_REMOVEDIR : 0) == 0;
    if (to.kind == PathKind::Folder) {
        const bool made = ::mkdirat(folder, name, permissions) == 0;
        if (made && !to.masked)
            ::fchmodat(folder, name, permissions, 0);
        return made;
    }
    if (from.kind == PathKind::Missing) {
        if (::renameat2(folder, temporary.constData(), folder, name, RENAME_NOREPLACE) == 0)
            return true;
        if (errno != EINVAL && errno != ENOSYS) // network file systems lack the flag
            return false;
    }
    return ::renameat(folder, temporary.constData(), folder, name) == 0;
}

Result<void> changeAt(const FolderEntry &entry, const QByteArray &path, const PathState &from, const PathState &to,
                      const QByteArray &temporary)
{
    if (entry.folder.isOpen() && to.kind == PathKind::File && !stage(entry, to, temporary))
        return cannotWrite(path);
    GAVEL_LET(const PathState found, readAt(entry, path));
    if (!entry.folder.isOpen() || !found.hasContentOf(from))
        return fail(Tr::tr("%1 or its folder was changed while Gavel was writing.").arg(QFile::decodeName(path)));
    if (!switchOver(entry, from, to, temporary) || (::fsync(entry.folder.number()) != 0 && errno != EINVAL))
        return cannotWrite(path);
    return {};
}

} // namespace

Result<PathState> readPath(const QString &root, const QByteArray &path)
{
    GAVEL_LET(const FolderEntry entry, reach(root, path));
    return readAt(entry, path);
}

Result<void> changePath(const QString &root, const QByteArray &path, const PathState &from, const PathState &to,
                        const QByteArray &temporary)
{
    GAVEL_LET(const FolderEntry entry, reach(root, path));
    Result<void> changed = changeAt(entry, path, from, to, temporary);
    if (!changed)
        removeTemporary(root, path, temporary);
    return changed;
}

void removeTemporary(const QString &root, const QByteArray &path, const QByteArray &temporary)
{
    if (const Result<FolderEntry> entry = reach(root, path); entry && entry->folder.isOpen())
        ::unlinkat(entry->folder.number(), temporary.constData(), 0);
}

QByteArrayList namesIn(const QString &root, const QByteArray &folder)
{
    QByteArrayList names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(absolute(root, folder).toStdString(), error), end;
         !error && entry != end; entry.increment(error))
        names.append(QByteArray::fromStdString(entry->path().filename().native()));
    return names;
}

bool isWritable(const QString &root, const QByteArray &path)
{
    const QByteArray full = absolute(root, path);
    struct stat status = {};
    return ::stat(full.constData(), &status) == 0 && (status.st_mode & 0222U) != 0
           && ::access(full.constData(), W_OK) == 0;
}

} // namespace gavel
