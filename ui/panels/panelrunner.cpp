// SPDX-License-Identifier: MIT
#include "ui/panels/panelrunner.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/session/session.h"

namespace gavel {

Usage PanelRunner::Run::spent() const
{
    Usage total;
    for (const SeatProgress &seat : seats)
        total += seat.usage;
    return total;
}

PanelRunner::PanelRunner(Session &session, QObject *parent) : QObject(parent), m_session(session)
{
    connect(&session, &Session::reviewSwitched, this, [this] {
        if (!isRunning())
            m_run.reset();
    });
    connect(&session, &Session::reviewChanged, this, [this] {
        if (m_run && m_run->ending && m_run->snapshot != m_session.review().snapshot.id)
            m_run.reset();
    });
}

PanelRunner::~PanelRunner()
{
    m_job.cancel();
    m_thread.waitForDone();
}

void PanelRunner::start(const PanelRequest &request, const PanelPlan &plan)
{
    m_run = Run{.request = request, .plan = plan, .snapshot = m_session.review().snapshot.id};
    m_job = Job();
    const SeatSink sink = [this](const SeatProgress &progress) {
        QMetaObject::invokeMethod(this, [this, progress] {
            m_run->seats.insert(progress.seat, progress);
            emit progressed();
        });
    };
    m_thread.start(
        [this, request, sink, job = m_job, folder = m_session.location().workTree, name = m_session.selectedName()] {
            const auto ending = ownWorkspace(folder, name).and_then([&](const auto &workspace) {
                return runPanel(*workspace, request, job, sink).map([](const PanelRun &run) { return run.ending; });
            });
            QMetaObject::invokeMethod(this, [this, ending] { finish(ending); });
        });
    emit progressed();
}

void PanelRunner::finish(const Result<RunEnding> &ending)
{
    m_session.catchUp(this, [this, ending] {
        m_run->ending = ending;
        emit ended();
    });
}

void PanelRunner::cancel()
{
    if (!isRunning())
        return;
    m_job.cancel();
    m_run->cancelling = true;
    emit progressed();
}

PanelRequest PanelRunner::resumption() const
{
    PanelRequest request = m_run->request;
    // Or what this run has paid for would be asked for again.
    request.fresh = false;
    return request;
}

bool PanelRunner::canResume() const
{
    if (!m_run || !m_run->ending || m_run->snapshot != m_session.review().snapshot.id)
        return false;
    const PanelState *panel = m_session.review().panel(m_run->plan.options.name());
    return *m_run->ending != RunEnding::Finished || (panel && panel->due);
}

} // namespace gavel
