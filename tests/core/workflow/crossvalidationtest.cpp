// SPDX-License-Identifier: MIT
#include "fixture.h"
#include "workflow/gatekeeper/comments.h"
#include "workflow/gatekeeper/delegation.h"
#include "workflow/gatekeeper/responses.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/gatekeeper/waivers.h"
#include "workflow/history.h"
#include "workflow/mender/mender.h"
#include "workflow/reports/calibration.h"
#include "workflow/undo.h"

namespace gavel::test {
namespace {

const ScratchRepository::Files withGaps{
    {u"a.py"_s, areaCode}, {u"db/[id].py"_s, "rows = query(name)\n"}, {u"db/pool.py"_s, "size = 4\n"}};

QByteArray soundFinding()
{
    return markdown("BUG-1", "Minor", "a.py:2", "Overflows", "return width * height");
}

/// Invented, and misscored too.
QByteArray twiceWrong()
{
    return markdown("SEC-1", "High\n- **CVSS:** 9.8", "a.py:2", "Divides by zero", "return width / height");
}

QByteArray label(const Review &review)
{
    return openRequests(review).first().findingLabel.toUtf8();
}

} // namespace

class CrossValidationTest : public QObject {
    Q_OBJECT

private slots:
    void answersToTwoRequestsOnOneFindingAreOneRound()
    {
        const Project project;
        QCOMPARE(openRequests(project.review({{u"bot"_s, twiceWrong()}})).size(), 2);
        const QByteArray both = response("SEC-1", "defended", "a.py:2 has `return width * height`")
                                + response("SEC-1", "corrected", "Too high\nAmended Finding: CVSS 7.5");
        const Review review = must(respond(project.workspace(), both)).review;
        for (const ChallengeState &state : review.challenges) {
            QCOMPARE(state.status, ChallengeStatus::Settled);
            QCOMPARE(state.rounds.size(), 1);
        }
        QCOMPARE(review.findings.first().severity, Severity::Major);
        GAVEL_VERIFY_SAYS(must(respond(project.workspace(), both)).outcomes.first(), u"counts once");
        must(undo(project.workspace()));
        QCOMPARE(openRequests(project.current()).size(), 2);
    }

    void aModelThatRepeatsItselfHasAnsweredTwice()
    {
        const Project project;
        project.review({{u"bot"_s, twiceWrong()}});
        Context &context = project.workspace().context();
        const GivenResponse given{
            {.findingLabel = u"SEC-1"_s, .evidence = u"It is there"_s}, Responder::StandIn, u"model"_s};
        for (int time = 0; time < 3; ++time)
            must(context.transact([&] { return recordResponses(context, {given}).map([](const auto &) {}); }));
        const Review review = project.current();
        QCOMPARE(review.disputes.size(), 1);
        QCOMPARE(review.challenges.first().rounds.last().responder, Responder::StandIn);
    }

    void anAnswerThatHeldMayBeGivenAgainInTheNextCycle()
    {
        const Project project;
        const QByteArray answer =
            response("SEC-1", "corrected", "a.py:2 has `return width * height`\nAmended Finding: The score is 7.5");
        for (const char *other : {"1", "2"}) {
            project.commit({{u"notes.md"_s, other}});
            QVERIFY(!openRequests(project.review({{u"bot"_s, twiceWrong()}})).isEmpty());
            QVERIFY(openRequests(must(respond(project.workspace(), answer)).review).isEmpty());
        }
    }

    void aReplacedReportTakesNoDisputeWithIt()
    {
        const Project project;
        const Review before = project.review({{u"bot"_s, soundFinding()}});
        must(rule(project.workspace(), {before.findings.first().finding.id}, {RulingKind::Dispute, u"Can it?"_s}));
        QCOMPARE(project.review({{u"bot"_s, twiceWrong()}}).disputes.size(), 1);
    }

    void waivingAFindingWaivesAllOfItsChallenges()
    {
        const Project project;
        const Review before = project.review({{u"bot"_s, twiceWrong()}});
        QCOMPARE(must(previewWaiver(project.workspace(), before.challenges.first().challenge.id)).readiness.state,
                 ReadinessState::NotReady);
        QCOMPARE(must(waive(project.workspace(), u"SEC-1"_s, u"Known"_s)).readiness.state, ReadinessState::Ready);
    }

    void answerToAGapRaisesFindingsThatAreCheckedLikeAnyOther()
    {
        Project project(withGaps);
        const QByteArray gap = label(project.review({{u"bot"_s, soundFinding()}}));
        const QByteArray answer =
            response(gap.toLower(), "corrected",
                     "I read both.\nAmended Finding:\n"
                         + markdown("BUG-2", "Major", "db/pool.py:1", "The pool is too small", "size = 4")
                         + markdown("BUG-1", "Major", "db/[id].py:1", "Drops the table", "execute(drop_all)"));
        GAVEL_VERIFY_SAYS(must(respond(project.workspace(), answer)).outcomes.first(), u"raises 2 finding");
        project.reopen();
        const Review review = project.current();
        QCOMPARE(review.findings.size(), 3);
        QVERIFY(labelled(review, u"BUG-2"_s).stands);
        QCOMPARE(labelled(review, u"BUG-1"_s).severity, Severity::Minor);
        QCOMPARE(review.findings.last().status, Status::Challenged);
        QCOMPARE(review.matrix.coveragePercent(), 100);
        must(undo(project.workspace()));
        QCOMPARE(project.current().findings.size(), 1);
        QCOMPARE(label(project.current()), gap);
    }

    void whatAStandInRaisesIsLabelledAndNotCreditedToTheReviewer()
    {
        const Project project(withGaps);
        const QString gap = QString::fromUtf8(label(project.review({{u"bot"_s, soundFinding()}})));
        GivenResponse given{{.findingLabel = gap, .resolution = Resolution::Corrected}, Responder::StandIn, u"model"_s};
        given.raised = {{.title = u"The pool is too small"_s, .places = {{u"db/pool.py"_s, 1}}}};
        Context &context = project.workspace().context();
        must(context.transact([&] { return recordResponses(context, {given}).map([](const auto &) {}); }));
        const Review review = project.current();
        QVERIFY(labelled(review, u"STAND-IN-1"_s).stands);
        QCOMPARE(must(calibrate(project.workspace())).reviewers.first().tally.findings, 1);
    }

    void aWeaknessThatACorrectionAddsStopsTheMender()
    {
        const Project project;
        project.review({{u"bot"_s, twiceWrong()}});
        const QByteArray amended =
            "It is worse\nAmended Finding:\n"
            + markdown("SEC-1", "Critical\n- **CWE:** CWE-190", "a.py:2", "Overflows", "return width * height");
        const Review review = must(respond(project.workspace(), response("SEC-1", "corrected", amended))).review;
        QCOMPARE(mendChoices(review).first().stop.value_or(Stop()).kind, StopKind::UnconfirmedBlocker);
    }

    void gapsAreExplainedInBulkAsOneAct()
    {
        const Project project(withGaps);
        const Review before = project.review({{u"bot"_s, soundFinding()}});
        GAVEL_VERIFY_SAYS(
            errorOf(explainGaps(project.workspace(), QStringList{u"db/pool.py"_s, u"web/**"_s}, u"Read"_s)), u"web/**");
        QCOMPARE(must(explainGaps(project.workspace(), QStringList{u"db/pool.py"_s, u"db/[id].py"_s}, u"Read"_s))
                     .matrix.coveragePercent(),
                 100);
        must(undo(project.workspace()));
        QCOMPARE(project.current().matrix.count(RowStatus::Gap), 2);
        QCOMPARE(must(waive(project.workspace(), before.challenges.first().label, u"Read"_s))
                     .matrix.count(RowStatus::Explained),
                 2);
    }

    void disputeWithNoFindingTakesCommentsAndAWaiver()
    {
        const Project project({{u"a.py"_s, areaCode}, {u"requirements.txt"_s, "requests\n"}});
        const Review before = project.review({{u"security-review"_s, soundFinding()}, {u"bot"_s, twiceWrong()}});
        const QList<DelegationRequest> requests = openRequests(before, false, u"security-review"_s);
        QCOMPARE(requests.size(), 2);
        GAVEL_VERIFY_SAYS(requests.last().question, u"requirements.txt");

        const QString name = requests.last().findingLabel;
        must(respond(project.workspace(), response(name.toUtf8(), "corrected", "Dependencies: not applicable")));
        QCOMPARE(must(respond(project.workspace(), response(name.toUtf8(), "corrected", "As I said")))
                     .review.disputes.first()
                     .label,
                 name);
        QCOMPARE(must(comment(project.workspace(), name, u" It is pinned elsewhere. "_s)).comments.first().challenge,
                 requests.last().challenge);
        QCOMPARE(must(comment(project.workspace(), u"BUG-1"_s, u"Agreed"_s)).comments.last().finding,
                 labelled(before, u"BUG-1"_s).finding.id);
        GAVEL_VERIFY_SAYS(errorOf(comment(project.workspace(), name, u" "_s)), u"needs some text");
        QVERIFY(must(previewWaiver(project.workspace(), requests.last().challenge)).disputes.isEmpty());
        QCOMPARE(project.current().disputes.size(), 1);
        QVERIFY(must(waive(project.workspace(), name, u"Pinned"_s)).disputes.isEmpty());
    }
};

GAVEL_SUITE(CrossValidationTest);

} // namespace gavel::test

#include "crossvalidationtest.moc"
