// SPDX-License-Identifier: MIT
#include "hub/watchdog.h"

#include "system/socket.h"

namespace gavel {

Watchdog::Watchdog(int socket, Job job)
    : m_socket(platform::duplicateSocket(socket)), m_job(std::move(job)),
      m_thread([this](const std::stop_token &stop) { watch(stop); })
{
}

void Watchdog::arm(std::chrono::seconds patience)
{
    const std::scoped_lock lock(m_mutex);
    m_deadline = QDeadlineTimer(patience);
    m_armed.notify_one();
}

bool Watchdog::disarm()
{
    const std::scoped_lock lock(m_mutex);
    m_deadline.reset();
    return m_expired;
}

void Watchdog::waitForInput(std::chrono::milliseconds longest) const
{
    platform::waitForInput(m_socket, longest);
}

void Watchdog::watch(const std::stop_token &stop)
{
    constexpr std::chrono::milliseconds glance(100);
    std::unique_lock lock(m_mutex);
    while (!stop.stop_requested()) {
        m_armed.wait(lock, stop, [this] { return m_deadline.has_value(); });
        m_armed.wait_for(lock, stop, glance, [] { return false; });
        if (m_deadline && (m_deadline->hasExpired() || m_job.isCancelled())) {
            m_expired = m_deadline->hasExpired();
            platform::shutDown(m_socket);
            return;
        }
    }
}

} // namespace gavel
