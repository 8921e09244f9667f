// SPDX-License-Identifier: MIT
#include "ledgerbuilder.h"
#include "model/tr.h"
#include "rules/mending.h"
#include "rules/mendrounds.h"
#include "support/suite.h"

#include <QTest>

namespace gavel::test {
namespace {

QString kindsOf(const QList<Stop> &stops)
{
    QStringList kinds;
    for (const Stop &stop : stops)
        kinds.append(stop.reason.isEmpty() || stop.decision.isEmpty() || stop.findings.isEmpty() ? u"incomplete"_s
                                                                                                 : wireName(stop.kind));
    return kinds.join(u' ');
}

/// A fix for A, which is in a.py, that passes its check.
Proposal patchOf(const QList<ChangedFile> &files)
{
    Proposal proposal{.change = {files},
                      .fixes = {{.finding = {u"A"_s}, .included = true}},
                      .checks = {{.id = u"tests"_s, .outcome = CheckOutcome::Pass}}};
    for (const ChangedFile &file : files)
        proposal.fixes.first().paths.append(file.path);
    return proposal;
}

Review reviewOfA(const Policy &policy = {})
{
    return LedgerBuilder({u"a.py"_s}, policy).report({finding(u"A"_s, Severity::Major)}).review();
}

/// A review with the major findings A, B and C, and rounds on it.
class Loop {
public:
    Loop() { raise(u"ABC"_s); }

    /// Applies a patch for these findings, one letter each, and opens the next cycle.
    Loop &mend(const QString &names, ProposalKind kind = ProposalKind::Fixes)
    {
        const Review before = ledger.review();
        Proposal proposal{.hash = {u"p%1"_s.arg(before.cycle)}, .snapshot = before.snapshot.id, .kind = kind};
        for (const QChar name : names)
            proposal.fixes.append({.finding = {name}, .included = true});
        ledger.add(act::Proposed{proposal});
        ledger.add(act::Approved{proposal.hash});
        ledger.add(act::Applied{proposal.hash});
        act::CycleOpened opened{.snapshot = {.id = {QString::number(before.cycle + 1)}},
                                .proposal = proposal.hash,
                                .bulk = {.change = before.change},
                                .previous = before.loop.cycles.last().summary};
        for (const FindingState &state : before.findings)
            opened.bulk.carried.append(state.finding);
        ledger.add(opened);
        return *this;
    }

    /// Their reviewer raises them on the current snapshot; one in lower case as minor.
    Loop &raise(const QString &names)
    {
        QList<Finding> findings;
        for (const QChar name : names)
            findings.append(finding(name.toUpper(), name.isUpper() ? Severity::Major : Severity::Minor));
        ledger.report(findings);
        return *this;
    }

    [[nodiscard]] QString stops() const
    {
        QList<Stop> stops = ledger.review().mender.stops;
        stops.removeIf([](const Stop &stop) { return stop.kind == StopKind::LoopStopped; });
        return kindsOf(stops);
    }

    [[nodiscard]] QString outcomes(int round) const
    {
        const Review review = ledger.review();
        QStringList words;
        for (const FixOutcome &outcome : review.mender.proposals[round - 1].outcomes)
            words.append(wireName(outcome.progress));
        return words.join(u' ');
    }

    LedgerBuilder ledger;
};

} // namespace

/// Each of the Mender's stops, tripped and just not tripped.
class MendStopsTest : public QObject {
    Q_OBJECT

private slots:
    void blocker_data()
    {
        QTest::addColumn<QString>("title");
        QTest::addColumn<Severity>("severity");
        QTest::addColumn<QString>("harm");
        QTest::newRow("security") << u"SQL injection in search"_s << Severity::Critical << u"security"_s;
        QTest::newRow("only major") << u"SQL injection in search"_s << Severity::Major << QString();
        QTest::newRow("privacy") << u"Logs personal data"_s << Severity::Critical << u"privacy"_s;
        QTest::newRow("accessibility") << u"Unusable with a screen reader"_s << Severity::Critical
                                       << u"accessibility"_s;
        QTest::newRow("data") << u"A crash corrupts the index"_s << Severity::Critical << u"data-integrity"_s;
        QTest::newRow("another harm") << u"The author's variable is off by one"_s << Severity::Critical << QString();
    }

    void blocker()
    {
        QFETCH(QString, title);
        QFETCH(Severity, severity);
        QFETCH(QString, harm);
        Finding raised = finding(u"A"_s, severity);
        raised.claim.title = title;
        LedgerBuilder ledger = LedgerBuilder().report({raised});
        const QList<Stop> stops = findingStops(ledger.review(), {raised.id});
        QCOMPARE(kindsOf(stops), harm.isEmpty() ? u"" : u"unconfirmed-blocker");
        QVERIFY(stops.value(0).reason.contains(harm));
        ledger.rule(u"A"_s, {RulingKind::Uphold});
        QCOMPARE(kindsOf(findingStops(ledger.review(), {raised.id})), u"");
    }

    void aGraveMajorStopsOnlyUnattendedWork()
    {
        Finding major = finding(u"A"_s, Severity::Major);
        Finding minor = finding(u"B"_s, Severity::Minor);
        major.claim.title = minor.claim.title = u"Logs personal data"_s;
        const Finding other = finding(u"C"_s, Severity::Major);
        LedgerBuilder ledger = LedgerBuilder().report({major, minor, other});
        const QList<FindingId> all{major.id, minor.id, other.id};
        QCOMPARE(kindsOf(findingStops(ledger.review(), all)), u"");
        const QList<Stop> stops = findingStops(ledger.review(), all, Attendance::Unattended);
        QCOMPARE(kindsOf(stops), u"unconfirmed-blocker");
        QVERIFY(stops.first().reason.contains(u"major privacy finding"));
        ledger.rule(u"A"_s, {RulingKind::Uphold});
        QCOMPARE(kindsOf(findingStops(ledger.review(), all, Attendance::Unattended)), u"");
    }

    void disputeStopsUntilItIsRuledOn()
    {
        Loop loop;
        loop.ledger.rule(u"B"_s, {RulingKind::Dispute, u"Not so"_s});
        QCOMPARE(loop.stops(), u"open-dispute");
        loop.ledger.rule(u"B"_s, {RulingKind::Uphold});
        QCOMPARE(loop.stops(), u"");
    }

    void onlyAStructuralBlockerVetoes()
    {
        for (const bool structural : {true, false}) {
            Finding blocker = finding(u"A"_s, Severity::Critical);
            blocker.claim.seat = SeatRemarks{.structural = structural};
            const Review review = LedgerBuilder().report({blocker}, {.reviewer = u"committee/guard"_s}).review();
            QCOMPARE(kindsOf(review.mender.stops), structural ? u"veto" : u"");
        }
    }

    void threeRoundsEndTheLoop()
    {
        Loop loop;
        QCOMPARE(loop.mend(u"A"_s).mend(u"B"_s).stops(), u"");
        QCOMPARE(loop.mend({}, ProposalKind::Decision).stops(), u"");
        QCOMPARE(loop.mend(u"C"_s).stops(), u"rounds-used");
        QCOMPARE(loop.ledger.review().mender.proposals.last().round, 3);
        loop.ledger.add(act::TookOver{u"Mine"_s});
        QCOMPARE(loop.stops(), u"");
        QCOMPARE(loop.mend(u"A"_s).ledger.review().mender.proposals.last().round, 1);
    }

    void roundWithNoProgressEndsTheLoop()
    {
        Loop loop;
        QCOMPARE(loop.mend(u"AB"_s).stops(), u"");
        QCOMPARE(loop.outcomes(1), u"unconfirmed unconfirmed");
        QCOMPARE(loop.raise(u"AbC"_s).stops(), u"");
        QCOMPARE(loop.outcomes(1), u"none lowered");
        QCOMPARE(loop.raise(u"ABC"_s).stops(), u"no-progress");
        loop.ledger.rule(u"A"_s, {RulingKind::Dismiss, u"Gone"_s});
        QCOMPARE(loop.stops(), u"no-progress");
        loop.ledger.add(act::TookOver{u"Mine"_s});
        QCOMPARE(loop.stops(), u"");
    }

    void verifierDecidesProgress()
    {
        Loop loop;
        const SnapshotId snapshot = loop.mend(u"A"_s).ledger.review().snapshot.id;
        loop.ledger.add(act::Verified{snapshot, {{{u"A"_s}, Sighting::Narrowed, u"Only for zero now."_s}}});
        QCOMPARE(loop.outcomes(1) + loop.stops(), u"narrowed");
        loop.ledger.add(act::Verified{snapshot, {{{u"A"_s}, Sighting::Present, u"As before."_s}}});
        QCOMPARE(loop.stops(), u"no-progress");
    }

    void findingThroughTwoRoundsEndsTheLoop()
    {
        Loop loop;
        QCOMPARE(loop.mend(u"AB"_s).raise(u"AbC"_s).mend(u"AC"_s).stops(), u"");
        QCOMPARE(loop.outcomes(1), u"none lowered");
        QCOMPARE(loop.raise(u"abc"_s).stops(), u"");
        QCOMPARE(loop.raise(u"Abc"_s).stops(), u"finding-stalled");
        QCOMPARE(loop.ledger.review().mender.stops.last().findings, QList<FindingId>{{u"A"_s}});
    }

    void laterConfirmationResolvesAnEarlierRound()
    {
        Loop loop;
        loop.mend(u"A"_s).mend(u"B"_s).ledger.rule(u"A"_s, {RulingKind::Fixed});
        QCOMPARE(loop.outcomes(1), u"resolved");
        QCOMPARE(loop.outcomes(2), u"unconfirmed");
    }

    void fileThatOnlyAnApprovedPatchChangedIsNoGap()
    {
        LedgerBuilder ledger({u"a.py"_s, u"test_a.py"_s});
        const Proposal proposal{.hash = {u"p"_s},
                                .change = {{{.path = u"a.py"_s, .hunks = {{10, 1, 10, 1}}},
                                            {.path = u"test_a.py"_s, .hunks = {{10, 0, 10, 3}}}}}};
        ledger.add(act::Proposed{proposal});
        ledger.add(act::Applied{proposal.hash});
        const auto paths = [&] { return pathsOfApprovedPatches(ledger.review(), Record(ledger.entries())); };
        ledger.nextCycle(proposal.hash);
        QCOMPARE(paths(), QSet{u"test_a.py"_s});
        ledger.nextCycle();
        QVERIFY(paths().isEmpty());
    }

    void authorsLoopStopsTheMenderToo()
    {
        Review review = reviewOfA();
        QCOMPARE(kindsOf(reviewStops(review)), u"");
        review.loop.stop = LoopStop::Capped;
        QCOMPARE(kindsOf(reviewStops(review)), u"loop-stopped");
    }

    void paths_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<int>("removed");
        QTest::addColumn<QString>("stops");
        QTest::newRow("its file") << u"a.py"_s << 1 << QString();
        QTest::newRow("another file") << u"b.py"_s << 0 << u"beyond-findings"_s;
        QTest::newRow("its test, rewritten") << u"tests/test_a.py"_s << 1 << QString();
        QTest::newRow("another test, added to") << u"tests/test_data.py"_s << 0 << QString();
        QTest::newRow("another test, rewritten") << u"tests/test_data.py"_s << 1 << u"beyond-findings"_s;
        QTest::newRow("a test by the policy") << u"qa/area.py"_s << 0 << QString();
        QTest::newRow("always human") << u"tests/deploy/x.py"_s << 0 << u"reserved-path"_s;
        QTest::newRow("beside always human") << u"tests/deploys/x.py"_s << 0 << QString();
        QTest::newRow("CI") << u".github/workflows/ci.yml"_s << 0 << u"reserved-path beyond-findings"_s;
        QTest::newRow("release") << u".goreleaser.yml"_s << 0 << u"reserved-path beyond-findings"_s;
        QTest::newRow("security policy") << u"SECURITY.md"_s << 0 << u"reserved-path beyond-findings"_s;
        QTest::newRow("dependencies") << u"package.json"_s << 0 << u"foundation beyond-findings"_s;
        QTest::newRow("architecture") << u"docs/adr/7.md"_s << 0 << u"foundation beyond-findings"_s;
        QTest::newRow("foundation by the policy") << u"base/x.py"_s << 0 << u"foundation beyond-findings"_s;
        QTest::newRow("public API, changed") << u"api/v1.proto"_s << 1 << u"breaks-api beyond-findings"_s;
        QTest::newRow("public API, added to") << u"api/v1.proto"_s << 0 << u"beyond-findings"_s;
    }

    void paths()
    {
        QFETCH(QString, path);
        QFETCH(int, removed);
        const Review review =
            reviewOfA({.alwaysHuman = {u"**/deploy/**"_s}, .mender = {{u"api/**"_s}, {u"base/**"_s}, {u"qa/**"_s}}});
        const QList<Stop> stops =
            patchStops(patchOf({{.path = path, .oldPath = path, .hunks = {{1, removed, 1, 2}}}}), review);
        QTEST(kindsOf(stops), "stops");
        for (const Stop &stop : stops)
            QVERIFY(stop.evidence.contains(path));
    }

    void weakeningItsOwnTestIsAStop()
    {
        const auto stopsFor = [](const QByteArray &lines) {
            Proposal proposal = patchOf({{.path = u"tests/test_a.py"_s, .hunks = {{1, 1, 1, 1}}}});
            proposal.patch = "diff --git a/tests/test_a.py b/tests/test_a.py\n--- a/tests/test_a.py\n+++ "
                             "b/tests/test_a.py\n@@ -1 +1 @@\n"
                             + lines;
            return kindsOf(patchStops(proposal, reviewOfA()));
        };
        QCOMPARE(stopsFor("-    assert area(2, 3) == 6\n+    pass\n"), u"beyond-findings");
        QCOMPARE(stopsFor("+@unittest.skip\n"), u"beyond-findings");
        QCOMPARE(stopsFor("-from a import area\n+from a import area, side\n+assert side(4) == 2\n"), u"");
        QCOMPARE(stopsFor("-assert area(2, 3) == 6\n+    assert area(2, 3) == 6\n"), u"");
    }

    void renamingOutOfAReservedFolderIsSeen()
    {
        const Proposal proposal =
            patchOf({{.path = u"a.py"_s, .oldPath = u".ci/run"_s, .status = FileStatus::Renamed}});
        QCOMPARE(kindsOf(patchStops(proposal, reviewOfA())), u"reserved-path beyond-findings");
    }

    void checks()
    {
        const Review review = reviewOfA();
        Proposal proposal = patchOf({{.path = u"a.py"_s}});
        CheckResult &check = proposal.checks.first();
        check.outcome = CheckOutcome::Fail;
        check.output = u"noise\nFAIL: test_area\nmore"_s;
        QCOMPARE(kindsOf(patchStops(proposal, review)), u"check-failed");
        QCOMPARE(patchStops(proposal, review).first().evidence, u"FAIL: test_area");
        check.outcome = CheckOutcome::NotRun;
        QCOMPARE(kindsOf(patchStops(proposal, review)), u"check-not-run");
        check.blocking = false;
        QCOMPARE(kindsOf(patchStops(proposal, review)), u"");
        proposal.checks.clear();
        QCOMPARE(kindsOf(patchStops(proposal, review)), u"no-checks");
    }

    void changedBehaviourNeedsARedTest()
    {
        const Review review = reviewOfA();
        Proposal proposal = patchOf({{.path = u"a.py"_s}});
        proposal.fixes.first().changesBehaviour = true;
        QCOMPARE(kindsOf(patchStops(proposal, review)), u"test-not-red");
        proposal.trials = {{TrialPhase::Red, {{u"A"_s}}, {.outcome = CheckOutcome::Pass}, false},
                           {TrialPhase::Green, {{u"A"_s}}, {.outcome = CheckOutcome::Pass}, true}};
        QCOMPARE(kindsOf(patchStops(proposal, review)), u"test-not-red");
        proposal.trials.first().asExpected = true;
        QCOMPARE(kindsOf(patchStops(proposal, review)), u"");
        proposal.trials.last().asExpected = false;
        QCOMPARE(kindsOf(patchStops(proposal, review)), u"check-failed");
    }
};

GAVEL_SUITE(MendStopsTest);

} // namespace gavel::test

#include "mendstopstest.moc"
