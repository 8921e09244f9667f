// SPDX-License-Identifier: MIT
#include "ledgerbuilder.h"
#include "model/tr.h"
#include "rules/finalreport.h"
#include "rules/gatecitation.h"
#include "rules/gatedecision.h"
#include "rules/gategrounds.h"
#include "rules/gatestate.h"
#include "support/suite.h"

#include <QTest>

namespace gavel::test {
namespace {

constexpr auto proceed = GateDecision::Proceed;
constexpr auto revise = GateDecision::Revise;
constexpr auto escalate = GateDecision::Escalate;

GateOpinion opinionOf(GateDecision decision)
{
    return {.model = u"m"_s,
            .rationale = u"Because."_s,
            .changes = decision == revise ? QList<RequiredChange>{{.text = u"Mend it"_s}} : QList<RequiredChange>(),
            .escalations = decision == escalate ? QStringList{u"A trade-off"_s} : QStringList()};
}

/// A review in which each cycle is another artifact.
class Work : public LedgerBuilder {
public:
    using LedgerBuilder::LedgerBuilder;

    [[nodiscard]] GateQuestion question() const
    {
        const Review now = review();
        return {.review = now,
                .artifact = {now.snapshot.id.hex},
                .shadow = now.settings.shadow,
                .earlier = now.gate.verdicts};
    }

    GateVerdict ask(const std::optional<GateOpinion> &opinion = {})
    {
        const GateQuestion asked = question();
        add(act::GateDecided{asked.snapshot(), decideGate(asked, opinion)});
        return review().gate.verdicts.last();
    }

    EntryId answer(GateDecision decision)
    {
        return add(act::GateAnswered{review().gate.verdicts.last().entry, decision, u"So"_s});
    }

    /// The next revision closes one blocker and has another.
    void trade(const QString &fixed, const QString &raised)
    {
        nextCycle();
        rule(fixed, {RulingKind::Fixed});
        report({finding(raised, Severity::Major)});
    }
};

} // namespace

class GateRulesTest : public QObject {
    Q_OBJECT

private slots:
    void followsTheVerdict()
    {
        Work work;
        QCOMPARE(work.review().gate.current, std::nullopt);
        QCOMPARE(work.ask().decision, escalate);
        work.report({finding(u"A"_s, Severity::Minor)});
        QCOMPARE(work.ask().decision, proceed);
        work.report({finding(u"A"_s, Severity::Major)});
        QCOMPARE(work.review().gate.current, std::nullopt);
        const GateVerdict verdict = work.ask();
        QCOMPARE(verdict.decision, revise);
        QCOMPARE(verdict.record.attempt, 3);
        QCOMPARE(verdict.record.changes.size(), 1);
        QCOMPARE(verdict.record.changes.first().citation, u"a.py:10"_s);
        QVERIFY(verdict.record.escalation.isEmpty());
    }

    void sensitivePaths_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<bool>("sensitive");
        for (const char *path :
             {"db/migrations/0002.sql", "db/migrate/1.rb", "Billing/plan.cs", "src/auth.py", "src/OAuthClient.ts",
              "authz/rules.rego", "app/UserAuthentication.kt", "k8s/secret.yml", ".secrets", "lib/access_control.go"})
            QTest::newRow(path) << QString::fromUtf8(path) << true;
        for (const char *path : {"AUTHORS", "src/author.py", "ui/accessibility.ts", "lib/accessor.h",
                                 "docs/secretary.md", "immigration/form.py", "db/0002_refunds.sql"})
            QTest::newRow(path) << QString::fromUtf8(path) << false;
    }

    void sensitivePaths()
    {
        QFETCH(QString, path);
        QFETCH(bool, sensitive);
        Work work({u"a.py"_s, path});
        work.report({}, {.examinedPaths = {u"a.py"_s, path}});
        QCOMPARE(work.review().verdict.state, VerdictState::Approve);
        QCOMPARE(work.ask().decision, sensitive ? escalate : proceed);
    }

    void thePolicyReplacesTheUsualPaths()
    {
        const QStringList paths{u"auth/a.py"_s, u"deploy/b.yml"_s};
        QCOMPARE(sensitiveAmong(paths, {.sensitive = QStringList{u"deploy/**"_s}}), QStringList{u"deploy/b.yml"_s});
        QCOMPARE(sensitiveAmong(paths, {.sensitive = QStringList()}), QStringList());
        Review renamed;
        renamed.change.files = {{.path = u"misc/a.py"_s, .oldPath = u"auth/a.py"_s}};
        QCOMPARE(gavel::sensitivePaths(renamed), QStringList{u"auth/a.py"_s});
    }

    void aThirdReviseEscalates()
    {
        Work work;
        work.report({finding(u"A"_s, Severity::Major)});
        QCOMPARE(work.ask().decision, revise);
        work.trade(u"A"_s, u"B"_s);
        QCOMPARE(work.ask().decision, revise);

        Work mended = work;
        mended.nextCycle().rule(u"B"_s, {RulingKind::Fixed});
        mended.report({});
        QCOMPARE(mended.ask().decision, proceed);
        mended.trade(u"B"_s, u"C"_s);
        QCOMPARE(revisionsUsed(mended.question()).size(), 0);

        work.trade(u"B"_s, u"C"_s);
        const GateVerdict third = work.ask();
        QCOMPARE(third.decision, escalate);
        QVERIFY(third.record.escalation.contains(u"no third revision"));
        work.trade(u"C"_s, u"D"_s);
        QCOMPARE(revisionsUsed(work.question()).size(), 2);
        work.answer(revise);
        QCOMPARE(revisionsUsed(work.question()).size(), 0);
    }

    void theSameArtifactIsNoRevision()
    {
        Work work;
        for (const char *name : {"A", "B", "C", "D"}) {
            work.report({finding(QString::fromUtf8(name), Severity::Major)}, {.reviewer = QString::fromUtf8(name)});
            QVERIFY(!standingVerdict(work.question()));
            QCOMPARE(work.ask().decision, revise);
            QVERIFY(standingVerdict(work.question()));
        }
    }

    void aSurvivingBlockerEscalates_data()
    {
        QTest::addColumn<Severity>("severity");
        QTest::newRow("still major") << Severity::Major;
        QTest::newRow("now minor") << Severity::Minor;
    }

    void aSurvivingBlockerEscalates()
    {
        QFETCH(Severity, severity);
        Work work;
        work.report({finding(u"A"_s, Severity::Major)});
        work.ask();
        work.nextCycle().report({finding(u"A"_s, severity), finding(u"B"_s, Severity::Major)});
        const GateVerdict verdict = work.ask();
        QCOMPARE(verdict.decision, severity == Severity::Major ? escalate : revise);
        QCOMPARE(verdict.record.escalation.contains(u"survived a revision: A."), severity == Severity::Major);
    }

    void aModelIsOnlyEverStricter()
    {
        for (const GateDecision byCode : {proceed, revise, escalate}) {
            Work work;
            if (byCode != escalate)
                work.report({finding(u"A"_s, byCode == revise ? Severity::Major : Severity::Info)});
            QCOMPARE(isOpenToModel(work.question()), byCode != escalate);
            for (const GateDecision byModel : {proceed, revise, escalate})
                QCOMPARE(decideGate(work.question(), opinionOf(byModel)).decision, std::max(byCode, byModel));
            QCOMPARE(decideGate(work.question(), failedOpinion(u"m"_s, u"Gone."_s)).decision, escalate);
        }
    }

    void anArtifactWithNoReviewNeedsAModel()
    {
        GateQuestion question{.checkpoint = u"plan.md"_s};
        QCOMPARE(decideGate(question, std::nullopt).decision, escalate);
        QCOMPARE(decideGate(question, opinionOf(proceed)).decision, proceed);
        question.checkpoint = u"billing/plan.md"_s;
        QCOMPARE(decideGate(question, opinionOf(proceed)).decision, escalate);
    }

    void anOpinionOutlastsADetour()
    {
        Work work;
        work.report({finding(u"A"_s, Severity::Minor)});
        work.ask(opinionOf(escalate));
        const EntryId detour = work.rule(u"A"_s, {RulingKind::Regrade, {}, Severity::Major});
        QVERIFY(isOpenToModel(work.question()));
        work.ask();
        work.add(act::Undone{{detour}});
        QVERIFY(!isOpenToModel(work.question()));
        QCOMPARE(work.ask(earlierOpinion(work.question())).record.escalation, u"A trade-off"_s);
    }

    void aPersonsProceedHoldsForWhatTheySaw()
    {
        Work work({u"a.py"_s, u"auth.md"_s});
        QVERIFY(work.ask().waitsForLead);
        const EntryId answer = work.answer(proceed);
        QCOMPARE(work.review().gate.current, proceed);
        QCOMPARE(work.review().gate.verdicts.last().record.decision, escalate);
        QVERIFY(work.review().gate.waiting().isEmpty());

        Work undone = work;
        undone.add(act::Undone{{answer, undone.review().gate.verdicts.last().entry}});
        QCOMPARE(undone.review().gate.current, escalate);

        work.report({});
        QCOMPARE(work.ask().decision, proceed);
        work.report({finding(u"A"_s, Severity::Major)});
        QCOMPARE(work.ask().decision, escalate);
        work.answer(proceed);
        work.nextCycle();
        QCOMPARE(work.ask().decision, escalate);
    }

    void aPersonsReviseHoldsForTheArtifact()
    {
        Work work;
        work.ask();
        work.answer(revise);
        work.report({});
        QCOMPARE(work.ask().decision, revise);
        work.nextCycle().report({});
        QCOMPARE(work.ask().decision, proceed);
        QVERIFY(!takesAnswer(work.review().gate.verdicts.last()));
    }

    void anOvertakenEscalationLeavesTheQueue()
    {
        Work work;
        work.ask();
        QCOMPARE(work.review().gate.waiting().size(), 1);
        work.report({});
        QCOMPARE(work.review().gate.waiting().size(), 0);
    }

    void shadowVerdictsCountForNothing()
    {
        Work work;
        work.add(act::Configured{{.shadow = true}});
        const GateVerdict first = work.ask();
        QVERIFY(first.decision == escalate && !first.waitsForLead);
        work.report({finding(u"A"_s, Severity::Major)});
        QCOMPARE(work.ask().decision, revise);
        work.add(act::Configured{});
        QCOMPARE(work.review().gate.current, std::nullopt);
        work.nextCycle().report({finding(u"A"_s, Severity::Major)});
        QCOMPARE(work.ask().decision, revise);
    }

    void theNotaryOnlyAdvises()
    {
        Work work;
        work.report({});
        const EntryId verdict = work.ask().entry;
        work.add(act::Notarised{verdict, {NotaryOutcome::Void}});
        QCOMPARE(agreementOf(work.review().gate.verdicts).percent(), std::nullopt);
        work.add(act::Notarised{verdict, {NotaryOutcome::Disagrees}});
        work.add(act::Notarised{verdict, {NotaryOutcome::Agrees}});
        QCOMPARE(work.review().gate.current, proceed);
        QCOMPARE(work.review().gate.waiting().size(), 1);
        work.nextCycle().report({});
        work.add(act::Notarised{work.ask().entry, {NotaryOutcome::Agrees}});
        QCOMPARE(work.review().gate.waiting().size(), 1);
        QCOMPARE(agreementOf(work.review().gate.verdicts).percent(), 50);
    }

    void theSampleFollowsThePolicy()
    {
        const auto picked = [](GateDecision decision, int percent) {
            int count = 0;
            for (int index = 0; index < 1000; ++index)
                count +=
                    isPickedForNotary({.decision = decision, .artifact = {QString::number(index)}}, percent) ? 1 : 0;
            return count;
        };
        QCOMPARE(picked(proceed, 100), 1000);
        QCOMPARE(picked(proceed, 0), 0);
        QCOMPARE(picked(revise, 100), 0);
        QVERIFY(std::abs(picked(proceed, 20) - 200) < 50);
    }

    void citations_data()
    {
        QTest::addColumn<QString>("quote");
        QTest::addColumn<bool>("holds");
        QTest::newRow("exact") << u"+    except Error:"_s << true;
        QTest::newRow("without signs") << u"except Error:\n  pass"_s << true;
        QTest::newRow("with gutter") << u"| +    except Error:\n| +        pass"_s << true;
        QTest::newRow("on one line") << u"except Error: pass"_s << true;
        QTest::newRow("skipping") << u"try:\n...\npass"_s << true;
        QTest::newRow("out of order") << u"pass\nexcept Error:"_s << false;
        QTest::newRow("another name") << u"except Errors:"_s << false;
        QTest::newRow("too short") << u"pass"_s << false;
        QTest::newRow("empty") << u" | "_s << false;
    }

    void citations()
    {
        QFETCH(QString, quote);
        QFETCH(bool, holds);
        QCOMPARE(citationHolds(quote, u"     try:\r\n+    except Error:\r\n+        pass\r\n"_s), holds);
    }

    void onlyAnEndIsFinal()
    {
        Work work;
        QCOMPARE(conclusionOf(work.review()), Conclusion::Open);
        work.report({finding(u"A"_s, Severity::Major), finding(u"B"_s, Severity::Minor)});
        QCOMPARE(conclusionOf(work.review()), Conclusion::Open);
        QCOMPARE(finalReportOf(work.review()).recommendation, Recommendation::Block);

        Work escalated = work;
        escalated.ask(opinionOf(escalate));
        QCOMPARE(conclusionOf(escalated.review()), Conclusion::Escalated);
        QCOMPARE(finalReportOf(escalated.review()).stops.value(0).evidence, u"A trade-off"_s);

        work.rule(u"A"_s, {RulingKind::Fixed});
        QCOMPARE(conclusionOf(work.review()), Conclusion::Passed);
        QCOMPARE(finalReportOf(work.review()).recommendation, Recommendation::ApproveWithCaveats);
        work.add(act::Proposed{{.hash = {u"p"_s}, .snapshot = work.review().snapshot.id}});
        QCOMPARE(conclusionOf(work.review()), Conclusion::Open);
    }

    void highAloneRecommendsNoApproval()
    {
        Review review;
        review.panels = {{.options = {.kind = PanelKind::Committee}, .tier = Tier::High}};
        QCOMPARE(finalReportOf(review).confidence, Tier::High);
        QCOMPARE(finalReportOf(review).conclusion, Conclusion::Passed);
        QCOMPARE(finalReportOf(review).recommendation, Recommendation::Block);
        review.panels.first().tierBlocked = true;
        QCOMPARE(finalReportOf(review).confidence, Tier::Medium);
        QCOMPARE(finalReportOf(review).conclusion, Conclusion::Open);
        review.panels.first() = {.options = {.kind = PanelKind::Committee}};
        QCOMPARE(finalReportOf(review).confidence, Tier::Low);
    }

    void aVetoIsAHardBlock()
    {
        Finding flaw = finding(u"G"_s, Severity::Critical);
        flaw.claim.seat = SeatRemarks{.structural = true};
        Work work;
        work.report({flaw}, {.reviewer = u"committee/guard"_s});
        const FinalReport report = finalReportOf(work.review());
        QCOMPARE(report.confidence, Tier::Veto);
        QCOMPARE(report.recommendation, Recommendation::HardBlock);
        QCOMPARE(report.conclusion, Conclusion::Escalated);
        QCOMPARE(report.stops.size(), 1);
        QVERIFY(!report.stops.first().decision.isEmpty());
        QCOMPARE(work.ask().record.changes.value(0).cause, RootCause::Architecture);
    }
};

GAVEL_SUITE(GateRulesTest);

} // namespace gavel::test

#include "gaterulestest.moc"
