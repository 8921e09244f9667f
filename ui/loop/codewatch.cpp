// SPDX-License-Identifier: MIT
#include "ui/loop/codewatch.h"

#include "ui/workbench/workbench.h"

namespace gavel {

CodeWatch::CodeWatch(Workbench &bench, QWidget *window) : QObject(window), m_bench(bench)
{
    constexpr int pollMilliseconds = 2'000;
    connect(&m_timer, &QTimer::timeout, this, [this, window] {
        if (window->isVisible() && !window->isMinimized())
            poll();
    });
    connect(&bench.session, &Session::reviewChanged, this, [this] {
        if (std::exchange(m_subject, subject()) == subject())
            return;
        m_stamp.clear();
        adopt({});
    });
    m_timer.start(pollMilliseconds);
}

QString CodeWatch::subject() const
{
    const Review &review = m_bench.review();
    return hashOfParts({m_bench.session.location().workTree, review.name, review.snapshot.id.hex,
                        QString::number(review.closed ? 1 : 0)});
}

void CodeWatch::poll()
{
    Session &session = m_bench.session;
    const Review &review = m_bench.review();
    if (m_polling || !session.hasReview() || review.closed || session.isBusy())
        return;
    m_polling = true;
    const auto stamp = [location = session.location(), spec = review.settings.change, snapshot = review.snapshot,
                        change = review.change](const Job &) { return codeStamp(location, spec, snapshot, change); };
    m_bench.errands.start(stamp, this, [this, asked = m_subject](const QString &now) {
        m_polling = asked == m_subject && std::exchange(m_stamp, now) != now;
        if (!m_polling)
            return;
        m_bench.session.ask(&advanceOf, this, [this, asked](const Result<Advance> &advance) {
            m_polling = false;
            if (asked == m_subject)
                adopt(advance.value_or(Advance()));
        });
    });
}

void CodeWatch::adopt(const Advance &advance)
{
    const bool isNews = advance.movement != m_advance.movement || advance.delta.afterTree != m_advance.delta.afterTree;
    m_advance = advance;
    if (isNews)
        emit changed();
}

} // namespace gavel
