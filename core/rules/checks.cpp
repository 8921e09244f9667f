// SPDX-License-Identifier: MIT
#include "rules/checks.h"

#include "model/tr.h"

#include <QRegularExpression>

namespace gavel {

bool ranNoTests(const QString &output)
{
    static const QRegularExpression none(
        uR"(^[= ]*no tests ran in |^Ran 0 tests in |^No tests were found|^No tests found|^No test files found|)"
        R"(^\s*0 passing|^(#|\S) tests 0$|^running 0 tests|^\?\s.*\[no test files\])"_s,
        QRegularExpression::MultilineOption);
    // cargo and go print a line for each target, and most projects have some without tests.
    static const QRegularExpression some(
        uR"(^running [1-9]\d* tests?|^(ok|FAIL)\s|^Ran [1-9]|\b[1-9]\d* (passed|failed|passing|failing)\b)"_s,
        QRegularExpression::MultilineOption);
    return output.contains(none) && !output.contains(some);
}

std::optional<CheckResult> recordedResult(const Record &record, const CheckPolicy &check)
{
    std::optional<CheckResult> latest;
    for (const auto &run : record.all<act::ChecksRun>()) {
        for (const CheckResult &result : run->results) {
            if (run->snapshot == record.snapshot() && result.id == check.id && result.argv == check.command.argv) {
                latest = result;
                latest->blocking = check.blocking;
            }
        }
    }
    return latest;
}

QList<CheckPolicy> takeDiscoveredChecks(ReviewSettings &settings)
{
    // Discovered and declared checks never stand side by side.
    return std::exchange(settings.discoveredChecks, {}).isEmpty() ? QList<CheckPolicy>()
                                                                  : std::exchange(settings.policy.checks, {});
}

void settleChecks(ReviewSettings &settings, const QList<CheckPolicy> &discovered)
{
    if (settings.policy.checks.isEmpty() && settings.change.kind != ChangeKind::Document) {
        settings.policy.checks = discovered;
        for (const CheckPolicy &check : discovered)
            settings.discoveredChecks.append(check.id);
    }
    for (CheckPolicy &check : settings.policy.checks) {
        check.command.lend += settings.policy.lend;
        check.command.lend.removeDuplicates();
    }
}

CheckResult notRun(const CheckPolicy &check, const QString &reason)
{
    return {.id = check.id, .argv = check.command.argv, .blocking = check.blocking, .note = reason};
}

} // namespace gavel
