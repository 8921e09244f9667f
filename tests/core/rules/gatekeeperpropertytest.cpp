// SPDX-License-Identifier: MIT
#include "challengescenes.h"
#include "rules/challengestate.h"
#include "support/suite.h"

#include <QTest>

#include <rapidcheck.h>

#include <algorithm>

namespace gavel::test {
namespace {

constexpr int challengedCount = 4;

int below(int limit)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, limit));
}

Finding anyFinding(const QString &name)
{
    const auto severity = static_cast<Severity>(below(4));
    Finding made = finding(name, severity, below(3) == 0 ? EvidenceState::Refuted : EvidenceState::Verified);
    made.claim = std::array{made, misscored(name, severity), styled(name, severity), injection(name, severity)}
                     .at(below(4))
                     .claim;
    return made;
}

/// Findings with any faults, a reviewer that may clear one, fail or skip its checklist, and a file that nobody read.
void reportAgainAtRandom(LedgerBuilder &ledger)
{
    QList<Finding> findings;
    for (int index = 0; index < challengedCount; ++index)
        findings.append(anyFinding(QString::number(index)));
    Report other{.reviewer = u"quality-review"_s, .state = below(6) == 0 ? ReportState::Failed : ReportState::Complete};
    if (below(2) == 0)
        other.sections.emplace();
    other.clearances.append({.reviewer = other.reviewer, .statement = QString::number(below(2 * challengedCount))});
    ledger.report(findings).report({anyFinding(u"X"_s)}, other, {{{u"0"_s}, {u"X"_s}}});
}

DelegationResponse anyResponse()
{
    return std::array{defence(),    defence(),      defence(realCode.toString()),
                      withdrawal(), correction({}), correction({.severity = static_cast<Severity>(below(4))})}
        .at(below(6));
}

void challengeAtRandom(LedgerBuilder &ledger)
{
    const Review review = ledger.review();
    const int choice = below(12);
    if (choice == 0 || review.challenges.isEmpty()) {
        reportAgainAtRandom(ledger.nextCycle());
        return;
    }
    const ChallengeState &state = review.challenges.at(below(static_cast<int>(review.challenges.size())));
    const Challenge &challenge = state.challenge;
    if (choice < 6)
        ledger.respond(state.label, anyResponse());
    else if (choice < 9)
        ledger.failRounds(state.label, 1);
    else if (choice == 9)
        ledger.add(act::DefenceJudged{challenge.id, challenge.finding, 1 + below(2), below(2) == 0, u"So"_s, u"m"_s});
    else if (choice == 10)
        ledger.add(act::ChallengeWaived{challenge.id, challenge.finding, u"Waived"_s});
    else
        ledger.rule(QString::number(below(challengedCount)),
                    {*rc::gen::element(RulingKind::Uphold, RulingKind::Dismiss, RulingKind::Dispute)});
}

/// Calls `check` on every state of a random history, and gives its end.
LedgerBuilder anyHistory(const std::function<void(const LedgerBuilder &)> &check = {})
{
    LedgerBuilder ledger(below(2) == 0 ? QStringList{u"a.py"_s} : QStringList{u"a.py"_s, u"b.py"_s});
    reportAgainAtRandom(ledger);
    for (int count = below(16); count >= 0; --count) {
        challengeAtRandom(ledger);
        if (check)
            check(ledger);
    }
    return ledger;
}

/// One critical whose severity alone is in question does not hold a review up; two do.
bool questionsACritical(const ChallengeState &state)
{
    const Challenge &challenge = state.challenge;
    return state.isUnanswered() && state.severity == Severity::Critical && challenge.isOnOwnFinding()
           && challenge.type != ChallengeType::Proportionality && challenge.ground != Ground::Spread;
}

void getOut(LedgerBuilder &ledger)
{
    const Review review = ledger.review();
    for (const ReviewerState &reviewer : review.reviewers) {
        if (reviewer.report.state != ReportState::Complete)
            ledger.add(act::ReportExcluded{reviewer.report.reviewer, reviewer.report.hash, u"Broken"_s});
    }
    for (const ChallengeState &state : review.challenges) {
        if (state.challenge.finding.isNull())
            ledger.add(act::ChallengeWaived{state.challenge.id, {}, u"Fine"_s});
    }
    for (const FindingState &state : review.findings)
        ledger.rule(state.finding.id.hex, {RulingKind::Dismiss});
    ledger.add(act::GapsExplained{u"**"_s, u"Read by hand"_s});
}

} // namespace

class GatekeeperPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("RC_PARAMS", "seed=20 max_success=200"); }

    void noResponsesGiveAThirdRound()
    {
        QVERIFY(rc::check([] {
            QHash<QString, int> roundsSpent;
            anyHistory([&](const LedgerBuilder &ledger) {
                for (const ChallengeState &state : ledger.review().challenges) {
                    int &spent = roundsSpent[state.label];
                    RC_ASSERT(state.rounds.size() <= maxChallengeRounds);
                    // The count never starts again, whatever the challenge or the cycle.
                    RC_ASSERT(state.status != ChallengeStatus::Open || state.rounds.size() > spent);
                    spent = std::max<int>(spent, std::ranges::count_if(state.rounds, [](const ChallengeRound &round) {
                                              return round.response.has_value();
                                          }));
                }
            });
        }));
    }

    void noFailedReportOpenCriticalOrDisputeGivesReady()
    {
        QVERIFY(rc::check([] {
            anyHistory([](const LedgerBuilder &ledger) {
                const Review review = ledger.review();
                const bool failed = std::ranges::any_of(review.reviewers, [](const ReviewerState &reviewer) {
                    return reviewer.report.state == ReportState::Failed;
                });
                const bool disputed =
                    std::ranges::count(review.challenges, ChallengeStatus::Disputed, &ChallengeState::status) > 0
                    || std::ranges::count(review.findings, Status::Disputed, &FindingState::status) > 0;
                if (failed || std::ranges::any_of(review.challenges, questionsACritical))
                    RC_ASSERT(review.readiness.state == ReadinessState::NotReady);
                if (disputed)
                    RC_ASSERT(review.readiness.state != ReadinessState::Ready
                              && review.verdict.state == VerdictState::NeedsHuman);
            });
        }));
    }

    void aPersonCanAlwaysReachApprove()
    {
        QVERIFY(rc::check([] {
            LedgerBuilder ledger = anyHistory();
            getOut(ledger);
            RC_ASSERT(summary(ledger.review().verdict).toStdString() == "approve: all-clear");
        }));
    }
};

GAVEL_SUITE(GatekeeperPropertyTest);

} // namespace gavel::test

#include "gatekeeperpropertytest.moc"
