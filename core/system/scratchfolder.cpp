// SPDX-License-Identifier: MIT
#include "system/scratchfolder.h"

#include "model/tr.h"

#include <QDir>
#include <QTemporaryDir>

namespace gavel {
namespace {

constexpr QStringView scratchPrefix = u"gavel-scratch-";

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
        if (auto lock = FileLock::takeOwnFolder(folder.path()); lock || attempt == attempts) {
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
        if (const auto lock = FileLock::takeOwnFolder(place.filePath(name)))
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
