// SPDX-License-Identifier: MIT
#include "ui/hub/hublink.h"

#include "ui/workbench/workbench.h"

#include <QWidget>

namespace gavel {

HubLink::HubLink(Workbench &bench, QWidget *window) : QObject(window), m_bench(bench)
{
    constexpr int lingering = 8; // a watcher that was cancelled while it connects may need some seconds to end
    m_threads.setMaxThreadCount(lingering);
    connect(&bench.session, &Session::opened, this, [this] {
        if (m_bench.session.location().workTree != m_workTree || !isJoined())
            restart();
    });
}

HubLink::~HubLink()
{
    m_job.cancel();
    m_threads.waitForDone();
}

void HubLink::restart()
{
    std::exchange(m_job, Job()).cancel();
    m_nudge = std::make_shared<std::atomic_bool>(false);
    m_workTree = m_bench.session.location().workTree;
    adopt(State::Unjoined, {}, {});
    m_threads.start([this, workTree = m_workTree, job = m_job, nudge = m_nudge] { watch(workTree, job, nudge); });
}

void HubLink::syncNow() const
{
    m_nudge->store(true);
}

void HubLink::acknowledgeRefusals()
{
    m_bench.session.ask(
        [seen = m_status.refusals](Workspace &workspace) { return gavel::acknowledgeRefusals(workspace, seen); }, this,
        [this](const Result<void> &) { syncNow(); });
    m_status.refusals.clear();
    emit changed();
}

/// On the watcher's thread.
void HubLink::watch(const QString &workTree, const Job &job, const std::shared_ptr<std::atomic_bool> &nudge)
{
    if (!usesAnyHub())
        return;
    const auto post = [this, job](State state, const HubStatus &status, const Error &trouble,
                                  const QList<Merged> &merged) {
        QMetaObject::invokeMethod(this, [this, job, state, status, trouble, merged] {
            if (job.isCancelled())
                return;
            adopt(state, status, trouble);
            if (!merged.isEmpty())
                m_bench.session.catchUp(this, [this, merged] { emit received(merged); });
        });
    };
    const auto workspace = Workspace::open(workTree, Channel::Window);
    const Result<HubStatus> status = workspace.and_then([](const auto &opened) { return hubStatus(*opened); });
    if (!status)
        return;
    post(State::Connecting, *status, {}, {});
    std::ignore =
        watchHub(**workspace,
                 {.synced = [&](const Synced &synced) { post(State::Online, synced.status, {}, synced.merged); },
                  .offline = [&](const Error &error, const HubStatus &last) { post(State::Offline, last, error, {}); },
                  .nudge = nudge},
                 job);
    post(State::Unjoined, {}, {}, {});
}

void HubLink::adopt(State state, const HubStatus &status, const Error &trouble)
{
    m_state = state;
    m_status = status;
    m_trouble = trouble;
    emit changed();

    QList<RefusedAct> fresh = status.refusals;
    fresh.removeIf([this](const RefusedAct &refusal) { return m_told.contains(refusal.entry); });
    for (const RefusedAct &refusal : std::as_const(fresh))
        m_told.insert(refusal.entry);
    if (!fresh.isEmpty())
        emit refused(fresh);
}

} // namespace gavel
