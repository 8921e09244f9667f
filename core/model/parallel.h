// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"

#include <functional>

/// Work on all cores, in the caller's language. These return when all of it has ended. They start threads of their own,
/// because the caller may be on a pool that is full.
namespace gavel {

/// How many threads are worth starting for `count` items, if fewer than `least` are not worth one.
[[nodiscard]] int threadsFor(qsizetype count, qsizetype least);

/// Calls `work` once for each index below `count`. The calls start in order.
void forEachInParallel(qsizetype count, const std::function<void(qsizetype index)> &work);

/// The same for work that can fail. Gives the error of the lowest index.
[[nodiscard]] Result<void> tryEachInParallel(qsizetype count, const std::function<Result<void>(qsizetype index)> &work);

/// The same for light items: each call gets a run of neighbours, from `begin` up to `end`. A few items stay on the
/// caller's thread.
void forRunsInParallel(qsizetype count, const std::function<void(qsizetype begin, qsizetype end)> &work);

/// Calls both, at once if they go through enough `items` to be worth a thread.
void sideBySide(qsizetype items, const std::function<void()> &one, const std::function<void()> &other);

} // namespace gavel
