// SPDX-License-Identifier: MIT
#include "agents/api/dialect.h"
#include "agents/prompt.h"

#include <QUuid>

using namespace Qt::StringLiterals;

namespace gavel {

namespace {

TurnEnd stopOf(const Turn &turn)
{
    if (!turn.refusal.isEmpty() || turn.stopReason == "content_filter"_L1)
        return TurnEnd::Refused;
    if (turn.stopReason == "length"_L1)
        return TurnEnd::OutputLimit;
    if (turn.stopReason == "tool_calls"_L1)
        return TurnEnd::ToolUse;
    // Some servers say "stop" after tool calls too.
    if (turn.stopReason == "stop"_L1)
        return turn.calls.isEmpty() ? TurnEnd::Done : TurnEnd::ToolUse;
    return TurnEnd::Unknown;
}

class CompletionReader : public TurnReader {
public:
    void readEvent(const ServerEvent &event) override
    {
        if (!event.name.isEmpty() && event.name != "message" && event.name != "error")
            return;
        const QJsonDocument chunk = QJsonDocument::fromJson(event.data);
        if (event.data == "[DONE]")
            terminate();
        else if (event.name == "error")
            m_turn.error =
                errorIn(chunk.object()).value_or(ServerError{.status = 500, .message = QString::fromUtf8(event.data)});
        else if (chunk.isObject())
            readChunk(chunk.object(), "delta"_L1);
        else
            m_turn.garbled = true;
    }

    void readWhole(const QJsonObject &body) override
    {
        readChunk(body, "message"_L1);
        if (m_turn.begun)
            terminate();
    }

    [[nodiscard]] QJsonObject message() const override
    {
        QJsonArray calls;
        for (const ToolCall &call : m_turn.calls) {
            // Servers parse the history's arguments, and would reject the whole request over broken ones.
            const bool isSound = QJsonDocument::fromJson(call.arguments).isObject();
            const QJsonObject function{{u"name"_s, call.name},
                                       {u"arguments"_s, isSound ? QString::fromUtf8(call.arguments) : u"{}"_s}};
            calls.append(QJsonObject{{u"id"_s, call.id}, {u"type"_s, u"function"_s}, {u"function"_s, function}});
        }
        return {{u"role"_s, u"assistant"_s}, {u"content"_s, m_turn.text}, {u"tool_calls"_s, calls}};
    }

private:
    void readChunk(const QJsonObject &chunk, QLatin1StringView contentField)
    {
        readUsage(chunk["usage"_L1].toObject());
        const QJsonObject choice = chunk["choices"_L1][0].toObject();
        const QJsonObject content = choice[contentField].toObject();
        m_turn.begun |= !content.isEmpty();
        m_turn.text += content["content"_L1].toString();
        m_turn.refusal += content["refusal"_L1].toString();
        for (const auto field : {"content"_L1, "refusal"_L1, "reasoning"_L1, "reasoning_content"_L1})
            m_turn.generatedBytes += content[field].toString().toUtf8().size();
        for (const QJsonValue fragment : content["tool_calls"_L1].toArray())
            readCall(fragment.toObject());
        if (const QString reason = choice["finish_reason"_L1].toString(); !reason.isEmpty())
            m_turn.stopReason = reason;

        m_turn.error = errorIn(choice.contains("error"_L1) ? choice : chunk);
        if (!m_turn.error && m_turn.stopReason == "error"_L1)
            m_turn.error = ServerError{.status = 500};
    }

    /// Fragments join by index. Some servers give every call the same index or none, so a new id starts a call too.
    void readCall(const QJsonObject &fragment)
    {
        const int index = fragment["index"_L1].toInt();
        const QString id = fragment["id"_L1].toString();
        if (!m_callAt.contains(index) || (!id.isEmpty() && id != m_turn.calls[m_callAt[index]].id)) {
            m_callAt.insert(index, m_turn.calls.size());
            m_turn.calls.append({.id = id.isEmpty() ? QUuid::createUuid().toString(QUuid::Id128) : id});
        }
        ToolCall &call = m_turn.calls[m_callAt[index]];
        const QJsonValue function = fragment["function"_L1];
        if (call.name.isEmpty())
            call.name = function["name"_L1].toString();
        const QJsonValue arguments = function["arguments"_L1];
        const QByteArray addition =
            arguments.isObject() ? compact(arguments.toObject()) : arguments.toString().toUtf8();
        call.arguments += addition;
        m_turn.generatedBytes += addition.size();
    }

    void readUsage(const QJsonObject &figures)
    {
        if (figures.isEmpty())
            return;
        const int input = std::max(figures["prompt_tokens"_L1].toInt(), 0);
        m_turn.reported = {.input = input,
                           .cacheRead =
                               std::clamp(figures["prompt_tokens_details"_L1]["cached_tokens"_L1].toInt(), 0, input),
                           .output = std::max(figures["completion_tokens"_L1].toInt(), 0)};
        m_turn.outputIsFinal = m_turn.reported.output > 0;
    }

    void terminate()
    {
        m_turn.terminated = true;
        m_turn.stop = stopOf(m_turn);
    }

    QMap<int, qsizetype> m_callAt;
};

/// The question is one message, since some chat templates insist that roles alternate. It always spells the schema
/// out, since local servers enforce one without showing it to the model.
QJsonArray openAiMessagesOf(const Conversation &conversation)
{
    const ModelRequest &request = conversation.request;
    QJsonArray messages = conversation.history;
    messages.prepend(
        QJsonObject{{u"role"_s, u"user"_s},
                    {u"content"_s, paragraphs({request.material, request.task, schemaDemand(request.schema)})}});
    if (!request.instructions.isEmpty())
        messages.prepend(QJsonObject{{u"role"_s, u"system"_s}, {u"content"_s, request.instructions}});
    return messages;
}

class OpenAi : public Dialect {
public:
    [[nodiscard]] QByteArray body(const Conversation &conversation) const override
    {
        const ProviderSettings &settings = conversation.settings;
        QJsonObject body{{u"model"_s, settings.model},
                         {wireName(settings.tokenLimitField), settings.maxOutputTokens},
                         {u"stream"_s, true},
                         {u"stream_options"_s, QJsonObject{{u"include_usage"_s, true}}},
                         {u"messages"_s, openAiMessagesOf(conversation)}};
        if (!settings.effort.isEmpty())
            body.insert("reasoning_effort"_L1, settings.effort);

        QJsonArray tools;
        for (const ToolDefinition &tool : conversation.tools) {
            QJsonObject function{
                {u"name"_s, tool.name}, {u"description"_s, tool.description}, {u"parameters"_s, tool.parameters}};
            if (settings.jsonMode == JsonMode::Schema)
                function.insert("strict"_L1, true);
            tools.append(QJsonObject{{u"type"_s, u"function"_s}, {u"function"_s, function}});
        }
        if (!tools.isEmpty())
            body.insert("tools"_L1, tools);

        const QByteArray &schema = conversation.request.schema;
        if (settings.jsonMode == JsonMode::Object && !schema.isEmpty())
            body.insert("response_format"_L1, QJsonObject{{u"type"_s, u"json_object"_s}});
        if (!conversation.sendsSchema())
            return compact(body);
        const QByteArray named = withRawMember(R"({"name":"answer","strict":true})", "schema", schema);
        return withRawMember(compact(body), "response_format",
                             withRawMember(R"({"type":"json_schema"})", "json_schema", named));
    }

    [[nodiscard]] std::unique_ptr<TurnReader> reader() const override { return std::make_unique<CompletionReader>(); }

    [[nodiscard]] QJsonArray answers(const QList<ToolCall> &calls, const QList<ToolResult> &results) const override
    {
        QJsonArray messages;
        for (qsizetype index = 0; index < calls.size(); ++index) {
            messages.append(QJsonObject{
                {u"role"_s, u"tool"_s}, {u"tool_call_id"_s, calls[index].id}, {u"content"_s, results[index].text}});
        }
        return messages;
    }
};

} // namespace

std::unique_ptr<Dialect> openAiDialect()
{
    return std::make_unique<OpenAi>();
}

} // namespace gavel
