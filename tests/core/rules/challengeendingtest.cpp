// SPDX-License-Identifier: MIT
#include "challengescenes.h"
#include "support/suite.h"

#include <QTest>

namespace gavel::test {
namespace {

using enum Severity;

const QString a = u"A"_s;
const QString real = realCode.toString();

/// Each challenge's status and round, and then the status and severity of A.
void row(const char *name, const LedgerBuilder &ledger, const char *expected)
{
    const Review review = ledger.review();
    QStringList parts;
    for (const ChallengeState &state : review.challenges)
        parts.append(u"%1 %2"_s.arg(wireName(state.status)).arg(state.rounds.size()));
    if (const FindingState *state = review.finding({a}))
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
    const Challenge challenge{
        .id = {u"by-model"_s}, .type = type, .finding = {a}, .ground = ground, .model = u"m"_s, .severity = severity};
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
        const auto unfound = [] { return reported({invented(a, Major)}); };
        const auto inflated = [] { return reported({styled(a, Major)}); };
        const auto defended = [&] { return inflated().respond(a, defence()); };

        row("silence", unfound(), "open 1, A challenged major");
        row("withdrawn", unfound().respond(a, withdrawal()), "settled 1, A withdrawn major");
        row("defended with real code", unfound().respond(a, defence(real)), "settled 1, A open major");
        row("defended with none", unfound().respond(a, defence()), "open 2, A challenged major");
        row("defended in round 2", unfound().failRounds(a, 1).respond(a, defence(real)), "settled 2, A open major");
        row("two failures", unfound().failRounds(a, 2), "disputed 2, A disputed major");
        row("a third answer", unfound().failRounds(a, 2).respond(a, withdrawal()), "disputed 2, A disputed major");
        row("waived", waived(inflated()), "waived 1, A open major");
        row("a dispute waived", waived(inflated().failRounds(a, 2)), "waived 2, A open major");
        row("ruled", ruled(unfound(), a, {RulingKind::Uphold}), "ruled 1, A upheld major");
        row("report excluded", excluded(unfound(), u"bot"_s), "waived 1, A suppressed major");
        row("an analyser's",
            LedgerBuilder().report({invented(a, Major)}, {.analyser = true, .examinedPaths = {u"a.py"_s}}),
            "needs-person 1, A challenged major");

        row("corrected", inflated().respond(a, correction({.severity = Minor})), "settled 1, A open minor");
        row("corrected too little", reported({styled(a, Critical)}).respond(a, correction({.severity = Major})),
            "open 2, A challenged critical");
        row("given another category", inflated().respond(a, correction({.category = u"Logic"_s})),
            "settled 1, A open major");
        row("raised", reported({injection(a, Minor)}).respond(a, correction({.severity = Critical})),
            "settled 1, A open critical");
        row("rescored", reported({misscored(a, Minor)}).respond(a, correction({.cvss = Cvss{.tenths = 20}})),
            "settled 1, A open minor");
        row("rescored wrongly", reported({misscored(a, Minor)}).respond(a, correction({.cvss = Cvss{.tenths = 21}})),
            "open 2, A challenged minor");

        row("an argument waits", defended(), "needs-person 1, A challenged major");
        row("the model accepts it", judged(defended(), true), "settled 1, A open major");
        row("the model rebuts it", judged(defended(), false), "open 2, A challenged major");
        row("a judgment of another round", judged(defended(), true, 2), "needs-person 1, A challenged major");
        row("a person rebuts it", with(defended(), act::Rebutted{firstOf(defended()).id, {a}, u"No"_s}),
            "open 2, A challenged major");
        row("replaced before it is judged", defended().respond(a, withdrawal()), "settled 1, A withdrawn major");
        row("accepted, and raised again", judged(defended(), true).nextCycle().report({styled(a, Major)}),
            "settled 1, A open major");
        row("corrected, and raised as before",
            inflated().respond(a, correction({.severity = Minor})).nextCycle().report({styled(a, Major)}),
            "open 2, A challenged major");

        Finding twice = styled(a, Major);
        twice.evidence = invented(a, Major).evidence;
        row("two challenges, one answer",
            reported({twice}).respond(a, correction({.severity = Minor, .quotes = {{real}}})),
            "settled 1, settled 1, A open minor");
        row("one of two answered", reported({twice}).respond(a, correction({.quotes = {{real}}})),
            "settled 1, open 2, A challenged major");
        row("two challenges, two rounds", reported({twice}).failRounds(a, 2),
            "disputed 2, disputed 2, A disputed major");

        const LedgerBuilder sound = reported({finding(a, Minor)});
        const LedgerBuilder deflated = examined(sound, ChallengeType::Proportionality, Ground::Deflated, Major);
        const LedgerBuilder reworded =
            examined(sound, ChallengeType::Accuracy).respond(a, correction({.severity = Info}));
        row("the model's, conceded", LedgerBuilder(deflated).respond(a, correction({.severity = Major})),
            "settled 1, A open major");
        row("a correction that code cannot check", reworded, "needs-person 1, A challenged minor");
        row("which a waiver accepts", waived(reworded), "waived 1, A open info");
        row("the model repeats code", examined(unfound(), ChallengeType::Existence), "open 1, A challenged major");
        row("the model's comes late", examined(unfound().respond(a, defence(real)), ChallengeType::Accuracy),
            "settled 1, open 2, A challenged major");
        row("the model's on a replaced report", LedgerBuilder(deflated).report({finding(a, Minor)}), "A open minor");

        const QString clearer = u"GAP-A"_s;
        row("contradiction", contradicted({a}), "open 1, open 1, A challenged major");
        row("the finding is lowered", contradicted({a}).respond(a, correction({.severity = Minor})),
            "settled 1, settled 1, A open minor");
        row("the other side concedes", contradicted({a}).respond(clearer, withdrawal()),
            "settled 1, settled 1, A open major");
        row("the other side stands by it", contradicted({a}).respond(clearer, defence()),
            "open 1, settled 1, A challenged major");
        row("and concedes after all", contradicted({a}, 2).respond(clearer, defence()).respond(clearer, withdrawal()),
            "settled 2, settled 1, A open major");
        row("no model settles it", judged(contradicted({a}).respond(a, defence()), true),
            "needs-person 1, open 1, A challenged major");
        row("the other side is excluded", excluded(contradicted({a}), u"other"_s), "waived 1, waived 1, A open major");

        row("spread", spread(), "open 1, A challenged minor");
        row("moved to Medium", spread().respond(a, correction({.sourceSeverity = u"Medium"_s, .severity = Minor})),
            "settled 1, A open minor");
        row("moved away", spread().respond(a, correction({.severity = Info})), "open 2, A challenged minor");
        row("the other is regraded", ruled(spread(), u"B"_s, {.kind = RulingKind::Regrade, .severity = Major}),
            "ruled 1, A open minor");
        row("the cluster is split", with(spread(), act::Regrouped{{{a}}, false}), "ruled 1, A open minor");

        const LedgerBuilder half =
            answeredFirst(skipping(), correction({}, u"Performance: fine.\nTech debt: skipped"_s));
        row("checklist, half answered", half, "open 2");
        row("and then the rest", answeredFirst(half, correction({}, u"Tech debt: none added"_s)), "settled 2");
        row("checklist disputed", failingFirst(skipping(), 2), "disputed 2");
        row("and waived", waived(failingFirst(skipping(), 2)), "waived 2");
        row("checklist of an excluded report", excluded(skipping(), u"quality-review"_s), "waived 1");

        row("gap answered", answeredFirst(withGaps(), correction({}, u"Read all of db/."_s)), "settled 1");
        row("gap half answered", answeredFirst(withGaps(), correction({}, u"Read one.py."_s)), "open 2");
        row("gap defended", answeredFirst(withGaps(), defence()), "needs-person 1");
        row("gap after two rounds", failingFirst(withGaps(), 2), "needs-person 2");
        row("gap explained", with(withGaps(), act::GapsExplained{u"db/**"_s, u"Generated"_s}), "waived 1");
    }

    void eachWay()
    {
        QFETCH(QString, actual);
        QTEST(actual, "expected");
    }

    void amendmentKeepsTheOriginal()
    {
        const Review review =
            reported({styled(a, Major)}).respond(a, correction({.severity = Info}, u"A nit"_s)).review();
        QCOMPARE(review.findings.first().amendment->text, u"A nit");
        QCOMPARE(review.findings.first().amendment->originalSeverity, Major);
        QCOMPARE(review.findings.first().finding.claim.severity, Major);
    }

    void contradictionIsOneDisputeWithBothPositions()
    {
        const Review review = contradicted({a}, 2).respond(u"GAP-A"_s, defence(u"It is an integer"_s)).review();
        QCOMPARE(review.disputes.size(), 1);
        QCOMPARE(review.disputes.first().opponent, u"other");
        QVERIFY(review.disputes.first().opposingPosition.contains(u"It is an integer"));
    }

    void onlyWhatMayBeSeriousIsDelegatedUnasked()
    {
        const auto delegates = [](const Finding &one) { return reported({one}).review().challenges.first().delegated; };
        QVERIFY(delegates(invented(a, Major)));
        QVERIFY(!delegates(invented(a, Minor)));
        QVERIFY(delegates(injection(a, Minor)));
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
