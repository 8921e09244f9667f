// SPDX-License-Identifier: MIT
#pragma once

#include "model/policy.h"
#include "model/proposal.h"
#include "rules/glob.h"

namespace gavel {

/// What counts as a test, and as proof by one.

/// Test files by the usual conventions, and by the policy's globs.
class TestPaths {
public:
    explicit TestPaths(const MenderPolicy &policy);

    [[nodiscard]] bool match(const QString &path) const;

private:
    Globs m_declared;
};

/// Whether the test's path names that file: tests/test_refund.py and RefundTest.java do refund.py and Refund.java.
[[nodiscard]] bool isTestOf(const QString &test, const QString &code);

/// The assertions that a unified diff removes from one file and does not put back, and the skips that it adds there.
[[nodiscard]] QStringList weakeningIn(const QByteArray &patch, const QString &path);

/// The checks that run tests, by their ids and commands; all of them if none seems to.
[[nodiscard]] QList<CheckPolicy> testChecks(const QList<CheckPolicy> &checks);

/// Whether something fails in `run` that did not in `before`. Where both fail, their output must tell.
[[nodiscard]] bool failsAnew(const CheckResult &run, const CheckResult &before);

/// Whether a trial went as it should, given the same check's result before the test was written.
[[nodiscard]] bool wentAsExpected(TrialPhase phase, const CheckResult &run, const CheckResult &before);

/// The lines of a failed check's output that name what failed, or else its last ones.
[[nodiscard]] QString gistOfFailure(const CheckResult &check);

/// Null if there is none.
[[nodiscard]] const Trial *lastTrial(const Proposal &proposal, TrialPhase phase, const FindingId &finding);

} // namespace gavel
