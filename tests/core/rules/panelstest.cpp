// SPDX-License-Identifier: MIT
#include "rules/panels.h"
#include "ledgerbuilder.h"
#include "rules/committee.h"
#include "rules/personas.h"
#include "support/suite.h"

#include <QTest>

namespace gavel::test {
namespace {

using enum Severity;

/// A voice in shorthand: its vote, then a finding as "/blocker", "/major", "/warning" or "/info", with any of
/// "+security", "+data-integrity", "+structural" and "+local". "-" has not answered, and "failed" has failed.
void speak(LedgerBuilder &ledger, const Seat &seat, const QString &words)
{
    if (words == u"-")
        return;
    QList<Finding> findings;
    for (const QString &spec : words.split(u'/').mid(1)) {
        const QHash<QString, Severity> levels{{u"blocker"_s, Critical}, {u"major"_s, Major}, {u"info"_s, Info}};
        const Severity severity = levels.value(spec.section(u'+', 0, 0), Minor);
        const QString name = seat.name.section(u'/', 1) + QString::number(findings.size() + 1);
        SeatRemarks &remarks = findings.emplace_back(finding(name, severity)).claim.seat.emplace();
        for (const QString &tag : spec.split(u'+').mid(1)) {
            if (const auto concern = fromWireName<Concern>(tag))
                remarks.concerns.append(*concern);
            else
                remarks.structural = tag == u"structural";
        }
    }
    const Voice voice{.brief = seat.brief,
                      .vote = fromWireName<Vote>(words.section(u'/', 0, 0)),
                      .handedPaths = {u"a.py"_s},
                      .seenPaths = {u"a.py"_s}};
    ledger.report(findings, {.reviewer = seat.name,
                             .live = true,
                             .state = words == u"failed" ? ReportState::Failed : ReportState::Complete,
                             .voice = voice});
}

/// The members are a, b, c and so on; the last voice is the guard's.
LedgerBuilder committee(const QString &voices, const Policy &policy = {})
{
    const QStringList words = voices.split(u' ');
    LedgerBuilder ledger({u"a.py"_s}, policy);
    act::PanelConvened convened{{u"1"_s}, {.kind = PanelKind::Committee, .size = static_cast<int>(words.size()) - 1}};
    for (qsizetype index = 0; index < words.size(); ++index) {
        const bool isGuard = index + 1 == words.size();
        const QString name = isGuard ? guardSeat.toString() : u"committee/"_s + QChar(u'a' + static_cast<int>(index));
        convened.seats.append({.name = name, .isGuard = isGuard, .brief = {name}});
    }
    ledger.add(convened);
    for (qsizetype index = 0; index < words.size(); ++index)
        speak(ledger, convened.seats[index], words[index]);
    return ledger;
}

QString tierOf(const Review &review)
{
    const PanelState &panel = review.panels.first();
    return panel.tier ? wireName(*panel.tier) + (panel.tierBlocked ? u" blocked"_s : QString()) : u"none"_s;
}

/// Has a persona read the current version of the document, as the workflow would.
void critique(LedgerBuilder &ledger, const QString &severity, const QString &persona, const QString &phase)
{
    const Review review = ledger.review();
    const PanelOptions options{.kind = PanelKind::Persona, .persona = persona, .phase = phase};
    const Seat seat{.name = options.name(), .brief = {QString::number(ledger.entries().size())}};
    const int iteration = iterationFor(seat, phase, Record(ledger.entries()), review);
    ledger.add(act::PanelConvened{
        .snapshot = review.snapshot.id, .options = options, .seats = {seat}, .iteration = iteration});
    const QStringList paths = severity == u"empty" ? QStringList() : QStringList{u"a.py"_s};
    QList<Finding> findings;
    if (severity != u"none" && severity != u"failed")
        findings.append(finding(persona, severity == u"medium" ? Minor : Major));
    ledger.report(findings, {.reviewer = seat.name,
                             .live = true,
                             .state = severity == u"failed" ? ReportState::Failed : ReportState::Complete,
                             .voice = Voice{.brief = seat.brief, .handedPaths = paths, .seenPaths = paths}});
}

/// Steps: a critique's worst finding, "edit", "dismiss", "force", "abort", "as:PERSONA" and "in:PHASE".
Review personaReview(const QString &steps)
{
    LedgerBuilder ledger;
    QString persona = u"p"_s;
    QString phase;
    for (const QString &step : steps.split(u' ')) {
        if (step == u"edit") {
            ledger.nextCycle();
        } else if (step.contains(u':')) {
            (step.startsWith(u"as:") ? persona : phase) = step.mid(3);
        } else if (step == u"dismiss") {
            ledger.rule(persona, {RulingKind::Dismiss});
        } else if (step == u"force" || step == u"abort") {
            if (step == u"force")
                ledger.rule(persona, {RulingKind::AcceptRisk});
            ledger.add(act::PersonaDecided{step == u"force"});
        } else {
            critique(ledger, step, persona, phase);
        }
    }
    return ledger.review();
}

} // namespace

class PanelsTest : public QObject {
    Q_OBJECT

private slots:
    void tier_data()
    {
        QTest::addColumn<QString>("voices");
        QTest::addColumn<QString>("dismissed");
        QTest::addColumn<QString>("tier");
        QTest::addColumn<QString>("verdict");
        const auto row = [](const char *name, const char *voices, const char *dismissed, const char *tier,
                            const char *verdict) {
            QTest::newRow(name) << QString::fromLatin1(voices) << QString::fromLatin1(dismissed)
                                << QString::fromLatin1(tier) << QString::fromLatin1(verdict);
        };
        const char *vetoed = "needs-human: veto critical-stands";
        const char *objects = "request-changes: committee-objects";
        const char *blocked = "request-changes: critical-stands committee-objects";
        const char *approved = "approve: all-clear";
        const char *unready = "needs-human: not-ready";
        row("structural blocker", "pass pass pass fail/blocker+structural", "", "veto", vetoed);
        row("blocker that does not say", "pass pass pass fail/blocker", "", "veto", vetoed);
        row("structural blocker under a pass", "pass pass pass pass/blocker+structural", "", "veto", vetoed);
        row("structural major", "pass pass pass fail/major+structural", "", "veto", "needs-human: veto majors-stand");
        row("major that does not say", "pass pass pass fail/major", "", "low",
            "request-changes: majors-stand committee-objects");
        row("local blocker", "pass pass pass pass/blocker+local", "", "low", blocked);
        row("guard fails", "pass pass pass fail/warning", "", "low", objects);
        row("two of three caution", "caution/warning caution/warning pass pass", "", "low", objects);
        row("a caution and a block", "caution/warning block/warning pass pass", "", "low", objects);
        row("three of five", "caution/warning caution/warning caution/warning pass pass pass", "", "low", objects);
        row("member's security warning", "pass/warning+security pass pass pass", "", "low", objects);
        row("guard's data warning", "pass pass pass pass/warning+data-integrity", "", "low", objects);
        row("one blocks", "block/blocker pass pass pass", "", "medium", blocked);
        row("member's structural blocker", "block/blocker+structural pass pass pass", "", "medium", blocked);
        row("two of five block", "block/warning block/warning pass pass pass pass", "", "medium", objects);
        row("conditional pass", "pass pass pass conditional-pass/warning", "", "medium", objects);
        row("all pass", "pass pass pass pass", "", "high", approved);
        row("one cautions", "caution/warning pass pass pass", "", "high", approved);
        row("two of five caution", "caution/warning caution/warning pass pass pass pass", "", "high", approved);
        row("security info", "pass/info+security pass pass pass", "", "high", approved);
        row("structural warning", "pass pass pass pass/warning+structural", "", "high", approved);
        row("a member is missing", "pass pass - pass", "", "none", unready);
        row("the guard failed", "pass pass pass failed", "", "none", unready);
        row("veto before all are in", "- pass pass fail/blocker", "", "none",
            "needs-human: veto critical-stands not-ready");
        row("veto dismissed", "pass pass pass fail/blocker+structural", "guard1", "high", approved);
        row("veto dismissed, warning left", "pass pass pass fail/blocker/warning", "guard1", "low", objects);
        row("majority broken", "caution/warning caution/warning pass pass", "a1", "high", approved);
        row("a nit keeps no vote alive", "block/blocker/info pass pass pass", "a1", "high", approved);
        row("condition dismissed", "pass pass pass conditional-pass/warning", "guard1", "high", approved);
    }

    void tier()
    {
        QFETCH(QString, voices);
        QFETCH(QString, dismissed);
        LedgerBuilder ledger = committee(voices);
        if (!dismissed.isEmpty())
            ledger.rule(dismissed, {RulingKind::Dismiss});
        QTEST(tierOf(ledger.review()), "tier");
        QTEST(summary(ledger.review().verdict), "verdict");
    }

    void loweringItsRatingEndsAVeto()
    {
        const auto regraded = [](const QString &raised, Severity severity) {
            LedgerBuilder ledger = committee(u"pass pass pass fail/%1+structural"_s.arg(raised));
            ledger.rule(u"guard1"_s, {RulingKind::Regrade, u"Weighed"_s, severity});
            return tierOf(ledger.review());
        };
        QCOMPARE(regraded(u"blocker"_s, Major), u"low");
        QCOMPARE(regraded(u"major"_s, Minor), u"low");
        QCOMPARE(regraded(u"major"_s, Critical), u"veto");
    }

    void minorityCautionsAreTheCaveats()
    {
        const Review review = committee(u"caution/warning pass/warning pass pass"_s).review();
        QCOMPARE(review.panels.first().caveats, QList<FindingId>{{u"a1"_s}});
    }

    void highIsBlockedUntilTheCheckPassesOrAPersonSignsOff()
    {
        const LedgerBuilder unchecked = committee(u"pass pass pass pass"_s, {.checks = {{.id = u"tests"_s}}});
        const auto after = [&](Act act) {
            LedgerBuilder ledger = unchecked;
            ledger.add(std::move(act));
            return tierOf(ledger.review());
        };
        QCOMPARE(tierOf(unchecked.review()), u"high blocked");
        QCOMPARE(after(act::ChecksRun{{u"1"_s}, {{.id = u"tests"_s, .outcome = CheckOutcome::Fail}}}), u"high blocked");
        QCOMPARE(after(act::ChecksRun{{u"1"_s}, {{.id = u"tests"_s, .outcome = CheckOutcome::Pass}}}), u"high");
        QCOMPARE(after(act::SignedOff{{u"1"_s}}), u"high");
    }

    void aMemberCanBeExcusedButNotTheGuard()
    {
        const auto without = [](const QString &voices, const QString &seat) {
            LedgerBuilder ledger = committee(voices);
            ledger.add(act::ReportExcluded{seat, ledger.review().reviewer(seat)->report.hash, u"Down"_s});
            return tierOf(ledger.review());
        };
        QCOMPARE(without(u"pass pass - pass"_s, u"committee/c"_s), u"high");
        QCOMPARE(without(u"pass pass pass -"_s, guardSeat.toString()), u"none");
    }

    void aVetoOutlastsItsSnapshotAndStopsTheMender()
    {
        const Review review = committee(u"pass pass pass fail/blocker"_s).nextCycle().review();
        QCOMPARE(tierOf(review), u"none");
        QCOMPARE(review.verdict.reasons.first().rule, Rule::Veto);
        QCOMPARE(review.mender.stops.first().kind, StopKind::Veto);
        QCOMPARE(review.next.step, Step::RunPanels);
    }

    void aFormerMembersHarmStillCounts()
    {
        LedgerBuilder ledger = committee(u"pass pass pass pass"_s);
        speak(ledger, {.name = u"committee/former"_s}, u"block/warning+security"_s);
        QCOMPARE(tierOf(ledger.review()), u"low");
    }

    void aTierCarriesOverAnApprovedPatchOnly()
    {
        QCOMPARE(tierOf(committee(u"pass pass pass pass"_s).nextCycle({u"patch"_s}).review()), u"high");
        QCOMPARE(tierOf(committee(u"pass pass pass pass"_s).nextCycle().review()), u"none");
    }

    void aRequiredPanelHoldsUpReadinessUntilItSitsAsAsked()
    {
        const auto readiness = [](int size, const LedgerBuilder &ledger) {
            LedgerBuilder configured = ledger;
            configured.add(act::Configured{{.policy = {.panels = {{.kind = PanelKind::Committee, .size = size}}}}});
            return summary(configured.review().readiness) + u' ' + wireName(configured.review().next.step);
        };
        const LedgerBuilder sat = committee(u"pass pass pass pass"_s);
        QCOMPARE(readiness(0, LedgerBuilder().report({})), u"not-ready: report-incomplete run-panels");
        QCOMPARE(readiness(3, sat), u"ready: all-clear none");
        QCOMPARE(readiness(5, sat), u"not-ready: report-incomplete run-panels");
        QCOMPARE(readiness(3, LedgerBuilder(sat).nextCycle().report({})), u"not-ready: report-incomplete run-panels");
    }

    void votesAndConditionsGetFindings()
    {
        const auto severities = [](SeatReply reply) {
            addFindingsForVote(reply);
            QStringList names;
            for (const Claim &claim : std::as_const(reply.claims))
                names.append(wireName(*claim.severity));
            return names.join(u' ');
        };
        QCOMPARE(severities({.vote = Vote::Pass}), u"");
        QCOMPARE(severities({.vote = Vote::Caution}), u"minor");
        QCOMPARE(severities({.claims = {{.severity = Info}}, .vote = Vote::Block}), u"info major");
        QCOMPARE(severities({.claims = {{.severity = Minor}}, .vote = Vote::Fail}), u"minor");
        QCOMPARE(severities({.claims = {{.severity = Minor}},
                             .vote = Vote::ConditionalPass,
                             .conditions = {{u"A"_s, 1}, {u"B"_s, 0}, {u"C"_s, 2}}}),
                 u"minor minor minor");
    }

    void personaOutcome_data()
    {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char *steps, const char *outcome) {
            QTest::newRow(steps) << QString::fromLatin1(steps) << QString::fromLatin1(outcome);
        };
        row("none", "pass 1 approve");
        row("medium", "pass 1 approve");
        row("high", "needs-revision 1 request-changes");
        row("high dismiss", "pass 1 approve");
        row("high edit", "needs-revision 1 request-changes");
        row("none edit", "- 1 needs-human");
        row("failed", "- 1 needs-human");
        row("empty", "blocked 1 needs-human");
        row("high edit high", "needs-revision 2 request-changes");
        row("high high", "needs-revision 2 request-changes");
        row("high edit failed edit high", "needs-revision 2 request-changes");
        row("high edit high edit none", "pass 3 approve");
        row("high edit high edit high", "blocked 3 needs-human");
        row("high edit high edit high edit", "blocked 3 needs-human");
        row("high edit high edit high force", "force-passed 3 approve");
        row("high edit high edit high abort", "aborted 3 request-changes");
        row("high edit high edit high abort edit high", "needs-revision 1 request-changes");
        row("high edit none edit high", "needs-revision 1 request-changes");
        row("high edit high edit in:deliver high", "needs-revision 1 request-changes");
        row("high as:q high as:r high", "needs-revision 1 request-changes");
        row("high edit as:q high edit as:r high", "blocked 3 needs-human");
    }

    void personaOutcome()
    {
        QFETCH(QString, steps);
        const Review review = personaReview(steps);
        const PanelState &panel = review.panels.last();
        QTEST(u"%1 %2 %3"_s.arg(panel.outcome ? wireName(*panel.outcome) : u"-"_s, QString::number(panel.iteration),
                                wireName(review.verdict.state)),
              "outcome");
        const bool blocked = panel.outcome == PersonaOutcome::Blocked;
        QCOMPARE(checkMayConvene(PanelKind::Persona, review).has_value(), !blocked);
        QCOMPARE(review.next.step == Step::DecidePersona, blocked);
    }

    void aClaimMayNameASection_data()
    {
        QTest::addColumn<QString>("claim");
        QTest::addColumn<int>("line");
        QTest::newRow("whole") << u"## 3.2 Running costs"_s << 2;
        QTest::newRow("title") << u"running costs"_s << 2;
        QTest::newRow("number") << u"§3.2"_s << 2;
        QTest::newRow("in words") << u"Section 3.2: Running costs"_s << 2;
        QTest::newRow("underlined") << u"Risks"_s << 4;
        QTest::newRow("no such section") << u"§3.3"_s << 0;
        QTest::newRow("a quote") << u"It is free."_s << 0;
    }

    void aClaimMayNameASection()
    {
        QFETCH(QString, claim);
        QFETCH(int, line);
        Claim made{.body = u"Show me the invoice."_s, .quotes = {{claim}}, .seat = SeatRemarks()};
        groundInDocument(made, {.vocabulary = {u"invoice"_s}}, u"plan.md"_s,
                         {u"# Plan"_s, u"## 3.2 Running costs"_s, u"It is free."_s, u"Risks"_s, u"-----"_s});
        QCOMPARE(made.places.first().line, line);
        QCOMPARE(made.quotes.isEmpty(), line > 0);
        QCOMPARE(made.seat->doubt, QString());
    }
};

GAVEL_SUITE(PanelsTest);

} // namespace gavel::test

#include "panelstest.moc"
