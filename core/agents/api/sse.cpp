// SPDX-License-Identifier: MIT
#include "agents/api/sse.h"

#include <utility>

namespace gavel {

QList<ServerEvent> EventParser::feed(const QByteArray &piece)
{
    QList<ServerEvent> events;
    for (const char byte : piece) {
        if (std::exchange(m_afterCarriageReturn, byte == '\r') && byte == '\n')
            continue;
        if (byte == '\r' || byte == '\n')
            endLine(events);
        else
            m_line.append(byte);
    }
    return events;
}

QList<ServerEvent> EventParser::finish()
{
    QList<ServerEvent> events;
    endLine(events);
    endLine(events);
    return events;
}

void EventParser::endLine(QList<ServerEvent> &events)
{
    QByteArray line = std::exchange(m_line, {});
    if (line.startsWith("\xEF\xBB\xBF"))
        line.remove(0, 3);
    if (line.isEmpty()) {
        ServerEvent event = std::exchange(m_event, {});
        event.data = event.data.trimmed();
        if (!event.data.isEmpty())
            events.append(event);
    } else if (line.startsWith("event:")) {
        m_event.name = line.mid(6).trimmed();
    } else if (line.startsWith("data:")) {
        m_event.data += line.mid(line.startsWith("data: ") ? 6 : 5) + '\n';
    }
}

} // namespace gavel
