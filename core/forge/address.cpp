// SPDX-License-Identifier: MIT
#include "forge/address.h"

#include "model/tr.h"
#include "system/http.h"

#include <QRegularExpression>

namespace gavel {

namespace {

QString originOf(const QUrl &url)
{
    QUrl origin;
    origin.setScheme(url.scheme());
    origin.setHost(url.host() == u"www.github.com" ? u"github.com"_s : url.host());
    if (url.port() != (url.scheme() == u"https" ? 443 : 80))
        origin.setPort(url.port());
    return origin.toString(QUrl::FullyEncoded);
}

/// It goes into the paths of requests, so it must not be able to leave its place there.
bool isProjectPath(const QString &path, ForgeKind kind)
{
    static const QRegularExpression names(uR"(\A(?!.*(?:\A|/)\.\.?(?:/|\z))[\w.-]+(?:/[\w.-]+)+\z)"_s);
    return path.contains(names) && (kind == ForgeKind::GitLab || path.count(u'/') == 1);
}

/// git also takes "user@host:path" for ssh.
QUrl urlOfRemote(const QString &remoteUrl)
{
    static const QRegularExpression brief(uR"(\A((?:[^/@]+@)?[^/:@]+):(?!//)/?(.+)\z)"_s);
    const QRegularExpressionMatch match = brief.match(remoteUrl);
    QUrl url(match.hasMatch() ? u"ssh://%1/%2"_s.arg(match.captured(1), match.captured(2)) : remoteUrl);
    if (url.host() == u"ssh.github.com" || url.host() == u"altssh.gitlab.com")
        url.setHost(url.host().section(u'.', 1));
    return url;
}

} // namespace

Result<QString> hostAddress(const QString &text)
{
    const QString given = text.trimmed();
    const QUrl url(given.contains(u"://") ? given : u"https://"_s + given, QUrl::StrictMode);
    // No message repeats the text, since a token is easily pasted into it.
    if (!isWebAddress(url) || url.hasQuery() || url.hasFragment())
        return fail(Tr::tr("That is not the address of a forge."),
                    Tr::tr("Give its front page, such as https://git.example.com."));
    if (!url.userInfo().isEmpty())
        return fail(Tr::tr("An address cannot hold a user name or password."), Tr::tr("Store a token for it instead."));
    return originOf(url)
           + url.adjusted(QUrl::StripTrailingSlash)
                 .path(QUrl::FullyEncoded)
                 .toLower()
                 .remove(QRegularExpression(u"/$"_s));
}

QUrl apiOf(const ForgeHost &host)
{
    if (host.kind == ForgeKind::GitLab)
        return {host.url + u"/api/v4"_s};
    const bool isCloud = host.name() == u"github.com" || host.name().endsWith(u".ghe.com");
    return {isCloud ? u"https://api."_s + host.name() : host.url + u"/api/v3"_s};
}

Result<PullRequestAddress> readPullRequestUrl(const QString &text, const QList<ForgeHost> &known)
{
    static const QRegularExpression page(uR"(\A(/.+?/.+?)/(pull|(?:-/)?merge_requests)/([1-9]\d{0,8})(?:[/.]|\z))"_s);
    const QString given = text.trimmed();
    const QUrl url(given.contains(u"://") ? given : u"https://"_s + given);
    const QRegularExpressionMatch match = page.match(url.path());
    const auto refusal = fail(Tr::tr("That is neither the address nor the number of a pull or merge request."),
                              Tr::tr("Give its number, or its page, such as https://github.com/owner/name/pull/12."));
    if (!isWebAddress(url) || !match.hasMatch())
        return refusal;

    const ForgeKind kind = match.capturedView(2) == u"pull" ? ForgeKind::GitHub : ForgeKind::GitLab;
    const QString projectUrl = originOf(url) + match.captured(1);
    std::optional<ForgeHost> found;
    for (const ForgeHost &candidate : known) {
        if (projectUrl.startsWith(candidate.url + u'/', Qt::CaseInsensitive)
            && (!found || candidate.url.size() > found->url.size()))
            found = candidate;
    }
    const ForgeHost host = found.value_or(ForgeHost{.url = originOf(url), .kind = kind});
    const QString path = projectUrl.sliced(host.url.size() + 1);
    if (host.kind != kind)
        return fail(
            Tr::tr("%1 is set up as %2, and that address is not one of its kind.").arg(host.name(), host.product()),
            Tr::tr("Check the address, or add the host again."));
    if (!isProjectPath(path, kind))
        return refusal;
    return PullRequestAddress{{host, path}, match.capturedView(3).toInt()};
}

std::optional<ForgeProject> projectOfRemote(const QString &remoteUrl, const ForgeHost &host)
{
    static const QRegularExpression ends(uR"(\A/|(?:\.git)?/*\z)"_s);
    const QUrl url = urlOfRemote(remoteUrl);
    QString path = url.path();
    if (isWebAddress(url)) {
        const QString whole = originOf(url) + path;
        if (!whole.startsWith(host.url + u'/', Qt::CaseInsensitive))
            return std::nullopt;
        path = whole.sliced(host.url.size());
    } else if (url.host() != QUrl(host.url).host()) {
        return std::nullopt;
    }
    path.remove(ends);
    return isProjectPath(path, host.kind) ? std::optional(ForgeProject{host, path}) : std::nullopt;
}

QString hostOfRemote(const QString &remoteUrl)
{
    const QUrl url = urlOfRemote(remoteUrl);
    if (url.host().isEmpty())
        return {};
    return isWebAddress(url) ? originOf(url) : u"https://"_s + url.host();
}

} // namespace gavel
