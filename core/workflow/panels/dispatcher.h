// SPDX-License-Identifier: MIT
#pragma once

#include "git/repository.h"
#include "workflow/panels/question.h"
#include "workflow/providers/budget.h"

#include <QThreadPool>

#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>

namespace gavel {

/// Sends questions on threads of its own, as many at once as each provider allows, and within a budget.
/// One thread owns it. Destroying it cancels what is under way, and waits.
class Dispatcher {
public:
    /// Names a question to its owner.
    struct Ticket {
        qsizetype seat = 0;
        qsizetype question = 0;
    };
    enum class Stage { Sent, Streaming, Ended };
    struct News {
        Ticket ticket;
        Stage stage = Stage::Sent;
        Usage usage;   ///< of this call so far
        Answer answer; ///< once it has ended
    };

    /// Tools and agent programs see the tree `snapshot` and nothing else.
    Dispatcher(Repository repository, ObjectId snapshot, Budget budget, Job job);
    ~Dispatcher();
    Dispatcher(const Dispatcher &) = delete;
    Dispatcher &operator=(const Dispatcher &) = delete;

    /// Every provider must be connected before a question is added for it.
    [[nodiscard]] Result<void> connect(const ProviderSettings &settings);
    void add(Ticket ticket, const Question &question);
    /// Waits until something happens. Empty once nothing is under way and nothing more can be sent.
    [[nodiscard]] std::optional<News> next();

    [[nodiscard]] RunEnding ending() const { return m_ending; }
    [[nodiscard]] Usage spent() const;

private:
    struct Call {
        Ticket ticket;
        Question question;
        size_t prefix = 0; ///< the same for calls that can share a provider's cache
        std::optional<Stage> stage;
        Usage used;

        [[nodiscard]] bool isUnderWay() const { return stage && stage != Stage::Ended; }
    };

    [[nodiscard]] bool mustWait(const Call &call) const;
    [[nodiscard]] Call *sendable();
    void send(Call &call);
    [[nodiscard]] Answer ask(const Call &call, const Provider &provider, size_t index);
    void post(size_t index, News news);
    void stop(RunEnding ending);

    Repository m_repository;
    ObjectId m_snapshot;
    Budget m_budget;
    Job m_job;
    Job m_callsJob; ///< the budget cancels calls without cancelling the caller's job
    RunEnding m_ending = RunEnding::Finished;
    std::map<QString, std::unique_ptr<Provider>> m_providers;
    std::deque<Call> m_calls;
    QSet<size_t> m_cachedPrefixes;

    std::mutex m_mutex;
    std::condition_variable m_posted;
    std::deque<std::pair<size_t, News>> m_inbox;
    QThreadPool m_pool;
};

} // namespace gavel
