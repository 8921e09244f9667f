// SPDX-License-Identifier: MIT
#include "stopwatch.h"

#include <QEvent>
#include <QEventLoop>
#include <QWidget>

#include <algorithm>
#include <optional>

namespace gavel::bench {
namespace {

constexpr int patience = 300'000;

} // namespace

Stopwatch::Stopwatch()
{
    m_heartbeat.setTimerType(Qt::PreciseTimer);
    connect(&m_heartbeat, &QTimer::timeout, this, [this] {
        m_longestStall = std::max(m_longestStall, millisecondsOf(m_sinceBeat));
        m_sinceBeat.start();
    });
    m_heartbeat.start(2);
    m_sinceBeat.start();
}

double Stopwatch::untilPainted(const std::function<void()> &act, const QList<QWidget *> &widgets,
                               const std::function<bool()> &shows)
{
    QElapsedTimer timer;
    QEventLoop loop;
    std::optional<double> elapsed;
    // The queued call runs once the frame that this paint belongs to has been flushed.
    m_onPaint = [&] {
        if (!shows())
            return;
        QMetaObject::invokeMethod(
            &loop,
            [&] {
                elapsed = elapsed.value_or(millisecondsOf(timer));
                loop.quit();
            },
            Qt::QueuedConnection);
    };
    for (QWidget *widget : widgets)
        widget->installEventFilter(this);
    QTimer::singleShot(patience, &loop, [] { qFatal("The window never showed what was waited for."); });
    timer.start();
    act();
    while (!elapsed)
        loop.exec();
    for (QWidget *widget : widgets)
        widget->removeEventFilter(this);
    return *elapsed;
}

double Stopwatch::until(const std::function<bool()> &holds)
{
    QElapsedTimer timer;
    timer.start();
    while (!holds()) {
        if (timer.hasExpired(patience))
            qFatal("What was waited for never happened.");
        pause(m_heartbeat.interval());
    }
    return millisecondsOf(timer);
}

void Stopwatch::pause(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

double Stopwatch::takeLongestStall()
{
    pause(2 * m_heartbeat.interval());
    return std::exchange(m_longestStall, 0);
}

bool Stopwatch::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Paint)
        m_onPaint();
    return false;
}

double millisecondsOf(const QElapsedTimer &timer)
{
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double percentile(QList<double> samples, int percent)
{
    std::ranges::sort(samples);
    return samples.at((samples.size() * percent + 99) / 100 - 1);
}

} // namespace gavel::bench
