// SPDX-License-Identifier: MIT
#include "ui/widgets/banner.h"

#include "model/english.h"
#include "model/text.h"
#include "model/tr.h"
#include "ui/widgets/access.h"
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

Banner::Banner()
    : m_title(paragraph({}, Face::Strong)), m_detail(paragraph({})), m_offer(new Button({}, ButtonKind::Plain, [this] {
          hide();
          std::exchange(m_run, {})();
      }))
{
    auto *close = new Button(Tr::tr("Close"), ButtonKind::Link, [this] { hide(); });
    setLayout(padded(row({{column({m_title, m_detail}, 2), 1}, m_offer, close}, 16), 16, 10));
    setAccessibleRole(this, QAccessible::AlertMessage);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    setFocusProxy(m_offer);
    hide();
}

void Banner::showError(const Error &error)
{
    showMessage(localised(error.message), localised(error.remedy), Tone::Bad);
}

void Banner::showMessage(const QString &title, const QString &detail, Tone tone)
{
    m_tone = tone;
    m_offer->hide();
    m_title->setPlainText(title);
    m_title->setTone(tone);
    m_detail->setPlainText(detail);
    m_detail->setVisible(!detail.isEmpty());
    announce(this, title + u' ' + detail);
    update();
}

void Banner::offer(const QString &verb, const std::function<void()> &run)
{
    m_run = run;
    m_offer->setText(verb);
    m_offer->setVisible(bool(run));
}

void Banner::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), tint(m_tone));
    painter.fillRect(0, 0, 3, height(), colour(m_tone));
}

Toast::Toast()
{
    setAccessibleRole(this, QAccessible::AlertMessage);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    m_timer.setSingleShot(true);
    m_timer.setInterval(5000);
    connect(&m_timer, &QTimer::timeout, this, &QWidget::hide);
    hide();
}

void Toast::say(const QString &text)
{
    announce(this, text);
    setToolTip(plainTip(text));
    updateGeometry();
    update();
    m_timer.start();
}

QSize Toast::sizeHint() const
{
    return {textWidth(accessibleName(), Face::Small) + 24, lineHeight(Face::Small)};
}

void Toast::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintBox(painter, rect(), colour(Tone::Text), colour(Tone::Text));
    paintText(painter, rect().adjusted(12, 0, -8, 0), accessibleName(), Face::Small, Tone::Background);
}

} // namespace gavel
