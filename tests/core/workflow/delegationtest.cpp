// SPDX-License-Identifier: MIT
#include "workflow/gatekeeper/delegation.h"
#include "fixture.h"
#include "workflow/demo/demo.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/gatekeeper/waivers.h"
#include "workflow/history.h"

namespace gavel::test {
namespace {

QByteArray inventedQuote()
{
    return markdown("BUG-1", "Major", "a.py:2", "Divides by zero", "return width / height");
}

QByteArray stubbornDefence(int line)
{
    return response("BUG-1", "defended", "a.py:" + QByteArray::number(line) + " has `return width / height`");
}

} // namespace

class DelegationTest : public QObject {
    Q_OBJECT

private slots:
    void firstResponse_data()
    {
        QTest::addColumn<QByteArray>("record");
        QTest::addColumn<ChallengeStatus>("challenge");
        QTest::addColumn<Status>("status");
        QTest::addColumn<bool>("stands");
        QTest::newRow("withdrawn") << response("BUG-1", "withdrawn", "Misread") << ChallengeStatus::Settled
                                   << Status::Withdrawn << false;
        QTest::newRow("defended with real code") << response("BUG-1", "defended", "a.py:2 has `return width * height`")
                                                 << ChallengeStatus::Settled << Status::Open << true;
        QTest::newRow("defended with the same invention")
            << stubbornDefence(1) << ChallengeStatus::Open << Status::Challenged << false;
        QTest::newRow("defended with a mere name") << response("BUG-1", "defended", "See `width` in a.py:2")
                                                   << ChallengeStatus::Open << Status::Challenged << false;
        QTest::newRow("corrected") << response(
            "BUG-1", "corrected", "Misquoted\nAmended Finding: a.py:2 `return width * height` can overflow")
                                   << ChallengeStatus::Settled << Status::Open << true;
        QTest::newRow("corrected in name only")
            << response("BUG-1", "corrected", "Sorry\nAmended Finding: It is still wrong") << ChallengeStatus::Open
            << Status::Challenged << false;
    }

    void firstResponse()
    {
        QFETCH(QByteArray, record);
        QFETCH(ChallengeStatus, challenge);
        QFETCH(Status, status);
        QFETCH(bool, stands);
        const Project project;
        project.review({{u"bot"_s, inventedQuote()}});
        const Review review = must(respond(project.workspace(), record)).review;
        QCOMPARE(review.challenges.first().status, challenge);
        QCOMPARE(review.findings.first().status, status);
        QCOMPARE(review.findings.first().stands, stands);
    }

    void twoRoundsThroughCyclesAndNoThird()
    {
        const Project project;
        project.review({{u"bot"_s, inventedQuote()}});
        must(respond(project.workspace(), stubbornDefence(1)));
        QCOMPARE(openRequests(must(respond(project.workspace(), stubbornDefence(1))).review).first().round, 2);

        project.commit({{u"b.txt"_s, "more\n"}});
        QCOMPARE(openRequests(project.review({{u"bot"_s, inventedQuote()}})).first().round, 2);
        const Review review = must(respond(project.workspace(), stubbornDefence(2))).review;
        QCOMPARE(review.disputes.size(), 1);
        QCOMPARE(review.readiness.state, ReadinessState::ReadyWithDisputes);
        QCOMPARE(review.verdict.state, VerdictState::NeedsHuman);
        GAVEL_VERIFY_SAYS(errorOf(respond(project.workspace(), stubbornDefence(3))), u"two rounds");
    }

    void unknownIdRefusesTheWholeBatch()
    {
        const Project project;
        project.review({{u"bot"_s, inventedQuote()}});
        GAVEL_VERIFY_SAYS(errorOf(respond(project.workspace(), response("BUG-1", "withdrawn", "Misread")
                                                                   + response("BUG-9", "withdrawn", "Too"))),
                          u"BUG-9");
        QCOMPARE(project.current().findings.first().status, Status::Challenged);
    }

    void waivedChallengeDoesNotMakeAnInventionStand()
    {
        const Project project;
        project.review({{u"bot"_s, inventedQuote()}});
        const Review review = must(waive(project.workspace(), u"BUG-1"_s, u"The bot is gone"_s));
        QCOMPARE(review.readiness.state, ReadinessState::Ready);
        QVERIFY(!review.findings.first().stands);
        QVERIFY(must(rule(project.workspace(), {review.findings.first().finding.id}, {RulingKind::Uphold}))
                    .findings.first()
                    .stands);
    }

    void demoHasEachThingToMeet()
    {
        const QTemporaryDir folder;
        const auto workspace = must(Workspace::open(must(createDemo(folder.path(), Channel::Script)), Channel::Script));
        const Review review = must(workspace->review());

        QCOMPARE(review.cluster(labelled(review, u"BUG-001"_s).cluster)->reviewerCount, 3);
        QCOMPARE(labelled(review, u"BUG-002"_s).finding.evidence.refutation, Refutation::QuoteNotFound);
        QCOMPARE(labelled(review, u"BUG-003"_s).finding.evidence.state, EvidenceState::Moved);
        QCOMPARE(review.matrix.count(RowStatus::Contradiction), 1);
        QCOMPARE(review.matrix.count(RowStatus::Gap), 1);
        QCOMPARE(review.disputes.size(), 2);
        QVERIFY(labelled(review, u"BUG-001"_s).fixable);
        QCOMPARE(review.checks.first().outcome, CheckOutcome::Pass);
        QVERIFY(must(verifyLedger(*workspace)) > 10);
    }

    void contradictionIsSettledOnlyByAPerson()
    {
        const QTemporaryDir folder;
        const auto workspace = must(Workspace::open(must(createDemo(folder.path(), Channel::Script)), Channel::Script));
        Review review = must(workspace->review());
        const ChallengeId id = must(resolveChallenge(review, u"SEC-001"_s));
        QVERIFY(canRebut(*review.challenge(id)));
        QCOMPARE(review.readiness.state, ReadinessState::NotReady);

        review = must(rebut(*workspace, id, u"The search box parses its input too."_s));
        GAVEL_VERIFY_SAYS(requestFor(review, id)->question, u"search box parses");
        must(respond(*workspace, response("SEC-001", "defended", "Not on the old desk client.")));
        review = must(rebut(*workspace, id, u"That client is retired."_s));
        QCOMPARE(review.disputes.first().opponent, u"code-review");
        QCOMPARE(review.readiness.state, ReadinessState::ReadyWithDisputes);
    }
};

GAVEL_SUITE(DelegationTest);

} // namespace gavel::test

#include "delegationtest.moc"
