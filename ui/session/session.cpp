// SPDX-License-Identifier: MIT
#include "ui/session/session.h"

#include "model/english.h"
#include "model/tr.h"
#include "workflow/demo/demo.h"
#include "workflow/localising.h"

#include <QFileInfo>
#include <QtConcurrentRun>

namespace gavel {

/// Only the worker thread touches this.
struct Session::Worker {
    std::unique_ptr<Workspace> workspace;
    qint64 seenLength = -1;
    QString seenName;
    int recordings = 0; ///< how many calls of record() have ended

    /// Empty if nothing has happened since the last call.
    Result<std::optional<State>> news()
    {
        if (!workspace)
            return std::nullopt;
        // The length comes first, so that an entry written meanwhile is noticed the next time.
        GAVEL_LET(const qint64 length, workspace->ledgerLength());
        if (length == seenLength && workspace->selectedName() == seenName)
            return std::nullopt;
        return stateAt(length);
    }

    Result<State> stateAt(qint64 length)
    {
        seenLength = length;
        seenName = workspace->selectedName();
        State state{.location = workspace->location(), .name = seenName};
        GAVEL_LET(const bool exists, workspace->hasReview());
        if (exists) {
            GAVEL_LET(state.englishReview, workspace->review());
            state.review = localised(state.englishReview);
            GAVEL_LET(state.history, gavel::history(*workspace));
        }
        return state;
    }

    Result<State> open(const QString &directory, const QString &name, const Job &job)
    {
        Worker fresh{.recordings = recordings};
        GAVEL_LET(fresh.workspace, Workspace::open(directory, Channel::Window));
        if (!name.isEmpty())
            fresh.workspace->select(name);
        GAVEL_LET(const qint64 length, fresh.workspace->ledgerLength());
        GAVEL_LET(State state, fresh.stateAt(length));
        if (job.isCancelled())
            return fail(Tr::tr("Cancelled."));
        *this = std::move(fresh);
        return state;
    }
};

Session::Session() : m_worker(std::make_unique<Worker>())
{
    m_thread.setMaxThreadCount(1);
    m_thread.setExpiryTimeout(-1);
    connect(&m_pollTimer, &QTimer::timeout, this, &Session::poll);
    m_pollTimer.start(1000);
}

Session::~Session()
{
    cancelAll();
    m_asideThread.waitForDone();
    m_thread.start([this] { m_worker->workspace.reset(); });
    m_thread.waitForDone();
}

void Session::open(const QString &directory, const QString &name)
{
    openFound(Tr::tr("Opening the repository…"), [directory](const Job &) { return directory; }, name);
}

void Session::openAround(const QString &file)
{
    const auto adopt = [folder = QFileInfo(file).path()](const Job &) {
        return Workspace::openAnywhere(folder, Channel::Window).map([&](const auto &) { return folder; });
    };
    openFound(Tr::tr("Opening the file…"), adopt, QFileInfo(file).fileName());
}

void Session::openDemo()
{
    openFound(Tr::tr("Making the demo…"), [](const Job &job) { return createDemo({}, Channel::Window, job); }, {});
}

void Session::openFound(const QString &activity, const std::function<Result<QString>(const Job &)> &find,
                        const QString &name)
{
    if (m_openings++ == 0)
        emit opening(true);
    enqueue(activity, [this, find, name](Workspace *, const Job &job) -> Delivery {
        const Result<State> state =
            find(job).and_then([&](const QString &directory) { return m_worker->open(directory, name, job); });
        return [this, state] {
            orBanner([this](const State &found) {
                adopt(found, false);
                emit opened();
            })(state);
            if (--m_openings == 0)
                emit opening(false);
        };
    });
}

void Session::cancel()
{
    for (const Job &job : std::as_const(m_acts))
        job.cancel();
}

void Session::cancelAll()
{
    cancel();
    if (m_aside)
        m_aside->cancel();
}

tl::unexpected<Error> Session::notOpen()
{
    return fail(Tr::tr("No repository is open."), Tr::tr("Open one first."));
}

void Session::enqueue(const QString &activity, const Task &task)
{
    const bool acts = !activity.isEmpty();
    const Job job(
        [this](const QString &step) { QMetaObject::invokeMethod(this, [this, step] { emit progressed(step); }); });
    if (acts) {
        m_acts.append(job);
        emit progressed(activity);
    }
    // The results come back as queued calls, which keep their order; a future for each would not.
    std::ignore = QtConcurrent::run(&m_thread, [this, task, job, acts] {
        const Delivery deliver = task(m_worker->workspace.get(), job);
        // Even a failed act may have recorded something before it failed.
        if (acts)
            publishNews(true);
        QMetaObject::invokeMethod(this, [this, deliver, acts] {
            if (acts)
                endAct();
            deliver();
        });
    });
}

void Session::enqueueRecording(const QString &activity, const Task &task)
{
    m_acts.append(Job());
    emit progressed(activity);
    m_thread.start([this, task, number = ++m_recordings] {
        const Delivery deliver = task(m_worker->workspace.get(), {});
        m_worker->recordings = number;
        QMetaObject::invokeMethod(this, deliver);
        if (number == m_recordings)
            publishNews(true);
        QMetaObject::invokeMethod(this, [this] { endAct(); });
    });
}

void Session::endAct()
{
    m_acts.removeFirst();
    if (m_acts.isEmpty())
        emit progressed(m_asideStep);
}

void Session::startAside(const QString &activity, const Task &task)
{
    if (m_aside) {
        emit failed({Tr::tr("Gavel is still at work: %1").arg(m_asideStep), Tr::tr("Wait for that, or cancel it.")});
        return;
    }
    const auto show = [this](const QString &step) {
        m_asideStep = step;
        if (!isBusy())
            emit progressed(step);
    };
    m_aside = Job([this, show](const QString &step) { QMetaObject::invokeMethod(this, [show, step] { show(step); }); });
    show(activity);
    m_asideThread.start([this, task, show, job = *m_aside, folder = location().workTree, name = selectedName()] {
        const auto workspace = ownWorkspace(folder, name);
        const Delivery deliver =
            workspace ? task(workspace->get(), job) : [this, error = workspace.error()] { emit failed(error); };
        QMetaObject::invokeMethod(this, [this, deliver, show] {
            catchUp(this, [this, deliver, show] {
                m_aside.reset();
                show({});
                deliver();
            });
        });
    });
}

void Session::publishNews(bool acted)
{
    if (const QStringList notices = m_worker->workspace ? m_worker->workspace->takeNotices() : QStringList();
        !notices.isEmpty())
        QMetaObject::invokeMethod(this, [this, notices] { emit recovered(localised(notices.join(u' '))); });
    QMetaObject::invokeMethod(this, [this, acted, recordings = m_worker->recordings, news = m_worker->news()] {
        m_recordingsShown = recordings;
        if (news && *news)
            adopt(**news, acted);
        else if (!news)
            emit failed(news.error());
    });
}

void Session::adopt(const State &state, bool acted)
{
    const bool switched = state.name != m_state.name || state.location.workTree != m_state.location.workTree;
    const qsizetype known = m_state.history.size();
    const bool grew = !switched && state.history.size() > known;
    const bool removedElsewhere = !acted && !switched && hasReview() && state.review.cycle == 0;
    // Freeing a large review takes longer than a frame, so the last share of it is let go on another thread.
    auto retired = std::make_shared<State>(std::exchange(m_state, state));
    QTimer::singleShot(std::chrono::seconds(1), this, [retired = std::move(retired)]() mutable {
        QThreadPool::globalInstance()->start([gone = std::move(retired)]() mutable { gone.reset(); });
    });
    if (switched)
        emit reviewSwitched();
    emit reviewChanged();
    if (removedElsewhere)
        emit failed({Tr::tr("Another program has removed the review %1.").arg(m_state.name),
                     Tr::tr("If you exported it, import that file.")});
    if (acted && grew) {
        const QList<HistoryItem> &all = m_state.history;
        const auto decision =
            std::find_if(all.crbegin(), all.crend() - known, [](const HistoryItem &item) { return item.byPerson; });
        emit recorded(decision == all.crend() - known ? all.constLast() : *decision);
    }
}

void Session::poll()
{
    if (!isOpen() || isBusy() || m_polling)
        return;
    m_polling = true;
    catchUp(this, [this] { m_polling = false; });
}

void Session::catchUp(QObject *context, const std::function<void()> &done)
{
    enqueue({}, [this, done, alive = QPointer(context)](Workspace *, const Job &) -> Delivery {
        publishNews(false);
        return [done, alive] {
            if (alive)
                done();
        };
    });
}

Result<std::unique_ptr<Workspace>> ownWorkspace(const QString &folder, const QString &review)
{
    auto workspace = Workspace::open(folder, Channel::Window);
    if (workspace)
        (*workspace)->select(review);
    return workspace;
}

} // namespace gavel
