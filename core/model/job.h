// SPDX-License-Identifier: MIT
#pragma once

#include "model/english.h"

#include <QString>

#include <atomic>
#include <chrono>
#include <functional>
#include <memory>

namespace gavel {

/// The progress sink and cancel token of one long call. Copies share the token, which any thread may set.
class Job {
public:
    using ProgressSink = std::function<void(const QString &step)>;

    Job() = default;
    /// The sink is called on the working thread.
    explicit Job(ProgressSink sink) : m_sink(std::move(sink)) {}

    void report(const QString &step) const
    {
        const InUsersLanguage usersLanguage;
        if (m_sink)
            m_sink(localised(step));
    }
    void cancel() const { m_cancelled->store(true); }
    [[nodiscard]] bool isCancelled() const { return m_cancelled->load(); }
    /// Returns after that long, or a moment after the job is cancelled.
    void pause(std::chrono::milliseconds length) const;

private:
    ProgressSink m_sink;
    std::shared_ptr<std::atomic_bool> m_cancelled = std::make_shared<std::atomic_bool>(false);
};

} // namespace gavel
