// SPDX-License-Identifier: MIT
#pragma once

#include "agents/api/turn.h"
#include "agents/provider.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace gavel {

/// All that one request is made from.
struct Conversation {
    const ProviderSettings &settings;
    const ModelRequest &request;
    QList<ToolDefinition> tools;
    QJsonArray history; ///< the messages after the question, which are only ever appended to

    /// The server is given the schema to enforce.
    [[nodiscard]] bool sendsSchema() const
    {
        return settings.jsonMode == JsonMode::Schema && !request.schema.isEmpty();
    }
};

/// How one family of servers words a conversation.
class Dialect {
public:
    virtual ~Dialect() = default;

    [[nodiscard]] virtual QByteArray body(const Conversation &conversation) const = 0;
    [[nodiscard]] virtual std::unique_ptr<TurnReader> reader() const = 0;
    /// The messages that answer these calls, with a result for each.
    [[nodiscard]] virtual QJsonArray answers(const QList<ToolCall> &calls, const QList<ToolResult> &results) const = 0;
};

[[nodiscard]] std::unique_ptr<Dialect> anthropicDialect();
[[nodiscard]] std::unique_ptr<Dialect> openAiDialect();

[[nodiscard]] inline QByteArray compact(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

/// A JSON object's text with one more member, whose value is given as text. QJsonObject would sort a schema's
/// fields, and models answer in their order.
[[nodiscard]] inline QByteArray withRawMember(const QByteArray &object, const QByteArray &name, const QByteArray &value)
{
    return object.chopped(1) + (object == "{}" ? "\"" : ",\"") + name + "\":" + value + '}';
}

} // namespace gavel
