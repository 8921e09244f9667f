// SPDX-License-Identifier: MIT
#include "agents/api/apiprovider.h"

#include "agents/api/dialect.h"
#include "agents/api/endpoint.h"
#include "agents/api/failure.h"
#include "agents/api/promptcut.h"
#include "model/tr.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace gavel {

namespace {

constexpr int maxReadingTurns = 16;
constexpr int maxEditingTurns = 40;
constexpr int turnsToConclude = 2; ///< after the tools are spent
constexpr qsizetype maxCallsInTurn = 24;
constexpr qint64 maxResultTokens = 8000;
constexpr qint64 minResultTokens = 200;
constexpr qint64 usageStep = 50; ///< tokens between two reports while a reply streams

/// One question, from its first request to its last turn.
class Call {
public:
    Call(const ProviderSettings &settings, const QString &key, const ModelRequest &request, const CallContext &context)
        : m_settings(settings), m_key(key), m_context(context),
          m_dialect(settings.kind == ProviderKind::Anthropic ? anthropicDialect() : openAiDialect()),
          m_conversation{.settings = settings, .request = request}, m_prompt(plainText(request))
    {
        if (settings.timeoutSeconds > 0)
            m_deadline.setRemainingTime(std::chrono::seconds(settings.timeoutSeconds));
        if (settings.tools && context.draft)
            m_tools.emplace(*context.draft, context.job, m_deadline);
        else if (settings.tools && context.snapshot)
            m_tools.emplace(*context.snapshot, context.job, m_deadline);
        if (m_tools)
            m_conversation.tools = m_tools->definitions();
    }

    ModelReply run()
    {
        const int maxToolTurns = m_context.draft ? maxEditingTurns : maxReadingTurns;
        for (int turns = 0; turns < maxToolTurns + turnsToConclude; ++turns) {
            if (const auto failure = withRetries([this] { return attempt(); }, m_deadline, m_context.job))
                return end(failure->ending, failure->error);
            noteCutPrompt();
            const bool callsTools = turn().stop == TurnEnd::ToolUse && !turn().calls.isEmpty();
            if (!callsTools && turn().stop != TurnEnd::Paused)
                return conclude();
            m_conversation.history.append(m_reader->message());
            if (callsTools)
                answerCalls(turns < maxToolTurns);
        }
        return end(CallEnding::Failed, {Tr::tr("The model was still calling tools after %1 turns, and gave no answer.")
                                            .arg(maxToolTurns + turnsToConclude),
                                        Tr::tr("Turn the provider's tools off, or choose another model.")});
    }

private:
    [[nodiscard]] const Turn &turn() const { return m_reader->turn(); }

    std::optional<Failure> attempt()
    {
        HttpRequest request = requestFor(Resource::Chat, m_settings, m_key);
        request.body = m_dialect->body(m_conversation);
        request.deadline = m_deadline;
        m_promptEstimate = estimateTokens(m_prompt);
        m_reader = m_dialect->reader();

        EventParser parser;
        const HttpResponse response =
            sendHttp(request, m_context.job, [&](const QByteArray &piece) { return read(parser.feed(piece)); });
        if (response.succeeded() && read(parser.finish()) && !turn().begun) {
            m_reader->readWhole(QJsonDocument::fromJson(response.body).object());
            tellProgress();
        }
        m_reply.usage += usageOfTurn(); // a failed attempt is paid for too
        if (!turn().text.isEmpty() || turn().terminated)
            m_reply.text = turn().text;

        std::optional<Failure> failure = failureOf(response, m_settings, m_key);
        const bool streamOpened = response.hasSuccessStatus() && (!failure || response.ending == HttpEnding::Broken);
        if (streamOpened) {
            failure = failureOfStream(response);
            if (failure)
                failure->headers = response.headers;
        }
        return failure;
    }

    /// False once nothing more is to be read.
    bool read(const QList<ServerEvent> &events)
    {
        const auto isOver = [this] { return turn().terminated || turn().error || turn().garbled; };
        for (const ServerEvent &event : events) {
            if (!isOver())
                m_reader->readEvent(event);
        }
        tellProgress();
        return !isOver();
    }

    void tellProgress()
    {
        if (!turn().begun)
            return;
        if (!std::exchange(m_started, true) && m_context.onStarted)
            m_context.onStarted();
        Usage total = m_reply.usage;
        total += usageOfTurn();
        if (m_context.onUsage && (m_tokensTold == 0 || std::abs(total.tokens() - m_tokensTold) >= usageStep)) {
            m_tokensTold = total.tokens();
            m_context.onUsage(total);
        }
    }

    [[nodiscard]] Usage usageOfTurn() const
    {
        Usage usage = turn().reported;
        if (turn().begun && (usage.input == 0 || !turn().outputIsFinal)) {
            usage.estimated = true;
            if (usage.input == 0)
                usage.input = m_promptEstimate;
            if (!turn().outputIsFinal)
                usage.output = std::max(usage.output, (turn().generatedBytes + 2) / 3);
        }
        return usage;
    }

    [[nodiscard]] std::optional<Failure> failureOfStream(const HttpResponse &response) const
    {
        if (turn().error)
            return failureOf(*turn().error, m_settings, m_key);
        if (turn().terminated)
            return std::nullopt;
        const QString host = destinationOf(m_settings);
        if (!turn().begun && response.ending == HttpEnding::Completed && !response.body.isEmpty()
            && !response.headers.value("content-type").startsWith("text/event-stream")) {
            return Failure{.error = {Tr::tr("%1 sent something other than a model's reply: %2.")
                                         .arg(host, quoted(QString::fromUtf8(response.body), m_key)),
                                     Tr::tr("Check the provider's kind and its address, which usually ends in /v1.")}};
        }
        return Failure{.ending = turn().text.isEmpty() ? CallEnding::Failed : CallEnding::Truncated,
                       .error = {turn().garbled ? Tr::tr("Part of the reply from %1 could not be read.").arg(host)
                                                : Tr::tr("The reply from %1 broke off before its end.").arg(host),
                                 Tr::tr("Try again; if it recurs, check the server and any proxy before it.")},
                       .mayPass = true};
    }

    void answerCalls(bool turnsRemain)
    {
        const Usage used = usageOfTurn();
        qint64 room = m_settings.contextTokens - m_settings.maxOutputTokens - used.tokens();
        m_prompt += turn().text;
        QList<ToolResult> results;
        for (const ToolCall &call : turn().calls) {
            if (!m_tools || !turnsRemain || room < minResultTokens) {
                results.append({u"No more tool calls are allowed. Answer now, from what you have seen."_s, true});
                if (m_tools && m_reply.caveat.isEmpty())
                    m_reply.caveat = Tr::tr("The model wanted to read more than its turns or its context allow.");
            } else if (results.size() >= maxCallsInTurn) {
                results.append({u"That is too many calls at once. Make this one again."_s, true});
            } else {
                results.append(m_tools->run(call, std::min(room, maxResultTokens)));
            }
            room -= estimateTokens(results.last().text);
            m_prompt += results.last().text;
        }
        for (const QJsonValue message : m_dialect->answers(turn().calls, results))
            m_conversation.history.append(message);
    }

    void noteCutPrompt()
    {
        if (m_settings.kind != ProviderKind::OpenAi || !seemsCut(m_prompt, turn().reported.input))
            return;
        m_reply.caveat = Tr::tr("The server counted %1 tokens in a prompt of about %2, so it seems to have cut it. "
                                "Raise the server's context length (for Ollama, OLLAMA_CONTEXT_LENGTH), "
                                "or set the provider's context size to match.")
                             .arg(turn().reported.input)
                             .arg(m_promptEstimate);
    }

    ModelReply conclude()
    {
        switch (turn().stop) {
        case TurnEnd::Done: return end(CallEnding::Answered, {});
        case TurnEnd::OutputLimit:
            return end(CallEnding::Truncated,
                       {Tr::tr("The answer was cut off at the output limit of %1 tokens, reasoning included.")
                            .arg(m_settings.maxOutputTokens),
                        Tr::tr("Raise the provider's output limit, or lower its effort.")});
        case TurnEnd::ContextLimit:
            return end(CallEnding::Truncated,
                       {Tr::tr("The answer was cut off because the model's context was full."),
                        Tr::tr("Lower the provider's context size, so that the work is split to fit.")});
        case TurnEnd::Refused:
            return end(CallEnding::Refused,
                       {turn().refusal.isEmpty()
                            ? Tr::tr("The model refused to answer.")
                            : Tr::tr("The model refused to answer: %1.").arg(quoted(turn().refusal, m_key)),
                        Tr::tr("Choose another model for this part of the review.")});
        case TurnEnd::SchemaFailed:
            return end(CallEnding::Malformed,
                       {Tr::tr("The server could not keep the answer to its schema."), Tr::tr("Try again.")});
        default:
            return end(CallEnding::Failed, {Tr::tr("The reply ended without a finished answer; its stop reason is %1.")
                                                .arg(quoted(turn().stopReason, m_key)),
                                            Tr::tr("Try again, or choose another model.")});
        }
    }

    ModelReply end(CallEnding ending, const Error &error)
    {
        m_reply.ending = ending;
        m_reply.problem = error.text();
        if (m_tools)
            m_reply.readPaths = m_tools->readPaths();
        return m_reply;
    }

    const ProviderSettings &m_settings;
    const QString &m_key;
    const CallContext &m_context;
    const std::unique_ptr<Dialect> m_dialect;
    Conversation m_conversation;
    QDeadlineTimer m_deadline = QDeadlineTimer::Forever;
    std::optional<SnapshotTools> m_tools;
    std::unique_ptr<TurnReader> m_reader;

    QString m_prompt; ///< all the text that the next request shows the model, for estimates
    qint64 m_promptEstimate = 0;
    bool m_started = false;
    qint64 m_tokensTold = 0;
    ModelReply m_reply;
};

class ApiProvider : public Provider {
public:
    ApiProvider(ProviderSettings settings, QString key) : m_settings(std::move(settings)), m_key(std::move(key)) {}

    [[nodiscard]] ModelReply ask(const ModelRequest &request, const CallContext &context) const override
    {
        return Call(m_settings, m_key, request, context).run();
    }

private:
    ProviderSettings m_settings;
    QString m_key;
};

} // namespace

std::unique_ptr<Provider> makeApiProvider(const ProviderSettings &settings, const QString &key)
{
    return std::make_unique<ApiProvider>(settings, key);
}

} // namespace gavel
