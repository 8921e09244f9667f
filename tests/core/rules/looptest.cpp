// SPDX-License-Identifier: MIT
#include "rules/loop.h"
#include "ledgerbuilder.h"
#include "model/cyclereport.h"
#include "rules/cycleplan.h"
#include "rules/cycletally.h"
#include "support/suite.h"

#include <QTest>

namespace gavel::test {
namespace {

void openNext(LedgerBuilder &ledger, bool keepsSummary = true)
{
    const Review now = ledger.review();
    act::CycleOpened opened{.snapshot = {.id = {u"at %1"_s.arg(ledger.entries().size())}},
                            .bulk = {.change = now.change}};
    for (const FindingState &state : now.findings)
        opened.bulk.carried.emplace_back(state.finding).past = pastOf(state);
    if (keepsSummary)
        opened.previous = summaryOf(now);
    ledger.add(opened);
}

QList<Finding> majors(int count, EvidenceState evidence = EvidenceState::Verified)
{
    QList<Finding> findings;
    for (int index = 0; index < count; ++index)
        findings.append(finding(u"F%1"_s.arg(index), Severity::Major, evidence));
    return findings;
}

/// Each word is a cycle with that many majors: after s a shadow one, after h one that needs a person, and after o one
/// that ends with no summary. T is a take-over.
LedgerBuilder loopOf(const QString &words)
{
    LedgerBuilder ledger;
    QString last;
    for (const QString &word : words.split(u' ')) {
        if (word == u"T") {
            ledger.add(act::TookOver{u"Mine now"_s});
            continue;
        }
        if (!last.isEmpty())
            openNext(ledger, !last.startsWith(u'o'));
        ledger.add(act::Configured{
            {.policy = {.maxReviewableLines = word.startsWith(u'h') ? 1 : 100}, .shadow = word.startsWith(u's')}});
        ledger.report(majors(word.right(1).toInt()));
        last = word;
    }
    return ledger;
}

QString outcomeOf(const Review &review)
{
    return wireName(review.verdict.state) + (review.loop.stop ? u' ' + wireName(*review.loop.stop) : QString())
           + (review.loop.halted ? u" halted"_s : QString());
}

Revision editing(const Hunk &hunk)
{
    return {.logic = {{{.path = u"a.py"_s, .oldPath = u"a.py"_s, .hunks = {hunk}}}}};
}

/// One major at a.py:10, carried into a second cycle in which a verifier has spoken.
LedgerBuilder verified(Sighting sighting, const Finding &raised = finding(u"A"_s, Severity::Major),
                       const Report &report = {})
{
    LedgerBuilder ledger = LedgerBuilder().report({raised}, report);
    openNext(ledger);
    ledger.add(act::Verified{ledger.review().snapshot.id, {{.finding = raised.id, .sighting = sighting}}});
    return ledger;
}

Status statusIn(const LedgerBuilder &ledger)
{
    return ledger.review().finding({u"A"_s})->status;
}

} // namespace

class LoopTest : public QObject {
    Q_OBJECT

private slots:
    void caps_data()
    {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *cycles, const char *expected) {
            QTest::newRow(cycles) << QString::fromLatin1(expected);
        };
        row("5 5", "request-changes");
        row("5 5 5", "needs-human stalled");
        row("5 5 4", "request-changes");
        row("5 6 5", "needs-human stalled");
        row("5 4 4", "request-changes");
        row("5 4 4 4", "needs-human stalled");
        row("9 8 7 6", "request-changes");
        row("9 8 7 6 5", "needs-human capped");
        row("9 8 7 6 0", "approve");
        row("5 5 5 1", "needs-human stalled halted");
        row("9 8 7 6 5 4", "needs-human capped halted");
        row("5 5 5 0", "approve");
        row("5 5 5 T", "request-changes");
        row("5 5 5 T 5 5", "request-changes");
        row("5 5 5 T 5 5 5", "needs-human stalled");
        row("9 8 7 6 5 T 4", "request-changes");
        row("s5 s5 s5 s5 s5 s5", "request-changes");
        row("s5 s5 s5 5 5", "request-changes");
        row("5 s5 5 s0 5", "needs-human stalled");
        row("o5 o5 o5 o5 5 5", "request-changes");
        row("5 5 h5", "needs-human");
        row("5 h5 5", "needs-human stalled");
        row("h0 5 4", "request-changes");
        row("0 2 1", "request-changes");
        row("5 5 0 5 5", "request-changes");
    }

    void caps() { QTEST(outcomeOf(loopOf(QString::fromLatin1(QTest::currentDataTag())).review()), "expected"); }

    void aCapNamesItsRuleAndTheWayOut()
    {
        const Review review = loopOf(u"5 5 5"_s).review();
        QCOMPARE(summary(review.verdict), u"needs-human: loop-stalled majors-stand"_s);
        QCOMPARE(review.verdict.risk, Risk::High);
        QCOMPARE(review.next.step, Step::TakeOver);
        QCOMPARE(summaryOf(review).verdict, VerdictState::RequestChanges);
    }

    void majorsBlockFromThePolicysCount()
    {
        const auto with = [](int count) {
            return LedgerBuilder({u"a.py"_s}, {.majorCountBlocks = 3}).report(majors(count)).review().verdict;
        };
        QCOMPARE(summary(with(2)), u"approve: all-clear"_s);
        QCOMPARE(summary(with(3)), u"request-changes: majors-stand"_s);
        QCOMPARE(with(3).risk, Risk::Medium);
    }

    void anyFailedCheckIsHighRisk()
    {
        for (const CheckOutcome outcome : {CheckOutcome::Pass, CheckOutcome::Fail}) {
            LedgerBuilder ledger({u"a.py"_s}, {.checks = {{.id = u"lint"_s, .blocking = false}}});
            ledger.add(act::ChecksRun{ledger.review().snapshot.id, {{.id = u"lint"_s, .outcome = outcome}}});
            QCOMPARE(ledger.report({}).review().verdict.risk, outcome == CheckOutcome::Fail ? Risk::High : Risk::Low);
        }
    }

    void whatWaitsForConfirmationIsNoStall()
    {
        LedgerBuilder ledger = loopOf(u"1"_s).report(majors(1, EvidenceState::Outdated));
        openNext(ledger);
        openNext(ledger);
        QCOMPARE(outcomeOf(ledger.review()), u"request-changes"_s);
        QCOMPARE(ledger.review().loop.next, LoopNext::ReReviewing);
        openNext(ledger);
        openNext(ledger);
        QCOMPARE(outcomeOf(ledger.review()), u"needs-human capped"_s);
    }

    void undoResetsNoCap()
    {
        LedgerBuilder takenOver = loopOf(u"5 5 5 T"_s);
        takenOver.add(act::Undone{{takenOver.entries().last().id}});
        QCOMPARE(outcomeOf(takenOver.review()), u"needs-human stalled"_s);

        LedgerBuilder ledger = loopOf(u"9 8 7"_s);
        for (const QString &expected : {u"request-changes"_s, u"needs-human capped"_s}) {
            openNext(ledger);
            ledger.add(act::Undone{{ledger.entries().last().id}});
            QCOMPARE(ledger.review().cycle, 3);
            QCOMPARE(outcomeOf(ledger.review()), expected);
        }
    }

    void reportsTheCycle()
    {
        LedgerBuilder ledger({u"a.py"_s}, {.checks = {{.id = u"lint"_s}, {.id = u"tests"_s}}});
        QCOMPARE(cycleReport(ledger.report(majors(3)).review()).first(), u"REVIEW CYCLE 1 — mode: enabled"_s);
        openNext(ledger);
        const SnapshotId snapshot = ledger.review().snapshot.id;
        QList<Finding> findings = majors(1) << finding(u"N"_s, Severity::Minor);
        findings.last().firstCycle = 2;
        ledger.add(act::CyclePlanned{snapshot, {.depth = Depth::Verifier}});
        ledger.add(act::ChecksRun{
            snapshot,
            {{.id = u"lint"_s, .outcome = CheckOutcome::Pass}, {.id = u"tests"_s, .outcome = CheckOutcome::Fail}}});
        QCOMPARE(cycleReport(ledger.report(findings).review()).join(u'\n'),
                 u"REVIEW CYCLE 2 — mode: verifier\n"
                 "Verdict:   REQUEST_CHANGES   Risk: HIGH\n"
                 "Findings:  2 surviving (2 fixed, 1 new since cycle 1)\n"
                 "Gates:     1/2   tests\n"
                 "Next:      FIXING"_s);
    }

    void findingsGoBackOnceTriaged()
    {
        LedgerBuilder ledger = loopOf(u"1"_s);
        QCOMPARE(ledger.review().next.step, Step::TriageFindings);
        ledger.rule(u"F0"_s, {RulingKind::Uphold});
        QCOMPARE(ledger.review().next.step, Step::HandBack);
        ledger.add(act::HandedBack{ledger.review().snapshot.id});
        QCOMPARE(ledger.review().next.step, Step::TriageFindings);
        openNext(ledger);
        QCOMPARE(ledger.report(majors(1)).review().next.step, Step::HandBack);
    }

    void anEditStraysBeyondThreeLines_data()
    {
        QTest::addColumn<Hunk>("hunk");
        QTest::addColumn<bool>("strays");
        QTest::newRow("three either side") << Hunk{7, 7, 7, 7} << false;
        QTest::newRow("four above") << Hunk{6, 5, 6, 5} << true;
        QTest::newRow("four below") << Hunk{14, 1, 14, 1} << true;
        QTest::newRow("inserted three above") << Hunk{8, 0, 8, 1} << false;
        QTest::newRow("inserted four above") << Hunk{7, 0, 7, 1} << true;
        QTest::newRow("inserted three below") << Hunk{13, 0, 13, 1} << false;
        QTest::newRow("inserted four below") << Hunk{14, 0, 14, 1} << true;
        QTest::newRow("grown by twenty") << Hunk{10, 1, 10, 21} << false;
        QTest::newRow("grown by more") << Hunk{10, 1, 10, 22} << true;
    }

    void anEditStraysBeyondThreeLines()
    {
        QFETCH(Hunk, hunk);
        QTEST(planAfter(loopOf(u"1"_s).review(), editing(hunk)).depth == Depth::Full, "strays");
    }

    void onlyAStandingFindingAndNoDisputeKeepAVerifier()
    {
        const auto reasonsAfter = [](RulingKind kind) {
            LedgerBuilder ledger = loopOf(u"1"_s);
            ledger.rule(u"F0"_s, {kind});
            return escalationsOf(ledger.review(), editing({10, 1, 10, 1})).join(u' ');
        };
        QCOMPARE(reasonsAfter(RulingKind::Uphold), QString());
        QVERIFY(reasonsAfter(RulingKind::Dismiss).contains(u"more than three lines from any finding: a.py:10"));
        QVERIFY(reasonsAfter(RulingKind::Dispute).contains(u"disputed"));
    }

    void aVerifiersWordLastsUntilSomeoneSaysOtherwise()
    {
        for (const Sighting sighting : {Sighting::Present, Sighting::Narrowed, Sighting::Unsure})
            QCOMPARE(statusIn(verified(sighting)), Status::Open);
        LedgerBuilder ledger = verified(Sighting::Fixed);
        QCOMPARE(statusIn(ledger), Status::Fixed);

        LedgerBuilder upheld = ledger;
        upheld.rule(u"A"_s, {RulingKind::Uphold});
        QCOMPARE(statusIn(upheld), Status::Upheld);
        openNext(ledger);
        QCOMPARE(statusIn(ledger), Status::Fixed);
        QCOMPARE(statusIn(ledger.report({finding(u"A"_s, Severity::Major)})), Status::Open);
    }

    void aVerifierEndsNoVeto()
    {
        for (const bool structural : {true, false}) {
            Finding blocker = finding(u"A"_s, Severity::Critical);
            blocker.claim.seat = SeatRemarks{.structural = structural};
            QCOMPARE(statusIn(verified(Sighting::Fixed, blocker, {.reviewer = u"committee/guard"_s})),
                     structural ? Status::Open : Status::Fixed);
        }
    }
};

GAVEL_SUITE(LoopTest);

} // namespace gavel::test

#include "looptest.moc"
