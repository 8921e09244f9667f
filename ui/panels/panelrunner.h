// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/panels/panels.h"

#include <QObject>
#include <QThreadPool>

namespace gavel {

class Session;

/// Runs one panel at a time, and remembers the latest run. It outlasts any view of it. A run takes minutes, so it has a
/// thread and a Workspace of its own, and the session learns of its reports as it would of another program's.
class PanelRunner : public QObject {
    Q_OBJECT
public:
    struct Run {
        PanelRequest request;
        PanelPlan plan; ///< as the user saw it
        SnapshotId snapshot;
        QMap<QString, SeatProgress> seats; ///< by name
        bool cancelling = false;
        std::optional<Result<RunEnding>> ending; ///< empty while it runs

        [[nodiscard]] Usage spent() const;
    };

    PanelRunner(Session &session, QObject *parent);
    /// Cancels a run, and waits until it has recorded what it got.
    ~PanelRunner() override;

    void start(const PanelRequest &request, const PanelPlan &plan);

    void cancel();

    [[nodiscard]] bool isRunning() const { return m_run && !m_run->ending; }
    /// Empty once the review has moved on to other code.
    [[nodiscard]] const std::optional<Run> &latest() const { return m_run; }
    /// Whether the latest run ended with something left to ask.
    [[nodiscard]] bool canResume() const;
    /// The request that takes the latest run up again.
    [[nodiscard]] PanelRequest resumption() const;

signals:
    void progressed();
    void ended();

private:
    void finish(const Result<RunEnding> &ending);

    Session &m_session;
    std::optional<Run> m_run;
    Job m_job;
    QThreadPool m_thread;
};

} // namespace gavel
