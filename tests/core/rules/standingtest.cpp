// SPDX-License-Identifier: MIT
#include "ledgerbuilder.h"
#include "rules/mending.h"
#include "rules/rulings.h"
#include "rules/scope.h"
#include "support/suite.h"

#include <QTest>

namespace gavel::test {
namespace {

Finding majorFinding()
{
    return finding(u"A"_s, Severity::Major);
}

FindingState only(const LedgerBuilder &ledger, QDate day = ledgerDay)
{
    return ledger.review(day).findings.first();
}

} // namespace

class StandingTest : public QObject {
    Q_OBJECT

private slots:
    void scope_data()
    {
        QTest::addColumn<Scope>("scope");
        QTest::addColumn<Anchor>("anchor");
        QTest::addColumn<bool>("inScope");
        const auto at = [](int line, int endLine = 0) { return Anchor{u"a.py"_s, Side::New, line, endLine}; };
        QTest::newRow("last changed line") << Scope::Lines << at(12) << true;
        QTest::newRow("the line after") << Scope::Lines << at(13) << false;
        QTest::newRow("a range that reaches in") << Scope::Lines << at(2, 10) << true;
        QTest::newRow("three lines before") << Scope::Hunks << at(7) << true;
        QTest::newRow("four lines after") << Scope::Hunks << at(16) << false;
        QTest::newRow("far off in the file") << Scope::Files << at(99) << true;
        QTest::newRow("another file") << Scope::Files << Anchor{u"b.py"_s, Side::New, 10} << false;
        QTest::newRow("another file, all") << Scope::All << Anchor{u"b.py"_s, Side::New, 10} << true;
    }

    void scope()
    {
        QFETCH(Scope, scope);
        QFETCH(Anchor, anchor);
        Finding placed = majorFinding();
        placed.evidence.anchor = anchor;
        QTEST(isInScope(placed, scope, LedgerBuilder().review().change), "inScope");
    }

    void acceptedRiskHoldsThroughItsLastDay()
    {
        LedgerBuilder ledger = LedgerBuilder().report({majorFinding()});
        ledger.rule(u"A"_s, {.kind = RulingKind::AcceptRisk, .until = ledgerDay});
        QCOMPARE(only(ledger).status, Status::AcceptedRisk);
        QCOMPARE(only(ledger, ledgerDay.addDays(1)).status, Status::Open);
    }

    void suppressionNeedsItsRulePathAndDay()
    {
        Finding lint = majorFinding();
        lint.claim.ruleId = u"E501"_s;
        const auto under = [&](const QString &id, const QString &path) {
            return LedgerBuilder({u"a.py"_s}, {.suppressions = {{id, path, u"Legacy"_s, ledgerDay}}}).report({lint});
        };
        QCOMPARE(only(under(u"bot/E501"_s, u"*.py"_s)).status, Status::Suppressed);
        QCOMPARE(only(under(u"bot/E501"_s, u"*.py"_s), ledgerDay.addDays(1)).status, Status::Open);
        QCOMPARE(only(under(u"bot/E501"_s, u"legacy/**"_s)).status, Status::Open);
        QCOMPARE(only(under(u"other/E501"_s, {})).status, Status::Open);
    }

    void severityComesFromRegradeThenPolicyThenReport()
    {
        Finding loud = majorFinding();
        loud.claim.sourceSeverity = u"Error"_s;
        LedgerBuilder ledger({u"a.py"_s},
                             {.reviewers = {{.name = u"bot"_s, .severities = {{u"error"_s, Severity::Minor}}}}});
        QCOMPARE(only(ledger.report({loud})).severity, Severity::Minor);
        ledger.rule(u"A"_s, {.kind = RulingKind::Regrade, .severity = Severity::Critical});
        ledger.rule(u"A"_s, {RulingKind::Uphold});
        QCOMPARE(only(ledger).severity, Severity::Critical);
    }

    void unratedCountsAsMajorAndNeedsNoReason()
    {
        Finding unrated = majorFinding();
        unrated.claim.severity.reset();
        const FindingState state = only(LedgerBuilder().report({unrated}));
        QCOMPARE(state.severity, Severity::Major);
        QVERIFY(!requiresReason(state, RulingKind::Dismiss));
        QVERIFY(requiresReason(only(LedgerBuilder().report({majorFinding()})), RulingKind::Dismiss));
    }

    void fixedFindingRaisedAgainRegainsItsRuling()
    {
        LedgerBuilder ledger = LedgerBuilder().report({majorFinding()});
        ledger.rule(u"A"_s, {RulingKind::Defer});
        ledger.rule(u"A"_s, {RulingKind::Fixed});
        QCOMPARE(only(ledger.nextCycle()).status, Status::Fixed);
        QCOMPARE(only(ledger.report({majorFinding()})).status, Status::Deferred);
    }

    void rulingsMadeWithoutSightOfEachOtherAreADispute()
    {
        LedgerBuilder ledger = LedgerBuilder().report({majorFinding()});
        const Review before = ledger.review();
        const auto ruleBlindly = [&](RulingKind kind) { ledger.add(makeRuling(before, {{u"A"_s}}, {kind})); };
        ruleBlindly(RulingKind::Dismiss);
        ruleBlindly(RulingKind::Dismiss);
        QCOMPARE(only(ledger).status, Status::Dismissed);
        ruleBlindly(RulingKind::Uphold);
        QCOMPARE(ledger.review().disputes.size(), 1);
        ledger.rule(u"A"_s, {RulingKind::Uphold});
        QCOMPARE(only(ledger).status, Status::Upheld);
    }

    void excludedReportKeepsItsFindingsInSight()
    {
        LedgerBuilder ledger = LedgerBuilder().report({majorFinding()});
        ledger.add(act::ReportExcluded{u"bot"_s, only(ledger).finding.report, u"Wrong branch"_s});
        QCOMPARE(only(ledger).status, Status::Suppressed);
        QCOMPARE(ledger.review().matrix.coveragePercent(), 0);
        QVERIFY(only(ledger.report({majorFinding()})).stands);
    }

    void securityBlockerIsMendedOnlyOnceUpheld()
    {
        Finding injection = finding(u"A"_s, Severity::Critical);
        injection.claim.cwes = {89};
        injection.claim.fix = Fix();
        LedgerBuilder ledger = LedgerBuilder().report({injection});
        QCOMPARE(findingStops(ledger.review(), {injection.id}).size(), 1);
        ledger.rule(u"A"_s, {RulingKind::Uphold});
        QVERIFY(findingStops(ledger.review(), {injection.id}).isEmpty());
    }

    void patchBeyondItsFindingsOrIntoCiIsStopped()
    {
        const Review review = LedgerBuilder().report({majorFinding()}).review();
        const auto stopsFor = [&](const QString &path) {
            const Proposal proposal{
                .change = {{{.path = path}}}, .fixes = {{{u"A"_s}, true}}, .checks = {{.outcome = CheckOutcome::Pass}}};
            QList<StopKind> kinds;
            for (const Stop &stop : patchStops(proposal, review))
                kinds.append(stop.kind);
            return kinds;
        };
        QVERIFY(stopsFor(u"a.py"_s).isEmpty());
        QCOMPARE(stopsFor(u"b.py"_s), QList{StopKind::BeyondFindings});
        QVERIFY(stopsFor(u".github/workflows/ci.yml"_s).contains(StopKind::ReservedPath));
    }
};

GAVEL_SUITE(StandingTest);

} // namespace gavel::test

#include "standingtest.moc"
