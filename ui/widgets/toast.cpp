// SPDX-License-Identifier: MIT
#include "ui/widgets/toast.h"

#include "model/text.h"
#include "ui/theme/painting.h"
#include "ui/widgets/access.h"

#include <QPainter>

namespace gavel {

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
    setAccessibleName(visibleText(text));
    show();
    alertScreenReader(this);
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
