// SPDX-License-Identifier: MIT
#include "challengescenes.h"
#include "support/suite.h"

#include <QTest>

namespace gavel::test {
namespace {

using enum Severity;

LedgerBuilder checked(std::optional<CheckOutcome> outcome, bool blocking = true)
{
    LedgerBuilder ledger({u"a.py"_s}, {.checks = {{.id = u"tests"_s, .blocking = blocking}}});
    if (outcome)
        ledger.add(act::ChecksRun{{u"1"_s}, {{.id = u"tests"_s, .outcome = *outcome}}});
    return ledger.report({});
}

} // namespace

class AnswersTest : public QObject {
    Q_OBJECT

private slots:
    void verdict_data()
    {
        QTest::addColumn<Review>("review");
        QTest::addColumn<QString>("expected");
        const QStringList files{u"a.py"_s};
        const QList<Finding> twoMajors{finding(u"A"_s, Major), finding(u"B"_s, Major)};
        const LedgerBuilder reserved = LedgerBuilder(files, {.alwaysHuman = {u"*.py"_s}}).report({});
        const LedgerBuilder signedOff = with(reserved, act::SignedOff{{u"1"_s}});

        row("a minor", LedgerBuilder().report({finding(u"A"_s, Minor)}), "approve: all-clear");
        row("a critical", LedgerBuilder().report({finding(u"A"_s, Critical)}), "request-changes: critical-stands");
        row("majors at the limit", LedgerBuilder(files, {.majorCountBlocks = 2}).report(twoMajors),
            "request-changes: majors-stand");
        row("duplicates count once",
            LedgerBuilder(files, {.majorCountBlocks = 2}).report(twoMajors, {}, {{{u"A"_s}, {u"B"_s}}}),
            "approve: all-clear");
        row("a dispute outranks faults", disputedCriticals(1), "needs-human: open-dispute critical-stands");
        row("faults outrank not ready", contradicted({u"A"_s}, 0), "request-changes: majors-stand not-ready");
        row("an invention alone", reported({invented(u"A"_s, Critical)}), "needs-human: not-ready");
        row("always human", reserved, "needs-human: always-human");
        row("signed off", signedOff, "approve: all-clear");
        row("signed off on an old snapshot", LedgerBuilder(signedOff).nextCycle().report({}),
            "needs-human: always-human");
        row("policy changed", LedgerBuilder({u".gavel.yml"_s}).report({}), "needs-human: policy-changed");
        row("size at the limit", LedgerBuilder(files, {.maxReviewableLines = 3}).report({}), "approve: all-clear");
        row("size over the limit", LedgerBuilder(files, {.maxReviewableLines = 2}).report({}),
            "needs-human: too-large");
        row("nobody looked", LedgerBuilder({u"README.md"_s}), "needs-human: no-reviewer");
        row("looked at an old snapshot", LedgerBuilder().report({}).nextCycle(), "needs-human: not-ready no-reviewer");
        row("looked before an approved patch", LedgerBuilder().report({}).nextCycle({u"patch"_s}),
            "approve: all-clear");
        row("check passed", checked(CheckOutcome::Pass), "approve: all-clear");
        row("check failed", checked(CheckOutcome::Fail), "request-changes: check-failed");
        row("optional check failed", checked(CheckOutcome::Fail, false), "approve: all-clear");
        row("check not run", checked(std::nullopt), "needs-human: check-missing");
        row("check passed before a patch", checked(CheckOutcome::Pass).nextCycle({u"patch"_s}),
            "needs-human: check-missing");
    }

    void verdict()
    {
        QFETCH(Review, review);
        QTEST(summary(review.verdict), "expected");
    }

    void riskFollowsWhatStands()
    {
        const auto riskWith = [](Severity severity) {
            return LedgerBuilder().report({finding(u"A"_s, severity)}).review().verdict.risk;
        };
        QCOMPARE(riskWith(Info), Risk::Low);
        QCOMPARE(riskWith(Minor), Risk::Medium);
        QCOMPARE(riskWith(Critical), Risk::High);
    }
};

GAVEL_SUITE(AnswersTest);

} // namespace gavel::test

#include "answerstest.moc"
