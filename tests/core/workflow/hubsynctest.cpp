// SPDX-License-Identifier: MIT
#include "hubfixture.h"
#include "store/entrycodec.h"
#include "support/suite.h"
#include "workflow/context.h"
#include "workflow/exchange/reviewfiles.h"
#include "workflow/gatekeeper/comments.h"
#include "workflow/gatekeeper/waivers.h"
#include "workflow/history.h"
#include "workflow/hub/duties.h"
#include "workflow/intake/intake.h"
#include "workflow/pruning.h"

#include <QScopeGuard>
#include <QTest>

#include <future>

namespace gavel::test {
namespace {

using enum RulingKind;

constexpr auto ci = "ci"_L1;
constexpr auto lead = "lead"_L1;
constexpr auto reviewer = "reviewer"_L1;
constexpr auto second = "second"_L1;

QByteArray handMade(const Act &act, QChar store)
{
    return encodeEntry(
        {.review = u"topic"_s, .store = QString(32, store), .time = QDateTime::currentMSecsSinceEpoch(), .act = act},
        {});
}

void handOver(Workspace &from, Workspace &to)
{
    const QString path = from.location().workTree + u".gavel"_s;
    must(exportFile(from, {.path = path}));
    must(importFile(to, must(loadReviewFile(path))));
}

SyncRequest ciRequest(const QString &author)
{
    return {.authors = {author}, .change = parseRange(u"origin/main..topic"_s)};
}

} // namespace

class HubSyncTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Postgres> m_server;
    std::unique_ptr<HubTeam> m_team;

    [[nodiscard]] int countOnHub(const QString &condition) const
    {
        return m_server->sql(u"SELECT count(*) FROM gavel.entries WHERE "_s + condition, m_team->database()).toInt();
    }

    void cutConnections() const
    {
        m_server->sql(u"SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE usename = 'reviewer'"_s);
    }

private slots:
    void initTestCase() { m_server = std::make_unique<Postgres>(); }
    void cleanupTestCase() { m_server.reset(); }
    void cleanup() { m_team.reset(); }

    void init()
    {
        m_team = std::make_unique<HubTeam>(*m_server, 3);
        m_team->review((*m_team)[ci]);
        m_team->sync({ci, reviewer});
    }

    void aPrunedReviewComesBackOnlyWhenTheTeamGoesOnWithIt()
    {
        HubTeam &team = *m_team;
        ruleOn(team[reviewer], u"F-1"_s, Uphold);
        QVERIFY(!must(surveyForPruning(team[reviewer])).first().isDueAfter(0));
        team.sync({reviewer});
        const QList<Prunable> due = must(surveyForPruning(team[reviewer]));
        QVERIFY(due.first().isDueAfter(0));
        must(prune(team[reviewer], due));
        team.sync({reviewer, lead});
        QVERIFY(!must(team[reviewer].hasReview()));

        ruleOn(team[lead], u"F-2"_s, Dismiss);
        team.sync({lead, reviewer});
        QCOMPARE(statusOf(team[reviewer], u"F-1"_s), Status::Upheld);
        QCOMPARE(answersAt(team[reviewer]), answersAt(team[lead]));
        GAVEL_VERIFY_OK(verifyLedger(team[reviewer]));
    }

    void ciAReviewerAndALeadEndWithTheSameAnswers()
    {
        HubTeam &team = *m_team;
        const QString atFirst = answersAt(team[ci]);
        QCOMPARE(answersAt(team[reviewer]), atFirst);
        QCOMPARE(must(reviewsWaitingOnMe(team[reviewer])).value(0).step.step, Step::TriageFindings);

        team.sync({lead});
        ruleOn(team[lead], u"F-1"_s, Uphold);
        ruleOn(team[reviewer], u"F-1"_s, Dismiss);
        ruleOn(team[reviewer], u"F-2"_s, Dismiss);
        ruleOn(team[reviewer], u"F-3"_s, RulingKind::Dispute);
        argueOut(team[reviewer]);
        team.sync({reviewer, lead, reviewer});
        QCOMPARE(must(team[lead].review()).disputes.size(), 3);
        QCOMPARE(must(reviewsWaitingOnMe(team[reviewer])).size(), 0);
        QCOMPARE(must(reviewsWaitingOnMe(team[lead])).value(0).step.step, Step::RuleOnDisputes);

        for (const QString &label : {u"F-1"_s, u"F-3"_s, u"X-1"_s})
            ruleOn(team[lead], label, Dismiss);
        team.sync({lead, reviewer});
        must(syncWithHub(team[ci], ciRequest(u"author"_s)));
        const QString atLast = answersAt(team[lead]);
        QVERIFY(atLast != atFirst);
        QCOMPARE(must(team[lead].review()).verdict.state, VerdictState::Approve);
        for (const QString &login : QStringList{ci, reviewer, lead}) {
            QCOMPARE(answersAt(team[login]), atLast);
            GAVEL_VERIFY_OK(verifyLedger(team[login]));
        }
        const Synced again = must(syncWithHub(team[reviewer]));
        QCOMPARE(again.sent + again.received() + again.status.toSend, 0);
    }

    void aDeskRulingReachesTheNextRunAndTheAuthorsDoesNot()
    {
        HubTeam &team = *m_team;
        const QString author = u"author"_s;
        team.sync({author});
        ruleOn(team[reviewer], u"F-1"_s, Dismiss);
        ruleOn(team[author], u"F-2"_s, Dismiss);
        team.sync({reviewer, author});

        // With CI's password, the author signs a dismissal as the lead, and hands in a clean report.
        const auto stolen = team.newDesk(ci);
        team.review(*stolen);
        ruleOn(*stolen, u"F-3"_s, Dismiss);
        must(runReview(*stolen, {.change = parseRange(u"origin/main..topic"_s),
                                 .reports = {{.path = team.origin().saveOutside(u"clean.sarif"_s, sarif({})),
                                              .reviewer = u"planted"_s}}}));
        QCOMPARE(must(syncWithHub(*stolen)).status.refusals.value(0).code, u"ci");

        team.origin().commit({{u"a.py"_s, "# Totals.\n\n" + team.origin().read(u"a.py"_s)}});
        const auto next = team.newDesk(ci);
        QCOMPARE(must(syncWithHub(*next)).received(), 0);
        GAVEL_VERIFY_SAYS(errorOf(syncWithHub(*next, ciRequest({}))), u"empty");
        QCOMPARE(must(syncWithHub(*next, ciRequest(u"author-on-forge"_s))).leftOut.value(0).who, author);
        QCOMPARE(must(syncWithHub(*next, ciRequest(author))).strangers, QStringList());
        QCOMPARE(must(syncWithHub(team[ci], ciRequest(u"passer-by"_s))).strangers, QStringList{u"passer-by"_s});
        const Review review = team.review(*next);
        QCOMPARE(labelled(review, u"F-1"_s).status, Status::Dismissed);
        QVERIFY(labelled(review, u"F-2"_s).stands);
        QVERIFY(labelled(review, u"F-3"_s).stands);
        QVERIFY(!review.reviewer(u"planted"_s));

        QCOMPARE(must(syncWithHub(*next)).status.refusals.size(), 0);
        team.sync({reviewer});
        QCOMPARE(must(team[reviewer].review()).snapshot.id, review.snapshot.id);
        QCOMPARE(statusOf(team[reviewer], u"F-1"_s), Status::Dismissed);
        GAVEL_VERIFY_SAYS(errorOf(syncWithHub(team[reviewer], ciRequest(author))), u"CI login");
    }

    void aRefusedRulingIsKeptExplainedAndUndoneEverywhere()
    {
        HubTeam &team = *m_team;
        team.sync({lead});
        ruleOn(team[lead], u"F-1"_s, Uphold);
        team.sync({lead, reviewer});
        const Review before = must(team[reviewer].review());
        const HubStatus status = must(hubStatus(team[reviewer]));
        QVERIFY(foreseeRefusal(status, before, {labelled(before, u"F-1"_s).finding.id}, Dismiss));
        QVERIFY(!foreseeRefusal(status, before, {labelled(before, u"F-1"_s).finding.id}, RulingKind::Dispute));
        QVERIFY(!foreseeRefusal(status, before, {labelled(before, u"F-2"_s).finding.id}, Dismiss));
        QVERIFY(!foreseeRefusalOfApproval(must(hubStatus(team[lead])), before));
        for (const ChallengeStatus reached : {ChallengeStatus::Open, ChallengeStatus::Disputed}) {
            Review challenged = before;
            const ChallengeId gap{u"9a9"_s};
            challenged.challenges = {ChallengeState{.challenge = {.id = gap}, .status = reached}};
            QCOMPARE(foreseeRefusalOfWaiver(status, challenged, gap).has_value(), reached == ChallengeStatus::Disputed);
        }

        const EntryId refused = ruleOn(team[reviewer], u"F-1"_s, Dismiss);
        ruleOn(team[reviewer], u"F-2"_s, Dismiss);
        const Synced synced = must(syncWithHub(team[reviewer]));
        QCOMPARE(synced.status.refusals.size(), 1);
        QCOMPARE(synced.status.refusals.first().entry, refused);
        GAVEL_VERIFY_SAYS(synced.status.refusals.first().summary, u"F-1");
        GAVEL_VERIFY_SAYS(synced.status.refusals.first().why.text(), u"ask a lead");
        must(acknowledgeRefusals(team[reviewer], synced.status.refusals));
        QCOMPARE(must(syncWithHub(team[reviewer])).status.refusals.size(), 0);

        team.sync({lead});
        QCOMPARE(statusOf(team[lead], u"F-1"_s), Status::Upheld);
        QCOMPARE(statusOf(team[lead], u"F-2"_s), Status::Dismissed);
        QCOMPARE(answersAt(team[reviewer]), answersAt(team[lead]));
        const QList<HistoryItem> items = must(history(team[lead]));
        QVERIFY(std::ranges::any_of(items, [&](const HistoryItem &item) { return item.id == refused && item.undone; }));
        GAVEL_VERIFY_OK(verifyLedger(team[reviewer]));
    }

    void uncommittedWorkStaysUntilItIsShared()
    {
        HubTeam &team = *m_team;
        Workspace &desk = team[reviewer];
        const auto reviewNote = [&](const QString &name) {
            QFile note(desk.location().workTree + u'/' + name);
            QVERIFY(note.open(QIODevice::WriteOnly) && note.write("secret = 1\n") > 0 && note.flush());
            must(runReview(desk, {.change = ChangeSpec{ChangeKind::WorkTree}}));
        };
        desk.select(u"scratch"_s);
        reviewNote(u"notes.py"_s);
        QVERIFY(must(syncWithHub(desk)).status.keepsPrivate(u"scratch"_s));
        QCOMPARE(countOnHub(u"review = 'scratch'"_s), 0);

        const HubDisclosure disclosure = must(planSharing(desk));
        QCOMPARE(disclosure.untracked, QStringList{u"notes.py"_s});
        must(shareWithHub(desk, disclosure));
        reviewNote(u"later.py"_s);
        QVERIFY(must(syncWithHub(desk)).status.keepsPrivate(u"scratch"_s));
        team.sync({lead});
        team[lead].select(u"scratch"_s);
        const Review shared = must(team[lead].review());
        QVERIFY(shared.change.find(u"notes.py"_s) && !shared.change.find(u"later.py"_s));
        QCOMPARE(
            must(team[lead].context().repository().run({u"show"_s, shared.snapshot.headTree.hex + u":notes.py"_s})),
            "secret = 1\n");

        desk.select(u"topic"_s);
        must(keepFromHub(desk));
        ruleOn(desk, u"F-1"_s, Dismiss);
        QCOMPARE(must(syncWithHub(desk)).sent, 0);
        must(shareWithHub(desk, must(planSharing(desk))));
        QCOMPARE(must(syncWithHub(desk)).sent, 1);
    }

    void whatCameByFileWaitsForItsWriterOrIsRelayed()
    {
        HubTeam &team = *m_team;
        team.sync({second});
        ruleOn(team[second], u"F-1"_s, Uphold);
        handOver(team[second], team[reviewer]);
        ruleOn(team[reviewer], u"F-1"_s, Dismiss);
        const Synced waiting = must(syncWithHub(team[reviewer], {.relay = true}));
        QCOMPARE(waiting.sent, 0);
        QCOMPARE(waiting.status.byFile, 1);
        QCOMPARE(waiting.status.dependent, 1);
        team.sync({second, reviewer, second});
        QCOMPARE(statusOf(team[second], u"F-1"_s), Status::Dismissed);

        const auto outsider = must(Workspace::open(team.clone(u"outsider"_s), Channel::Script));
        handOver(team[reviewer], *outsider);
        ruleOn(*outsider, u"F-2"_s, Dismiss);
        handOver(*outsider, team[reviewer]);
        QCOMPARE(must(syncWithHub(team[reviewer])).sent, 0);
        QCOMPARE(must(syncWithHub(team[reviewer], {.relay = true})).status.byFile, 0);
        QCOMPARE(countOnHub(u"relayed AND login = 'reviewer'"_s), 1);
        team.sync({second});
        QCOMPARE(statusOf(team[second], u"F-2"_s), Status::Dismissed);
        must(syncWithHub(team[ci], ciRequest(u"author"_s)));
        QCOMPARE(statusOf(team[ci], u"F-2"_s), Status::Open);
    }

    void anyTextTravelsAndNoEntryBlocksTheOthers()
    {
        HubTeam &team = *m_team;
        must(team.connect(second)->query(u"SELECT gavel.append('shop', ?)"_s,
                                         {handMade(act::Closed(), u'a').replace("closed", "from-the-future")}));
        const QString text = u"'); DROP TABLE x; -- \\u0000 \\ ? :name 🙂 "_s + QChar(0) + u'.';
        must(commentOn(team[reviewer], labelled(must(team[reviewer].review()), u"F-1"_s).finding.id, text));
        team.sync({reviewer});
        GAVEL_VERIFY_SAYS(must(syncWithHub(team[lead])).status.problems.value(0), u"Update Gavel");
        QCOMPARE(must(team[lead].review()).comments.value(0).text, text);
    }

    void aSlowCommitIsNotOvertaken()
    {
        HubTeam &team = *m_team;
        const auto slow = team.connect(second);
        must(slow->query(u"BEGIN"_s));
        must(slow->query(u"SELECT gavel.append('shop', ?)"_s, {handMade(act::Commented{.text = u"Slow."_s}, u'a')}));
        auto quick = std::async(std::launch::async, [&] {
            return errorOf(team.connect(lead)->query(u"SELECT gavel.append('shop', ?)"_s,
                                                     {handMade(act::Commented{.text = u"Quick."_s}, u'b')}));
        });
        const auto release = qScopeGuard([&] { std::ignore = slow->query(u"ROLLBACK"_s); });
        QTRY_COMPARE_WITH_TIMEOUT(m_server->sql(u"SELECT count(*) FROM pg_locks WHERE NOT granted"_s), u"1", 60'000);
        QCOMPARE(must(syncWithHub(team[reviewer])).received(), 0);
        must(slow->query(u"COMMIT"_s));
        QCOMPARE(quick.get(), u"");
        QCOMPARE(must(syncWithHub(team[reviewer])).received(), 2);
    }

    void aLostConnectionLosesNoRuling()
    {
        HubTeam &team = *m_team;
        constexpr int rulings = 450; // three batches
        const FindingId finding = labelled(must(team[reviewer].review()), u"F-1"_s).finding.id;
        Context &context = team[reviewer].context();
        must(context.transact([&]() -> Result<void> {
            for (int count = 0; count < rulings; ++count)
                GAVEL_TRY(context.append(act::Ruled{{{finding}}, {Uphold, QString::number(count)}}));
            return {};
        }));
        const auto failing = [&](const QString &step, int occurrence, const std::function<void()> &failure) {
            return errorOf(syncWithHub(team[reviewer], {}, Job([&](const QString &now) {
                                           if (now.startsWith(step) && --occurrence == 0)
                                               failure();
                                       })));
        };
        GAVEL_VERIFY_SAYS(failing(u"Sending"_s, 2, [&] { cutConnections(); }), u"was lost");
        QCOMPARE(countOnHub(u"kind = 'ruled'"_s), 200);
        GAVEL_VERIFY_SAYS(failing(u"Sending"_s, 2, [&] { m_server->crash(); }), u"was lost");
        GAVEL_VERIFY_SAYS(errorOf(syncWithHub(team[reviewer])), u"Cannot connect");
        m_server->start();
        GAVEL_VERIFY_SAYS(failing(u"Receiving"_s, 1, [&] { cutConnections(); }), u"was lost");

        QCOMPARE(must(syncWithHub(team[reviewer])).status.toSend, 0);
        QCOMPARE(countOnHub(u"kind = 'ruled'"_s), rulings);
        QCOMPARE(must(syncWithHub(team[lead])).merged.value(0).rulings, rulings);
        GAVEL_VERIFY_OK(verifyLedger(team[lead]));
    }

    void aSilentHubIsGivenUp()
    {
        HubTeam &team = *m_team;
        ruleOn(team[reviewer], u"F-1"_s, Dismiss);
        const auto blocker = team.connect(second);
        must(blocker->query(u"BEGIN"_s));
        must(blocker->query(u"SELECT gavel.append('shop', ?)"_s, {handMade(act::Commented(), u'a')}));
        const auto restore = qScopeGuard([] { qunsetenv("GAVEL_HUB_TIMEOUT"); });
        const Job impatient([](const QString &step) {
            if (step.startsWith(u"Sending"))
                qputenv("GAVEL_HUB_TIMEOUT", "1");
        });
        GAVEL_VERIFY_SAYS(errorOf(syncWithHub(team[reviewer], {}, impatient)), u"stopped answering");
        qunsetenv("GAVEL_HUB_TIMEOUT");

        // The abandoned statement may yet commit, unknown to its sender.
        must(blocker->query(u"ROLLBACK"_s));
        QCOMPARE(must(syncWithHub(team[reviewer])).status.toSend, 0);
        QCOMPARE(countOnHub(u"kind = 'ruled'"_s), 1);
    }

    void aHubRestoredFromABackupIsFilledAgain()
    {
        HubTeam &team = *m_team;
        cutConnections();
        m_server->sql(u"CREATE DATABASE backup OWNER owner TEMPLATE "_s + team.database());
        ruleOn(team[reviewer], u"F-1"_s, Dismiss);
        team.sync({reviewer});
        m_server->sql(u"DROP DATABASE %1 WITH (FORCE)"_s.arg(team.database()));
        m_server->sql(u"ALTER DATABASE backup RENAME TO "_s + team.database());

        team.sync({lead});
        ruleOn(team[lead], u"F-2"_s, Uphold);
        team.sync({lead, reviewer, lead});
        QCOMPARE(statusOf(team[lead], u"F-1"_s), Status::Dismissed);
        QCOMPARE(answersAt(team[reviewer]), answersAt(team[lead]));
    }
};

GAVEL_SUITE(HubSyncTest);

} // namespace gavel::test

#include "hubsynctest.moc"
