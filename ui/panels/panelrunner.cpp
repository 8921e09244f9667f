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

void PanelRunner::start(const PanelRequest &request, const PanelPlan &plan)
{
    m_run = Run{.request = request, .plan = plan, .snapshot = m_session.review().snapshot.id};
    // The session waits for its worker before it goes; this object does not.
    const SeatSink sink = [session = &m_session, alive = QPointer(this)](const SeatProgress &progress) {
        QMetaObject::invokeMethod(session, [alive, progress] {
            if (alive) {
                alive->m_run->seats.insert(progress.seat, progress);
                emit alive->progressed();
            }
        });
    };
    m_session.act(
        Tr::tr("Running the panel…"),
        [request, sink](Workspace &workspace, const Job &job) {
            return runPanel(workspace, request, job, sink).map([](const PanelRun &run) { return run.ending; });
        },
        this,
        [this](const Result<RunEnding> &ending) {
            m_run->ending = ending;
            emit ended();
        });
    emit progressed();
}

void PanelRunner::cancel()
{
    if (!isRunning())
        return;
    m_session.cancel();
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
    if (!m_run || !m_run->ending)
        return false;
    const PanelState *panel = m_session.review().panel(m_run->plan.options.name());
    return *m_run->ending != RunEnding::Finished || (panel && panel->due);
}

} // namespace gavel
