// SPDX-License-Identifier: MIT
#pragma once

#include "model/job.h"

#include <QObject>
#include <QThreadPool>

#include <functional>

namespace gavel {

/// Runs the engine's calls that need no Workspace, such as those on providers and keys. They work with no repository
/// open, and never wait behind the session's worker.
class Errands : public QObject {
public:
    Errands();
    ~Errands() override;

    /// Runs `work(const Job &)` beside any others, then `done(outcome)` here. If `context` goes first, the job is
    /// cancelled and nothing is called.
    template <class Work, class Done>
    Job start(const Work &work, QObject *context, const Done &done)
    {
        return launch(m_beside, context, bind(work, done));
    }

    /// Like start(), for a quick `work()` that must keep its order: reading and writing the settings.
    template <class Work, class Done>
    void inTurn(const Work &work, QObject *context, const Done &done)
    {
        launch(m_inTurn, context, bind([work](const Job &) { return work(); }, done));
    }

private:
    using Delivery = std::function<void()>;
    using Task = std::function<Delivery(const Job &)>;

    template <class Work, class Done>
    static Task bind(const Work &work, const Done &done)
    {
        return [work, done](const Job &job) -> Delivery { return [done, outcome = work(job)] { done(outcome); }; };
    }
    Job launch(QThreadPool &pool, QObject *context, const Task &task);

    QThreadPool m_beside;
    QThreadPool m_inTurn;
};

} // namespace gavel
