// SPDX-License-Identifier: MIT
#include "rules/challengestate.h"

#include "model/labels.h"
#include "model/tr.h"
#include "rules/rulings.h"

#include <algorithm>

namespace gavel {
namespace {

/// The rounds that a finding has had, and what closed them.
struct Exchange {
    QList<ChallengeRound> rounds;
    const act::Responded *accepted = nullptr;
    const act::ChallengeWaived *waived = nullptr;

    [[nodiscard]] bool waitsForPerson() const
    {
        return !rounds.isEmpty() && rounds.last().outcome == ResponseOutcome::NeedsPerson;
    }

    void take(const act::Responded &responded)
    {
        // A second answer to the same question takes the place of one that nobody has judged yet.
        if (waitsForPerson())
            rounds.removeLast();
        if (rounds.size() >= maxChallengeRounds)
            return;
        rounds.append({responded.question, responded.response, responded.outcome, responded.rebuttal});
        accepted = responded.outcome == ResponseOutcome::Accepted ? &responded : nullptr;
    }

    void take(const act::Rebutted &rebutted)
    {
        if (waitsForPerson()) {
            rounds.last().outcome = ResponseOutcome::Failed;
            rounds.last().rebuttal = rebutted.reason;
        }
    }
};

QHash<FindingId, Exchange> exchangesOf(const Record &record)
{
    QHash<FindingId, Exchange> exchanges;
    for (const Entry &entry : record.entries()) {
        if (record.isUndone(entry))
            continue;
        if (const auto *responded = std::get_if<act::Responded>(&entry.act))
            exchanges[responded->finding.id].take(*responded);
        else if (const auto *rebutted = std::get_if<act::Rebutted>(&entry.act))
            exchanges[rebutted->finding].take(*rebutted);
        else if (const auto *waived = std::get_if<act::ChallengeWaived>(&entry.act))
            exchanges[waived->finding].waived = waived;
    }
    return exchanges;
}

/// An answer settles what it was given for. If the finding is raised again as wrongly as before, it is asked again.
bool isSettled(const Challenge &challenge, const Exchange &exchange, const FindingState &finding)
{
    if (finding.status == Status::Withdrawn)
        return true;
    return exchange.accepted && exchange.accepted->challenge == challenge.id
           && exchange.accepted->finding.raisedIn == finding.finding.raisedIn;
}

std::optional<QString> waiverOf(const Challenge &challenge, const Exchange &exchange, const FindingState &finding,
                                const Review &review)
{
    if (exchange.waived && exchange.waived->challenge == challenge.id)
        return exchange.waived->reason;
    if (finding.status == Status::Suppressed)
        return finding.statusNote;
    const ReviewerState *opponent = challenge.clearance ? review.reviewer(challenge.clearance->reviewer) : nullptr;
    if (opponent && opponent->exclusion)
        return Tr::tr("The report of %1 is excluded: %2").arg(opponent->report.reviewer, *opponent->exclusion);
    return std::nullopt;
}

ChallengeState stateOf(const Challenge &challenge, const Exchange &exchange, const FindingState &finding,
                       const Review &review)
{
    ChallengeState state{.challenge = challenge, .rounds = exchange.rounds};
    const std::optional<QString> waiver = waiverOf(challenge, exchange, finding, review);
    if (isSettled(challenge, exchange, finding)) {
        state.status = ChallengeStatus::Settled;
    } else if (waiver) {
        state.status = ChallengeStatus::Waived;
        state.waiver = *waiver;
    } else if (finding.status != Status::Open
               || (challenge.type == ChallengeType::Existence && finding.finding.evidence.placedByPerson)) {
        state.status = ChallengeStatus::Ruled;
    } else if (exchange.waitsForPerson()) {
        state.status = ChallengeStatus::NeedsPerson;
    } else if (exchange.rounds.size() >= maxChallengeRounds) {
        state.status = ChallengeStatus::Disputed;
    } else {
        state.status = finding.finding.fromAnalyser ? ChallengeStatus::NeedsPerson : ChallengeStatus::Open;
        const QString rebuttal = state.rounds.isEmpty() ? QString() : state.rounds.constLast().rebuttal;
        state.rounds.append(
            {.question = rebuttal.isEmpty()
                             ? challenge.question
                             : Tr::tr("The first answer did not hold: \"%1\" Can you show otherwise?").arg(rebuttal)});
    }
    if (state.rounds.isEmpty())
        state.rounds.append({.question = challenge.question});
    return state;
}

QString positionOf(const Ruling &ruling)
{
    const Decision &decision = ruling.decision;
    QString verdict = decision.severity ? label(*decision.severity) : label(decision.kind);
    if (decision.reason.isEmpty())
        return verdict;
    return decision.kind == RulingKind::Dispute ? decision.reason : Tr::tr("%1: %2").arg(verdict, decision.reason);
}

Dispute disputeOver(const FindingState &state, const Review &review)
{
    const Claim &claim = state.finding.claim;
    Dispute dispute{.finding = state.finding.id, .reviewerPosition = claim.body.isEmpty() ? claim.title : claim.body};
    QStringList opponents;
    QStringList positions;
    const QList<Ruling> holding = holdingRulings(state);
    for (const Ruling &ruling : holding) {
        opponents.append(ruling.signature.writer);
        positions.append(holding.size() > 1 ? Tr::tr("%1: %2").arg(ruling.signature.writer, positionOf(ruling))
                                            : positionOf(ruling));
    }
    if (const ChallengeState *challenge = holding.isEmpty() ? review.challengeOf(state.finding.id) : nullptr) {
        dispute.challenge = challenge->challenge.id;
        const auto &clearance = challenge->challenge.clearance;
        opponents = QStringList{clearance ? clearance->reviewer : QString()};
        positions = QStringList{clearance ? clearance->statement : challenge->challenge.position};
    }
    dispute.opponent = opponents.join(u", "_s);
    dispute.opposingPosition = positions.join(u"\n\n"_s);
    return dispute;
}

} // namespace

QList<ChallengeState> challengeStates(const Record &record, const Review &review)
{
    const auto validated = record.latestOnSnapshot<act::CrossValidated>();
    if (!validated)
        return {};
    const QHash<FindingId, Exchange> exchanges = exchangesOf(record);
    QList<ChallengeState> states;
    for (const Challenge &challenge : validated->bulk.challenges) {
        if (const FindingState *finding = review.finding(challenge.finding))
            states.append(stateOf(challenge, exchanges.value(challenge.finding), *finding, review));
    }
    std::ranges::stable_sort(states, std::greater{}, [&](const ChallengeState &state) {
        return review.finding(state.challenge.finding)->severity;
    });
    return states;
}

bool holdsUnjudgedDefence(const ChallengeState &challenge)
{
    return challenge.status == ChallengeStatus::NeedsPerson && challenge.rounds.last().response.has_value();
}

QList<Dispute> disputesOf(const Review &review)
{
    QList<Dispute> disputes;
    for (const FindingState &state : review.findings) {
        if (state.status == Status::Disputed)
            disputes.append(disputeOver(state, review));
    }
    std::ranges::stable_sort(disputes, std::greater{},
                             [&](const Dispute &dispute) { return review.finding(dispute.finding)->severity; });
    return disputes;
}

} // namespace gavel
