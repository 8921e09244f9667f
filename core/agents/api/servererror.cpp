// SPDX-License-Identifier: MIT
#include "agents/api/servererror.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>

#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace gavel {

namespace {

int statusMeant(const QJsonObject &error)
{
    static const QMap<QString, int> byType{
        {u"invalid_request_error"_s, 400}, {u"exceed_context_size_error"_s, 400}, {u"authentication_error"_s, 401},
        {u"billing_error"_s, 402},         {u"permission_error"_s, 403},          {u"not_found_error"_s, 404},
        {u"request_too_large"_s, 413},     {u"rate_limit_error"_s, 429},          {u"overloaded_error"_s, 529}};
    const int code = error["code"_L1].toInt();
    return code >= 400 && code < 600 ? code : byType.value(error["type"_L1].toString(), 500);
}

std::optional<double> millisecondsAsked(const HttpHeaders &headers)
{
    bool isNumber = false;
    if (const double milliseconds = headers.value("retry-after-ms").toDouble(&isNumber); isNumber)
        return milliseconds;
    if (const double seconds = headers.value("retry-after").toDouble(&isNumber); isNumber)
        return seconds * 1000;
    if (const QDateTime date = readHttpDate(headers.value("retry-after")); date.isValid())
        return static_cast<double>(QDateTime::currentDateTimeUtc().msecsTo(date));
    return std::nullopt;
}

} // namespace

bool ServerError::isOutOfCredit() const
{
    return status == 402 || codes.contains("insufficient_quota"_L1);
}

bool ServerError::isContextOverflow() const
{
    return status == 413 || codes.contains("context_length_exceeded"_L1)
           || codes.contains("exceed_context_size_error"_L1);
}

bool ServerError::mayPass() const
{
    return (status == 408 || status == 409 || status == 429 || status >= 500) && !isOutOfCredit()
           && !isContextOverflow();
}

std::optional<ServerError> errorIn(const QJsonObject &object)
{
    const QJsonValue value = object["object"_L1] == "error"_L1 ? QJsonValue(object) : object["error"_L1];
    if (!value.isObject() && value.toString().isEmpty())
        return std::nullopt;
    const QJsonObject error = value.toObject();
    return ServerError{.status = statusMeant(error),
                       .codes = {error["type"_L1].toString(), error["code"_L1].toString()},
                       .message = error["message"_L1].toString(value.toString())};
}

ServerError errorOf(const HttpResponse &response)
{
    const QJsonDocument body = QJsonDocument::fromJson(response.body);
    ServerError error = errorIn(body.isArray() ? body.array().at(0).toObject() : body.object())
                            .value_or(ServerError{.message = QString::fromUtf8(response.body)});
    error.status = response.status;
    return error;
}

std::chrono::milliseconds retryDelay(const HttpHeaders &headers, int earlierRetries)
{
    constexpr double longest = 366.0 * 24 * 3600 * 1000;
    if (const auto asked = millisecondsAsked(headers); asked && std::isfinite(*asked))
        return std::chrono::milliseconds(std::llround(std::clamp(*asked, 0.0, longest)));
    const double backOff = std::min(500 * std::exp2(earlierRetries), 8000.0);
    return std::chrono::milliseconds(std::llround(backOff * (1 - QRandomGenerator::global()->bounded(0.25))));
}

} // namespace gavel
