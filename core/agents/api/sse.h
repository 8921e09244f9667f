// SPDX-License-Identifier: MIT
#pragma once

#include <QByteArray>
#include <QList>

namespace gavel {

struct ServerEvent {
    QByteArray name; ///< empty if it has none
    QByteArray data;

    friend bool operator==(const ServerEvent &, const ServerEvent &) = default;
};

/// Reads server-sent events. It works on bytes, so a piece may end anywhere, even inside a character.
class EventParser {
public:
    /// The events that this piece completes.
    [[nodiscard]] QList<ServerEvent> feed(const QByteArray &piece);
    /// At the body's proper end: a last event that lacks its blank line.
    [[nodiscard]] QList<ServerEvent> finish();

private:
    void endLine(QList<ServerEvent> &events);

    QByteArray m_line;
    ServerEvent m_event;
    bool m_afterCarriageReturn = false;
};

} // namespace gavel
