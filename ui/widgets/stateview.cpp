// SPDX-License-Identifier: MIT
#include "ui/widgets/stateview.h"

#include "model/english.h"
#include "model/tr.h"
#include "ui/theme/painting.h"
#include "ui/widgets/access.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QPainter>
#include <QProgressBar>
#include <QStackedLayout>

namespace gavel {
namespace {

/// A shape on a tinted disc.
class StateSign : public QWidget {
public:
    StateSign(Mark mark, Tone tone) : m_mark(mark), m_tone(tone) { setFixedSize(44, 44); }

protected:
    void paintEvent(QPaintEvent *) override
    {
        constexpr int magnification = 2;
        QPainter painter(this);
        paintBox(painter, rect(), tint(m_tone), tint(m_tone), width() / 2.0);
        painter.scale(magnification, magnification);
        paintMark(painter, QRect(QPoint(), size() / magnification), m_mark, m_tone);
    }

private:
    Mark m_mark;
    Tone m_tone;
};

QBoxLayout *centred(QWidget *sign, Label *title, const QString &explanation, QWidget *action)
{
    Label *text = explanation.isEmpty() ? nullptr : paragraph(explanation, Face::Body, Tone::Muted);
    title->setAlignment(Qt::AlignCenter);
    if (text)
        text->setAlignment(Qt::AlignCenter);
    return padded(
        column({spring(), row({spring(), sign, spring()}), title, text, row({spring(), action, spring()}), spring()},
               10),
        24, 16);
}

Button *buttonFor(const QString &text, const std::function<void()> &run)
{
    return run ? new Button(text, ButtonKind::Plain, run) : nullptr;
}

} // namespace

StateView::StateView(QWidget *content) : m_stack(new QStackedLayout(this)), m_content(content ? content : new QWidget)
{
    m_stack->addWidget(m_content);
    if (content)
        setFocusProxy(content);
    m_slow.setSingleShot(true);
    m_slow.setInterval(100);
    connect(&m_slow, &QTimer::timeout, this, [this] {
        auto *busy = new QProgressBar;
        busy->setRange(0, 0);
        busy->setFixedSize(160, 8);
        busy->setAccessibleName(Tr::tr("Working"));
        present(centred(busy, paragraph(m_loading, Face::Body, Tone::Muted), {}, buttonFor(Tr::tr("Cancel"), m_cancel)),
                m_loading);
    });
}

void StateView::showContent()
{
    m_slow.stop();
    m_state = State::Content;
    if (!m_message)
        return;
    const bool hadFocus = m_message->hasFocus() || m_message->isAncestorOf(window()->focusWidget());
    m_stack->setCurrentWidget(m_content);
    setFocusProxy(m_content);
    if (hadFocus)
        m_content->setFocus();
    m_stack->removeWidget(m_message);
    std::exchange(m_message, nullptr)->deleteLater();
}

void StateView::showLoading(const QString &what, const std::function<void()> &cancel)
{
    const bool wasLoading = std::exchange(m_state, State::Loading) == State::Loading;
    const bool isNews = std::exchange(m_loading, what) != what;
    m_cancel = cancel;
    if (!wasLoading || (isNews && !m_slow.isActive()))
        m_slow.start();
}

void StateView::showEmpty(const QString &title, const QString &explanation, QWidget *action)
{
    m_state = State::Empty;
    present(centred(new StateSign(Mark::Ring, Tone::Neutral), paragraph(title, Face::Title), explanation, action),
            title);
}

void StateView::showDone(const QString &title, const QString &explanation, QWidget *action)
{
    m_state = State::Empty;
    present(centred(new StateSign(Mark::Check, Tone::Good), paragraph(title, Face::Title), explanation, action), title);
}

void StateView::showFiltered(const QString &title, const std::function<void()> &clearFilter)
{
    m_state = State::Filtered;
    present(centred(new StateSign(Mark::Half, Tone::Warning), paragraph(title, Face::Title, Tone::Warning),
                    Tr::tr("Nothing passes the filter."), buttonFor(Tr::tr("Clear the filter"), clearFilter)),
            title);
}

void StateView::showFailed(const Error &error, const std::function<void()> &retry)
{
    m_state = State::Failed;
    present(centred(new StateSign(Mark::Cross, Tone::Bad), paragraph(localised(error.message), Face::Title, Tone::Bad),
                    localised(error.remedy), buttonFor(Tr::tr("Try again"), retry)),
            localised(error.message));
}

void StateView::present(QBoxLayout *message, const QString &spoken)
{
    m_slow.stop();
    const QWidget *focused = window()->focusWidget();
    const bool hadFocus = focused && isAncestorOf(focused);
    QWidget *old = std::exchange(m_message, boxed(message));
    m_message->setAccessibleName(spoken);
    m_message->setFocusPolicy(Qt::ClickFocus);
    m_stack->addWidget(m_message);
    m_stack->setCurrentWidget(m_message);
    setFocusProxy(m_message);
    if (hadFocus)
        m_message->setFocus();
    // The click that led here may have come from a button in the old message.
    if (old) {
        m_stack->removeWidget(old);
        old->deleteLater();
    }
    alertScreenReader(m_message);
}

} // namespace gavel
