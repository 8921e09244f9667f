// SPDX-License-Identifier: MIT
#pragma once

#include "ui/theme/theme.h"

#include <QList>
#include <QRect>

class QPainter;

/// The shapes that widgets and painted views share.
namespace gavel {

/// A small shape, so that colour is never the only cue.
enum class Mark { None, Diamond, Triangle, Dot, Ring, Half, Check, Cross, Dash, Turn, Down, Right, Unfold, Query, Up };

/// A word or two on a tinted ground.
struct Pill {
    QString text;
    Tone tone = Tone::Neutral;
    Mark mark = Mark::None;
};

[[nodiscard]] int lineHeight(Face face);
[[nodiscard]] int textWidth(const QString &text, Face face);
[[nodiscard]] int controlHeight();
[[nodiscard]] QColor controlOutline();

void paintBox(QPainter &painter, const QRect &rect, const QColor &fill, const QColor &border, qreal radius = 6);
void paintHairlines(QPainter &painter, const QRect &rect, Qt::Edges edges);
/// Just inside `rect`: the one sign that the keys go here.
void paintFocusRing(QPainter &painter, const QRect &rect, qreal radius = 6);
/// Centred in `rect`.
void paintMark(QPainter &painter, const QRect &rect, Mark mark, Tone tone);
/// One line of untrusted text, shortened to fit. Gives the width that it took.
int paintText(QPainter &painter, const QRect &rect, const QString &text, Face face, Tone tone,
              Qt::Alignment alignment = Qt::AlignLeft, Qt::TextElideMode elide = Qt::ElideRight);

[[nodiscard]] QSize pillSize(const Pill &pill);
/// At the left of `rect`, and centred in its height. Gives the rest of `rect`.
QRect paintPill(QPainter &painter, const QRect &rect, const Pill &pill);
/// Against the right of `rect`. Gives the rest of `rect`.
QRect paintPillsAtRight(QPainter &painter, QRect rect, const QList<Pill> &pills);

/// visibleText() on one line.
[[nodiscard]] QString visibleLine(const QString &text);
/// Untrusted text as a tooltip, which would otherwise guess that it is HTML.
[[nodiscard]] QString plainTip(const QString &text);
/// The parts that are not empty, with a middle dot between them.
[[nodiscard]] QString dotted(QStringList parts);

} // namespace gavel
