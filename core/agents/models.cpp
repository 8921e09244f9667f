// SPDX-License-Identifier: MIT
#include "agents/models.h"

#include "agents/api/endpoint.h"
#include "agents/api/failure.h"
#include "agents/redact.h"
#include "model/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QUrlQuery>

using namespace Qt::StringLiterals;

namespace gavel {

namespace {

constexpr int maxPages = 100;
constexpr int longestWaitSeconds = 60;

Result<QJsonObject> fetchPage(const HttpRequest &request, const ProviderSettings &settings, const QString &key,
                              const Job &job)
{
    HttpResponse response;
    const auto attempt = [&] {
        response = sendHttp(request, job);
        return failureOf(response, settings, key);
    };
    if (const auto failure = withRetries(attempt, request.deadline, job))
        return tl::unexpected(failure->error);
    QJsonObject page = QJsonDocument::fromJson(response.body).object();
    if (const auto error = errorIn(page))
        return tl::unexpected(failureOf(*error, settings, key).error);
    // Ollama's list is null until a model is pulled.
    if (const QJsonValue models = page.value("data"_L1); !models.isArray() && !models.isNull()) {
        return fail(Tr::tr("%1 sent something other than a list of models: %2.")
                        .arg(destinationOf(settings), quoted(QString::fromUtf8(response.body), key)),
                    Tr::tr("Check the provider's address, which usually ends in /v1, or type the model's name."));
    }
    return page;
}

} // namespace

Result<QStringList> listApiModels(const ProviderSettings &settings, const QString &key, const Job &job)
{
    ProviderSettings hurried = settings;
    if (hurried.timeoutSeconds <= 0 || hurried.timeoutSeconds > longestWaitSeconds)
        hurried.timeoutSeconds = longestWaitSeconds;
    HttpRequest request = requestFor(Resource::Models, settings, key);
    request.deadline.setRemainingTime(std::chrono::seconds(hurried.timeoutSeconds));
    const QUrlQuery firstQuery(request.url);

    QStringList ids;
    for (int pages = 0; pages < maxPages; ++pages) {
        GAVEL_LET(const QJsonObject page, fetchPage(request, hurried, key, job));
        const qsizetype known = ids.size();
        for (const QJsonValue model : page["data"_L1].toArray()) {
            const QString id = withoutKey(model["id"_L1].toString(), key);
            if (!id.isEmpty() && !ids.contains(id))
                ids.append(id);
        }
        if (!page["has_more"_L1].toBool() || ids.size() == known)
            return ids;
        QUrlQuery query = firstQuery;
        query.addQueryItem(u"after_id"_s,
                           QString::fromLatin1(QUrl::toPercentEncoding(page["last_id"_L1].toString(ids.last()))));
        request.url.setQuery(query);
    }
    return fail(Tr::tr("The list of models from %1 does not end.").arg(destinationOf(settings)),
                Tr::tr("Type the model's name instead."));
}

} // namespace gavel
