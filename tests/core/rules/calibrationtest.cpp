// SPDX-License-Identifier: MIT
#include "rules/calibration.h"
#include "ledgerbuilder.h"
#include "model/calibrationwords.h"
#include "model/tr.h"
#include "rules/shadowverdicts.h"
#include "support/suite.h"

#include <QTest>

namespace gavel::test {
namespace {

using enum RulingKind;

CalibrationReport calibrated(const LedgerBuilder &ledger)
{
    Calibrator calibrator(ledgerDay);
    calibrator.add(ledger.entries());
    return calibrator.report();
}

QString sharesOf(const Tally &tally)
{
    QStringList shares;
    for (const Measure measure : allMeasures)
        shares.append(label(measure).toLower() + u' ' + countText(shareOf(tally, measure)));
    return shares.join(u", "_s);
}

Finding major(const char *name, EvidenceState evidence = EvidenceState::Verified)
{
    return finding(QString::fromLatin1(name), Severity::Major, evidence);
}

LedgerBuilder inShadow()
{
    LedgerBuilder ledger;
    ledger.add(act::Configured{{.shadow = true}});
    return ledger;
}

} // namespace

class CalibrationTest : public QObject {
    Q_OBJECT

private slots:
    void countsAFindingOnceThroughCycles()
    {
        LedgerBuilder ledger;
        const QList<Finding> findings{major("a"), major("b"), major("c", EvidenceState::Refuted),
                                      major("d", EvidenceState::Outdated), major("e", EvidenceState::Unlocated)};
        ledger.report(findings).rule(u"a"_s, {Uphold});
        ledger.nextCycle().report(findings).rule(u"b"_s, {Dismiss});
        QCOMPARE(sharesOf(calibrated(ledger).reviewers.first().tally),
                 u"refuted 1/3, upheld 1/5, dismissed 1/5, found alone 0/0");
    }

    void aRefutationOutlastsItsCorrection()
    {
        LedgerBuilder ledger;
        ledger.report({major("a", EvidenceState::Refuted), major("b", EvidenceState::Refuted)});
        ledger.report({major("a")}).nextCycle().report({major("a")});
        const Tally tally = calibrated(ledger).reviewers.first().tally;
        QCOMPARE(countText(shareOf(tally, Measure::Refuted)), u"2/2");
        QCOMPARE(tally.withdrawn, 1);
    }

    void theLastRulingThatWasNotUndoneDecides()
    {
        LedgerBuilder ledger;
        ledger.report({major("a"), major("b"), major("c"), major("d")});
        ledger.rule(u"a"_s, {Dismiss});
        ledger.rule(u"a"_s, {Defer});
        ledger.add(act::Undone{{ledger.rule(u"b"_s, {Dismiss})}});
        ledger.rule(u"c"_s, {Uphold});
        ledger.rule(u"c"_s, {RulingKind::Dispute});
        ledger.rule(u"d"_s, {Fixed});
        const Tally tally = calibrated(ledger).reviewers.first().tally;
        QCOMPARE(tally.upheld, 2);
        QCOMPARE(tally.dismissed, 0);
    }

    void aloneIsWhatNobodyElseRaisedAndIsNotWrong()
    {
        LedgerBuilder ledger;
        ledger.report({major("a"), major("b"), major("c"), major("d", EvidenceState::Refuted), major("e")});
        ledger.report({major("x")}, {.reviewer = u"other"_s}, {{{u"a"_s}, {u"x"_s}}});
        ledger.rule(u"b"_s, {Uphold});
        ledger.rule(u"c"_s, {Dismiss});
        ledger.nextCycle().report({major("a")});
        const CalibrationReport report = calibrated(ledger);
        QCOMPARE(countText(shareOf(report.reviewers.at(0).tally, Measure::Alone)), u"2/5");
        QCOMPARE(report.reviewers.at(0).tally.aloneUpheld, 1);
        QCOMPARE(countText(shareOf(report.reviewers.at(1).tally, Measure::Alone)), u"0/1");
    }

    void rulesAddUpWithoutOldLint()
    {
        QList<Finding> findings{major("a"), major("b"), major("c"), major("old")};
        for (Finding &each : findings)
            each.claim.ruleId = each.id.hex == u"a" ? u"R1"_s : u"R2"_s;
        findings.last().evidence.anchor = Anchor{u"a.py"_s, Side::New, 90, 90};
        LedgerBuilder ledger;
        const ReviewerRecord record = calibrated(ledger.report(findings, {.analyser = true})).reviewers.first();
        QCOMPARE(record.tally.findings, 3);
        QCOMPARE(record.rules.size(), 2);
        QCOMPARE(record.rules.first().rule, u"R2");
        QCOMPARE(record.rules.first().tally.findings, 2);
    }

    void anUnknownCostIsNotZero()
    {
        LedgerBuilder ledger;
        ledger.report({major("a")}).rule(u"a"_s, {Uphold});
        const auto record = [&] { return calibrated(ledger).reviewers.first(); };
        QCOMPARE(costText(record().spending), u"unknown");
        ledger.add(act::ModelCalled{.seat = u"bot"_s, .usage = {.input = 10, .microdollars = 250'000}});
        ledger.add(act::ModelCalled{.seat = u"bot"_s});
        ledger.add(act::ModelCalled{.seat = u"gatekeeper"_s, .usage = {.input = 7}});
        QCOMPARE(costText(record().spending), u"$0.25");
        QCOMPARE(record().microdollarsPerUpheld(), 250'000);
        QCOMPARE(otherSpendingText(calibrated(ledger)), u"Other model calls: gatekeeper 7 tokens, no price.");
        ledger.add(act::ModelCalled{.seat = u"bot"_s, .usage = {.input = 10}});
        QCOMPARE(costText(record().spending), u"at least $0.25");
        QVERIFY(!record().microdollarsPerUpheld());
    }

    void intervalIsWilsons()
    {
        const auto [low, high] = Share{8, 10}.interval();
        QCOMPARE(std::lround(low * 1000), 490);
        QCOMPARE(std::lround(high * 1000), 943);
        QCOMPARE(percentText({1, 1000}), u"1%");
        QCOMPARE(percentText({999, 1000}), u"99%");
    }

    void meritClaimsNoMoreThanTheCountsShow()
    {
        QCOMPARE(meritOf({.upheld = 9, .aloneUpheld = 9}), Merit::TooFew);
        QCOMPARE(meritOf({.upheld = 9, .dismissed = 1, .aloneUpheld = 1}), Merit::AddsFindings);
        QCOMPARE(meritOf({.upheld = 8, .dismissed = 2, .aloneUpheld = 1}), Merit::Mixed);
        QCOMPARE(meritOf({.upheld = 2, .dismissed = 8}), Merit::Mixed);
        QCOMPARE(meritOf({.upheld = 1, .dismissed = 9}), Merit::MostlyDismissed);
        QCOMPARE(meritOf({.upheld = 10, .compared = 10}), Merit::RepeatsOthers);
        QCOMPARE(meritOf({.upheld = 10, .compared = 9}), Merit::Reliable);
        QCOMPARE(meritOf({.cited = 9, .refuted = 9}), Merit::TooFew);
        QCOMPARE(meritOf({.cited = 10, .refuted = 2}), Merit::TooFew);
        QCOMPARE(meritOf({.cited = 10, .refuted = 3}), Merit::InventsCitations);
    }

    void aShadowBlockIsJudgedByLaterRulings_data()
    {
        QTest::addColumn<QList<Decision>>("decisions");
        QTest::addColumn<QString>("outcome");
        using Decisions = QList<Decision>;
        QTest::newRow("all dismissed") << Decisions{{Dismiss}, {Dismiss}} << u"later dismissed"_s;
        QTest::newRow("one lowered") << Decisions{{Dismiss}, {Regrade, {}, Severity::Minor}} << u"later dismissed"_s;
        QTest::newRow("one upheld") << Decisions{{Dismiss}, {Uphold}} << u"later upheld or fixed"_s;
        QTest::newRow("risk accepted") << Decisions{{AcceptRisk}} << u"later upheld or fixed"_s;
        QTest::newRow("one left") << Decisions{{Dismiss}} << u"still undecided"_s;
    }

    void aShadowBlockIsJudgedByLaterRulings()
    {
        QFETCH(QList<Decision>, decisions);
        QFETCH(QString, outcome);
        LedgerBuilder ledger = inShadow();
        ledger.report({major("0"), major("1")});
        for (qsizetype index = 0; index < decisions.size(); ++index)
            ledger.rule(QString::number(index), decisions[index]);
        QCOMPARE(shadowCounts(calibrated(ledger).shadow).section(u": "_s, 1),
                 u"1 would have blocked on findings %1."_s.arg(outcome));
    }

    void onlyShadowCyclesCountAndABlockOnce()
    {
        LedgerBuilder ledger = inShadow();
        ledger.report({major("a")}).nextCycle().report({major("a")}).rule(u"a"_s, {Dismiss});
        ledger.nextCycle().report({major("a")}).nextCycle();
        ledger.add(act::Configured{});
        ledger.nextCycle().report({major("b")});
        const ShadowRecord shadow = calibrated(ledger).shadow;
        QCOMPARE(shadow.wrongBlocks, 1);
        QCOMPARE(shadow.repeatedBlocks, 1);
        QCOMPARE(shadow.approved, 1);
        QCOMPARE(shadow.otherStops, 1);
        QCOMPARE(shadow.verdicts(), 4);
    }

    void shadowModeEndsOnlyOnEnoughRightBlocks()
    {
        QCOMPARE(adviceFor({}), ShadowAdvice::NeverUsed);
        QCOMPARE(adviceFor({.approved = 500}), ShadowAdvice::TooFew);
        QCOMPARE(adviceFor({.rightBlocks = 15}), ShadowAdvice::TooFew);
        QCOMPARE(adviceFor({.rightBlocks = 16}), ShadowAdvice::CanEnd);
        QCOMPARE(adviceFor({.rightBlocks = 16, .undecidedBlocks = 17}), ShadowAdvice::TooFew);
        QCOMPARE(adviceFor({.wrongBlocks = 9}), ShadowAdvice::TooFew);
        QCOMPARE(adviceFor({.rightBlocks = 6, .wrongBlocks = 4}), ShadowAdvice::TooFew);
        QCOMPARE(adviceFor({.rightBlocks = 5, .wrongBlocks = 5}), ShadowAdvice::Stay);
    }
};

GAVEL_SUITE(CalibrationTest);

} // namespace gavel::test

#include "calibrationtest.moc"
