// SPDX-License-Identifier: MIT
#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <functional>

class QWidget;

namespace gavel::bench {

/// Times the GUI thread from inside its event loop. All figures are in milliseconds.
class Stopwatch : public QObject {
public:
    Stopwatch();

    /// Does something, and waits for a whole frame in which one of the widgets is painted and `shows` holds.
    /// Ends the program if none comes.
    double untilPainted(const std::function<void()> &act, const QList<QWidget *> &widgets,
                        const std::function<bool()> &shows);
    double until(const std::function<bool()> &holds);
    static void pause(int milliseconds);

    /// The longest that the event loop has been kept from turning since this was last called.
    double takeLongestStall();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QTimer m_heartbeat;
    QElapsedTimer m_sinceBeat;
    double m_longestStall = 0;
    std::function<void()> m_onPaint;
};

[[nodiscard]] double millisecondsOf(const QElapsedTimer &timer);
[[nodiscard]] double percentile(QList<double> samples, int percent);

} // namespace gavel::bench
