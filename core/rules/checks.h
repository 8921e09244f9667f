// SPDX-License-Identifier: MIT
#pragma once

#include "model/policy.h"
#include "model/proposal.h"
#include "rules/record.h"

namespace gavel {

/// Whether a test runner's output says that it ran no test. Such a run proves nothing, whatever its exit status.
[[nodiscard]] bool ranNoTests(const QString &output);

/// The check's latest recorded result on the current snapshot, if it was run with the same command.
/// Results never carry over from another snapshot.
[[nodiscard]] std::optional<CheckResult> recordedResult(const Record &record, const CheckPolicy &check);

/// Takes the discovered checks out of the settings, which leaves the policy's own.
[[nodiscard]] QList<CheckPolicy> takeDiscoveredChecks(ReviewSettings &settings);

/// Adds discovered checks if the policy declares none, and lends every check what the policy lends to all.
void settleChecks(ReviewSettings &settings, const QList<CheckPolicy> &discovered);

/// The result of a check that was not run, for that reason.
[[nodiscard]] CheckResult notRun(const CheckPolicy &check, const QString &reason);

} // namespace gavel
