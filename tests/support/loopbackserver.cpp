// SPDX-License-Identifier: MIT
#include "support/loopbackserver.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSemaphore>
#include <QTcpServer>
#include <QTcpSocket>
#include <QThread>
#include <QTimer>

#include <mutex>

using namespace Qt::StringLiterals;

namespace gavel::test {

namespace {

/// Empty until all of it is there.
std::optional<ReceivedRequest> parseRequest(const QByteArray &bytes)
{
    const qsizetype headEnd = bytes.indexOf("\r\n\r\n");
    if (headEnd < 0)
        return std::nullopt;
    QList<QByteArray> lines = bytes.left(headEnd).split('\n');
    const QList<QByteArray> start = lines.takeFirst().split(' ');
    ReceivedRequest request{.method = start.value(0), .target = start.value(1), .body = bytes.mid(headEnd + 4)};
    for (const QByteArray &line : lines) {
        const qsizetype colon = line.indexOf(':');
        request.headers.insert(line.left(colon).toLower(), line.mid(colon + 1).trimmed());
    }
    if (request.body.size() < request.headers.value("content-length").toLongLong())
        return std::nullopt;
    return request;
}

void sendBody(QTcpSocket *socket, ScriptedResponse response)
{
    const QByteArray piece = response.chunkBytes > 0 ? response.body.left(response.chunkBytes) : response.body;
    response.body.remove(0, piece.size());
    if (response.status == 0)
        socket->write(piece);
    else if (!piece.isEmpty())
        socket->write(QByteArray::number(piece.size(), 16) + "\r\n" + piece + "\r\n");
    socket->flush();
    if (!response.body.isEmpty()) {
        QTimer::singleShot(1, socket, [socket, response] { sendBody(socket, response); });
        return;
    }
    if (response.end == ScriptedResponse::End::Finish && response.status != 0)
        socket->write("0\r\n\r\n");
    if (response.end != ScriptedResponse::End::Hang)
        socket->disconnectFromHost();
}

void send(QTcpSocket *socket, const ScriptedResponse &response)
{
    if (response.status != 0) {
        QByteArray head = "HTTP/1.1 " + QByteArray::number(response.status) + " Scripted\r\n";
        for (const auto &[name, value] : response.headers.asKeyValueRange())
            head += name + ": " + value + "\r\n";
        socket->write(head + "transfer-encoding: chunked\r\nconnection: close\r\n\r\n");
    }
    sendBody(socket, response);
}

QByteArray compact(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

/// A text as a model streams it: in parts.
QStringList halves(const QString &text)
{
    qsizetype middle = text.size() / 2;
    if (middle > 0 && text[middle].isLowSurrogate())
        --middle;
    return {text.left(middle), text.mid(middle)};
}

ScriptedResponse eventStream(const QByteArray &body)
{
    return {.headers = {{"content-type", "text/event-stream"}, {"retry-after-ms", "0"}}, .body = body};
}

} // namespace

QJsonObject ReceivedRequest::json() const
{
    return QJsonDocument::fromJson(body).object();
}

class LoopbackServer::Thread : public QThread {
public:
    explicit Thread(Handler handler) : m_handler(std::move(handler))
    {
        start();
        m_listening.acquire();
    }
    ~Thread() override
    {
        quit();
        wait();
    }

    [[nodiscard]] quint16 port() const { return m_port; }
    [[nodiscard]] QList<ReceivedRequest> requests() const
    {
        const std::scoped_lock lock(m_mutex);
        return {m_requests.cbegin(), m_requests.cend()}; // not shared: the server goes on appending
    }

private:
    void run() override
    {
        QTcpServer server;
        if (!server.listen(QHostAddress::LocalHost))
            qFatal("Cannot listen on 127.0.0.1: %s", qPrintable(server.errorString()));
        m_port = server.serverPort();
        connect(&server, &QTcpServer::newConnection, &server, [&] {
            while (QTcpSocket *socket = server.nextPendingConnection())
                serve(socket);
        });
        m_listening.release();
        exec();
    }

    void serve(QTcpSocket *socket)
    {
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
        connect(socket, &QTcpSocket::readyRead, socket, [this, socket, bytes = QByteArray()]() mutable {
            bytes += socket->readAll();
            const auto request = parseRequest(bytes);
            if (!request)
                return;
            bytes.clear();
            {
                const std::scoped_lock lock(m_mutex);
                m_requests.append(*request);
            }
            send(socket, m_handler(*request));
        });
    }

    Handler m_handler;
    QSemaphore m_listening;
    quint16 m_port = 0;
    mutable std::mutex m_mutex;
    QList<ReceivedRequest> m_requests;
};

LoopbackServer::LoopbackServer(Handler handler) : m_thread(std::make_unique<Thread>(std::move(handler))) {}

LoopbackServer::LoopbackServer(QList<ScriptedResponse> script)
    : LoopbackServer([script = std::move(script)](const ReceivedRequest &) mutable {
          return script.size() > 1 ? script.takeFirst() : script.value(0);
      })
{
}

LoopbackServer::~LoopbackServer() = default;

QString LoopbackServer::url() const
{
    return origin() + u"/v1"_s;
}

QString LoopbackServer::origin() const
{
    return u"http://127.0.0.1:%1"_s.arg(port());
}

quint16 LoopbackServer::port() const
{
    return m_thread->port();
}

QList<ReceivedRequest> LoopbackServer::requests() const
{
    return m_thread->requests();
}

ScriptedResponse anthropicStream(const ScriptedTurn &turn)
{
    QByteArray body;
    const auto event = [&](const char *type, QJsonObject data) {
        data.insert("type"_L1, QLatin1StringView(type));
        body += "event: " + QByteArray(type) + "\ndata: " + compact(data) + "\n\n";
    };
    int index = 0;
    const auto block = [&](const QJsonObject &start, const QString &type, const QString &field,
                           const QString &content) {
        event("content_block_start", {{u"index"_s, index}, {u"content_block"_s, start}});
        for (const QString &part : halves(content))
            event("content_block_delta",
                  {{u"index"_s, index}, {u"delta"_s, QJsonObject{{u"type"_s, type}, {field, part}}}});
        event("content_block_stop", {{u"index"_s, index++}});
    };

    QJsonObject message{{u"id"_s, u"msg_1"_s},       {u"type"_s, u"message"_s},    {u"role"_s, u"assistant"_s},
                        {u"model"_s, u"scripted"_s}, {u"content"_s, QJsonArray()}, {u"usage"_s, QJsonObject()}};
    QJsonObject finalUsage;
    if (turn.inputTokens) {
        message.insert("usage"_L1, QJsonObject{{u"input_tokens"_s, *turn.inputTokens - turn.cachedTokens},
                                               {u"cache_read_input_tokens"_s, turn.cachedTokens},
                                               {u"output_tokens"_s, 1}});
        finalUsage.insert("output_tokens"_L1, turn.outputTokens);
    }
    event("message_start", {{u"message"_s, message}});
    event("ping", {});
    if (!turn.text.isEmpty())
        block({{u"type"_s, u"text"_s}, {u"text"_s, u""_s}}, u"text_delta"_s, u"text"_s, turn.text);
    for (const ScriptedToolCall &call : turn.toolCalls) {
        block({{u"type"_s, u"tool_use"_s},
               {u"id"_s, u"toolu_%1"_s.arg(index)},
               {u"name"_s, call.name},
               {u"input"_s, QJsonObject()}},
              u"input_json_delta"_s, u"partial_json"_s, QString::fromUtf8(call.arguments));
    }
    const QString ordinary = turn.toolCalls.isEmpty() ? u"end_turn"_s : u"tool_use"_s;
    event("message_delta",
          {{u"delta"_s, QJsonObject{{u"stop_reason"_s, turn.stopReason.isEmpty() ? ordinary : turn.stopReason}}},
           {u"usage"_s, finalUsage}});
    event("message_stop", {});
    return eventStream(body);
}

ScriptedResponse openAiStream(const ScriptedTurn &turn)
{
    QByteArray body;
    const auto delta = [&](const QJsonObject &content, const QJsonValue &finish = {}) {
        const QJsonObject choice{{u"index"_s, 0}, {u"delta"_s, content}, {u"finish_reason"_s, finish}};
        body += "data: " + compact({{u"object"_s, u"chat.completion.chunk"_s}, {u"choices"_s, QJsonArray{choice}}})
                + "\n\n";
    };
    const auto toolDelta = [&](const QJsonObject &call) { delta({{u"tool_calls"_s, QJsonArray{call}}}); };

    delta({{u"role"_s, u"assistant"_s}, {u"content"_s, u""_s}});
    for (const QString &part : halves(turn.text))
        delta({{u"content"_s, part}});
    for (int index = 0; const ScriptedToolCall &call : turn.toolCalls) {
        toolDelta({{u"index"_s, index},
                   {u"id"_s, u"call_%1"_s.arg(index)},
                   {u"type"_s, u"function"_s},
                   {u"function"_s, QJsonObject{{u"name"_s, call.name}, {u"arguments"_s, u""_s}}}});
        for (const QString &part : halves(QString::fromUtf8(call.arguments)))
            toolDelta({{u"index"_s, index}, {u"function"_s, QJsonObject{{u"arguments"_s, part}}}});
        ++index;
    }
    const QString ordinary = turn.toolCalls.isEmpty() ? u"stop"_s : u"tool_calls"_s;
    delta({}, turn.stopReason.isEmpty() ? ordinary : turn.stopReason);
    if (turn.inputTokens) {
        const QJsonObject usage{{u"prompt_tokens"_s, *turn.inputTokens},
                                {u"prompt_tokens_details"_s, QJsonObject{{u"cached_tokens"_s, turn.cachedTokens}}},
                                {u"completion_tokens"_s, turn.outputTokens}};
        body += "data: " + compact({{u"choices"_s, QJsonArray()}, {u"usage"_s, usage}}) + "\n\n";
    }
    return eventStream(body + "data: [DONE]\n\n");
}

ScriptedResponse anthropicStream(const QString &text)
{
    return anthropicStream(ScriptedTurn{.text = text});
}

ScriptedResponse openAiStream(const QString &text)
{
    return openAiStream(ScriptedTurn{.text = text});
}

ScriptedResponse streamFor(const ReceivedRequest &request, ScriptedTurn turn)
{
    if (!turn.inputTokens)
        turn.inputTokens = static_cast<int>(request.body.size() / 3);
    return request.target.contains("/messages") ? anthropicStream(turn) : openAiStream(turn);
}

ScriptedResponse streamFor(const ReceivedRequest &request, const QString &text)
{
    return streamFor(request, ScriptedTurn{.text = text});
}

ScriptedResponse jsonResponse(int status, const QByteArray &json)
{
    return {.status = status, .headers = {{"content-type", "application/json"}}, .body = json};
}

ScriptedResponse apiError(int status, const QString &type, const QString &message)
{
    ScriptedResponse response = jsonResponse(
        status,
        compact({{u"type"_s, u"error"_s}, {u"error"_s, QJsonObject{{u"type"_s, type}, {u"message"_s, message}}}}));
    response.headers.insert("retry-after-ms", "0");
    return response;
}

} // namespace gavel::test
