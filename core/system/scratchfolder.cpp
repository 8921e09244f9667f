// SPDX-License-Identifier: MIT
#include "system/scratchfolder.h"

#include "model/tr.h"

#include <QDir>
#include <QTemporaryDir>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

namespace gavel {
namespace {

constexpr QStringView scratchPrefix = u"gavel-scratch-";

/// Not open if the folder is gone or another user's, or if somebody holds it. The kernel drops a dead holder's lock.
Descriptor lockFolder(const QString &path)
{
    const QByteArray name = QFile::encodeName(path);
    Descriptor folder(::open(name.constData(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
    struct stat status = {};
    const bool isHeld = folder.isOpen() && ::flock(folder.number(), LOCK_EX | LOCK_NB) == 0
                        && ::lstat(name.constData(), &status) == 0 && status.st_uid == ::geteuid();
    return isHeld ? std::move(folder) : Descriptor(-1);
}

void allowRemoval(const QString &folder)
{
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    const QDir inside(folder);
    for (const QString &name : inside.entryList(QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot | QDir::NoSymLinks))
        allowRemoval(inside.filePath(name));
}

void removeWhole(const QString &folder)
{
    if (QDir(folder).removeRecursively())
        return;
    allowRemoval(folder); // Go, for one, makes its module folders read-only
    QDir(folder).removeRecursively();
}

} // namespace

Result<ScratchFolder> ScratchFolder::make(const QString &parent)
{
    const QDir place = parent.isEmpty() ? QDir::temp() : QDir(parent);
    // Another program may take a folder for abandoned in the moment before it is locked.
    constexpr int attempts = 5;
    for (int attempt = 1;; ++attempt) {
        QTemporaryDir folder(place.filePath(scratchPrefix.toString() + u"XXXXXX"_s));
        if (!folder.isValid())
            return fail(Tr::tr("Cannot make a folder in %1: %2.").arg(place.path(), folder.errorString()),
                        Tr::tr("Check that the disk has room, or set TMPDIR."));
        // Some network file systems lock no folders. Nothing is removed as abandoned there either.
        if (Descriptor lock = lockFolder(folder.path()); lock.isOpen() || attempt == attempts) {
            folder.setAutoRemove(false);
            return ScratchFolder(QDir(folder.path()).canonicalPath(), std::move(lock));
        }
    }
}

void ScratchFolder::removeAbandoned(const QString &parent)
{
    const QDir place = parent.isEmpty() ? QDir::temp() : QDir(parent);
    for (const QString &name :
         place.entryList({scratchPrefix.toString() + u"??????"_s}, QDir::Dirs | QDir::NoSymLinks, QDir::NoSort)) {
        if (const Descriptor lock = lockFolder(place.filePath(name)); lock.isOpen())
            removeWhole(place.filePath(name));
    }
}

ScratchFolder::ScratchFolder(ScratchFolder &&other) noexcept
    : m_path(std::exchange(other.m_path, {})), m_lock(std::move(other.m_lock))
{
}

ScratchFolder &ScratchFolder::operator=(ScratchFolder &&other) noexcept
{
    std::swap(m_path, other.m_path);
    std::swap(m_lock, other.m_lock);
    return *this;
}

ScratchFolder::~ScratchFolder()
{
    if (!m_path.isEmpty())
        removeWhole(m_path);
}

} // namespace gavel
