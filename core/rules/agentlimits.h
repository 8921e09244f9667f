// SPDX-License-Identifier: MIT
#pragma once

#include "model/agent.h"
#include "model/result.h"
#include "model/review.h"

namespace gavel {

/// What keeps a coding agent from getting the effect of a ruling. The errors are worded for the agent.

/// The Report::origin of what the agent submits.
[[nodiscard]] QString originOf(const Agent &agent);
[[nodiscard]] bool isFromAgent(const Report &report);

/// Whether the review's reviewer of that name is the agent.
[[nodiscard]] bool speaksFor(const Agent &agent, const QString &reviewer, const Review &review);
/// It may report under its own names, and under any that neither the review nor the policy has in use.
[[nodiscard]] Result<void> checkReportName(const Agent &agent, const QString &name, const Review &review);
/// A review that a person closed, or whose loop has stopped, waits for a person.
[[nodiscard]] Result<void> checkOpenToAgents(const Review &review);

/// A report may not lower or drop a finding, except one of its own reviewer's from an earlier snapshot, which no person
/// has taken up or whose code has changed.
[[nodiscard]] Result<void> checkReportEffect(const Review &before, const Review &after, const QString &reviewer);

} // namespace gavel
