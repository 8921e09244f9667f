// SPDX-License-Identifier: MIT
#include "rules/disputes.h"

#include "model/labels.h"
#include "model/tr.h"
#include "rules/rulings.h"

#include <algorithm>

namespace gavel {
namespace {

QString positionOf(const Ruling &ruling)
{
    const Decision &decision = ruling.decision;
    QString verdict = decision.severity ? label(*decision.severity) : label(decision.kind);
    if (decision.reason.isEmpty())
        return verdict;
    return decision.kind == RulingKind::Dispute ? decision.reason : Tr::tr("%1: %2").arg(verdict, decision.reason);
}

/// The gatekeeper's positions and those of other reviewers, the clearing reviewer's defence included.
void addChallengers(Dispute &dispute, QStringList &opponents, QStringList &positions, const Review &review)
{
    bool contradicted = false;
    for (const ChallengeState *state : review.challengesOf(dispute.finding)) {
        const Challenge &challenge = state->challenge;
        if (const auto &defence = state->rounds.last().response;
            challenge.ground == Ground::Cleared && contradicted && defence)
            positions.append(defence->evidence);
        if (state->status != ChallengeStatus::Disputed)
            continue;
        dispute.challenge = dispute.challenge.value_or(challenge.id);
        positions.append(challenge.clearance ? challenge.clearance->statement : challenge.position);
        contradicted = challenge.clearance.has_value();
        if (challenge.clearance)
            opponents.append(challenge.clearance->reviewer);
        for (const FindingId &id : challenge.opposing) {
            if (const FindingState *other = review.finding(id))
                opponents.append(other->finding.reviewer);
        }
    }
    opponents.removeDuplicates();
}

Dispute disputeOver(const ChallengeState &state)
{
    const DelegationResponse response = state.rounds.last().response.value_or(DelegationResponse());
    return {.challenge = state.challenge.id,
            .reviewerPosition = response.evidence.isEmpty() ? response.amended : response.evidence,
            .opposingPosition = state.challenge.position,
            .label = state.label,
            .severity = state.severity};
}

using AcceptanceCount = int Acceptance::*;

AcceptanceCount countFor(Resolution resolution)
{
    if (resolution == Resolution::Defended)
        return &Acceptance::defended;
    return resolution == Resolution::Corrected ? &Acceptance::corrected : &Acceptance::withdrawn;
}

QHash<ChallengeId, AcceptanceCount> endingsByAnswer(const Exchanges &exchanges)
{
    QHash<ChallengeId, AcceptanceCount> endings;
    for (const QList<ExchangeRound> &rounds : exchanges.all()) {
        for (qsizetype index = 0; index < rounds.size(); ++index) {
            for (const JudgedAnswer &answer : rounds.at(index)) {
                if (answer.outcome == ResponseOutcome::Accepted || answer.waived)
                    endings.insert(answer.act->challenge, countFor(answer.act->response.resolution));
                else if (answer.outcome == ResponseOutcome::Failed && index + 1 == maxChallengeRounds)
                    endings.insert(answer.act->challenge, &Acceptance::disputed);
            }
        }
    }
    return endings;
}

} // namespace

Dispute disputeOver(const FindingState &state, const Review &review)
{
    const Claim &claim = state.finding.claim;
    Dispute dispute{.finding = state.finding.id,
                    .reviewerPosition = claim.body.isEmpty() ? claim.title : claim.body,
                    .label = state.label,
                    .severity = state.severity};
    QStringList opponents;
    QStringList positions;
    const QList<Ruling> holding = holdingRulings(state);
    for (const Ruling &ruling : holding) {
        opponents.append(ruling.signature.writer);
        positions.append(holding.size() > 1 ? Tr::tr("%1: %2").arg(ruling.signature.writer, positionOf(ruling))
                                            : positionOf(ruling));
    }
    if (holding.isEmpty())
        addChallengers(dispute, opponents, positions, review);
    dispute.opponent = opponents.join(u", "_s);
    dispute.opposingPosition = positions.join(u"\n\n"_s);
    return dispute;
}

QList<Dispute> disputesOf(const Review &review)
{
    QList<Dispute> disputes;
    for (const FindingState &state : review.findings) {
        if (state.status == Status::Disputed)
            disputes.append(disputeOver(state, review));
    }
    for (const ChallengeState &state : review.challenges) {
        if (state.status == ChallengeStatus::Disputed && state.challenge.finding.isNull())
            disputes.append(disputeOver(state));
    }
    std::ranges::stable_sort(disputes, std::greater{}, &Dispute::severity);
    return disputes;
}

QList<Comment> commentsOf(const Record &record)
{
    QList<Comment> comments;
    for (const auto &said : record.all<act::Commented>())
        comments.append({said.entry->id, said->finding, said->challenge, said->text, said.entry->signature});
    return comments;
}

Acceptance acceptanceOf(const Exchanges &exchanges, const Review &review)
{
    QHash<ChallengeId, AcceptanceCount> endings = endingsByAnswer(exchanges);
    const auto otherwise = [&](const ChallengeId &challenge, AcceptanceCount count) {
        endings.insert(challenge, endings.value(challenge, count));
    };
    for (const ChallengeId &challenge : exchanges.waivers().keys())
        otherwise(challenge, &Acceptance::waived);
    for (const ChallengeState &state : review.challenges) {
        if (state.isUnanswered())
            endings.remove(state.challenge.id); // asked again in a later cycle
        else if (state.status == ChallengeStatus::Disputed)
            endings.insert(state.challenge.id, &Acceptance::disputed);
        else if (state.status == ChallengeStatus::Ruled && state.rounds.first().response)
            otherwise(state.challenge.id, &Acceptance::waived);
    }
    Acceptance acceptance;
    for (const AcceptanceCount count : std::as_const(endings))
        ++(acceptance.*count);
    return acceptance;
}

} // namespace gavel
