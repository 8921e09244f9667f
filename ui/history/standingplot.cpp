// SPDX-License-Identifier: MIT
#include "ui/history/standingplot.h"

#include "model/tr.h"
#include "ui/theme/pills.h"
#include "ui/widgets/access.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace gavel {
namespace {

constexpr int margin = 12;
constexpr int narrowestColumn = 26;
constexpr int widestColumn = 72;

QString describe(const Milestone &cycle)
{
    return Tr::tr("%1: %2").arg(cycle.title, standingText(cycle.summary));
}

/// Minor and info share a tone, so their strength sets them apart, as their marks do.
QColor fillFor(Severity severity)
{
    return mix(Tone::Background, pillFor(severity).tone, severity == Severity::Info ? 0.1F : 0.28F);
}

void paintSegment(QPainter &painter, const QRect &rect, Severity severity)
{
    const Pill pill = pillFor(severity);
    paintBox(painter, rect, fillFor(severity), colour(pill.tone), 2);
    if (rect.height() >= 12)
        paintMark(painter, rect, pill.mark, pill.tone);
}

} // namespace

StandingPlot::StandingPlot()
{
    setAccessibleName(Tr::tr("Standing findings by cycle"));
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleRole(this, QAccessible::Chart);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void StandingPlot::setTimeline(const QList<Milestone> &timeline)
{
    m_cycles = timeline;
    m_cycles.removeIf([](const Milestone &milestone) { return !milestone.proposal.isNull(); });
    m_tallest = 1;
    QStringList sentences;
    for (const Milestone &cycle : std::as_const(m_cycles)) {
        m_tallest = std::max(m_tallest, cycle.summary ? cycle.summary->standing() : 0);
        sentences.append(describe(cycle));
    }
    setAccessibleDescription(sentences.join(u". "_s));
    setCurrentCycle(static_cast<int>(m_current) + 1);
}

void StandingPlot::setCurrentCycle(int cycle)
{
    m_current = std::max<qsizetype>(std::min<qsizetype>(cycle, m_cycles.size()) - 1, 0);
    setAccessibleValue(this, m_cycles.isEmpty() ? QString() : describe(m_cycles[m_current]));
    update();
}

QSize StandingPlot::sizeHint() const
{
    return {300, 12 * lineHeight(Face::Small)};
}

QRect StandingPlot::barsArea() const
{
    return rect().adjusted(margin, margin + lineHeight(Face::Small) + 6, -margin, -6);
}

qsizetype StandingPlot::shownCount() const
{
    return std::min<qsizetype>(m_cycles.size(), std::max(barsArea().width() / narrowestColumn, 1));
}

qsizetype StandingPlot::firstShown() const
{
    return std::min(m_cycles.size() - shownCount(),
                    std::max<qsizetype>(m_current - 1, shownCount() > 1 ? 0 : m_current));
}

QRect StandingPlot::columnOf(qsizetype index) const
{
    const auto place = static_cast<int>(index - firstShown());
    if (place < 0 || place >= shownCount())
        return {};
    const QRect area = barsArea();
    const int width = std::min(area.width() / static_cast<int>(shownCount()), widestColumn);
    return {area.left() + place * width, area.top(), width, area.height()};
}

qsizetype StandingPlot::indexAt(const QPoint &point) const
{
    for (qsizetype index = 0; index < m_cycles.size(); ++index) {
        if (columnOf(index).contains(point))
            return index;
    }
    return -1;
}

void StandingPlot::choose(qsizetype index)
{
    if (index < 0 || index >= m_cycles.size())
        return;
    setCurrentCycle(static_cast<int>(index) + 1);
    emit chosen(m_cycles[index].entry);
}

bool StandingPlot::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const qsizetype index = indexAt(help->pos());
    QToolTip::showText(help->globalPos(), index < 0 ? QString() : plainTip(describe(m_cycles[index])), this);
    return true;
}

void StandingPlot::mousePressEvent(QMouseEvent *event)
{
    choose(indexAt(event->pos()));
}

void StandingPlot::keyPressEvent(QKeyEvent *event)
{
    switch (event->key()) {
    case Qt::Key_Left: return choose(m_current - 1);
    case Qt::Key_Right: return choose(m_current + 1);
    case Qt::Key_Home: return choose(0);
    case Qt::Key_End: return choose(m_cycles.size() - 1);
    default: QWidget::keyPressEvent(event);
    }
}

void StandingPlot::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), colour(Tone::Background));
    paintHairlines(painter, rect(), Qt::BottomEdge);
    paintLegend(painter);
    for (qsizetype index = firstShown(); index < firstShown() + shownCount(); ++index)
        paintBar(painter, index);
    paintHairlines(painter, barsArea().adjusted(0, 0, 0, -lineHeight(Face::Small) - 3), Qt::BottomEdge);
}

void StandingPlot::paintLegend(QPainter &painter) const
{
    QRect rest(margin, margin - 2, width() - 2 * margin, lineHeight(Face::Small));
    for (const auto &[severity, count] : standingBySeverity({})) {
        const Pill pill = pillFor(severity);
        paintMark(painter, {rest.left(), rest.top(), 10, rest.height()}, pill.mark, pill.tone);
        rest.setLeft(rest.left() + 14);
        rest.setLeft(rest.left() + paintText(painter, rest, pill.text, Face::Small, Tone::Muted) + 10);
    }
}

void StandingPlot::paintBar(QPainter &painter, qsizetype index) const
{
    const Milestone &cycle = m_cycles[index];
    const QRect column = columnOf(index);
    const int line = lineHeight(Face::Small);
    const bool isCurrent = index == m_current;
    if (isCurrent)
        paintBox(painter, column, colour(Tone::Selection), mix(Tone::Selection, Tone::Accent, 0.3F), 4);
    if (isCurrent && hasFocus())
        paintFocusRing(painter, column, 4);
    paintText(painter, {column.left(), column.bottom() - line, column.width(), line}, QString::number(cycle.cycle),
              Face::Small, isCurrent ? Tone::Text : Tone::Muted, Qt::AlignHCenter);

    const int inset = column.width() / 5;
    const QRect room = column.adjusted(inset, line + 4, -inset, -line - 4);
    if (!cycle.summary) {
        painter.setPen(QPen(colour(Tone::Muted), 1, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(room.adjusted(0, 0, -1, -1));
        paintText(painter, room, u"?"_s, Face::Strong, Tone::Muted, Qt::AlignHCenter);
        return;
    }
    // The worst lies lowest, where cycles are easiest to compare. A single one stays visible beside hundreds.
    constexpr int thinnest = 3;
    int top = room.bottom() + 1;
    for (const auto &[severity, count] : standingBySeverity(*cycle.summary)) {
        if (count == 0)
            continue;
        const int height = std::max((room.height() - 3 * thinnest) * count / m_tallest, thinnest);
        top -= height;
        paintSegment(painter, {room.left(), top, room.width(), height}, severity);
    }
    paintText(painter, {column.left(), top - line - 2, column.width(), line},
              QString::number(cycle.summary->standing()), Face::Pill, Tone::Text, Qt::AlignHCenter);
}

} // namespace gavel
