// SPDX-License-Identifier: MIT
#include "rules/exchanges.h"

#include <algorithm>

namespace gavel {

Exchanges::Exchanges(const Record &record)
{
    const auto validated = record.latestOnSnapshot<act::CrossValidated>();
    QList<Challenge> raised = validated ? validated->bulk.challenges : QList<Challenge>();
    for (const auto &examined : record.all<act::Examined>())
        raised += examined->challenges;
    for (const Challenge &challenge : std::as_const(raised)) {
        if (challenge.isContradiction())
            m_contradictions.insert(challenge.id);
    }

    for (const Entry &entry : record.entries()) {
        if (record.isUndone(entry))
            continue;
        if (const auto *responded = std::get_if<act::Responded>(&entry.act)) {
            take(entry, *responded);
        } else if (const auto *judged = std::get_if<act::DefenceJudged>(&entry.act)) {
            take(*judged);
        } else if (const auto *waived = std::get_if<act::ChallengeWaived>(&entry.act)) {
            for (const ChallengeId &challenge : QList{waived->challenge} + waived->more)
                waive(challenge, waived->reason);
        } else if (const auto *rebutted = std::get_if<act::Rebutted>(&entry.act)) {
            if (JudgedAnswer *answer = waitingAnswerTo(rebutted->challenge))
                *answer = {answer->act, ResponseOutcome::Failed, rebutted->reason, entry.signature.writer};
        }
    }
}

QList<ExchangeRound> Exchanges::roundsOf(const Challenge &challenge) const
{
    return m_rounds.value(challenge.isOnOwnFinding() ? challenge.finding.hex : challenge.id.hex);
}

void Exchanges::take(const Entry &entry, const act::Responded &responded)
{
    const QString subject = responded.finding.id.isNull() ? responded.challenge.hex : responded.finding.id.hex;
    m_subjects.insert(responded.challenge, subject);
    // A second answer to the same question takes the place of one that nobody has judged yet.
    const bool replaces = waitingAnswerTo(responded.challenge) != nullptr;
    QList<ExchangeRound> &rounds = m_rounds[subject];
    qsizetype index = replaces ? rounds.size() - 1 : rounds.size();
    if (!responded.sameAs.isNull())
        index = m_roundOfEntry.value(responded.sameAs, maxChallengeRounds);
    if (index >= maxChallengeRounds || index > rounds.size())
        return;
    if (index == rounds.size())
        rounds.emplace_back();
    m_roundOfEntry.insert(entry.id, index);
    rounds[index].removeIf([&](const JudgedAnswer &answer) { return answer.act->challenge == responded.challenge; });
    rounds[index].append({&responded, responded.outcome, responded.rebuttal});
}

void Exchanges::take(const act::DefenceJudged &judged)
{
    JudgedAnswer *answer = waitingAnswerTo(judged.challenge);
    if (!answer || judged.round != m_rounds.value(m_subjects.value(judged.challenge)).size())
        return;
    answer->judge = judged.model;
    (judged.accepted ? answer->acceptance : answer->rebuttal) = judged.reasoning;
    if (!judged.accepted)
        answer->outcome = ResponseOutcome::Failed;
    else if (!m_contradictions.contains(judged.challenge)) // the gatekeeper takes no side in one
        answer->outcome = ResponseOutcome::Accepted;
}

void Exchanges::waive(const ChallengeId &challenge, const QString &reason)
{
    m_waivers.insert(challenge, reason);
    if (JudgedAnswer *answer = waitingAnswerTo(challenge))
        answer->waived = true;
}

JudgedAnswer *Exchanges::waitingAnswerTo(const ChallengeId &challenge)
{
    const auto rounds = m_rounds.find(m_subjects.value(challenge));
    if (rounds == m_rounds.end() || rounds->isEmpty())
        return nullptr;
    const auto answer = std::ranges::find_if(
        rounds->last(), [&](const JudgedAnswer &each) { return each.act->challenge == challenge && each.waits(); });
    return answer == rounds->last().end() ? nullptr : &*answer;
}

const JudgedAnswer *answerTo(const ChallengeId &challenge, const ExchangeRound &round)
{
    const auto answer =
        std::ranges::find_if(round, [&](const JudgedAnswer &each) { return each.act->challenge == challenge; });
    return answer == round.end() ? nullptr : &*answer;
}

} // namespace gavel
