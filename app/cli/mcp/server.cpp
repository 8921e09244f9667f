// SPDX-License-Identifier: MIT
#include "server.h"

#include "model/tr.h"

#include <QJsonDocument>

#include <algorithm>
#include <array>

namespace gavel::cli::mcp {
namespace {

/// Newest first. What they added for tools, older clients pass over.
constexpr std::array<QStringView, 4> versions{u"2025-11-25", u"2025-06-18", u"2025-03-26", u"2024-11-05"};

enum class Fault { Parse = -32700, InvalidRequest = -32600, MethodNotFound = -32601, InvalidParameters = -32602 };

QJsonObject failure(Fault fault, const QString &message)
{
    return {{u"error"_s, QJsonObject{{u"code"_s, static_cast<int>(fault)}, {u"message"_s, message}}}};
}

QJsonObject success(const QJsonObject &result)
{
    return {{u"result"_s, result}};
}

QJsonObject addressed(QJsonObject reply, const QJsonValue &id = QJsonValue::Null)
{
    reply.insert(u"jsonrpc", u"2.0"_s);
    reply.insert(u"id", id);
    return reply;
}

template <class Json>
QByteArray lineOf(const Json &json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

QJsonArray textContent(const QString &text)
{
    return {QJsonObject{{u"type"_s, u"text"_s}, {u"text"_s, text}}};
}

} // namespace

QByteArray Server::answer(const QByteArray &line)
{
    if (line.trimmed().isEmpty())
        return {};
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(line, &error);
    if (document.isNull())
        return lineOf(addressed(failure(Fault::Parse, u"The line is no JSON message: %1."_s.arg(error.errorString()))));
    if (document.isObject()) {
        const std::optional<QJsonObject> reply = answerMessage(document.object());
        return reply ? lineOf(*reply) : QByteArray();
    }
    if (document.array().isEmpty())
        return lineOf(addressed(failure(Fault::InvalidRequest, u"The batch is empty."_s)));
    QJsonArray replies;
    for (const QJsonValue message : document.array()) {
        if (const std::optional<QJsonObject> reply = answerMessage(message))
            replies.append(*reply);
    }
    return replies.isEmpty() ? QByteArray() : lineOf(replies);
}

QByteArray Server::answerOverlong()
{
    return lineOf(addressed(failure(Fault::InvalidRequest, u"The line is too long."_s)));
}

std::optional<QJsonObject> Server::answerMessage(const QJsonValue &message)
{
    const QJsonValue id = message[u"id"];
    const QJsonValue method = message[u"method"];
    const bool hasId = id.isString() || id.isDouble();
    const bool isResponse =
        method.isUndefined() && !(message[u"result"].isUndefined() && message[u"error"].isUndefined());
    // No notification asks anything of a server that finishes each request before it reads the next.
    if (isResponse || (method.isString() && id.isUndefined()))
        return std::nullopt;
    if (!hasId || !method.isString() || message[u"jsonrpc"].toString() != u"2.0")
        return addressed(failure(Fault::InvalidRequest, u"A request needs \"jsonrpc\": \"2.0\", an id and a method."_s),
                         hasId ? id : QJsonValue());
    const QJsonValue parameters = message[u"params"];
    if (!parameters.isObject() && !parameters.isUndefined() && !parameters.isNull())
        return addressed(failure(Fault::InvalidParameters, u"The params must be an object."_s), id);
    return addressed(dispatch(method.toString(), parameters.toObject()), id);
}

QJsonObject Server::dispatch(const QString &method, const QJsonObject &parameters)
{
    if (method == u"ping")
        return success({});
    if (method == u"initialize")
        return initialize(parameters);
    if (method != u"tools/list" && method != u"tools/call")
        return failure(Fault::MethodNotFound, u"There is no method \"%1\"."_s.arg(method));
    if (!m_client)
        return failure(Fault::InvalidRequest, u"Send initialize first."_s);
    return method == u"tools/list" ? success({{u"tools"_s, m_offer.tools}}) : callTool(parameters);
}

QJsonObject Server::initialize(const QJsonObject &parameters)
{
    // A second one could give another name, and with it another agent's reports.
    if (m_client)
        return failure(Fault::InvalidRequest, u"The session is initialized already."_s);
    const QString wanted = parameters[u"protocolVersion"].toString();
    if (wanted.isEmpty())
        return failure(Fault::InvalidParameters, u"initialize needs a protocolVersion."_s);
    m_client = parameters[u"clientInfo"][u"name"].toString();
    const bool isKnown = std::ranges::find(versions, QStringView(wanted)) != versions.end();
    return success({{u"protocolVersion"_s, isKnown ? wanted : versions.front().toString()},
                    {u"capabilities"_s, QJsonObject{{u"tools"_s, QJsonObject()}}},
                    {u"serverInfo"_s, QJsonObject{{u"name"_s, u"gavel"_s},
                                                  {u"title"_s, u"Gavel"_s},
                                                  {u"version"_s, QStringLiteral(GAVEL_VERSION)}}},
                    {u"instructions"_s, m_offer.instructions}});
}

QJsonObject Server::callTool(const QJsonObject &parameters) const
{
    const QString name = parameters[u"name"].toString();
    QStringList names;
    for (const QJsonValue tool : m_offer.tools)
        names.append(tool[u"name"].toString());
    if (!names.contains(name))
        return failure(Fault::InvalidParameters,
                       u"There is no tool \"%1\". The tools are: %2."_s.arg(name, names.join(u", "_s)));
    const QJsonValue arguments = parameters[u"arguments"];
    if (!arguments.isObject() && !arguments.isUndefined() && !arguments.isNull())
        return failure(Fault::InvalidParameters, u"The arguments must be an object."_s);

    // A tool's failure is a result, because only results reach the model.
    const Result<QJsonObject> outcome = m_offer.call(m_offer.tools.at(names.indexOf(name)).toObject(),
                                                     arguments.toObject(), m_client.value_or(QString()));
    if (!outcome)
        return success({{u"content"_s, textContent(outcome.error().text())}, {u"isError"_s, true}});
    return success({{u"content"_s, textContent(QString::fromUtf8(lineOf(*outcome)))},
                    {u"structuredContent"_s, *outcome},
                    {u"isError"_s, false}});
}

} // namespace gavel::cli::mcp
