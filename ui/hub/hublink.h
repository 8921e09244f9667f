// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/hub/sync.h"

#include <QObject>
#include <QThreadPool>

namespace gavel {

class Workbench;

/// Keeps the open repository in step with its hub, on a thread and a Workspace of its own.
class HubLink : public QObject {
    Q_OBJECT

public:
    enum class State { Unjoined, Connecting, Online, Offline };

    HubLink(Workbench &bench, QWidget *window);
    ~HubLink() override;

    [[nodiscard]] Workbench &bench() const { return m_bench; }
    [[nodiscard]] State state() const { return m_state; }
    [[nodiscard]] bool isJoined() const { return m_state != State::Unjoined; }
    [[nodiscard]] const HubStatus &status() const { return m_status; }
    /// While it is offline.
    [[nodiscard]] const Error &trouble() const { return m_trouble; }

    /// Starts afresh, as after joining or leaving.
    void restart();
    void syncNow() const;
    void acknowledgeRefusals();

signals:
    void changed();
    void received(const QList<gavel::Merged> &merged);
    /// Each is told once.
    void refused(const QList<gavel::RefusedAct> &refusals);

private:
    void watch(const QString &workTree, const Job &job, const std::shared_ptr<std::atomic_bool> &nudge);
    void adopt(State state, const HubStatus &status, const Error &trouble);

    Workbench &m_bench;
    QString m_workTree;
    State m_state = State::Unjoined;
    HubStatus m_status;
    Error m_trouble;
    QSet<EntryId> m_told;
    Job m_job;
    std::shared_ptr<std::atomic_bool> m_nudge = std::make_shared<std::atomic_bool>(false);
    QThreadPool m_threads;
};

} // namespace gavel
