// SPDX-License-Identifier: MIT
#include "ui/diff/shownline.h"

#include "model/text.h"
#include "ui/diff/codeline.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QTextLayout>

#include <algorithm>

namespace gavel {
namespace {

/// Even with every character spelled out, this much is laid out whole.
constexpr qsizetype longestWholeLine = 600;

} // namespace

ShownLine::ShownLine(QString line, const LineSpans &spans, const LinePart &part)
    : m_line(std::move(line)), m_part(part.range), m_row(part.row), m_pitch(pitch()), m_left(part.left * m_pitch)
{
    QString own = m_line.mid(m_part.start, m_part.end - m_part.start);
    if (own.size() < m_line.size() && !part.wrapped)
        own.replace(u'\t', u' ');
    const QString shown = visibleText(own);
    if (shown.size() != own.size()) {
        m_positions.append(0);
        for (const QChar character : std::as_const(own))
            m_positions.append(m_positions.constLast() + static_cast<int>(visibleText(character).size()));
    }
    LineSpans inPart;
    for (const SyntaxSpan &span : spans) {
        const int start = positionOf(span.start);
        if (const int end = positionOf(span.start + span.length); end > start)
            inPart.append({start, end - start, span.style});
    }
    m_layout = layOutCode(shown, inPart, Face::Code);
}

ShownLine::~ShownLine() = default;

qreal ShownLine::pitch()
{
    return QFontMetricsF(fontFor(Face::Code)).horizontalAdvance(u'0');
}

LinePart ShownLine::partInView(qsizetype length, int scrolledBy, int width)
{
    const int size = static_cast<int>(length);
    if (length <= longestWholeLine)
        return {{0, size}};
    const int start = std::min(size, static_cast<int>(scrolledBy / pitch()));
    const int columns = std::min<int>(longestWholeLine, static_cast<int>(width / pitch()) + 2);
    return {{start, std::min(size, start + columns)}, start};
}

int ShownLine::positionOf(int column) const
{
    const int inPart = std::clamp(column, m_part.start, m_part.end) - m_part.start;
    return m_positions.isEmpty() ? inPart : m_positions[inPart];
}

qreal ShownLine::xOf(int column) const
{
    const int within = std::min(column, static_cast<int>(m_line.size()));
    if (within < m_part.start || within > m_part.end)
        return m_left + (within - m_part.start) * m_pitch;
    return m_left + m_layout->lineAt(0).cursorToX(positionOf(within));
}

int ShownLine::columnAt(qreal x) const
{
    const int position = m_layout->lineAt(0).xToCursor(x - m_left);
    if (m_positions.isEmpty())
        return m_part.start + position;
    return m_part.start + static_cast<int>(std::ranges::lower_bound(m_positions, position) - m_positions.begin());
}

qreal ShownLine::width() const
{
    if (m_line.size() > longestWholeLine)
        return static_cast<qreal>(m_line.size()) * m_pitch;
    return m_layout->lineAt(0).naturalTextWidth();
}

void ShownLine::draw(QPainter &painter, const QPointF &start) const
{
    m_layout->draw(&painter, start + QPointF(m_left, 0));
}

} // namespace gavel
