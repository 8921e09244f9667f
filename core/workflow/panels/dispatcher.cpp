// SPDX-License-Identifier: MIT
#include "workflow/panels/dispatcher.h"

#include "git/gittree.h"
#include "git/scratchcopy.h"
#include "workflow/providers/connection.h"

#include <algorithm>

namespace gavel {

Dispatcher::Dispatcher(Repository repository, ObjectId snapshot, Budget budget, Job job)
    : m_repository(std::move(repository)), m_snapshot(std::move(snapshot)), m_budget(budget), m_job(std::move(job))
{
    m_pool.setMaxThreadCount(0);
}

Dispatcher::~Dispatcher()
{
    m_callsJob.cancel();
    m_pool.waitForDone();
}

Result<void> Dispatcher::connect(const ProviderSettings &settings)
{
    if (m_providers.contains(settings.name))
        return {};
    GAVEL_LET(m_providers[settings.name], connectProvider(settings));
    m_pool.setMaxThreadCount(m_pool.maxThreadCount() + settings.parallelCalls);
    return {};
}

void Dispatcher::add(Ticket ticket, const Question &question)
{
    const ModelRequest &request = question.request;
    m_calls.push_back(
        {ticket, question, qHashMulti(0, question.provider.name, request.instructions, request.material)});
}

Usage Dispatcher::spent() const
{
    Usage total;
    for (const Call &call : m_calls)
        total += call.used;
    return total;
}

/// An API caches a prefix only once a reply to it has begun, so the first such call goes alone.
bool Dispatcher::mustWait(const Call &call) const
{
    const ProviderSettings &provider = call.question.provider;
    const bool needsCache = provider.isApi() && !m_cachedPrefixes.contains(call.prefix);
    int underWay = 0;
    for (const Call &other : m_calls) {
        if (other.isUnderWay() && other.question.provider.name == provider.name) {
            if (++underWay >= provider.parallelCalls || (needsCache && other.prefix == call.prefix))
                return true;
        }
    }
    return false;
}

Dispatcher::Call *Dispatcher::sendable()
{
    Usage committed;
    for (const Call &call : m_calls) {
        const bool mayUseMore = call.isUnderWay() && call.used.tokens() < call.question.estimate.tokens();
        committed += mayUseMore ? call.question.estimate : call.used;
    }
    for (Call &call : m_calls) {
        if (call.stage || m_ending != RunEnding::Finished)
            continue;
        Usage withCall = committed;
        withCall += call.question.estimate;
        if (!m_budget.isPassedBy(withCall) && !mustWait(call))
            return &call;
    }
    return nullptr;
}

void Dispatcher::send(Call &call)
{
    call.stage = Stage::Sent;
    const auto index = static_cast<size_t>(std::ranges::find(m_calls, &call, [](const Call &other) { return &other; })
                                           - m_calls.begin());
    m_pool.start([this, index, call, &provider = *m_providers.at(call.question.provider.name)] {
        const InEnglish english;
        Answer answer = ask(call, provider, index);
        const Usage usage = answer.reply.usage;
        post(index, {call.ticket, Stage::Ended, usage, std::move(answer)});
    });
}

Answer Dispatcher::ask(const Call &call, const Provider &provider, size_t index)
{
    const Question &question = call.question;
    ObjectReader reader(m_repository);
    const GitTree tree(reader, m_snapshot);
    Usage used;
    const auto tell = [&] { post(index, {call.ticket, Stage::Streaming, used}); };
    CallContext context{.job = m_callsJob, .snapshot = &tree, .onStarted = tell, .onUsage = [&](const Usage &usage) {
                            used = usage;
                            tell();
                        }};
    if (!question.provider.isAgentProgram())
        return askForJson(provider, question.request, context, question.check);

    const Result<ScratchCopy> copy = ScratchCopy::create(m_repository, m_snapshot);
    if (!copy)
        return {.reply = {.problem = copy.error().text()}};
    context.scratchCopy = copy->root();
    return askForJson(provider, question.request, context, question.check);
}

void Dispatcher::post(size_t index, News news)
{
    const std::scoped_lock lock(m_mutex);
    // Only the latest count matters, and the owner may be busy recording for a while.
    std::erase_if(m_inbox, [&](const auto &item) { return item.first == index; });
    m_inbox.emplace_back(index, std::move(news));
    m_posted.notify_one();
}

void Dispatcher::stop(RunEnding ending)
{
    if (m_ending == RunEnding::Finished)
        m_ending = ending;
    m_callsJob.cancel();
}

std::optional<Dispatcher::News> Dispatcher::next()
{
    constexpr std::chrono::milliseconds cancelPoll(50);
    for (;;) {
        const bool hasUnsent = std::ranges::any_of(m_calls, [](const Call &call) { return !call.stage; });
        const bool hasUnderWay = std::ranges::any_of(m_calls, &Call::isUnderWay);
        if (!hasUnsent && !hasUnderWay)
            return std::nullopt;
        if (m_job.isCancelled())
            stop(RunEnding::Cancelled);
        else if (m_budget.isPassedBy(spent()))
            stop(RunEnding::OverBudget);
        if (Call *call = sendable()) {
            send(*call);
            return News{call->ticket, Stage::Sent};
        }
        if (!hasUnderWay) {
            stop(RunEnding::OverBudget);
            return std::nullopt;
        }

        std::unique_lock lock(m_mutex);
        if (!m_posted.wait_for(lock, cancelPoll, [this] { return !m_inbox.empty(); }))
            continue;
        auto [index, news] = std::move(m_inbox.front());
        m_inbox.pop_front();
        Call &call = m_calls[index];
        call.stage = news.stage;
        call.used = news.usage;
        m_cachedPrefixes.insert(call.prefix);
        return std::move(news);
    }
}

} // namespace gavel
