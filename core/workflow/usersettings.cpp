// SPDX-License-Identifier: MIT
#include "workflow/usersettings.h"

#include "model/tr.h"

#include <QDir>
#include <QLockFile>

namespace gavel {

QString settingsFile(const QString &name)
{
    const QString folder = qEnvironmentVariable("XDG_CONFIG_HOME");
    return QDir(folder.startsWith(u'/') ? folder : QDir::home().filePath(u".config"_s)).filePath(u"gavel/"_s + name);
}

Result<void> changeSettingsFile(const QString &path, const std::function<Result<void>()> &change)
{
    constexpr int lockMilliseconds = 10'000;
    QDir().mkpath(QFileInfo(path).path());
    QLockFile lock(path + u".lock"_s);
    if (!lock.tryLock(lockMilliseconds))
        return fail(Tr::tr("Cannot change %1.").arg(path), Tr::tr("Check that you may write to its folder."));
    return change();
}

} // namespace gavel
