// SPDX-License-Identifier: MIT
#pragma once

#include "agents/api/servererror.h"
#include "agents/api/sse.h"
#include "agents/api/tools.h"
#include "model/usage.h"

namespace gavel {

enum class TurnEnd { Unknown, Done, ToolUse, Paused, OutputLimit, ContextLimit, Refused, SchemaFailed };

/// One response of a model, as far as it has come.
struct Turn {
    bool begun = false;
    bool terminated = false; ///< the stream's last event came
    bool garbled = false;    ///< an event could not be read, so text may be missing
    std::optional<ServerError> error;

    QString text;
    QList<ToolCall> calls;
    TurnEnd stop = TurnEnd::Unknown;
    QString stopReason; ///< as on the wire
    QString refusal;    ///< the reason given, if any

    Usage reported;             ///< zero where the server has given no figure
    bool outputIsFinal = false; ///< `reported.output` covers the whole turn
    qint64 generatedBytes = 0;  ///< of text, reasoning and arguments
};

/// Builds a Turn from one dialect's events.
class TurnReader {
public:
    virtual ~TurnReader() = default;

    virtual void readEvent(const ServerEvent &event) = 0;
    /// From a server that did not stream.
    virtual void readWhole(const QJsonObject &body) = 0;
    /// The assistant's message, as the next request must repeat it.
    [[nodiscard]] virtual QJsonObject message() const = 0;

    [[nodiscard]] const Turn &turn() const { return m_turn; }

protected:
    Turn m_turn;
};

} // namespace gavel
