// SPDX-License-Identifier: MIT
#include "forge/client.h"

#include "forge/address.h"
#include "forge/refusals.h"
#include "model/tr.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>
#include <QThread>
#include <QUrlQuery>

namespace gavel::forge {

using namespace std::chrono_literals;

namespace {

constexpr auto timeout = 90s;
constexpr qint64 longestWaitSeconds = 120;
constexpr int mostAttempts = 6;
constexpr int mostFailures = 3;

bool isRedirect(int status, bool writes)
{
    return status == 307 || status == 308 || (!writes && (status == 301 || status == 302));
}

bool mayPass(const HttpResponse &response)
{
    return response.status >= 500 || (response.ending == HttpEnding::Broken && response.status != 0);
}

QJsonValue jsonOf(const QByteArray &body)
{
    const QJsonDocument document = QJsonDocument::fromJson(body);
    if (document.isArray())
        return document.array();
    return document.isObject() ? QJsonValue(document.object()) : QJsonValue();
}

QUrl withItem(QUrl url, const QString &name, const QString &value)
{
    QUrlQuery query(url);
    query.removeAllQueryItems(name);
    query.addQueryItem(name, value);
    url.setQuery(query);
    return url;
}

} // namespace

Client::Client(ForgeHost host, QString token, Job job)
    : m_host(std::move(host)), m_token(std::move(token)), m_job(std::move(job))
{
}

Result<QJsonValue> Client::get(const QString &path)
{
    return send(requestFor(urlOf(path))).map([](const Answer &answer) { return answer.json; });
}

Result<QList<QJsonObject>> Client::list(const QString &path)
{
    constexpr qsizetype mostPages = 1000;
    QList<QJsonObject> items;
    QSet<QUrl> seen;
    for (QUrl page = withItem(urlOf(path), u"per_page"_s, u"100"_s); !page.isEmpty();) {
        if (seen.contains(page) || seen.size() == mostPages)
            return fail(Tr::tr("A list from %1 has no last page.").arg(m_host.name()));
        seen.insert(page);
        GAVEL_LET(const Answer answer, send(requestFor(page)));
        if (!answer.json.isArray())
            return tl::unexpected(notAForge(m_host));
        items += objectsOf(answer.json);
        GAVEL_LET(page, pageAfter(page, answer.headers));
    }
    return items;
}

Result<void> Client::post(const QString &path, const QJsonObject &body)
{
    HttpRequest request = postFor(urlOf(path), body);
    request.onlyOnce = true;
    GAVEL_TRY(send(request));
    return {};
}

Result<QJsonValue> Client::query(const QString &text, const QJsonObject &variables)
{
    const HttpRequest request =
        postFor(apiOf(m_host).resolved(QUrl(u"graphql"_s)), {{u"query"_s, text}, {u"variables"_s, variables}});
    GAVEL_LET(const Answer answer, send(request));
    if (!answer.json[u"errors"].toArray().isEmpty())
        return fail(Tr::tr("%1 refused a query: %2").arg(m_host.name(), withoutToken(complaintIn(answer.json))));
    return answer.json[u"data"];
}

QUrl Client::urlOf(const QString &path) const
{
    return {apiOf(m_host).toString(QUrl::FullyEncoded) + path};
}

HttpRequest Client::requestFor(const QUrl &url) const
{
    HttpRequest request{.url = url};
    if (m_host.kind == ForgeKind::GitHub)
        request.headers = {{"Accept", "application/vnd.github+json"}, {"X-GitHub-Api-Version", "2022-11-28"}};
    if (hasToken() && m_host.kind == ForgeKind::GitHub)
        request.headers.insert("Authorization", "Bearer " + m_token.toLatin1());
    else if (hasToken())
        request.headers.insert("PRIVATE-TOKEN", m_token.toLatin1());
    return request;
}

HttpRequest Client::postFor(const QUrl &url, const QJsonObject &body) const
{
    HttpRequest request = requestFor(url);
    request.method = "POST";
    request.headers.insert("Content-Type", "application/json");
    request.body = QJsonDocument(body).toJson(QJsonDocument::Compact);
    return request;
}

Result<Answer> Client::send(HttpRequest request)
{
    for (int attempt = 1, failures = 0;; ++attempt) {
        m_lastStatus = 0;
        request.deadline = QDeadlineTimer(timeout);
        const HttpResponse response = sendHttp(request, m_job);
        const bool mayRepeat = attempt < mostAttempts;
        if (const auto seconds = rateLimitOf(response)) {
            GAVEL_TRY(sitOut(*seconds, mayRepeat));
        } else if (mayRepeat && isRedirect(response.status, request.method != "GET")) {
            GAVEL_LET(request.url, ownAddress(request.url, response.headers.value("location")));
        } else if (mayRepeat && !request.onlyOnce && mayPass(response) && ++failures < mostFailures) {
            QThread::msleep(200UL * failures);
        } else {
            m_lastStatus = response.status;
            if (!response.succeeded())
                return tl::unexpected(explained(request, response));
            const QJsonValue json = jsonOf(response.body);
            if (json.isNull())
                return tl::unexpected(notAForge(m_host));
            return Answer{response.headers, json};
        }
    }
}

Result<QUrl> Client::ownAddress(const QUrl &from, const QByteArray &target) const
{
    QUrl url = from.resolved(QUrl::fromEncoded(target));
    const auto originOf = [](const QUrl &one) {
        return std::tuple(one.scheme(), one.host(), one.port(one.scheme() == u"https" ? 443 : 80));
    };
    if (originOf(url) != originOf(from) || !url.userInfo().isEmpty()) {
        const QString elsewhere = url.adjusted(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery).toString();
        return fail(
            Tr::tr("%1 points to %2, where Gavel does not follow it.").arg(m_host.name(), withoutToken(elsewhere)),
            Tr::tr("If the forge has moved, use its new address."));
    }
    return url;
}

Result<QUrl> Client::pageAfter(const QUrl &page, const HttpHeaders &headers) const
{
    // GitLab's own links are wrong behind some proxies, and its page numbers never are.
    if (const int number = headers.value("x-next-page").toInt(); number > 0)
        return withItem(page, u"page"_s, QString::number(number));
    static const QRegularExpression next(uR"(<([^>]+)>\s*;\s*rel="next")"_s);
    const QString link = next.match(QString::fromLatin1(headers.value("link"))).captured(1);
    return link.isEmpty() ? QUrl() : ownAddress(page, link.toLatin1());
}

Result<void> Client::sitOut(qint64 seconds, bool mayWait) const
{
    if (!mayWait || seconds > longestWaitSeconds) {
        const QString until = QDateTime::currentDateTime().addSecs(seconds + 59).toString(u"yyyy-MM-dd HH:mm t");
        return fail(Tr::tr("%1 takes no more requests until %2.").arg(m_host.name(), until),
                    hasToken() ? Tr::tr("Try again then.")
                               : Tr::tr("Try again then. With a token its limit is higher."));
    }
    m_job.report(
        Tr::tr("Waiting %n second(s) for the rate limit of %1", nullptr, static_cast<int>(seconds)).arg(m_host.name()));
    m_job.pause(std::chrono::seconds(seconds));
    if (m_job.isCancelled())
        return fail(Tr::tr("Cancelled while waiting for the rate limit of %1.").arg(m_host.name()));
    return {};
}

Error Client::explained(const HttpRequest &request, const HttpResponse &response) const
{
    return refusalOf(m_host, response, withoutToken(complaintIn(jsonOf(response.body))),
                     {.hadToken = hasToken(), .wrote = request.onlyOnce});
}

QString Client::withoutToken(QString text) const
{
    constexpr qsizetype longest = 400;
    return (hasToken() ? text.replace(m_token, u"…"_s) : text).left(longest);
}

QList<QJsonObject> objectsOf(const QJsonValue &array)
{
    QList<QJsonObject> objects;
    for (const auto item : array.toArray())
        objects.append(item.toObject());
    return objects;
}

QString idOf(const QJsonValue &value)
{
    return value.isDouble() ? QString::number(value.toInteger()) : value.toString();
}

ObjectId commitOf(const QJsonValue &value)
{
    return isWholeObjectId(value.toString()) ? ObjectId{value.toString()} : ObjectId();
}

} // namespace gavel::forge
