// SPDX-License-Identifier: MIT
#pragma once

#include "model/job.h"
#include "system/descriptor.h"

#include <QDeadlineTimer>

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>

namespace gavel {

/// Shuts a socket down when a call on it is cancelled or takes too long. Qt Sql has no other way to end a call.
class Watchdog {
public:
    /// It keeps a duplicate of the descriptor, so it can never hit another that took the same number.
    Watchdog(int socket, Job job);
    Q_DISABLE_COPY_MOVE(Watchdog)

    void arm(std::chrono::seconds patience);
    /// Whether the call ran out of time.
    bool disarm();
    /// Returns when the socket has something to read, or after `longest`.
    void waitForInput(std::chrono::milliseconds longest) const;

private:
    void watch(const std::stop_token &stop);

    Descriptor m_socket;
    Job m_job;
    std::mutex m_mutex;
    std::condition_variable_any m_armed;
    std::optional<QDeadlineTimer> m_deadline;
    bool m_expired = false;
    std::jthread m_thread; ///< last, so that it ends before what it uses
};

} // namespace gavel
