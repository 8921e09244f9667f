// SPDX-License-Identifier: MIT
#include "model/provider.h"

#include "model/labels.h"
#include "model/tr.h"

#include <QUrl>

#include <algorithm>

namespace gavel {

const ProviderSettings *ProviderBook::find(const QString &name) const
{
    const auto found = std::ranges::find(providers, name, &ProviderSettings::name);
    return found == providers.end() ? nullptr : &*found;
}

const ProviderSettings *ProviderBook::playing(const QStringList &candidates) const
{
    for (const QString &role : candidates) {
        if (roles.contains(role))
            return find(roles.value(role));
    }
    return find(roles.value(defaultRole.toString()));
}

QString destinationOf(const ProviderSettings &provider)
{
    QString host = QUrl(provider.url).adjusted(QUrl::RemoveUserInfo).authority();
    if (provider.isApi())
        return host;
    if (provider.kind == ProviderKind::Command)
        return Tr::tr("the command %1").arg(commandText(provider.command));
    return host.isEmpty() ? Tr::tr("the program %1, and so its vendor").arg(wireName(provider.kind))
                          : Tr::tr("the program %1, and so %2").arg(wireName(provider.kind), host);
}

} // namespace gavel
