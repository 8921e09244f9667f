// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/panels/panels.h"

#include <QObject>

namespace gavel {

class Session;

/// Runs one panel at a time on the session's worker, and remembers the latest run. It outlasts any view of it.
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

    void start(const PanelRequest &request, const PanelPlan &plan);
    /// Sets the run's token from this thread, so it does not wait for the worker.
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
    Session &m_session;
    std::optional<Run> m_run;
};

} // namespace gavel
