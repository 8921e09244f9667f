// SPDX-License-Identifier: MIT
#pragma once

#include "model/job.h"
#include "workflow/history.h"

#include <QObject>
#include <QPointer>
#include <QThreadPool>
#include <QTimer>

#include <atomic>
#include <functional>

namespace gavel {

/// The window's only way to the engine. The Workspace lives on one worker thread, which takes calls in order, and the
/// GUI thread keeps a copy of the review as the ledger last had it.
class Session : public QObject {
    Q_OBJECT

public:
    Session();
    /// Cancels what runs, and waits for the worker.
    ~Session() override;

    /// With no `name`, selects the repository's default review. A failure leaves the open repository as it is.
    void open(const QString &directory, const QString &name = {});
    /// Opens the file's folder, in a repository or not, and selects the review that bears the file's name.
    void openAround(const QString &file);
    void openDemo();

    [[nodiscard]] bool isOpen() const { return !m_state.location.workTree.isEmpty(); }
    /// A repository has been asked for, and has neither opened nor failed yet.
    [[nodiscard]] bool isOpening() const { return m_openings > 0; }
    [[nodiscard]] bool hasReview() const { return m_state.review.cycle > 0; }
    [[nodiscard]] const RepositoryLocation &location() const { return m_state.location; }
    [[nodiscard]] const QString &selectedName() const { return m_state.name; }
    /// Empty unless hasReview(). Pointers into it last until the next reviewChanged().
    [[nodiscard]] const Review &review() const { return m_state.review; }
    /// The same with Gavel's sentences untranslated, for whatever is sent or saved.
    [[nodiscard]] const Review &englishReview() const { return m_state.englishReview; }
    [[nodiscard]] const QList<HistoryItem> &history() const { return m_state.history; }

    /// Runs `work(Workspace &)` on the worker, then `done(Result)` here, unless `context` has gone.
    template <class Work, class Done>
    void ask(const Work &work, QObject *context, const Done &done)
    {
        enqueue({}, bind([work](Workspace &workspace, const Job &) { return work(workspace); }, context, done));
    }

    /// Like ask(), for `work(Workspace &, const Job &)` that may record something. It shows as `activity` and can be
    /// cancelled, and review() is up to date when `done` runs.
    template <class Work, class Done>
    void act(const QString &activity, const Work &work, QObject *context, const Done &done)
    {
        enqueue(activity, bind(work, context, done));
    }

    /// An act whose outcome only needs to be shown.
    template <class Work>
    void act(const QString &activity, const Work &work)
    {
        act(activity, work, this, orBanner([](const auto &) {}));
    }

    /// Like act(), for a quick `work(Workspace &)` that must not be lost, such as a ruling. It is never cancelled, not
    /// even by closing the window, and `done` runs as soon as it has ended. The review follows, once for a run of them.
    template <class Work, class Done>
    void record(const QString &activity, const Work &work, QObject *context, const Done &done)
    {
        enqueueRecording(activity,
                         bind([work](Workspace &workspace, const Job &) { return work(workspace); }, context, done));
    }

    /// Like act(), for work that takes minutes, such as asking a model. It gets a thread and a Workspace of its own, so
    /// the user can go on ruling meanwhile. Only one runs at a time: another is refused.
    template <class Work, class Done>
    void actAside(const QString &activity, const Work &work, QObject *context, const Done &done)
    {
        startAside(activity, bind(work, context, done));
    }

    /// Makes a `done` that passes the value to `use`, and reports an error through failed().
    template <class Use>
    [[nodiscard]] auto orBanner(const Use &use)
    {
        return [this, use](const auto &result) {
            if (result)
                use(*result);
            else
                emit failed(result.error());
        };
    }

    /// Reads what others have written, without waiting for the next poll. Then runs `done`, unless `context` has gone.
    void catchUp(QObject *context, const std::function<void()> &done);

    /// Asks the running and waiting acts to stop.
    void cancel();
    /// The same for the work aside too.
    void cancelAll();
    [[nodiscard]] bool isBusyAside() const { return m_aside.has_value(); }
    [[nodiscard]] bool isBusy() const { return !m_acts.isEmpty(); }
    /// Whether review() still lacks something that was handed to record(). False during the reviewChanged() that brings
    /// the last of it.
    [[nodiscard]] bool isRecording() const { return m_recordingsShown != m_recordings; }

signals:
    /// isOpening() has changed.
    void opening(bool underWay);
    /// A repository was opened, whether or not it has the selected review.
    void opened();
    /// Another review is about to be shown, so what was chosen in this one no longer applies.
    void reviewSwitched();
    void reviewChanged();
    /// An act of this window added an entry.
    void recorded(const gavel::HistoryItem &item);
    /// Empty when the last act has ended.
    void progressed(const QString &step);
    /// A patch whose applying was cut short has been finished or rolled back.
    void recovered(const QString &account);
    void failed(const gavel::Error &error);

private:
    struct State {
        RepositoryLocation location;
        QString name;
        Review review;
        Review englishReview;
        QList<HistoryItem> history;
    };
    struct Worker;
    /// Runs on the GUI thread.
    using Delivery = std::function<void()>;
    using Task = std::function<Delivery(Workspace *, const Job &)>;

    template <class Work, class Done>
    static Task bind(const Work &work, QObject *context, const Done &done)
    {
        return [work, done, alive = QPointer(context)](Workspace *workspace, const Job &job) -> Delivery {
            using Outcome = decltype(work(*workspace, job));
            return [done, alive, outcome = workspace ? work(*workspace, job) : Outcome(notOpen())] {
                if (alive)
                    done(outcome);
            };
        };
    }

    static tl::unexpected<Error> notOpen();
    void enqueue(const QString &activity, const Task &task);
    void enqueueRecording(const QString &activity, const Task &task);
    void endAct();
    void startAside(const QString &activity, const Task &task);
    void openFound(const QString &activity, const std::function<Result<QString>(const Job &)> &find,
                   const QString &name);
    void publishNews(bool acted);
    void adopt(const State &state, bool acted);
    void poll();

    State m_state;
    QList<Job> m_acts;
    int m_openings = 0;
    std::atomic<int> m_recordings = 0; ///< the worker reads it, to know whether more are waiting
    int m_recordingsShown = 0;
    bool m_polling = false;
    QTimer m_pollTimer;
    std::unique_ptr<Worker> m_worker;
    QThreadPool m_thread;
    std::optional<Job> m_aside;
    QString m_asideStep;
    QThreadPool m_asideThread;
};

/// For work on a thread of its own, which cannot share the session's: a Workspace with that review selected.
[[nodiscard]] Result<std::unique_ptr<Workspace>> ownWorkspace(const QString &folder, const QString &review);

} // namespace gavel
