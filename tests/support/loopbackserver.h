// SPDX-License-Identifier: MIT
#pragma once

#include <QJsonObject>
#include <QMap>
#include <QStringList>

#include <functional>
#include <memory>
#include <optional>

namespace gavel::test {

struct ReceivedRequest {
    QByteArray method;
    QByteArray target;                    ///< the path with its query
    QMap<QByteArray, QByteArray> headers; ///< by lower-case name
    QByteArray body;

    [[nodiscard]] QJsonObject json() const;
};

struct ScriptedResponse {
    enum class End {
        Finish,
        Drop, ///< closes the connection in the middle of the body
        Hang, ///< stays silent until the client goes
    };

    int status = 200; ///< 0 to send the body alone, with no head or framing
    QMap<QByteArray, QByteArray> headers;
    QByteArray body;
    int chunkBytes = 0; ///< sends the body in pieces of this size, with a pause after each; 0 for one piece
    End end = End::Finish;
};

/// An HTTP server on a free port of 127.0.0.1, with a thread of its own, that records what it is sent.
class LoopbackServer {
public:
    /// Called on the server's thread, for one request at a time.
    using Handler = std::function<ScriptedResponse(const ReceivedRequest &)>;

    explicit LoopbackServer(Handler handler);
    /// Gives these responses in turn, and then the last one again and again.
    explicit LoopbackServer(QList<ScriptedResponse> script);
    ~LoopbackServer();

    /// "http://127.0.0.1:PORT/v1": the address for a provider of either kind.
    [[nodiscard]] QString url() const;
    /// "http://127.0.0.1:PORT"
    [[nodiscard]] QString origin() const;
    [[nodiscard]] quint16 port() const;
    [[nodiscard]] QList<ReceivedRequest> requests() const;

private:
    class Thread;
    std::unique_ptr<Thread> m_thread;
};

struct ScriptedToolCall {
    QString name;
    QByteArray arguments; ///< JSON
};

/// What a model says in one turn.
struct ScriptedTurn {
    QString text;
    QList<ScriptedToolCall> toolCalls;
    QString stopReason; ///< as on the wire; empty for the ordinary one
    /// Without it, a stream has no usage, except that streamFor counts the request.
    std::optional<int> inputTokens;
    int cachedTokens = 0; ///< the part of the input that was read from the cache
    int outputTokens = 20;
};

[[nodiscard]] ScriptedResponse anthropicStream(const ScriptedTurn &turn);
[[nodiscard]] ScriptedResponse anthropicStream(const QString &text);
[[nodiscard]] ScriptedResponse openAiStream(const ScriptedTurn &turn);
[[nodiscard]] ScriptedResponse openAiStream(const QString &text);
/// A stream of the kind that the request's path asks for.
[[nodiscard]] ScriptedResponse streamFor(const ReceivedRequest &request, ScriptedTurn turn);
[[nodiscard]] ScriptedResponse streamFor(const ReceivedRequest &request, const QString &text);

[[nodiscard]] ScriptedResponse jsonResponse(int status, const QByteArray &json);
/// An error that both kinds of provider read. It allows a retry at once, so that no test waits.
[[nodiscard]] ScriptedResponse apiError(int status, const QString &type, const QString &message);

} // namespace gavel::test
