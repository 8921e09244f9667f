// SPDX-License-Identifier: MIT
#include "ledgerbuilder.h"

#include "rules/challenges.h"
#include "rules/challengestate.h"
#include "rules/completeness.h"
#include "rules/judging.h"
#include "rules/replay.h"
#include "rules/reviewers.h"
#include "rules/rulings.h"
#include "rules/specialists.h"

#include <QTest>

namespace gavel::test {
namespace {

QString summaryOf(const QString &state, const QList<Reason> &reasons)
{
    QStringList words{state + u':'};
    for (const Reason &reason : reasons)
        words.append(wireName(reason.rule));
    return words.join(u' ');
}

} // namespace

Finding finding(const QString &name, Severity severity, EvidenceState evidence)
{
    Finding made{.id = {name},
                 .claim = {.sourceId = name, .title = name, .severity = severity},
                 .evidence = {.state = evidence}};
    const Anchor place{u"a.py"_s, Side::New, 10, 10};
    if (evidence == EvidenceState::Refuted) {
        made.evidence.nearest = place;
    } else if (evidence != EvidenceState::Ambiguous && evidence != EvidenceState::Unlocated) {
        made.evidence.anchor = place;
        made.evidence.function = u"f"_s;
        made.evidence.codeKey = {u"code"_s};
    }
    return made;
}

LedgerBuilder::LedgerBuilder(const QStringList &files, const Policy &policy)
{
    act::CycleOpened opened{.snapshot = {.id = {u"1"_s}}};
    for (const QString &path : files)
        opened.bulk.change.files.append(
            {.path = path, .oldPath = path, .hunks = {{10, 0, 10, 3}}, .functions = {{u"f"_s, 8, 20}}});
    std::ranges::sort(opened.bulk.change.files, std::less{}, &ChangedFile::path);
    add(opened);
    add(act::Configured{{.policy = policy}});
}

EntryId LedgerBuilder::add(Act act)
{
    const qsizetype time = m_entries.size() + 1;
    return m_entries.emplace_back(Entry{.id = {QString::number(time)}, .time = time, .act = std::move(act)}).id;
}

LedgerBuilder &LedgerBuilder::report(QList<Finding> findings, Report report, const QList<QList<FindingId>> &clusters)
{
    const SnapshotId snapshot = review().snapshot.id;
    report.reviewer = report.reviewer.isEmpty() ? u"bot"_s : report.reviewer;
    report.hash = {QString::number(m_entries.size())};
    if (report.examinedPaths.isEmpty() && !report.analyser)
        report.examinedPaths = {u"a.py"_s};
    for (Finding &each : findings) {
        each.reviewer = report.reviewer;
        each.report = report.hash;
        each.fromAnalyser = report.analyser;
        each.raisedIn = snapshot;
    }
    add(act::ReportTaken{snapshot, report, {findings}});

    const Review now = review();
    QList<AnchoredClearance> clearances;
    for (const ReviewerState &reviewer : now.reviewers)
        clearances += reviewer.report.clearances;
    const auto namesIt = [](const AnchoredClearance &clearance, const Finding &other) {
        return clearance.statement == other.claim.title;
    };
    const FindingView all = findingsOf(Record(m_entries), now.reviewers);
    QList<Challenge> challenges = raiseChallenges(all, clearances, now.settings.policy, namesIt)
                                  + spreadChallenges(all, clusters, now.settings.policy);
    for (const ReviewerState &reviewer : now.reviewers)
        challenges += completenessChallenges(reviewer.report, checklistOf(specialistOf(reviewer.report)), all, {});
    add(act::CrossValidated{snapshot, {clusters, challenges}});
    return *this;
}

LedgerBuilder &LedgerBuilder::nextCycle(const ProposalHash &proposal)
{
    const Review now = review();
    act::CycleOpened opened{
        .snapshot = {.id = {QString::number(now.cycle + 1)}}, .proposal = proposal, .bulk = {.change = now.change}};
    for (const FindingState &state : now.findings)
        opened.bulk.carried.append(state.finding);
    add(opened);
    return *this;
}

EntryId LedgerBuilder::rule(const QString &name, const Decision &decision)
{
    return add(makeRuling(review(), {{name}}, decision));
}

LedgerBuilder &LedgerBuilder::respond(const QString &label, DelegationResponse response)
{
    const Review now = review();
    const auto check = [](const Claim &claim) {
        const bool real = claim.quotes.value(0).text == realCode;
        return finding({}, Severity::Major, real ? EvidenceState::Verified : EvidenceState::Refuted).evidence;
    };
    response.findingLabel = label;
    QList<const ChallengeState *> challenges = answerableUnder(now, label);
    if (const ChallengeState *closed = now.challengeOf({label}); closed && challenges.isEmpty())
        challenges = {closed};
    EntryId first;
    for (const ChallengeState *state : std::as_const(challenges)) {
        act::Responded responded = judgeResponse(now, *state, response, check);
        responded.sameAs = first;
        const EntryId entry = add(responded);
        first = first.isNull() ? entry : first;
    }
    return *this;
}

LedgerBuilder &LedgerBuilder::failRounds(const QString &name, int count)
{
    for (int round = 0; round < count; ++round) {
        respond(name, {.evidence = QString::number(round)});
        for (const ChallengeState &state : review().challenges) {
            if (state.label == name && holdsUnjudgedDefence(state))
                add(act::DefenceJudged{state.challenge.id, state.challenge.finding,
                                       static_cast<int>(state.rounds.size()), false, u"No"_s, u"judge"_s});
        }
    }
    return *this;
}

Review LedgerBuilder::review(QDate day) const
{
    return replay(Record(m_entries), day);
}

LedgerBuilder disputedCriticals(int count)
{
    LedgerBuilder ledger;
    ledger.report({finding(u"0"_s, Severity::Critical), finding(u"1"_s, Severity::Critical),
                   finding(u"2"_s, Severity::Critical)});
    for (int index = 0; index < count; ++index)
        ledger.rule(QString::number(index), {RulingKind::Dispute});
    return ledger;
}

void row(const char *name, const LedgerBuilder &ledger, const char *expected)
{
    QTest::newRow(name) << ledger.review() << QString::fromLatin1(expected);
}

QString summary(const Readiness &readiness)
{
    return summaryOf(wireName(readiness.state), readiness.reasons);
}

QString summary(const Verdict &verdict)
{
    return summaryOf(wireName(verdict.state), verdict.reasons);
}

} // namespace gavel::test
