// SPDX-License-Identifier: MIT
#include "system/host.h"

#include <QFileInfo>

#include <clocale>

using namespace Qt::StringLiterals;

namespace gavel::platform {

QStringList programFolders()
{
    QStringList folders = qEnvironmentVariable("PATH").split(u':');
    folders.removeIf([](const QString &folder) { return !folder.startsWith(u'/'); });
    return folders.isEmpty() ? QStringList{u"/usr/bin"_s, u"/bin"_s} : folders;
}

QString certificateBundle()
{
    for (const QString &bundle : {u"/etc/ssl/cert.pem"_s, u"/etc/ssl/certs/ca-certificates.crt"_s}) {
        if (QFileInfo::exists(bundle))
            return bundle;
    }
    return {};
}

bool hasDisplay()
{
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
}

bool hasSessionBus()
{
    return !qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS")
           || QFileInfo::exists(qEnvironmentVariable("XDG_RUNTIME_DIR") + u"/bus"_s);
}

void setMessagesInEnglish(bool english)
{
    static locale_t withEnglishMessages = ::newlocale(LC_MESSAGES_MASK, "C", ::duplocale(LC_GLOBAL_LOCALE));
    ::uselocale(english ? withEnglishMessages : LC_GLOBAL_LOCALE);
}

} // namespace gavel::platform
