// SPDX-License-Identifier: MIT
#include "hub/address.h"

#include "model/tr.h"
#include "system/host.h"

#include <QDir>
#include <QFileInfo>
#include <QHostAddress>
#include <QRegularExpression>
#include <QUrl>

using namespace Qt::StringLiterals;

namespace gavel {
namespace {

QString decoded(const QString &text)
{
    return QUrl::fromPercentEncoding(text.toUtf8());
}

QString encoded(const QString &text)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(text, "/"));
}

tl::unexpected<Error> notAnAddress(const QString &why)
{
    return fail(why, Tr::tr("Give it as postgresql://LOGIN@HOST/DATABASE."));
}

Result<void> takePort(HubAddress &address, const QString &text)
{
    address.port = text.toUShort();
    if (address.port == 0)
        return notAnAddress(Tr::tr("The port in the hub's URL is not a number from 1 to 65535."));
    return {};
}

Result<void> takeOption(HubAddress &address, const QString &name, const QString &value)
{
    static const QStringList files{u"sslrootcert"_s, u"sslcert"_s, u"sslkey"_s, u"sslcrl"_s};
    static const QStringList modes{u"disable"_s, u"allow"_s,     u"prefer"_s,
                                   u"require"_s, u"verify-ca"_s, u"verify-full"_s};
    if (name == u"port")
        return takePort(address, value);
    if (name == u"sslmode" && !modes.contains(value))
        return fail(Tr::tr("The hub's URL has an unknown sslmode."),
                    Tr::tr("Use one of: %1.").arg(modes.join(u", "_s)));
    if (name == u"password") {
        address.password = value;
    } else if (name == u"user") {
        address.user = value;
    } else if (name == u"host") {
        address.host = value;
    } else if (value.contains(u';')) { // Qt separates options with it
        return fail(Tr::tr("An option in the hub's URL cannot contain a semicolon."));
    } else if (files.contains(name)) {
        // A relative path would later be looked up in whichever repository is open.
        address.tls.insert(name, value == u"system" ? value : QFileInfo(value).absoluteFilePath());
    } else if (name == u"sslmode" || name == u"channel_binding") {
        address.tls.insert(name, value);
    } else {
        return fail(
            Tr::tr("The hub's URL has an option that Gavel does not take."),
            Tr::tr("Use only these: %1.").arg(u"host, port, user, sslmode, channel_binding, "_s + files.join(u", "_s)));
    }
    return {};
}

} // namespace

Result<HubAddress> HubAddress::parse(const QString &url)
{
    // QUrl refuses a login with no host, which is how a socket is named.
    static const QRegularExpression form(
        uR"(^postgres(?:ql)?://(?:(?<user>[^:?]*)(?::(?<password>[^?]*))?@)?(?:\[(?<ip>[0-9a-f:.]+)\]|(?<host>[^:/?@,\s]*)))"
        uR"((?::(?<port>[^/?]*))?(?:/(?<database>[^?@]*))?(?:\?(?<options>.*))?$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(url.trimmed());
    if (!match.hasMatch())
        return notAnAddress(Tr::tr("That is not the URL of a PostgreSQL database."));

    HubAddress address{.user = decoded(match.captured(u"user")),
                       .host = match.captured(u"ip") + decoded(match.captured(u"host")),
                       .database = decoded(match.captured(u"database")),
                       .password = decoded(match.captured(u"password"))};
    if (const QString port = match.captured(u"port"); !port.isEmpty())
        GAVEL_TRY(takePort(address, port));
    for (const QString &option : match.captured(u"options").split(u'&', Qt::SkipEmptyParts))
        GAVEL_TRY(takeOption(address, option.section(u'=', 0, 0), decoded(option.section(u'=', 1))));
    if (address.user.isEmpty() || address.host.isEmpty() || address.database.isEmpty())
        return notAnAddress(Tr::tr("The hub's URL must name a login, a host and a database."));
    return address;
}

QString HubAddress::url() const
{
    QStringList options;
    for (auto option = tls.cbegin(); option != tls.cend(); ++option)
        options.append(option.key() + u'=' + encoded(option.value()));
    if (options.isEmpty())
        return account();
    return account() + (host.startsWith(u'/') ? u'&' : u'?') + options.join(u'&');
}

QString HubAddress::account() const
{
    const QString portPart = port == HubAddress().port ? QString() : u':' + QString::number(port);
    if (host.startsWith(u'/'))
        return u"postgresql://%1@%2/%3?host=%4"_s.arg(encoded(user), portPart, encoded(database), encoded(host));
    return u"postgresql://%1@%2%3/%4"_s.arg(encoded(user), host.contains(u':') ? u'[' + host + u']' : host, portPart,
                                            encoded(database));
}

QMap<QString, QString> HubAddress::effectiveTls() const
{
    const bool isLocal = host.startsWith(u'/') || host == u"localhost" || QHostAddress(host).isLoopback();
    QMap<QString, QString> options = tls;
    const QString mode = options.value(u"sslmode"_s, isLocal ? u"prefer"_s : u"verify-full"_s);
    options.insert(u"sslmode"_s, mode);

    // libpq reads the system's authorities by itself only from version 16 on, and only when told to.
    const QString roots = options.value(u"sslrootcert"_s);
    const bool hasOwnRoots = QFileInfo::exists(QDir::home().filePath(u".postgresql/root.crt"_s));
    if (roots == u"system" || (roots.isEmpty() && mode == u"verify-full" && !hasOwnRoots)) {
        if (const QString bundle = platform::certificateBundle(); !bundle.isEmpty())
            options.insert(u"sslrootcert"_s, bundle);
    }
    return options;
}

} // namespace gavel
