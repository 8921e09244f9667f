// SPDX-License-Identifier: MIT
#include "agents/api/dialect.h"
#include "agents/prompt.h"

using namespace Qt::StringLiterals;

namespace gavel {

namespace {

TurnEnd stopOf(const QString &reason)
{
    static const QMap<QString, TurnEnd> stops{
        {u"end_turn"_s, TurnEnd::Done},          {u"stop_sequence"_s, TurnEnd::Done},
        {u"tool_use"_s, TurnEnd::ToolUse},       {u"pause_turn"_s, TurnEnd::Paused},
        {u"max_tokens"_s, TurnEnd::OutputLimit}, {u"model_context_window_exceeded"_s, TurnEnd::ContextLimit},
        {u"refusal"_s, TurnEnd::Refused},        {u"schema_enforcement_failed"_s, TurnEnd::SchemaFailed}};
    return stops.value(reason, TurnEnd::Unknown);
}

class MessageReader : public TurnReader {
public:
    void readEvent(const ServerEvent &event) override
    {
        const QJsonDocument document = QJsonDocument::fromJson(event.data);
        if (!document.isObject()) {
            m_turn.garbled |= event.name.isEmpty() || event.name.startsWith("content_block");
            return;
        }
        const QJsonObject data = document.object();
        const QString type = data["type"_L1].toString(QString::fromLatin1(event.name));
        const int index = data["index"_L1].toInt();
        if (auto error = errorIn(data)) {
            m_turn.error = std::move(error);
        } else if (type == "message_start"_L1) {
            m_turn.begun = true;
            readUsage(data["message"_L1]["usage"_L1].toObject());
        } else if (type == "content_block_start"_L1) {
            startBlock(index, data["content_block"_L1].toObject());
        } else if (type == "content_block_delta"_L1) {
            extendBlock(index, data["delta"_L1].toObject());
        } else if (type == "message_delta"_L1) {
            readEnding(data["delta"_L1].toObject(), data["usage"_L1].toObject());
        } else if (type == "message_stop"_L1) {
            terminate();
        }
    }

    void readWhole(const QJsonObject &body) override
    {
        m_turn.error = errorIn(body);
        if (m_turn.error || !body["content"_L1].isArray())
            return;
        for (int index = 0; const QJsonValue block : body["content"_L1].toArray())
            startBlock(index++, block.toObject());
        readEnding(body, body["usage"_L1].toObject());
        terminate();
    }

    [[nodiscard]] QJsonObject message() const override
    {
        QJsonArray content;
        for (const Block &block : m_blocks) {
            const QJsonObject whole = block.whole();
            // The API rejects a text block that is blank, even its own.
            if (whole["type"_L1] != "text"_L1 || !whole["text"_L1].toString().trimmed().isEmpty())
                content.append(whole);
        }
        return {{u"role"_s, u"assistant"_s}, {u"content"_s, content}};
    }

private:
    struct Block {
        QJsonObject start;
        QMap<QString, QString> additions; ///< by field
        QString partialJson;

        [[nodiscard]] QJsonObject whole() const
        {
            QJsonObject block = start;
            for (const auto &[field, addition] : additions.asKeyValueRange())
                block.insert(field, QString(start[field].toString() + addition));
            if (!partialJson.isEmpty())
                block.insert("input"_L1, QJsonDocument::fromJson(partialJson.toUtf8()).object());
            return block;
        }
    };

    void startBlock(int index, const QJsonObject &block)
    {
        m_turn.begun = true;
        m_blocks[index] = {.start = block};
        const QString text = block["text"_L1].toString();
        m_turn.text += text;
        m_turn.generatedBytes += text.toUtf8().size();
    }

    void extendBlock(int index, const QJsonObject &delta)
    {
        Block &block = m_blocks[index];
        for (const QString &field : {u"text"_s, u"thinking"_s, u"signature"_s}) {
            if (delta.contains(field))
                block.additions[field] += delta[field].toString();
        }
        block.partialJson += delta["partial_json"_L1].toString();
        m_turn.text += delta["text"_L1].toString();
        for (const auto field : {"text"_L1, "thinking"_L1, "partial_json"_L1})
            m_turn.generatedBytes += delta[field].toString().toUtf8().size();
    }

    void readEnding(const QJsonObject &ending, const QJsonObject &usage)
    {
        m_turn.stopReason = ending["stop_reason"_L1].toString(m_turn.stopReason);
        m_turn.stop = stopOf(m_turn.stopReason);
        const QJsonValue details = ending["stop_details"_L1];
        m_turn.refusal = details["explanation"_L1].toString(details["category"_L1].toString(m_turn.refusal));
        readUsage(usage);
        m_turn.outputIsFinal |= usage["output_tokens"_L1].toInt() > 0;
    }

    /// Figures are cumulative, and an event may leave any of them out. Anthropic's input excludes the cached part.
    void readUsage(const QJsonObject &figures)
    {
        Usage &usage = m_turn.reported;
        const auto latest = [&](QLatin1StringView field, qint64 known) {
            return std::max<qint64>(figures[field].toInt(), known);
        };
        const qint64 uncached = latest("input_tokens"_L1, usage.input - usage.cacheRead - usage.cacheWrite);
        usage.cacheRead = latest("cache_read_input_tokens"_L1, usage.cacheRead);
        usage.cacheWrite = latest("cache_creation_input_tokens"_L1, usage.cacheWrite);
        usage.input = uncached + usage.cacheRead + usage.cacheWrite;
        usage.output = latest("output_tokens"_L1, usage.output);
    }

    void terminate()
    {
        m_turn.terminated = true;
        for (const Block &block : std::as_const(m_blocks)) {
            const QJsonObject &start = block.start;
            if (start["type"_L1] != "tool_use"_L1)
                continue;
            m_turn.calls.append(
                {start["id"_L1].toString(), start["name"_L1].toString(),
                 block.partialJson.isEmpty() ? compact(start["input"_L1].toObject()) : block.partialJson.toUtf8()});
        }
    }

    QMap<int, Block> m_blocks;
};

/// None for a blank text, which the API rejects.
QJsonArray textBlocks(const QString &text)
{
    return text.trimmed().isEmpty() ? QJsonArray() : QJsonArray{QJsonObject{{u"type"_s, u"text"_s}, {u"text"_s, text}}};
}

/// Everything up to the last of these blocks is to be cached.
QJsonArray cached(QJsonArray blocks)
{
    if (!blocks.isEmpty()) {
        QJsonObject last = blocks.takeAt(blocks.size() - 1).toObject();
        last.insert("cache_control"_L1, QJsonObject{{u"type"_s, u"ephemeral"_s}});
        blocks.append(last);
    }
    return blocks;
}

QJsonArray anthropicMessagesOf(const Conversation &conversation)
{
    const ModelRequest &request = conversation.request;
    QJsonArray question = cached(textBlocks(request.material));
    // The schema is always spelt out: compatible servers, llama.cpp for one, ignore output_config.
    for (const QJsonValue block : textBlocks(paragraphs({request.task, schemaDemand(request.schema)})))
        question.append(block);

    QJsonArray messages = conversation.history;
    // One mark moves along with the tool results, so that each turn pays in full only for what is new.
    if (QJsonObject last = messages.isEmpty() ? QJsonObject() : messages.last().toObject();
        last.value("role"_L1) == "user"_L1) {
        last.insert("content"_L1, cached(last.value("content"_L1).toArray()));
        messages.replace(messages.size() - 1, last);
    }
    messages.prepend(QJsonObject{{u"role"_s, u"user"_s}, {u"content"_s, question}});
    return messages;
}

class Anthropic : public Dialect {
public:
    [[nodiscard]] QByteArray body(const Conversation &conversation) const override
    {
        const ProviderSettings &settings = conversation.settings;
        QJsonObject body{{u"model"_s, settings.model},
                         {u"max_tokens"_s, settings.maxOutputTokens},
                         {u"stream"_s, true},
                         {u"messages"_s, anthropicMessagesOf(conversation)}};
        if (const QJsonArray system = cached(textBlocks(conversation.request.instructions)); !system.isEmpty())
            body.insert("system"_L1, system);

        QJsonArray tools;
        for (const ToolDefinition &tool : conversation.tools) {
            QJsonObject entry{
                {u"name"_s, tool.name}, {u"description"_s, tool.description}, {u"input_schema"_s, tool.parameters}};
            if (settings.jsonMode == JsonMode::Schema)
                entry.insert("strict"_L1, true);
            tools.append(entry);
        }
        if (!tools.isEmpty())
            body.insert("tools"_L1, tools);

        QByteArray config = settings.effort.isEmpty() ? QByteArray("{}") : compact({{u"effort"_s, settings.effort}});
        if (conversation.sendsSchema()) {
            config = withRawMember(config, "format",
                                   withRawMember(R"({"type":"json_schema"})", "schema", conversation.request.schema));
        }
        return config == "{}" ? compact(body) : withRawMember(compact(body), "output_config", config);
    }

    [[nodiscard]] std::unique_ptr<TurnReader> reader() const override { return std::make_unique<MessageReader>(); }

    [[nodiscard]] QJsonArray answers(const QList<ToolCall> &calls, const QList<ToolResult> &results) const override
    {
        QJsonArray blocks;
        for (qsizetype index = 0; index < calls.size(); ++index) {
            blocks.append(QJsonObject{{u"type"_s, u"tool_result"_s},
                                      {u"tool_use_id"_s, calls[index].id},
                                      {u"content"_s, results[index].text},
                                      {u"is_error"_s, results[index].isError}});
        }
        return {QJsonObject{{u"role"_s, u"user"_s}, {u"content"_s, blocks}}};
    }
};

} // namespace

std::unique_ptr<Dialect> anthropicDialect()
{
    return std::make_unique<Anthropic>();
}

} // namespace gavel
