// SPDX-License-Identifier: MIT
#include "ui/theme/painting.h"

#include "model/text.h"
#include "model/tr.h"
#include "ui/theme/shapedlines.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace gavel {
namespace {

constexpr int pillPadding = 6;
constexpr int pillMarkWidth = 13;
constexpr int pillGap = 6;

/// Around the origin, in a box of ten by ten.
QPainterPath outlineOf(Mark mark)
{
    QPainterPath path;
    const auto stroke = [&](const QList<QPointF> &points) { path.addPolygon(points); };
    switch (mark) {
    case Mark::Diamond: stroke({{0, -4.5}, {4.5, 0}, {0, 4.5}, {-4.5, 0}, {0, -4.5}}); break;
    case Mark::Triangle: stroke({{0, -4}, {4.3, 3.6}, {-4.3, 3.6}, {0, -4}}); break;
    case Mark::Dot:
    case Mark::Ring:
    case Mark::Half: path.addEllipse(QPointF(), 3.6, 3.6); break;
    case Mark::Check: stroke({{-4, 0.3}, {-1.3, 3}, {4, -3}}); break;
    case Mark::Cross:
        stroke({{-3.3, -3.3}, {3.3, 3.3}});
        stroke({{-3.3, 3.3}, {3.3, -3.3}});
        break;
    case Mark::Dash: stroke({{-3.5, 0}, {3.5, 0}}); break;
    case Mark::Turn:
        stroke({{-4, -4}, {-4, 1}, {4, 1}});
        stroke({{1, -2}, {4, 1}, {1, 4}});
        break;
    case Mark::Down: stroke({{-3.5, -1.7}, {0, 1.8}, {3.5, -1.7}}); break;
    case Mark::Up: stroke({{-3.5, 1.7}, {0, -1.8}, {3.5, 1.7}}); break;
    case Mark::Right: stroke({{-1.7, -3.5}, {1.8, 0}, {-1.7, 3.5}}); break;
    case Mark::Unfold:
        stroke({{-3, -2}, {0, -5}, {3, -2}});
        stroke({{-3, 2}, {0, 5}, {3, 2}});
        break;
    case Mark::Query:
        stroke({{-2.4, -2.4}, {-1.6, -3.8}, {0, -4.3}, {1.7, -3.8}, {2.4, -2.3}, {1.7, -0.9}, {0, 0.2}, {0, 1.3}});
        stroke({{0, 3.8}, {0, 4}});
        break;
    case Mark::None: break;
    }
    return path;
}

/// The width of a thin line: whole device pixels, so that it is equally sharp and strong wherever it falls.
qreal thinLine(const QPainter &painter)
{
    const qreal ratio = painter.deviceTransform().m11();
    return std::max(1.0, std::floor(ratio)) / ratio;
}

/// With its edges on those of device pixels.
QRectF snapped(const QPainter &painter, const QRect &rect)
{
    const QTransform toDevice = painter.deviceTransform();
    const QRectF device = toDevice.mapRect(QRectF(rect));
    // Inwards, or the widget's clip would take an edge.
    constexpr qreal slack = 0.01;
    return toDevice.inverted().mapRect(
        QRectF(QPointF(std::ceil(device.left() - slack), std::ceil(device.top() - slack)),
               QPointF(std::floor(device.right() + slack), std::floor(device.bottom() + slack))));
}

void paintOutlined(QPainter &painter, const QRect &rect, const QBrush &fill, const QPen &pen, qreal radius)
{
    const qreal half = pen.widthF() / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF outer = snapped(painter, rect);
    if (radius > 0) {
        painter.setPen(pen);
        painter.setBrush(fill);
        painter.drawRoundedRect(outer.adjusted(half, half, -half, -half), radius, radius);
    } else {
        // A thin pen would leave the corners faint.
        QPainterPath frame;
        frame.addRect(outer);
        frame.addRect(outer.adjusted(2 * half, 2 * half, -2 * half, -2 * half));
        painter.fillRect(outer, fill);
        painter.fillPath(frame, pen.brush());
    }
    painter.restore();
}

} // namespace

int lineHeight(Face face)
{
    return Theme::instance().lineHeight(face);
}

int textWidth(const QString &text, Face face)
{
    return widthOf(*shapedLine(visibleLine(text), fontFor(face))) + 1;
}

int controlHeight()
{
    return lineHeight(Face::Body) + 14;
}

QColor controlOutline()
{
    return mix(Tone::Hairline, Tone::Muted, 0.15F);
}

void paintBox(QPainter &painter, const QRect &rect, const QColor &fill, const QColor &border, qreal radius)
{
    paintOutlined(painter, rect, fill, QPen(border, thinLine(painter)), radius);
}

void paintHairlines(QPainter &painter, const QRect &rect, Qt::Edges edges)
{
    const QRectF box = snapped(painter, rect);
    const qreal line = thinLine(painter);
    if (edges.testFlag(Qt::TopEdge))
        painter.fillRect(QRectF(rect.x(), box.top(), rect.width(), line), colour(Tone::Hairline));
    if (edges.testFlag(Qt::BottomEdge))
        painter.fillRect(QRectF(rect.x(), box.bottom() - line, rect.width(), line), colour(Tone::Hairline));
}

void paintFocusRing(QPainter &painter, const QRect &rect, qreal radius)
{
    paintOutlined(painter, rect, Qt::NoBrush, QPen(colour(Tone::Accent), 2 * thinLine(painter)), radius);
}

void paintMark(QPainter &painter, const QRect &rect, Mark mark, Tone tone)
{
    const bool solid = mark == Mark::Diamond || mark == Mark::Triangle || mark == Mark::Dot;
    const qreal scale = std::min({rect.width(), rect.height(), 11}) / 10.0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect).center());
    painter.scale(scale, scale);
    painter.setPen(QPen(colour(tone), solid ? 1.0 : 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(solid ? QBrush(colour(tone)) : QBrush());
    painter.drawPath(outlineOf(mark));
    if (mark == Mark::Half) {
        painter.setClipRect(QRectF(-5, -5, 5, 10), Qt::IntersectClip);
        painter.fillPath(outlineOf(mark), colour(tone));
    }
    painter.restore();
}

int paintText(QPainter &painter, const QRect &rect, const QString &text, Face face, Tone tone, Qt::Alignment alignment,
              Qt::TextElideMode elide)
{
    painter.setFont(fontFor(face));
    painter.setPen(colour(tone));
    const QTextLayout &fitted = *shapedLine(visibleLine(text), fontFor(face), rect.width(), elide);
    const int width = widthOf(fitted);
    const qreal spare = rect.width() - width;
    const qreal left = alignment & Qt::AlignRight ? spare : alignment & Qt::AlignHCenter ? spare / 2 : 0;
    fitted.draw(&painter, rect.topLeft() + QPointF(left, (rect.height() - fitted.lineAt(0).height()) / 2));
    return width;
}

QSize pillSize(const Pill &pill)
{
    const int mark = pill.mark == Mark::None ? 0 : pillMarkWidth;
    return {textWidth(pill.text, Face::Pill) + mark + 2 * pillPadding, lineHeight(Face::Pill) + 5};
}

QRect paintPill(QPainter &painter, const QRect &rect, const Pill &pill)
{
    const QSize size = pillSize(pill);
    const QRect box(rect.x(), rect.y() + (rect.height() - size.height()) / 2, std::min(size.width(), rect.width()),
                    size.height());
    paintBox(painter, box, tint(pill.tone), mix(Tone::Background, pill.tone, 0.2F), 4);
    QRect inside = box.adjusted(pillPadding, 0, -pillPadding, 0);
    if (pill.mark != Mark::None) {
        paintMark(painter, QRect(inside.x(), inside.y(), 9, inside.height()), pill.mark, pill.tone);
        inside.setLeft(inside.left() + pillMarkWidth);
    }
    paintText(painter, inside, pill.text, Face::Pill, pill.tone);
    return rect.adjusted(box.width() + pillGap, 0, 0, 0);
}

QRect paintPillsAtRight(QPainter &painter, QRect rect, const QList<Pill> &pills)
{
    for (qsizetype index = pills.size() - 1; index >= 0; --index) {
        const int width = pillSize(pills[index]).width();
        paintPill(painter, QRect(rect.right() + 1 - width, rect.y(), width, rect.height()), pills[index]);
        rect.setRight(rect.right() - width - pillGap);
    }
    return rect;
}

QString visibleLine(const QString &text)
{
    return visibleText(text).replace(u'\n', u' ').replace(u'\t', u' ');
}

QString plainTip(const QString &text)
{
    return text.isEmpty() ? text : u"<p style='white-space:pre-wrap'>%1</p>"_s.arg(visibleText(text).toHtmlEscaped());
}

QString dotted(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(u" · "_s);
}

} // namespace gavel
