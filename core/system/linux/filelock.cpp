// SPDX-License-Identifier: MIT
#include "system/filelock.h"

#include "model/tr.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QThread>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace gavel {

Result<std::optional<FileLock>> FileLock::take(const QString &path, std::chrono::milliseconds patience)
{
    const QDeadlineTimer deadline(patience);
    Descriptor file(::open(QFile::encodeName(path).constData(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    while (!file.isOpen() || ::flock(file.number(), LOCK_EX | LOCK_NB) != 0) {
        if (const int cause = errno; cause != EWOULDBLOCK && cause != EINTR)
            return fail(Tr::tr("Cannot lock %1: %2.").arg(path, qt_error_string(cause)));
        if (deadline.hasExpired())
            return std::nullopt;
        QThread::msleep(20);
    }
    return FileLock(std::move(file));
}

std::optional<FileLock> FileLock::takeOwnFolder(const QString &path)
{
    const QByteArray name = QFile::encodeName(path);
    Descriptor folder(::open(name.constData(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
    struct stat status = {};
    if (!folder.isOpen() || ::flock(folder.number(), LOCK_EX | LOCK_NB) != 0 || ::lstat(name.constData(), &status) != 0
        || status.st_uid != ::geteuid())
        return std::nullopt;
    return FileLock(std::move(folder));
}

} // namespace gavel
