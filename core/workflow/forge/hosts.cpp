// SPDX-License-Identifier: MIT
#include "workflow/forge/hosts.h"

#include "forge/address.h"
#include "formats/forge/hostsettings.h"
#include "model/tr.h"
#include "system/files.h"
#include "workflow/forge/tokens.h"
#include "workflow/usersettings.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gavel {

namespace {

constexpr QStringView gitHub = u"https://github.com";
constexpr QStringView gitLab = u"https://gitlab.com";

/// Empty if it is not set. One that is set but unreadable names no host, so that its token goes to none.
QString hostIn(const char *variable)
{
    const QString value = qEnvironmentVariable(variable).trimmed();
    return value.isEmpty() ? value : hostAddress(value).value_or(u"-"_s);
}

Result<ForgeHost> checked(ForgeHost host)
{
    static const QRegularExpression variable(uR"(\A[A-Z\d_]*TOKEN[A-Z\d_]*\z)"_s);
    GAVEL_LET(host.url, hostAddress(host.url));
    // A repository's commands are kept from seeing variables with that word in their name.
    if (!host.tokenVariable.isEmpty() && !host.tokenVariable.contains(variable))
        return fail(Tr::tr("The name of a token's variable must be in capitals and contain TOKEN."),
                    Tr::tr("Give a name such as WORK_GITLAB_TOKEN, and not the token itself."));
    return host;
}

QString forgesFile()
{
    return settingsFile(u"forges.yml"_s);
}

Result<QList<ForgeHost>> savedHosts()
{
    const QString path = forgesFile();
    if (!QFileInfo::exists(path))
        return {};
    GAVEL_LET(const QByteArray bytes, readFile(path));
    GAVEL_LET(QList<ForgeHost> hosts, readHostSettings(bytes, path));
    for (ForgeHost &host : hosts) {
        GAVEL_LET(host, checked(host).map_error([&](const Error &error) {
            return Error{u"%1: %2"_s.arg(path, error.message), error.remedy};
        }));
    }
    return hosts;
}

/// A file that cannot be read is never written over.
Result<void> replaceHost(const QString &url, const std::optional<ForgeHost> &replacement)
{
    const QString path = forgesFile();
    return changeSettingsFile(path, [&]() -> Result<void> {
        GAVEL_LET(QList<ForgeHost> hosts, savedHosts());
        if (hosts.removeIf([&](const ForgeHost &host) { return host.url == url; }) == 0 && !replacement)
            return fail(Tr::tr("%1 was not added by you, so it cannot be removed.").arg(url));
        if (replacement)
            hosts.append(*replacement);
        return writeFile(path, writeHostSettings(hosts));
    });
}

} // namespace

Result<QList<KnownHost>> knownHosts()
{
    QList<KnownHost> known{{{gitHub.toString(), ForgeKind::GitHub}, HostSource::BuiltIn},
                           {{gitLab.toString(), ForgeKind::GitLab}, HostSource::BuiltIn}};
    const auto find = [&](const QString &url) {
        return std::ranges::find(known, url, [](const KnownHost &one) { return one.host.url; });
    };
    for (const auto &[variable, kind] : {std::pair("GITHUB_SERVER_URL", ForgeKind::GitHub),
                                         {"GH_HOST", ForgeKind::GitHub},
                                         {"CI_SERVER_URL", ForgeKind::GitLab},
                                         {"GITLAB_HOST", ForgeKind::GitLab}}) {
        if (const QString url = hostIn(variable); url.contains(u"://") && find(url) == known.end())
            known.append({{url, kind}, HostSource::Environment});
    }
    GAVEL_LET(const QList<ForgeHost> saved, savedHosts());
    for (const ForgeHost &host : saved) {
        if (const auto same = find(host.url); same != known.end())
            *same = {host};
        else
            known.append({host});
    }
    return known;
}

Result<ForgeHost> hostNamed(const QString &name)
{
    GAVEL_LET(const QString url, hostAddress(name));
    GAVEL_LET(const QList<KnownHost> known, knownHosts());
    QStringList names;
    for (const KnownHost &one : known) {
        if (one.host.url == url || one.host.name() == name)
            return one.host;
        names.append(one.host.name());
    }
    return fail(Tr::tr("That forge is not set up."), Tr::tr("Add it, or choose one of: %1.").arg(names.join(u", ")));
}

Result<ForgeHost> saveHost(ForgeHost host)
{
    GAVEL_LET(host, checked(host));
    GAVEL_TRY(replaceHost(host.url, host));
    return host;
}

Result<void> removeHost(const ForgeHost &host)
{
    GAVEL_TRY(replaceHost(host.url, std::nullopt));
    return forgetToken(host);
}

QStringList usualTokenVariables(const ForgeHost &host)
{
    const auto firstOf = [](std::initializer_list<QString> urls) {
        return *std::ranges::find_if_not(urls, &QString::isEmpty);
    };
    if (host.kind == ForgeKind::GitLab) {
        const QString meant = firstOf({hostIn("GITLAB_HOST"), hostIn("CI_SERVER_URL"), gitLab.toString()});
        return host.url == meant ? QStringList{u"GITLAB_TOKEN"_s} : QStringList();
    }
    // As `gh` reads them, but in a workflow they are for the server that runs it.
    const QString chosen = hostIn("GH_HOST");
    const bool isCloud = chosen.endsWith(u".ghe.com");
    QStringList names;
    if (host.url == chosen && !isCloud && chosen != gitHub)
        names << u"GH_ENTERPRISE_TOKEN"_s << u"GITHUB_ENTERPRISE_TOKEN"_s;
    if (host.url == firstOf({hostIn("GITHUB_SERVER_URL"), isCloud ? chosen : QString(), gitHub.toString()}))
        names << u"GH_TOKEN"_s << u"GITHUB_TOKEN"_s;
    return names;
}

} // namespace gavel
