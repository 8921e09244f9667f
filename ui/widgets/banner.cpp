// SPDX-License-Identifier: MIT
#include "ui/widgets/banner.h"

#include "model/text.h"
#include "model/tr.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QAccessible>
#include <QPainter>

namespace gavel {
namespace {

void announce(QWidget *widget, const QString &text)
{
    widget->setAccessibleName(visibleText(text));
    widget->show();
    QAccessibleEvent alert(widget, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace

Banner::Banner() : m_title(paragraph({}, Face::Strong)), m_detail(paragraph({}))
{
    auto *close = new Button(Tr::tr("Close"), ButtonKind::Link, [this] { hide(); });
    setLayout(padded(row({{column({m_title, m_detail}, 2), 1}, close}, 16), 16, 10));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::showError(const Error &error)
{
    showMessage(error.message, error.remedy, Tone::Bad);
}

void Banner::showMessage(const QString &title, const QString &detail, Tone tone)
{
    m_tone = tone;
    m_title->setPlainText(title);
    m_title->setTone(tone);
    m_detail->setPlainText(detail);
    m_detail->setVisible(!detail.isEmpty());
    announce(this, title + u' ' + detail);
    update();
}

void Banner::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), tint(m_tone));
    painter.fillRect(0, 0, 3, height(), colour(m_tone));
}

Toast::Toast(QWidget *parent) : QWidget(parent)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_timer.setSingleShot(true);
    m_timer.setInterval(4000);
    connect(&m_timer, &QTimer::timeout, this, &QWidget::hide);
    hide();
}

void Toast::say(const QString &text)
{
    const QRect room = parentWidget()->rect();
    resize(std::min(textWidth(text, Face::Body) + 32, room.width() - 64), controlHeight() + 4);
    move(room.center().x() - width() / 2, room.bottom() - height() - 44);
    announce(this, text);
    raise();
    update();
    m_timer.start();
}

void Toast::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintBox(painter, rect(), colour(Tone::Text), colour(Tone::Text), 8);
    paintText(painter, rect().adjusted(16, 0, -12, 0), accessibleName(), Face::Body, Tone::Background);
}

} // namespace gavel
