// SPDX-License-Identifier: MIT
#include "challengescenes.h"
#include "support/suite.h"

#include <QTest>

namespace gavel::test {
namespace {

using enum Severity;

const QString challenged = u"A"_s;
const QString real = realCode.toString();

/// Each challenge's status and round, and then the status and severity of A.
void endingRow(const char *name, const LedgerBuilder &ledger, const char *expected)
{
    const Review review = ledger.review();
    QStringList parts;
    for (const ChallengeState &state : review.challenges)
        parts.append(u"%1 %2"_s.arg(wireName(state.status)).arg(state.rounds.size()));
    if (const FindingState *state = review.finding({challenged}))
        parts.append(u"A %1 %2"_s.arg(wireName(state->status), wireName(state->severity)));
    QTest::newRow(name) << parts.join(u", "_s) << QString::fromLatin1(expected);
}

Challenge firstOf(const LedgerBuilder &ledger)
{
    return ledger.review().challenges.first().challenge;
}

LedgerBuilder judged(const LedgerBuilder &ledger, bool accepted, int round = 1)
{
    return with(ledger,
                act::DefenceJudged{firstOf(ledger).id, firstOf(ledger).finding, round, accepted, u"Because"_s, u"m"_s});
}

LedgerBuilder waived(const LedgerBuilder &ledger)
{
    return with(ledger, act::ChallengeWaived{firstOf(ledger).id, firstOf(ledger).finding, u"Fine"_s});
}

LedgerBuilder ruled(LedgerBuilder ledger, const QString &name, const Decision &decision)
{
    ledger.rule(name, decision);
    return ledger;
}

LedgerBuilder excluded(const LedgerBuilder &ledger, const QString &reviewer)
{
    return with(ledger, act::ReportExcluded{reviewer, ledger.review().reviewer(reviewer)->report.hash, u"Broken"_s});
}

LedgerBuilder examined(const LedgerBuilder &ledger, ChallengeType type, Ground ground = Ground::Claim,
                       std::optional<Severity> severity = {})
{
    const Challenge challenge{.id = {u"by-model"_s},
                              .type = type,
                              .finding = {challenged},
                              .ground = ground,
                              .model = u"m"_s,
                              .severity = severity};
    return with(ledger, act::Examined{.snapshot = {u"1"_s},
                                      .reviewer = u"bot"_s,
                                      .report = ledger.review().reviewers.first().report.hash,
                                      .model = u"m"_s,
                                      .challenges = {challenge}});
}

LedgerBuilder answeredFirst(LedgerBuilder ledger, const DelegationResponse &response)
{
    return ledger.respond(firstLabel(ledger), response);
}

LedgerBuilder withGaps()
{
    return LedgerBuilder({u"a.py"_s, u"db/one.py"_s, u"db/two.py"_s}).report({});
}

} // namespace

class ChallengeEndingTest : public QObject {
    Q_OBJECT

private slots:
    void eachWay_data()
    {
        QTest::addColumn<QString>("actual");
        QTest::addColumn<QString>("expected");
        const auto unfound = [] { return reported({invented(challenged, Major)}); };
        const auto inflated = [] { return reported({styled(challenged, Major)}); };
        const auto defended = [&] { return inflated().respond(challenged, defence()); };

        endingRow("silence", unfound(), "open 1, A challenged major");
        endingRow("withdrawn", unfound().respond(challenged, withdrawal()), "settled 1, A withdrawn major");
        endingRow("defended with real code", unfound().respond(challenged, defence(real)), "settled 1, A open major");
        endingRow("defended with none", unfound().respond(challenged, defence()), "open 2, A challenged major");
        endingRow("defended in round 2", unfound().failRounds(challenged, 1).respond(challenged, defence(real)),
                  "settled 2, A open major");
        endingRow("two failures", unfound().failRounds(challenged, 2), "disputed 2, A disputed major");
        endingRow("a third answer", unfound().failRounds(challenged, 2).respond(challenged, withdrawal()),
                  "disputed 2, A disputed major");
        endingRow("waived", waived(inflated()), "waived 1, A open major");
        endingRow("a dispute waived", waived(inflated().failRounds(challenged, 2)), "waived 2, A open major");
        endingRow("ruled", ruled(unfound(), challenged, {RulingKind::Uphold}), "ruled 1, A upheld major");
        endingRow("report excluded", excluded(unfound(), u"bot"_s), "waived 1, A suppressed major");
        endingRow(
            "an analyser's",
            LedgerBuilder().report({invented(challenged, Major)}, {.analyser = true, .examinedPaths = {u"a.py"_s}}),
            "needs-person 1, A challenged major");

        endingRow("corrected", inflated().respond(challenged, correction({.severity = Minor})),
                  "settled 1, A open minor");
        endingRow("corrected too little",
                  reported({styled(challenged, Critical)}).respond(challenged, correction({.severity = Major})),
                  "open 2, A challenged critical");
        endingRow("given another category", inflated().respond(challenged, correction({.category = u"Logic"_s})),
                  "settled 1, A open major");
        endingRow("raised",
                  reported({injection(challenged, Minor)}).respond(challenged, correction({.severity = Critical})),
                  "settled 1, A open critical");
        endingRow(
            "rescored",
            reported({misscored(challenged, Minor)}).respond(challenged, correction({.cvss = Cvss{.tenths = 20}})),
            "settled 1, A open minor");
        endingRow(
            "rescored wrongly",
            reported({misscored(challenged, Minor)}).respond(challenged, correction({.cvss = Cvss{.tenths = 21}})),
            "open 2, A challenged minor");

        endingRow("an argument waits", defended(), "needs-person 1, A challenged major");
        endingRow("the model accepts it", judged(defended(), true), "settled 1, A open major");
        endingRow("the model rebuts it", judged(defended(), false), "open 2, A challenged major");
        endingRow("a judgment of another round", judged(defended(), true, 2), "needs-person 1, A challenged major");
        endingRow("a person rebuts it", with(defended(), act::Rebutted{firstOf(defended()).id, {challenged}, u"No"_s}),
                  "open 2, A challenged major");
        endingRow("replaced before it is judged", defended().respond(challenged, withdrawal()),
                  "settled 1, A withdrawn major");
        endingRow("accepted, and raised again",
                  judged(defended(), true).nextCycle().report({styled(challenged, Major)}), "settled 1, A open major");
        endingRow("corrected, and raised as before",
                  inflated()
                      .respond(challenged, correction({.severity = Minor}))
                      .nextCycle()
                      .report({styled(challenged, Major)}),
                  "open 2, A challenged major");

        Finding twice = styled(challenged, Major);
        twice.evidence = invented(challenged, Major).evidence;
        endingRow("two challenges, one answer",
                  reported({twice}).respond(challenged, correction({.severity = Minor, .quotes = {{real}}})),
                  "settled 1, settled 1, A open minor");
        endingRow("one of two answered", reported({twice}).respond(challenged, correction({.quotes = {{real}}})),
                  "settled 1, open 2, A challenged major");
        endingRow("two challenges, two rounds", reported({twice}).failRounds(challenged, 2),
                  "disputed 2, disputed 2, A disputed major");

        const LedgerBuilder sound = reported({finding(challenged, Minor)});
        const LedgerBuilder deflated = examined(sound, ChallengeType::Proportionality, Ground::Deflated, Major);
        const LedgerBuilder reworded =
            examined(sound, ChallengeType::Accuracy).respond(challenged, correction({.severity = Info}));
        endingRow("the model's, conceded", LedgerBuilder(deflated).respond(challenged, correction({.severity = Major})),
                  "settled 1, A open major");
        endingRow("a correction that code cannot check", reworded, "needs-person 1, A challenged minor");
        endingRow("which a waiver accepts", waived(reworded), "waived 1, A open info");
        endingRow("the model repeats code", examined(unfound(), ChallengeType::Existence),
                  "open 1, A challenged major");
        endingRow("the model's comes late",
                  examined(unfound().respond(challenged, defence(real)), ChallengeType::Accuracy),
                  "settled 1, open 2, A challenged major");
        endingRow("the model's on a replaced report", LedgerBuilder(deflated).report({finding(challenged, Minor)}),
                  "A open minor");

        const QString clearer = u"GAP-A"_s;
        endingRow("contradiction", contradicted({challenged}), "open 1, open 1, A challenged major");
        endingRow("the finding is lowered",
                  contradicted({challenged}).respond(challenged, correction({.severity = Minor})),
                  "settled 1, settled 1, A open minor");
        endingRow("the other side concedes", contradicted({challenged}).respond(clearer, withdrawal()),
                  "settled 1, settled 1, A open major");
        endingRow("the other side stands by it", contradicted({challenged}).respond(clearer, defence()),
                  "open 1, settled 1, A challenged major");
        endingRow("and concedes after all",
                  contradicted({challenged}, 2).respond(clearer, defence()).respond(clearer, withdrawal()),
                  "settled 2, settled 1, A open major");
        endingRow("no model settles it", judged(contradicted({challenged}).respond(challenged, defence()), true),
                  "needs-person 1, open 1, A challenged major");
        endingRow("the other side is excluded", excluded(contradicted({challenged}), u"other"_s),
                  "waived 1, waived 1, A open major");

        endingRow("spread", spread(), "open 1, A challenged minor");
        endingRow("moved to Medium",
                  spread().respond(challenged, correction({.sourceSeverity = u"Medium"_s, .severity = Minor})),
                  "settled 1, A open minor");
        endingRow("moved away", spread().respond(challenged, correction({.severity = Info})),
                  "open 2, A challenged minor");
        endingRow("the other is regraded", ruled(spread(), u"B"_s, {.kind = RulingKind::Regrade, .severity = Major}),
                  "ruled 1, A open minor");
        endingRow("the cluster is split", with(spread(), act::Regrouped{{{challenged}}, false}),
                  "ruled 1, A open minor");

        const LedgerBuilder half =
            answeredFirst(skipping(), correction({}, u"Performance: fine.\nTech debt: skipped"_s));
        endingRow("checklist, half answered", half, "open 2");
        endingRow("and then the rest", answeredFirst(half, correction({}, u"Tech debt: none added"_s)), "settled 2");
        endingRow("checklist disputed", failingFirst(skipping(), 2), "disputed 2");
        endingRow("and waived", waived(failingFirst(skipping(), 2)), "waived 2");
        endingRow("checklist of an excluded report", excluded(skipping(), u"quality-review"_s), "waived 1");

        endingRow("gap answered", answeredFirst(withGaps(), correction({}, u"Read all of db/."_s)), "settled 1");
        endingRow("gap half answered", answeredFirst(withGaps(), correction({}, u"Read one.py."_s)), "open 2");
        endingRow("gap defended", answeredFirst(withGaps(), defence()), "needs-person 1");
        endingRow("gap after two rounds", failingFirst(withGaps(), 2), "needs-person 2");
        endingRow("gap explained", with(withGaps(), act::GapsExplained{u"db/**"_s, u"Generated"_s}), "waived 1");
    }

    void eachWay()
    {
        QFETCH(QString, actual);
        QTEST(actual, "expected");
    }

    void amendmentKeepsTheOriginal()
    {
        const Review review = reported({styled(challenged, Major)})
                                  .respond(challenged, correction({.severity = Info}, u"A nit"_s))
                                  .review();
        QCOMPARE(review.findings.first().amendment->text, u"A nit");
        QCOMPARE(review.findings.first().amendment->originalSeverity, Major);
        QCOMPARE(review.findings.first().finding.claim.severity, Major);
    }

    void contradictionIsOneDisputeWithBothPositions()
    {
        const Review review =
            contradicted({challenged}, 2).respond(u"GAP-A"_s, defence(u"It is an integer"_s)).review();
        QCOMPARE(review.disputes.size(), 1);
        QCOMPARE(review.disputes.first().opponent, u"other");
        QVERIFY(review.disputes.first().opposingPosition.contains(u"It is an integer"));
    }

    void onlyWhatMayBeSeriousIsDelegatedUnasked()
    {
        const auto delegates = [](const Finding &one) { return reported({one}).review().challenges.first().delegated; };
        QVERIFY(delegates(invented(challenged, Major)));
        QVERIFY(!delegates(invented(challenged, Minor)));
        QVERIFY(delegates(injection(challenged, Minor)));
    }

    void gapAnswerCoversOnlyWhatItSpeaksForOnThisCode()
    {
        const auto covered = [](const LedgerBuilder &ledger) { return ledger.review().matrix.coveredFiles; };
        const LedgerBuilder answered = answeredFirst(withGaps(), correction({}, u"Read db/one.py."_s));
        QCOMPARE(covered(answered), 2);
        QCOMPARE(answered.review().challenges.first().challenge.paths, QStringList{u"db/two.py"_s});
        QCOMPARE(covered(LedgerBuilder(answered).nextCycle({u"patch"_s})), 2);
        QCOMPARE(covered(LedgerBuilder(answered).nextCycle().report({})), 1);
        QCOMPARE(covered(answeredFirst(withGaps(), withdrawal())), 1);
        QCOMPARE(covered(answeredFirst(withGaps(), defence())), 1);
        QCOMPARE(covered(judged(answeredFirst(withGaps(), defence()), false)), 1);
        QCOMPARE(covered(judged(answeredFirst(withGaps(), defence()), true)), 3);
    }

    void gapsGoToTheMostRelevantReviewerInFewGroups()
    {
        QStringList files{u"a.py"_s, u"auth/login.py"_s, u"web/App.tsx"_s};
        for (int index = 0; index < 300; ++index)
            files.append(u"src/%1/%2/unit.py"_s.arg(index % 3).arg(index));
        LedgerBuilder ledger(files);
        for (const QString &name : {u"frontier"_s, u"security-review"_s, u"bug-review"_s})
            ledger.report({}, {.reviewer = name});
        QStringList asked;
        for (const ChallengeState &state : ledger.review().challenges)
            asked.append(u"%1 %2"_s.arg(state.reviewer).arg(state.challenge.paths.size()));
        QCOMPARE(asked.join(u", "_s), u"bug-review 100, bug-review 100, bug-review 100, frontier 1, security-review 1");
        QCOMPARE(ledger.review().matrix.notInvoked.size(), 3);
        QVERIFY(LedgerBuilder(files).report({}, {.analyser = true}).review().challenges.isEmpty());
    }
};

GAVEL_SUITE(ChallengeEndingTest);

} // namespace gavel::test

#include "challengeendingtest.moc"
