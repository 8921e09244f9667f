// SPDX-License-Identifier: MIT
#include "ui/widgets/button.h"

#include <QAction>
#include <QPainter>

namespace gavel {
namespace {

constexpr int padding = 12;
constexpr int gap = 6;

} // namespace

Button::Button(const QString &text, ButtonKind kind, std::function<void()> onClick) : QPushButton(text), m_kind(kind)
{
    setAutoDefault(false);
    setAttribute(Qt::WA_Hover);
    setAttribute(Qt::WA_LayoutUsesWidgetRect);
    setFocusPolicy(Qt::TabFocus);
    setCheckable(kind == ButtonKind::Tab || kind == ButtonKind::Segment || kind == ButtonKind::Choice);
    setAutoExclusive(isCheckable());
    setSizePolicy(kind == ButtonKind::Choice ? QSizePolicy::Ignored : QSizePolicy::Maximum, QSizePolicy::Fixed);
    if (kind == ButtonKind::Link || kind == ButtonKind::Answer)
        setCursor(Qt::PointingHandCursor);
    if (onClick)
        connect(this, &QPushButton::clicked, this, std::move(onClick));
}

void Button::setKind(ButtonKind kind)
{
    m_kind = kind;
    updateGeometry();
    update();
}

Button *Button::setDetail(const QString &detail, Tone tone)
{
    m_detail = detail;
    m_detailTone = tone;
    setAccessibleDescription(detail);
    updateGeometry();
    update();
    return this;
}

QSize Button::sizeHint() const
{
    switch (m_kind) {
    case ButtonKind::Link: return {textWidth(text(), face()) + detailWidth(), lineHeight(face()) + 2};
    case ButtonKind::Choice: return {160, lineHeight(Face::Strong) + 2 * lineHeight(Face::Small) + 24};
    case ButtonKind::Answer:
        return {std::max(textWidth(text(), Face::Small), textWidth(m_detail, Face::Strong)) + 2 * padding,
                lineHeight(Face::Small) + lineHeight(Face::Strong) + 10};
    default:
        return {textWidth(text(), isCheckable() ? Face::Strong : face()) + detailWidth() + 2 * padding,
                controlHeight() + (m_kind == ButtonKind::Tab ? 6 : 0)};
    }
}

QSize Button::minimumSizeHint() const
{
    return m_kind == ButtonKind::Link ? QSize(24, sizeHint().height()) : sizeHint();
}

Face Button::face() const
{
    if (m_kind == ButtonKind::Link)
        return Face::Small;
    return m_kind == ButtonKind::Primary || isChecked() ? Face::Strong : Face::Body;
}

Tone Button::textTone() const
{
    if (!isEnabled())
        return Tone::Muted;
    switch (m_kind) {
    case ButtonKind::Primary: return Tone::OnAccent;
    case ButtonKind::Link: return Tone::Accent;
    case ButtonKind::Plain: return Tone::Text;
    default: return isChecked() || underMouse() ? Tone::Text : Tone::Muted;
    }
}

int Button::detailWidth() const
{
    if (m_detail.isEmpty())
        return 0;
    return gap
           + (m_kind == ButtonKind::Tab ? textWidth(m_detail, Face::Pill) + 12 : textWidth(m_detail, Face::SmallCode));
}

void Button::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintGround(painter);
    if (m_kind == ButtonKind::Choice || m_kind == ButtonKind::Answer)
        paintTwoLines(painter);
    else
        paintOneLine(painter);
    if (hasFocus()) {
        const bool filled = m_kind == ButtonKind::Primary;
        paintBox(painter, rect(), Qt::transparent, colour(Tone::Accent), m_kind == ButtonKind::Link ? 2 : 6);
        if (m_kind != ButtonKind::Link)
            paintBox(painter, rect().adjusted(1, 1, -1, -1), Qt::transparent,
                     colour(filled ? Tone::OnAccent : Tone::Accent), 5);
    }
}

void Button::paintGround(QPainter &painter) const
{
    const float press = !isEnabled() ? 0.0F : isDown() ? 0.14F : underMouse() ? 0.06F : 0.0F;
    const bool outlined = m_kind == ButtonKind::Plain || m_kind == ButtonKind::Choice;
    if (m_kind == ButtonKind::Tab) {
        if (isChecked())
            painter.fillRect(0, height() - 2, width(), 2, colour(Tone::Accent));
    } else if (isChecked()) {
        paintBox(painter, rect(), colour(Tone::Selection), outlined ? colour(Tone::Accent) : colour(Tone::Selection));
    } else if (m_kind == ButtonKind::Primary) {
        const QColor fill = isEnabled() ? mix(Tone::Accent, Tone::Text, 2 * press) : colour(Tone::Hairline);
        paintBox(painter, rect(), fill, fill);
    } else if (outlined) {
        paintBox(painter, rect(), mix(Tone::Background, Tone::Muted, press), controlOutline());
    } else if (press > 0 && m_kind != ButtonKind::Link) {
        paintBox(painter, rect(), mix(Tone::Pane, Tone::Muted, press), Qt::transparent);
    }
}

void Button::paintOneLine(QPainter &painter) const
{
    const int slack = std::max(0, width() - textWidth(text(), face()) - detailWidth());
    QRect rest = rect().adjusted(m_kind == ButtonKind::Link ? 0 : slack / 2, 0, 0, 0);
    rest.setLeft(rest.left() + paintText(painter, rest, text(), face(), textTone()) + gap);
    if (m_detail.isEmpty())
        return;
    if (m_kind == ButtonKind::Tab) {
        const int side = lineHeight(Face::Pill) + 3;
        const QRect count(rest.x(), (height() - side) / 2, detailWidth() - gap, side);
        paintBox(painter, count, colour(Tone::Hairline), Qt::transparent, side / 2.0);
        paintText(painter, count, m_detail, Face::Pill, Tone::Text, Qt::AlignHCenter);
    } else {
        paintText(painter, rest, m_detail, Face::SmallCode, m_kind == ButtonKind::Primary ? textTone() : Tone::Muted);
    }
}

void Button::paintTwoLines(QPainter &painter) const
{
    if (m_kind == ButtonKind::Answer) {
        const QRect top(padding, 5, width() - padding, lineHeight(Face::Small));
        paintText(painter, top, text(), Face::Small, Tone::Muted);
        paintText(painter, top.translated(0, top.height() + 1), m_detail, Face::Strong, m_detailTone);
        return;
    }
    QRect line(padding, 10, width() - 2 * padding, lineHeight(Face::Strong));
    paintMark(painter, QRect(line.x(), line.y(), 11, line.height()), isChecked() ? Mark::Dot : Mark::Ring,
              isChecked() ? Tone::Accent : Tone::Muted);
    paintText(painter, line.adjusted(17, 0, 0, 0), text(), Face::Strong, Tone::Text);
    line.translate(0, 3);
    for (const QString &effect : m_detail.split(u'\n')) {
        line.translate(0, lineHeight(Face::Small) + 1);
        paintText(painter, line, effect, Face::Small, Tone::Muted);
    }
}

Button *actionButton(QAction *action, ButtonKind kind, const QString &text)
{
    auto *button = new Button(text.isEmpty() ? action->text() : text, kind, [action] { action->trigger(); });
    return button->setDetail(keyText(action));
}

QString keyText(const QAction *action)
{
    const QString text = action->shortcut().toString(QKeySequence::NativeText);
    return text.size() == 1 ? text.toLower() : text;
}

} // namespace gavel
