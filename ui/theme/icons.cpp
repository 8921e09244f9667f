// SPDX-License-Identifier: MIT
#include "ui/theme/icons.h"

#include "model/wirename.h"
#include "ui/theme/painting.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

using namespace Qt::StringLiterals;

namespace gavel {
namespace {

QString fileOf(Icon icon)
{
    return u":/icons/glyphs/%1.svg"_s.arg(wireName(icon));
}

/// `side` is in device pixels. With no valid `ink`, the drawing keeps its own colours.
QPixmap rendered(const QString &file, int side, const QColor &ink)
{
    const QString key = u"%1 %2 %3"_s.arg(file, QString::number(side), ink.name());
    QPixmap pixmap;
    if (side <= 0 || QPixmapCache::find(key, &pixmap))
        return pixmap;
    pixmap = QPixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer(file).render(&painter);
    if (ink.isValid()) {
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(pixmap.rect(), ink);
    }
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

/// At a fractional ratio, a picture that starts between two device pixels is blurred.
void paintSharp(QPainter &painter, const QRect &rect, int side, const QString &file, const QColor &ink)
{
    const QTransform toDevice = painter.deviceTransform();
    const int pixels = qRound(side * toDevice.m11());
    const QPoint corner = (toDevice.map(QRectF(rect).center()) - QPointF(pixels, pixels) / 2).toPoint();
    const QPixmap pixmap = rendered(file, pixels, ink);
    painter.drawPixmap(toDevice.inverted().mapRect(QRectF(corner, pixmap.size())), pixmap, pixmap.rect());
}

class DrawingEngine : public QIconEngine {
public:
    DrawingEngine(QString file, std::optional<Tone> tone) : m_file(std::move(file)), m_tone(tone) {}

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State) override
    {
        paintSharp(*painter, rect, std::min(rect.width(), rect.height()), m_file, ink(mode));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        return rendered(m_file, std::min(size.width(), size.height()), ink(mode));
    }

    QList<QSize> availableSizes(QIcon::Mode, QIcon::State) override
    {
        return {{16, 16}, {32, 32}, {48, 48}, {64, 64}, {128, 128}};
    }

    [[nodiscard]] QIconEngine *clone() const override { return new DrawingEngine(m_file, m_tone); }

private:
    [[nodiscard]] QColor ink(QIcon::Mode mode) const
    {
        if (!m_tone)
            return {};
        if (mode == QIcon::Disabled)
            return mix(Tone::Background, Tone::Muted, 0.55F);
        return colour(mode == QIcon::Normal ? *m_tone : Tone::Text);
    }

    QString m_file;
    std::optional<Tone> m_tone;
};

} // namespace

int iconSide()
{
    return std::max(16, lineHeight(Face::Body) / 4 * 4);
}

QIcon iconFor(Icon icon, Tone tone)
{
    return QIcon(new DrawingEngine(fileOf(icon), tone));
}

void paintIcon(QPainter &painter, const QRect &rect, Icon icon, Tone tone, int side)
{
    paintSharp(painter, rect, side > 0 ? side : std::min({iconSide(), rect.width(), rect.height()}), fileOf(icon),
               colour(tone));
}

QIcon applicationIcon()
{
    return QIcon(new DrawingEngine(u":/icons/gavel.svg"_s, std::nullopt));
}

} // namespace gavel
