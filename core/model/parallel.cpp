// SPDX-License-Identifier: MIT
#include "model/parallel.h"

#include "model/english.h"

#include <QThread>

#include <algorithm>
#include <atomic>
#include <future>
#include <optional>
#include <vector>

namespace gavel {
namespace {

constexpr qsizetype runLength = 2048;

} // namespace

int threadsFor(qsizetype count, qsizetype least)
{
    // Each thread holds files and buffers of its own.
    constexpr qsizetype mostThreads = 8;
    return static_cast<int>(
        std::clamp<qsizetype>(count / least, 1, std::min<qsizetype>(QThread::idealThreadCount(), mostThreads)));
}

void forEachInParallel(qsizetype count, const std::function<void(qsizetype index)> &work)
{
    std::atomic<qsizetype> next = 0;
    const auto takeTurns = [&, inEnglish = InEnglish::isActive()] {
        std::optional<InEnglish> english;
        if (inEnglish)
            english.emplace();
        for (qsizetype index = next++; index < count; index = next++)
            work(index);
    };
    std::vector<std::future<void>> helpers;
    // A helper that cannot be started is deferred, and then finds nothing left to do.
    for (int helper = 1; helper < threadsFor(count, 1); ++helper)
        helpers.push_back(std::async(std::launch::async | std::launch::deferred, takeTurns));
    takeTurns();
    for (std::future<void> &helper : helpers)
        helper.get();
}

Result<void> tryEachInParallel(qsizetype count, const std::function<Result<void>(qsizetype index)> &work)
{
    std::vector<Result<void>> outcomes(count);
    forEachInParallel(count, [&](qsizetype index) { outcomes[index] = work(index); });
    for (const Result<void> &outcome : outcomes)
        GAVEL_TRY(outcome);
    return {};
}

void forRunsInParallel(qsizetype count, const std::function<void(qsizetype begin, qsizetype end)> &work)
{
    forEachInParallel((count + runLength - 1) / runLength,
                      [&](qsizetype run) { work(run * runLength, std::min(count, (run + 1) * runLength)); });
}

void sideBySide(qsizetype items, const std::function<void()> &one, const std::function<void()> &other)
{
    if (items > runLength) {
        forEachInParallel(2, [&](qsizetype index) { index == 0 ? one() : other(); });
    } else {
        one();
        other();
    }
}

} // namespace gavel
