// SPDX-License-Identifier: MIT
#include "forge/refusals.h"

#include "model/tr.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonObject>

namespace gavel::forge {

namespace {

/// By the forge's clock where it tells the time, since this machine's may be off.
qint64 secondsUntil(qint64 epochSeconds, const HttpResponse &response)
{
    const QDateTime now = readHttpDate(response.headers.value("date"));
    return epochSeconds - (now.isValid() ? now.toSecsSinceEpoch() : QDateTime::currentSecsSinceEpoch());
}

void gather(const QJsonValue &value, QStringList &texts)
{
    const QJsonObject object = value.toObject();
    if (value.isString())
        texts.append(value.toString());
    for (const auto item : value.toArray())
        gather(item, texts);
    if (object.contains(u"message"))
        return gather(object[u"message"], texts);
    for (auto member = object.begin(); member != object.end(); ++member) {
        QStringList parts;
        gather(member.value(), parts);
        texts.append(member.key() + u' ' + parts.join(u", "));
    }
}

Error silenceOf(const ForgeHost &host, const HttpResponse &response)
{
    switch (response.ending) {
    case HttpEnding::Cancelled: return {Tr::tr("Cancelled while waiting for %1.").arg(host.name())};
    case HttpEnding::TimedOut: return {Tr::tr("%1 did not answer in time.").arg(host.name()), Tr::tr("Try again.")};
    case HttpEnding::TooLarge: return {Tr::tr("An answer from %1 is too large to read.").arg(host.name())};
    case HttpEnding::Untrusted:
        return {Tr::tr("The certificate of %1 is not trusted: %2.").arg(host.name(), response.cause),
                Tr::tr("Add its authority to the system's certificates.")};
    case HttpEnding::Invalid:
    case HttpEnding::Broken:
    case HttpEnding::Completed: break;
    }
    return {Tr::tr("The connection to %1 failed: %2.").arg(host.name(), response.cause),
            Tr::tr("Check the address and the network.")};
}

QString remedyFor(const ForgeHost &host, int status, const QString &complaint, Attempt attempt)
{
    const bool isAboutAccess = status == 401 || status == 403 || status == 404;
    if (isAboutAccess && !attempt.hadToken)
        return Tr::tr("Check the address. A private project needs a token, and Gavel has none for this host.");
    if (status == 401)
        return Tr::tr("The token is wrong or has expired. Give Gavel a new one.");
    if (isAboutAccess && !attempt.wrote)
        return Tr::tr("Check the address, and that the token may read this project.");
    if (isAboutAccess) {
        return host.kind == ForgeKind::GitHub
                   ? Tr::tr("The token needs write access to pull requests, and for a status to commit statuses.")
                   : Tr::tr("The token needs the scope api, and for a status the role Developer.");
    }
    if (complaint.contains(u"pending review"))
        return Tr::tr("Submit or discard your pending review on the pull request's page.");
    if (attempt.wrote && complaint.contains(u"line", Qt::CaseInsensitive))
        return Tr::tr("Publish without comments on lines, which puts the findings into the review's text.");
    return status >= 500 ? Tr::tr("Try again later.") : QString();
}

} // namespace

std::optional<qint64> rateLimitOf(const HttpResponse &response)
{
    constexpr qint64 usualWait = 60;
    constexpr qint64 year = qint64{365} * 24 * 3600;
    const HttpHeaders &headers = response.headers;
    if (response.status != 403 && response.status != 429)
        return std::nullopt;
    bool isNumber = false;
    if (const qint64 seconds = headers.value("retry-after").toLongLong(&isNumber); isNumber)
        return std::clamp<qint64>(seconds, 0, year);
    for (const QByteArray &prefix : {QByteArray("x-ratelimit-"), QByteArray("ratelimit-")}) {
        const qint64 reset = headers.value(prefix + "reset").toLongLong();
        if (headers.value(prefix + "remaining") == "0" && reset > 0)
            return std::clamp<qint64>(secondsUntil(reset, response), 0, year) + 1;
    }
    const bool saysSo = response.status == 429 || response.body.toLower().contains("rate limit");
    return saysSo ? std::optional(usualWait) : std::nullopt;
}

QString complaintIn(const QJsonValue &json)
{
    QStringList texts;
    for (const char16_t *name : {u"message", u"error", u"error_description", u"errors"})
        gather(json[QStringView(name)], texts);
    return texts.join(u"; ").simplified();
}

Error refusalOf(const ForgeHost &host, const HttpResponse &response, const QString &complaint, Attempt attempt)
{
    if (response.ending != HttpEnding::Completed)
        return silenceOf(host, response);
    const QString status = QString::number(response.status);
    return {complaint.isEmpty() ? Tr::tr("%1 answered with the status %2.").arg(host.name(), status)
                                : Tr::tr("%1 answered with the status %2: “%3”.").arg(host.name(), status, complaint),
            remedyFor(host, response.status, complaint, attempt)};
}

Error noSuchRequest(const PullRequestAddress &address, bool hadToken)
{
    return {Tr::tr("%1 was not found (status 404).").arg(address.url()),
            hadToken ? Tr::tr("Check the number and the project, and that the token may read it.")
                     : Tr::tr("Check the address. A private project needs a token, and Gavel has none for this host.")};
}

Error notAForge(const ForgeHost &host)
{
    return {Tr::tr("%1 did not answer as %2 does.").arg(host.name(), host.product()),
            Tr::tr("Check the host's address and kind, and that no sign-in page stands before it.")};
}

} // namespace gavel::forge
