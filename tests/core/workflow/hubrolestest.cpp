// SPDX-License-Identifier: MIT
#include "hubfixture.h"
#include "rules/rulings.h"
#include "store/entrycodec.h"
#include "support/suite.h"
#include "workflow/context.h"

#include <QTest>
#include <QUuid>

namespace gavel::test {
namespace {

using enum RulingKind;

act::Ruled ruling(const FindingRef &finding, RulingKind kind, const QList<EntryId> &replaces = {})
{
    return {{finding}, {kind}, replaces};
}

FindingRef made(const QString &name)
{
    return {{name}, {name + u"-code"_s}, {u"snapshot"_s}, {name + u"-likeness"_s}, {name + u"-kin"_s}};
}

} // namespace

/// A member who goes round Gavel, and sends the database hand-made entries.
class HandSender {
public:
    HandSender(const HubTeam &team, const QString &login)
        : m_connection(team.connect(login)), m_store(QUuid::createUuid().toString(QUuid::Id128))
    {
    }

    [[nodiscard]] QByteArray bodyOf(const Act &act, const QString &review = u"topic"_s) const
    {
        static qint64 time = QDateTime::currentMSecsSinceEpoch() + 86'400'000;
        return encodeEntry({.review = review, .store = m_store, .time = ++time, .signature = {u"lead"_s}, .act = act},
                           {});
    }

    [[nodiscard]] QString run(const QString &statement, const QVariantList &values = {}) const
    {
        return errorOf(m_connection->query(statement, values));
    }
    [[nodiscard]] QString send(const QByteArray &body) const
    {
        return run(u"SELECT gavel.append(?, ?)"_s, {hubRepository, body});
    }

    /// The code with which the database refuses the act, or "ok".
    [[nodiscard]] QString tries(const Act &act, const QString &review = u"topic"_s) const
    {
        const QString error = send(bodyOf(act, review));
        return error.isEmpty()                    ? u"ok"_s
               : error.contains(u"may not write") ? error.section(u'(', 1).section(u')', 0, 0)
                                                  : error;
    }

    EntryId writes(const Act &act) const // NOLINT(modernize-use-nodiscard)
    {
        const QByteArray body = bodyOf(act);
        must(m_connection->query(u"SELECT gavel.append(?, ?)"_s, {hubRepository, body}));
        return {hashOf(body).hex};
    }

private:
    std::unique_ptr<HubConnection> m_connection;
    QString m_store;
};

/// What the database enforces by itself.
class HubRolesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Postgres> m_server;
    std::unique_ptr<HubTeam> m_team;
    std::unique_ptr<HandSender> m_lead;
    std::unique_ptr<HandSender> m_reviewer;
    std::unique_ptr<HandSender> m_second;

private slots:
    void initTestCase()
    {
        m_server = std::make_unique<Postgres>();
        m_team = std::make_unique<HubTeam>(*m_server);
        m_team->review((*m_team)[u"ci"_s]);
        m_team->sync({u"ci"_s, u"reviewer"_s});
        m_lead = std::make_unique<HandSender>(*m_team, u"lead"_s);
        m_reviewer = std::make_unique<HandSender>(*m_team, u"reviewer"_s);
        m_second = std::make_unique<HandSender>(*m_team, u"second"_s);
    }

    void cleanupTestCase()
    {
        m_lead.reset();
        m_reviewer.reset();
        m_second.reset();
        m_team.reset();
        m_server.reset();
    }

    void nobodyChangesOrRemovesAnEntry()
    {
        const HandSender owner(*m_team, u"owner"_s);
        for (const QString &table : {u"gavel.entries"_s, u"gavel.blobs"_s}) {
            for (const QString &statement : {u"UPDATE %1 SET login = 'x'"_s, u"DELETE FROM %1"_s, u"TRUNCATE %1"_s}) {
                GAVEL_VERIFY_SAYS(m_lead->run(statement.arg(table)), u"permission denied");
                GAVEL_VERIFY_SAYS(owner.run(statement.arg(table)), u"append-only");
            }
        }
        GAVEL_VERIFY_SAYS(
            owner.run(
                u"INSERT INTO gavel.entries SELECT repository, -1, 'abc', review, kind, store, time, body, cargo, login, role, relayed FROM gavel.entries LIMIT 1"_s),
            u"check constraint");
    }

    void membersWriteOnlyThroughAppend()
    {
        for (const QString &statement :
             {u"INSERT INTO gavel.entries SELECT * FROM gavel.entries"_s, u"UPDATE gavel.members SET role = 'lead'"_s,
              u"DELETE FROM gavel.stores"_s, u"DELETE FROM gavel.rulings"_s,
              u"UPDATE gavel.repositories SET length = 0"_s, u"SET ROLE lead"_s, u"CREATE TABLE gavel.mine ()"_s,
              u"SELECT gavel.admit('reviewer', 'lead', '', '{}', '')"_s,
              u"SELECT gavel.write('shop', '', '{}', '{}', 'lead', 'lead', false, NULL)"_s})
            GAVEL_VERIFY_SAYS(m_reviewer->run(statement), u"permission denied");
    }

    void theLoginIsRecordedWhateverNameIsClaimed()
    {
        const EntryId id = m_reviewer->writes(act::Commented{.text = u"Fine by me."_s});
        const QList<HubReceipt> receipts = must(hubReceipts((*m_team)[u"reviewer"_s]));
        QCOMPARE(receipts.last().entry, id);
        QCOMPARE(receipts.last().kind, u"commented");
        QCOMPARE(receipts.last().writer, u"lead");
        QCOMPARE(receipts.last().login, u"reviewer");
        QCOMPARE(receipts.last().role, HubRole::Reviewer);
    }

    void aChainBelongsToOneLogin()
    {
        m_lead->writes(act::Commented{.text = u"Mine."_s});
        const QByteArray inLeadsChain = m_lead->bodyOf(act::Commented{.text = u"Forged."_s});
        GAVEL_VERIFY_SAYS(m_reviewer->send(inLeadsChain), u"belongs to the login 'lead'");
        GAVEL_VERIFY_SAYS(m_reviewer->run(u"SELECT gavel.append('shop', ?, '{}', true, true)"_s, {inLeadsChain}),
                          u"belongs to");
    }

    void whatIsNoEntryIsRefused()
    {
        GAVEL_VERIFY_SAYS(m_lead->send("[1]"), u"not a ledger entry");
        GAVEL_VERIFY_SAYS(m_lead->send("not JSON"), u"json");
        GAVEL_VERIFY_SAYS(m_lead->send(m_lead->bodyOf(act::Closed()).replace("\"time\":", "\"time\":999")),
                          u"too far ahead");
        GAVEL_VERIFY_SAYS(m_lead->tries(act::Undone{{}, u"dispute"_s}), u"only the hub");
        GAVEL_VERIFY_SAYS(m_lead->run(u"SELECT gavel.append('shop', ?, '{abc}')"_s, {m_lead->bodyOf(act::Closed())}),
                          u"blobs");
    }

    void aRepeatedKeyMeansTheSameToTheDatabaseAndToGavel()
    {
        const QByteArray approval = m_reviewer->bodyOf(act::Approved{{u"ab"_s}});
        const QByteArray last = "{\"kind\":\"commented\"," + approval.mid(1);
        QCOMPARE(kindOf(decodeEntry(last).value_or(StoredEntry()).entry.act), u"approved");
        GAVEL_VERIFY_SAYS(m_reviewer->send(last), u"(approval)");
        const QByteArray first = approval.chopped(1) + ",\"k\\u0069nd\":\"commented\"}";
        QCOMPARE(kindOf(decodeEntry(first).value_or(StoredEntry()).entry.act), u"commented");
        QCOMPARE(m_reviewer->send(first), u"");
    }

    void ciWritesNoDecision()
    {
        const HandSender ci(*m_team, u"ci"_s);
        for (const Act &act : QList<Act>{ruling(made(u"ci"_s), Dismiss), act::SignedOff(), act::Approved(),
                                         act::Undone(), act::ChallengeWaived(), act::ReportExcluded(),
                                         act::GapsExplained(), act::GateAnswered(), act::Closed(), act::Placed()})
            QCOMPARE(ci.tries(act), u"ci");
        QCOMPARE(ci.tries(act::ChecksRun()), u"ok");
    }

    void aReviewerRulesAndThinksAgain()
    {
        const FindingRef finding = made(u"plain"_s);
        const EntryId first = m_reviewer->writes(ruling(finding, Uphold));
        const EntryId fixed = m_second->writes(ruling(finding, Fixed, {first}));
        const EntryId third = m_reviewer->writes(ruling(finding, Dismiss, {first, fixed}));
        const EntryId undo = m_reviewer->writes(act::Undone{{third}});
        QCOMPARE(m_reviewer->tries(act::Undone{{undo}}), u"ok");
        QCOMPARE(m_second->tries(act::Undone{{third}}), u"not-yours");
    }

    void onlyALeadEndsAConflict()
    {
        const FindingRef finding = made(u"conflict"_s);
        const EntryId upheld = m_second->writes(ruling(finding, Uphold));
        const EntryId dismissed = m_reviewer->writes(ruling(finding, Dismiss));
        QCOMPARE(m_reviewer->tries(ruling(finding, Dismiss, {upheld, dismissed})), u"dispute");
        QCOMPARE(m_reviewer->tries(ruling(finding, Dismiss, {upheld})), u"dispute");
        QCOMPARE(m_reviewer->tries(act::Undone{{upheld}}), u"not-yours");
        QCOMPARE(m_reviewer->tries(act::Placed{.finding = finding.id}), u"dispute");

        // "Fixed" holds whatever code it names, and a ruling passes to its kin whatever id it names.
        QCOMPARE(m_reviewer->tries(ruling({finding.id, {u"other"_s}, finding.raisedIn}, Fixed, {upheld, dismissed})),
                 u"dispute");
        QCOMPARE(m_reviewer->tries(
                     ruling({.id = {u"alias"_s}, .raisedIn = finding.raisedIn, .kin = finding.kin}, Fixed, {upheld})),
                 u"dispute");
        // A ruling about other code is allowed, but clears no way for the next.
        const EntryId decoy = m_reviewer->writes(ruling({finding.id, {u"other"_s}}, Dismiss, {upheld, dismissed}));
        QCOMPARE(m_reviewer->tries(ruling(finding, Dismiss, {upheld, dismissed, decoy})), u"dispute");
        QCOMPARE(m_lead->tries(ruling(finding, Dismiss, {upheld, dismissed})), u"ok");
    }

    void onlyALeadEndsADisputeThatSomebodyRaised()
    {
        const FindingRef finding = made(u"raised"_s);
        const EntryId raised = m_second->writes(ruling(finding, RulingKind::Dispute));
        QCOMPARE(m_reviewer->tries(ruling(finding, Dismiss, {raised})), u"dispute");
        QCOMPARE(m_second->tries(ruling(finding, Dismiss, {raised})), u"dispute");
        QCOMPARE(m_reviewer->tries(
                     act::Ruled{{finding}, {.kind = RulingKind::Dispute, .until = QDate(2001, 1, 1)}, {raised}}),
                 u"dispute");
        // Its writer may take it back, as if it had never been raised.
        m_second->writes(act::Undone{{raised}});
        QCOMPARE(m_reviewer->tries(ruling(finding, Dismiss, {raised})), u"ok");
    }

    void aRedoIsJudgedLikeANewRuling()
    {
        const FindingRef finding = made(u"redo"_s);
        const EntryId upheld = m_second->writes(ruling(finding, Uphold));
        const EntryId parked =
            m_reviewer->writes(act::Undone{{m_reviewer->writes(ruling(finding, Dismiss, {upheld}))}});
        m_second->writes(ruling(finding, Dismiss));
        QCOMPARE(m_reviewer->tries(act::Undone{{parked}}), u"dispute");
    }

    void aLeadsActStands()
    {
        const FindingRef finding = made(u"decided"_s);
        const EntryId decided = m_lead->writes(ruling(finding, Uphold));
        QCOMPARE(m_reviewer->tries(ruling(finding, Dismiss, {decided})), u"lead-ruling");
        QCOMPARE(m_reviewer->tries(act::Undone{{decided}}), u"not-yours");
        QCOMPARE(m_reviewer->tries(act::Placed{.finding = finding.id}), u"lead-ruling");
        QCOMPARE(m_reviewer->tries(ruling({finding.id, {u"changed-code"_s}}, Dismiss, {decided})), u"ok");
        QCOMPARE(m_reviewer->tries(ruling(finding, RulingKind::Dispute, {decided})), u"ok");

        const FindingRef lapsed = made(u"lapsed"_s);
        const EntryId deferred = m_lead->writes(act::Ruled{{lapsed}, {.kind = Defer, .until = QDate(2001, 1, 1)}});
        QCOMPARE(m_reviewer->tries(ruling(lapsed, Uphold, {deferred})), u"ok");
    }

    void nothingIsSentAheadOfWhatItOverrides()
    {
        const FindingRef finding = made(u"ahead"_s);
        const EntryId coming{hashOf(m_lead->bodyOf(ruling(finding, Uphold))).hex};
        QCOMPARE(m_reviewer->tries(ruling(finding, Dismiss, {coming})), u"unseen");
        QCOMPARE(m_reviewer->tries(act::Undone{{coming}}), u"unseen");
    }

    void onlyALeadEndsASecondRoundFailure()
    {
        Workspace &desk = (*m_team)[u"reviewer"_s];
        argueOut(desk);
        QCOMPARE(must(syncWithHub(desk)).status.refusals.size(), 0);
        const Review review = must(desk.review());
        QCOMPARE(review.disputes.size(), 1);
        const FindingRef finding = referTo(labelled(review, u"X-1"_s).finding);
        const ChallengeId challenge = review.disputes.first().challenge.value_or(ChallengeId());
        const QList<Entry> entries = must(desk.context().entries());
        const auto lastAnswer = std::find_if(entries.rbegin(), entries.rend(), [](const Entry &entry) {
            return std::holds_alternative<act::Responded>(entry.act);
        });

        const act::Responded withdrawal{.challenge = challenge,
                                        .finding = finding,
                                        .response = {.resolution = Resolution::Withdrawn},
                                        .outcome = ResponseOutcome::Accepted};
        act::Responded tagAlong = withdrawal;
        tagAlong.challenge = {u"another"_s};
        tagAlong.sameAs = lastAnswer->id;
        FindingRef alias = finding;
        alias.id = {u"alias"_s};
        for (const Act &act : QList<Act>{
                 ruling(finding, Dismiss), ruling(alias, Uphold), act::ChallengeWaived{challenge},
                 act::ChallengeWaived{.more = {challenge}}, withdrawal, tagAlong,
                 act::DefenceJudged{.challenge = challenge, .accepted = true}, act::Placed{.finding = finding.id},
                 act::ReportExcluded{u"bot"_s}, act::Undone{{lastAnswer->id}}})
            QCOMPARE(m_reviewer->tries(act), u"dispute");
        QCOMPARE(m_reviewer->tries(ruling({.id = {u"elsewhere"_s}, .likeness = finding.likeness}, Uphold), u"other"_s),
                 u"ok");
        QCOMPARE(m_lead->tries(act::ChallengeWaived{challenge}), u"ok");
    }

    void aRebuttedSecondDefenceIsADisputeToo()
    {
        const FindingRef finding = made(u"rebutted"_s);
        const act::Responded defence{
            .challenge = {u"c1"_s}, .finding = finding, .outcome = ResponseOutcome::NeedsPerson};
        m_reviewer->writes(defence);
        m_reviewer->writes(defence); // in place of the first, so still round one
        m_reviewer->writes(act::Rebutted{{u"c1"_s}});
        m_reviewer->writes(defence);
        m_second->writes(act::Rebutted{{u"c1"_s}});
        QCOMPARE(m_reviewer->tries(ruling(finding, Dismiss)), u"dispute");
        QCOMPARE(m_reviewer->tries(ruling({.id = {u"twin"_s}, .likeness = finding.likeness}, Dismiss), u"other"_s),
                 u"dispute");
    }

    void onlyALeadApproves()
    {
        const ProposalHash hash{u"abcd"_s};
        m_reviewer->writes(act::Proposed{{.hash = hash, .patch = "one"}});
        QCOMPARE(m_reviewer->tries(act::Approved{hash}), u"approval");
        QCOMPARE(m_reviewer->tries(act::Applied{hash}), u"approval");
        const EntryId approval = m_lead->writes(act::Approved{hash});
        QCOMPARE(m_reviewer->tries(act::Proposed{{.hash = hash, .patch = "another"}}), u"approval");
        QCOMPARE(m_reviewer->tries(act::Rejected{hash}), u"approval");
        QCOMPARE(m_reviewer->tries(act::Undone{{approval}}), u"not-yours");
        QCOMPARE(m_reviewer->tries(act::Applied{hash}), u"ok");
    }

    void onlyALeadAnswersTheGate()
    {
        QCOMPARE(m_reviewer->tries(act::GateAnswered()), u"gate");
        QCOMPARE(m_lead->tries(act::GateAnswered()), u"ok");
    }

    void aMemberReadsAndWritesOnlyItsRepositories()
    {
        m_team->admit({u"guest"_s, HubRole::Lead, u"other"_s});
        const auto guest = m_team->connect(u"guest"_s);
        for (const QString &table : {u"entries"_s, u"blobs"_s, u"stores"_s, u"repositories"_s}) {
            QCOMPARE(must(guest->value(u"SELECT count(*) FROM gavel."_s + table)).toInt(), 0);
            QVERIFY(must(m_team->connect(u"second"_s)->value(u"SELECT count(*) FROM gavel."_s + table)).toInt() > 0);
        }
        GAVEL_VERIFY_SAYS(HandSender(*m_team, u"guest"_s).tries(act::Closed()), u"not a member");

        const HandSender leaver(*m_team, u"author"_s);
        must(removeHubMember(m_team->access(u"owner"_s), u"author"_s));
        GAVEL_VERIFY_SAYS(leaver.tries(act::Closed()), u"permission denied");
        GAVEL_VERIFY_SAYS(errorOf(hubMembers(m_team->access(u"author"_s))), u"not a member");
    }
};

GAVEL_SUITE(HubRolesTest);

} // namespace gavel::test

#include "hubrolestest.moc"
