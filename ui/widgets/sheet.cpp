// SPDX-License-Identifier: MIT
#include "ui/widgets/sheet.h"

#include "model/text.h"
#include "model/tr.h"
#include "ui/widgets/access.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QAction>
#include <QEvent>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace gavel {

Sheet::Sheet(QWidget *parent, const QString &title, int width)
    : QDialog(parent->window()), m_body(new ScrollPane), m_footer(column({}, 0)), m_buttons(row({spring()}))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(visibleText(title));
    // Widths are given for the usual font.
    constexpr int usualLineHeight = 16;
    setFixedWidth(std::min(width * std::max(lineHeight(Face::Body), usualLineHeight) / usualLineHeight,
                           std::max(outermost()->width(), 1000) - 32));
    m_body->setFocusPolicy(Qt::NoFocus);
    QBoxLayout *heading = row({new Label(title, Face::Title)});
    heading->setContentsMargins(20, 18, 20, 2);
    setLayout(column({heading, m_body, m_footer, new Strip(padded(m_buttons, 20, 12), Tone::Pane, Qt::TopEdge)}, 0));
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    layout()->setContentsMargins(1, 1, 1, 1);
    installEventFilter(this);
}

void Sheet::setBody(QBoxLayout *body)
{
    body->setContentsMargins(20, 8, 20, 18);
    append(body, {spring()});
    m_body->setContent(body);
    m_body->widget()->installEventFilter(this);
    fitToBody();
}

void Sheet::offer(QAction *action)
{
    if (!action->isEnabled())
        return;
    m_buttons->addWidget(new Button(action->text(), ButtonKind::Plain, [this, action] {
        accept();
        action->trigger();
    }));
}

void Sheet::openWithCloseButton()
{
    auto *close = new Button(Tr::tr("Close"), ButtonKind::Plain, [this] { reject(); });
    m_buttons->addWidget(close);
    close->setDefault(true);
    close->setFocus();
    open();
}

const QWidget *Sheet::outermost() const
{
    const QWidget *widget = this;
    while (widget->parentWidget())
        widget = widget->parentWidget();
    return widget;
}

int Sheet::roomForBody() const
{
    constexpr int margins = 64; // for the window manager's frame, and some air
    return outermost()->height() - lineHeight(Face::Title) - controlHeight() - 48 - margins;
}

void Sheet::addHeader(QWidget *header)
{
    static_cast<QBoxLayout *>(layout())->insertWidget(1, header);
}

void Sheet::fillWith(QWidget *content)
{
    m_filling = content;
    delete layout()->replaceWidget(m_body, content);
    m_body->hide();
    fitToBody();
}

bool Sheet::focusNextPrevChild(bool next)
{
    chainTabsByLayout(this);
    return QDialog::focusNextPrevChild(next);
}

void Sheet::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_PageDown || event->key() == Qt::Key_PageUp)
        m_body->verticalScrollBar()->triggerAction(event->key() == Qt::Key_PageDown ? QScrollBar::SliderPageStepAdd
                                                                                    : QScrollBar::SliderPageStepSub);
    else
        QDialog::keyPressEvent(event);
}

void Sheet::addFooter(QWidget *footer)
{
    m_footer->addWidget(footer);
}

void Sheet::paintEvent(QPaintEvent *)
{
    // Some window managers draw no frame, and the page behind has the same colour.
    QPainter painter(this);
    painter.fillRect(rect(), mix(Tone::Hairline, Tone::Muted, 0.5F));
    painter.fillRect(rect().adjusted(1, 1, -1, -1), colour(Tone::Background));
}

bool Sheet::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Polish)
        fitToBody();
    return watched != this && QDialog::eventFilter(watched, event);
}

void Sheet::fitToBody()
{
    if (!m_body->widget() && !m_filling)
        return;
    const auto heightOf = [this](QLayout *content) {
        const int across = content == layout() ? width() : width() - 2;
        return content->hasHeightForWidth() ? content->totalHeightForWidth(across) : content->totalSizeHint().height();
    };
    int room = roomForBody() - std::max(0, heightOf(m_footer));
    for (int index = 1; index < layout()->indexOf(m_filling ? m_filling : m_body); ++index) {
        const QLayoutItem *header = layout()->itemAt(index);
        room -= header->hasHeightForWidth() ? header->heightForWidth(width() - 2) : header->sizeHint().height();
    }
    if (m_filling)
        m_filling->setFixedHeight(std::min(room, 20 * controlHeight()));
    else
        m_body->setFixedHeight(std::min(heightOf(m_body->widget()->layout()), room));
    setFixedHeight(heightOf(layout()));
    // A sheet that has grown since it was centred must not push its buttons out of the window.
    if (const int excess = geometry().bottom() + 16 - outermost()->geometry().bottom(); isVisible() && excess > 0)
        move(x(), y() - excess);
}

} // namespace gavel
