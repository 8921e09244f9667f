// SPDX-License-Identifier: MIT
#pragma once

#include "model/job.h"

#include <QMap>
#include <QObject>
#include <QThreadPool>

#include <functional>

namespace gavel {

/// Runs the engine's calls that need no Workspace, such as those on providers and keys. They work with no repository
/// open, and never wait behind the session's worker.
class Errands : public QObject {
    Q_OBJECT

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

    /// Like start(), and once it takes more than a moment the status bar shows `activity` or the job's steps, with
    /// Cancel.
    template <class Work, class Done>
    Job startShown(const QString &activity, const Work &work, QObject *context, const Done &done)
    {
        return launch(m_beside, context, bind(work, done), activity);
    }

    /// Asks the errands that are shown to stop.
    void cancelShown();

    /// Like start(), for a quick `work()` that must keep its order: reading and writing the settings.
    template <class Work, class Done>
    void inTurn(const Work &work, QObject *context, const Done &done)
    {
        launch(m_inTurn, context, bind([work](const Job &) { return work(); }, done));
    }

signals:
    /// Empty when the last errand that is shown has ended.
    void progressed(const QString &step);

private:
    struct Shown {
        Job job;
        QString step;
    };
    using Delivery = std::function<void()>;
    using Task = std::function<Delivery(const Job &)>;

    template <class Work, class Done>
    static Task bind(const Work &work, const Done &done)
    {
        return [work, done](const Job &job) -> Delivery { return [done, outcome = work(job)] { done(outcome); }; };
    }
    Job launch(QThreadPool &pool, QObject *context, const Task &task, const QString &activity = {});
    void showStep(int errand, const QString &step);

    QMap<int, Shown> m_shown;
    int m_launched = 0;
    QThreadPool m_beside;
    QThreadPool m_inTurn;
};

} // namespace gavel
