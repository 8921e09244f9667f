// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "ui/session/errands.h"

#include <QThreadPool>

#include <functional>
#include <memory>
#include <utility>

namespace gavel {

/// Frees something large on another thread.
template <class T>
void dispose(T value)
{
    QThreadPool::globalInstance()->start([held = std::make_shared<T>(std::move(value))] { *held = T(); });
}

/// Whether a pass over this many rows could be felt on the GUI thread.
[[nodiscard]] inline bool isMany(qsizetype rows)
{
    return rows > 1000;
}

[[nodiscard]] inline bool isLarge(const Review &review)
{
    return isMany(review.findings.size() + review.challenges.size() + review.matrix.files.size());
}

/// Makes what a page shows from a copy of the review. One piece of work runs at a time, and only the newest is shown.
template <class T>
class Derivation {
public:
    /// It must be a member of `owner`.
    Derivation(Errands &errands, QObject *owner, std::function<void(T)> show)
        : m_errands(errands), m_owner(owner), m_show(std::move(show))
    {
    }

    /// Work that is not `slow` is done and shown before this returns, so that a small review never flickers.
    void request(bool slow, std::function<T()> work)
    {
        cancel();
        if (!slow)
            return m_show(work());
        m_waiting = std::move(work);
        if (!m_running)
            startWaiting();
    }

    void cancel()
    {
        m_wanted = false;
        if (m_waiting)
            dispose(std::exchange(m_waiting, {}));
    }

    /// What is on screen is older than the review, so its ids may no longer be found there.
    [[nodiscard]] bool isPending() const { return m_wanted || m_waiting; }

private:
    void startWaiting()
    {
        m_running = true;
        m_wanted = true;
        m_errands.start([work = std::exchange(m_waiting, {})](const Job &) { return std::make_shared<T>(work()); },
                        m_owner,
                        [this](const std::shared_ptr<T> &made) {
                            m_running = false;
                            if (std::exchange(m_wanted, false))
                                return m_show(std::move(*made));
                            dispose(std::move(*made));
                            if (m_waiting)
                                startWaiting();
                        });
    }

    Errands &m_errands;
    QObject *m_owner;
    std::function<void(T)> m_show;
    std::function<T()> m_waiting;
    bool m_running = false;
    bool m_wanted = false; ///< the running work is the newest
};

} // namespace gavel
