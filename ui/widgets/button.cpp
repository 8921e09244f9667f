// SPDX-License-Identifier: MIT
#include "ui/widgets/button.h"

#include "model/text.h"
#include "ui/widgets/access.h"

#include <QAction>
#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace gavel {
namespace {

constexpr int padding = 12;
constexpr int gap = 6;
constexpr int choiceMarkWidth = 17;

int wrappedHeight(const QString &text, Face face, int width)
{
    return QFontMetrics(fontFor(face))
        .boundingRect(0, 0, width, QWIDGETSIZE_MAX, Qt::TextWordWrap, visibleText(text))
        .height();
}

void paintWrapped(QPainter &painter, const QRect &rect, const QString &text, Face face, Tone tone)
{
    painter.setFont(fontFor(face));
    painter.setPen(colour(tone));
    painter.drawText(rect, Qt::TextWordWrap, visibleText(text));
}

} // namespace

Button::Button(const QString &text, ButtonKind kind, std::function<void()> onClick) : QPushButton(text), m_kind(kind)
{
    setAutoDefault(false);
    setAttribute(Qt::WA_Hover);
    setAttribute(Qt::WA_LayoutUsesWidgetRect);
    setFocusPolicy(Qt::TabFocus);
    setCheckable(kind == ButtonKind::Tab || kind == ButtonKind::Segment || kind == ButtonKind::Choice);
    setAutoExclusive(isCheckable());
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    if (kind == ButtonKind::Choice) {
        QSizePolicy wrapping(QSizePolicy::Ignored, QSizePolicy::Minimum);
        wrapping.setHeightForWidth(true);
        setSizePolicy(wrapping);
        setAccessibleRole(this, QAccessible::RadioButton);
    } else if (kind == ButtonKind::Tab) {
        setAccessibleRole(this, QAccessible::PageTab);
    }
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

Button *Button::setGlyph(std::optional<Icon> glyph)
{
    m_glyph = glyph;
    updateGeometry();
    update();
    return this;
}

Button *Button::setGlyphOnly(bool only)
{
    m_glyphOnly = only;
    return setGlyph(m_glyph);
}

bool Button::isShortened() const
{
    if (m_kind == ButtonKind::Choice)
        return heightForWidth(width()) > height();
    const int margins = m_kind == ButtonKind::Link ? 0 : m_kind == ButtonKind::Answer ? padding : 2 * padding;
    return !m_glyphOnly && sizeHint().width() - margins > width();
}

Button *Button::setDetail(const QString &detail, Tone tone)
{
    disconnect(m_keyWatch);
    m_detail = detail;
    m_detailTone = tone;
    setAccessibleDescription(detail);
    updateGeometry();
    update();
    return this;
}

Button *Button::showKey(const QAction *action)
{
    setDetail(keyText(action));
    m_keyWatch = connect(action, &QAction::changed, this, [this, action] {
        if (keyText(action) != m_detail)
            showKey(action);
    });
    return this;
}

QSize Button::sizeHint() const
{
    if (m_glyphOnly)
        return {controlHeight() - 2, controlHeight() - 2};
    switch (m_kind) {
    case ButtonKind::Link: return {glyphWidth() + textWidth(text(), face()) + detailWidth(), lineHeight(face()) + 2};
    case ButtonKind::Choice: return {160, lineHeight(Face::Strong) + lineHeight(Face::Small) + 24};
    case ButtonKind::Answer:
        return {std::max(textWidth(text(), Face::Small), textWidth(m_detail, Face::Strong)) + 2 * padding,
                lineHeight(Face::Small) + lineHeight(Face::Strong) + 10};
    default:
        return {glyphWidth() + textWidth(text(), isCheckable() ? Face::Strong : face()) + detailWidth() + 2 * padding,
                controlHeight() + (m_kind == ButtonKind::Tab ? 6 : 0)};
    }
}

QSize Button::minimumSizeHint() const
{
    return m_kind == ButtonKind::Link ? QSize(24, sizeHint().height()) : sizeHint();
}

int Button::heightForWidth(int width) const
{
    if (m_kind != ButtonKind::Choice)
        return -1;
    const int inside = width - (2 * padding);
    return wrappedHeight(text(), Face::Strong, inside - choiceMarkWidth) + wrappedHeight(m_detail, Face::Small, inside)
           + 24;
}

bool Button::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || !toolTip().isEmpty() || !(m_glyphOnly || isShortened()))
        return QPushButton::event(event);
    QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(), plainTip(dotted({text(), m_detail})), this);
    return true;
}

void Button::keyPressEvent(QKeyEvent *event)
{
    // Otherwise Enter on Cancel would press the dialog's default button.
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && !event->modifiers().testFlag(Qt::ControlModifier) && !(isChecked() && autoExclusive()))
        click();
    else
        QPushButton::keyPressEvent(event);
}

int Button::glyphWidth() const
{
    return m_glyph ? iconSide() + gap : 0;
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
    if (!isEnabled() && m_kind != ButtonKind::Primary)
        painter.setOpacity(0.55);
    paintGround(painter);
    if (m_glyphOnly && m_glyph)
        paintIcon(painter, rect(), *m_glyph, textTone());
    else if (m_kind == ButtonKind::Choice || m_kind == ButtonKind::Answer)
        paintTwoLines(painter);
    else
        paintOneLine(painter);
    if (!hasFocus())
        return;
    if (m_kind == ButtonKind::Link)
        paintBox(painter, rect(), Qt::transparent, colour(Tone::Accent), 2);
    else
        paintFocusRing(painter, m_kind == ButtonKind::Tab ? rect().adjusted(3, 4, -3, -5) : rect());
    if (m_kind == ButtonKind::Primary)
        paintBox(painter, rect().adjusted(2, 2, -2, -2), Qt::transparent, colour(Tone::OnAccent), 4);
}

void Button::paintGround(QPainter &painter) const
{
    const float press = !isEnabled() ? 0.0F : isDown() ? 0.14F : underMouse() ? 0.06F : 0.0F;
    const bool outlined = m_kind == ButtonKind::Plain || m_kind == ButtonKind::Choice;
    if (m_kind == ButtonKind::Tab) {
        if (isChecked())
            painter.fillRect(0, height() - 2, width(), 2, colour(Tone::Accent));
    } else if (isChecked()) {
        paintBox(painter, rect(), colour(Tone::Selection),
                 outlined ? colour(Tone::Accent) : mix(Tone::Selection, Tone::Accent, 0.3F));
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
    const int slack = std::max(0, width() - glyphWidth() - textWidth(text(), face()) - detailWidth());
    // Buttons that stretch over a column line up: the text at the left, the key at the right.
    const bool stretches = sizePolicy().horizontalPolicy() == QSizePolicy::MinimumExpanding;
    const int margin = stretches ? std::min(slack / 2, 12) : slack / 2;
    QRect rest = rect().adjusted(m_kind == ButtonKind::Link ? 0 : margin, 0, 0, 0);
    if (m_glyph)
        paintIcon(painter, {rest.x(), 0, iconSide(), height()}, *m_glyph, textTone());
    rest.setLeft(rest.left() + glyphWidth());
    rest.setLeft(rest.left() + paintText(painter, rest, text(), face(), textTone()) + gap);
    if (m_detail.isEmpty())
        return;
    if (m_kind == ButtonKind::Tab) {
        const int side = lineHeight(Face::Pill) + 3;
        const QRect count(rest.x(), (height() - side) / 2, detailWidth() - gap, side);
        paintBox(painter, count, colour(Tone::Hairline), Qt::transparent, side / 2.0);
        paintText(painter, count, m_detail, Face::Pill, Tone::Text, Qt::AlignHCenter);
    } else {
        rest.setLeft(rest.left() + (stretches ? slack - 2 * margin : 0));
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
    line.setHeight(wrappedHeight(text(), Face::Strong, line.width() - choiceMarkWidth));
    paintWrapped(painter, line.adjusted(choiceMarkWidth, 0, 0, 0), text(), Face::Strong, Tone::Text);
    paintWrapped(painter, {padding, line.bottom() + 5, line.width(), height()}, m_detail, Face::Small, Tone::Muted);
}

Button *actionButton(QAction *action, ButtonKind kind, const QString &text)
{
    auto *button = new Button(text.isEmpty() ? action->text() : text, kind, [action] { action->trigger(); });
    return button->showKey(action);
}

Button *iconButton(Icon icon, const QString &name, std::function<void()> onClick)
{
    return (new Button(name, ButtonKind::Quiet, std::move(onClick)))->setGlyph(icon)->setGlyphOnly(true);
}

Button *iconButton(Icon icon, QAction *action)
{
    Button *button = iconButton(icon, {}, [action] { action->trigger(); });
    const auto follow = [button, action] {
        button->setText(action->text());
        button->setDetail(keyText(action));
        button->setEnabled(action->isEnabled());
        button->setCheckable(action->isCheckable());
        button->setChecked(action->isChecked());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    return button;
}

QString keyText(const QAction *action)
{
    return keyText(action->shortcut());
}

QString keyText(const QKeySequence &key)
{
    const QString text = key.toString(QKeySequence::NativeText);
    return text.size() == 1 ? text.toLower() : text;
}

} // namespace gavel
