// SPDX-License-Identifier: MIT
#include "ui/widgets/banner.h"

#include "model/english.h"
#include "model/text.h"
#include "model/tr.h"
#include "ui/widgets/access.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QPainter>

namespace gavel {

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
    setAccessibleName(visibleText(title + u' ' + detail));
    show();
    alertScreenReader(this);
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

} // namespace gavel
