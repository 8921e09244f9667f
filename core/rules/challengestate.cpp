// SPDX-License-Identifier: MIT
#include "rules/challengestate.h"

#include "model/tr.h"
#include "rules/challenges.h"
#include "rules/clusters.h"
#include "rules/findingstate.h"
#include "rules/reviewers.h"
#include "rules/severity.h"
#include "rules/standing.h"

#include <algorithm>

namespace gavel {
namespace {

using enum ChallengeStatus;

/// How a challenge ended, apart from its own rounds.
struct Ending {
    ChallengeStatus status = Settled;
    QString waiver;
};

ChallengeRound shown(const JudgedAnswer &answer)
{
    return {.question = answer.act->question,
            .response = answer.act->response,
            .outcome = answer.outcome,
            .rebuttal = answer.rebuttal,
            .responder = answer.act->responder,
            .model = answer.act->model,
            .judge = answer.judge,
            .acceptance = answer.acceptance};
}

/// An answer settles what it was given for: a finding that is raised again as wrongly as before is asked about again.
/// An argument that was accepted holds for as long as the code does.
bool settles(const JudgedAnswer &answer, const Challenge &challenge, const FindingState *own)
{
    if (answer.outcome != ResponseOutcome::Accepted)
        return false;
    const bool isArgument = answer.act->response.resolution == Resolution::Defended
                            && (challenge.type != ChallengeType::Existence || !challenge.model.isEmpty());
    return !own || answer.act->finding.raisedIn == own->finding.raisedIn
           || (isArgument && answer.act->finding.codeKey == own->finding.evidence.codeKey);
}

ChallengeState stateOf(const Challenge &challenge, const Exchanges &exchanges, const FindingState *own,
                       const std::optional<Ending> &ending)
{
    ChallengeState state{.challenge = challenge};
    const QList<ExchangeRound> rounds = exchanges.roundsOf(challenge);
    const JudgedAnswer *latest = nullptr;
    for (const ExchangeRound &round : rounds) {
        latest = answerTo(challenge.id, round);
        state.rounds.append(shown(latest ? *latest : round.first()));
        if (latest && settles(*latest, challenge, own)) {
            state.status = Settled;
            return state;
        }
    }
    const auto waiver = exchanges.waivers().constFind(challenge.id);
    if (waiver != exchanges.waivers().cend() && (!ending || ending->status != Settled)) {
        state.status = Waived;
        state.waiver = *waiver;
    } else if (ending) {
        state.status = ending->status;
        state.waiver = ending->waiver;
    } else if (latest && latest->waits()) {
        state.status = NeedsPerson;
    } else if (rounds.size() >= maxChallengeRounds) {
        // A gap bears on Readiness only through coverage, so it is never in dispute.
        state.status = challenge.ground == Ground::Gap ? NeedsPerson : Disputed;
    } else {
        state.status = own && own->finding.fromAnalyser ? NeedsPerson : Open;
        const QString rebuttal = latest ? latest->rebuttal : QString();
        state.rounds.append(
            {.question = rebuttal.isEmpty()
                             ? challenge.question
                             : Tr::tr("The first answer did not hold: \"%1\" Can you show otherwise?").arg(rebuttal)});
    }
    if (state.rounds.isEmpty())
        state.rounds.append({.question = challenge.question});
    return state;
}

std::optional<Ending> exclusionOf(const ReviewerState *reviewer)
{
    if (!reviewer || !reviewer->exclusion)
        return std::nullopt;
    return Ending{Waived,
                  Tr::tr("The report of %1 is excluded: %2").arg(reviewer->report.reviewer, *reviewer->exclusion)};
}

/// Whether what the model said is about the reports as they are now.
bool stillApplies(const act::Examined &examined, const Challenge &challenge, const Review &review)
{
    if (challenge.finding.isNull()) {
        const ReviewerState *reviewer =
            review.reviewer(challenge.reviewer.isEmpty() ? examined.reviewer : challenge.reviewer);
        return reviewer && reviewer->presence != Presence::Absent && !reviewer->report.analyser
               && (examined.reviewer.isEmpty() ? examined.snapshot == review.snapshot.id
                                               : examined.report == reviewer->report.hash);
    }
    const FindingState *state = review.finding(challenge.finding);
    if (!state || !isOpenToArgument(state->finding))
        return false;
    return examined.reviewer.isEmpty()
               ? examined.snapshot == state->finding.raisedIn || examined.snapshot == review.snapshot.id
               : examined.report == state->finding.report;
}

/// Code's challenges, and then those of the model that add something to them.
QList<Challenge> raisedChallenges(const Record &record, const Review &review)
{
    const auto validated = record.latestOnSnapshot<act::CrossValidated>();
    QList<Challenge> challenges = validated ? validated->bulk.challenges : QList<Challenge>();
    QSet<std::pair<FindingId, int>> byCode;
    for (const Challenge &challenge : std::as_const(challenges))
        byCode.insert({challenge.finding, static_cast<int>(challenge.type)});

    QHash<ChallengeId, qsizetype> byModel;
    for (const auto &examined : record.all<act::Examined>()) {
        for (Challenge challenge : examined->challenges) {
            const bool repeatsCode =
                !challenge.finding.isNull() && byCode.contains({challenge.finding, static_cast<int>(challenge.type)});
            if (repeatsCode || challenge.ground == Ground::Cleared
                || !stillApplies(std::get<act::Examined>(examined.entry->act), challenge, review))
                continue;
            if (challenge.finding.isNull() && challenge.reviewer.isEmpty())
                challenge.reviewer = examined->reviewer;
            if (!byModel.contains(challenge.id)) {
                byModel.insert(challenge.id, challenges.size());
                challenges.emplace_back();
            }
            challenges[byModel.value(challenge.id)] = challenge;
        }
    }
    return challenges;
}

class Assessor {
public:
    Assessor(const QList<Challenge> &challenges, const Record &record, const Exchanges &exchanges, const Review &review)
        : m_exchanges(exchanges), m_review(review)
    {
        const bool hasSpread = std::ranges::count(challenges, Ground::Spread, &Challenge::ground) > 0;
        const QList<QList<FindingId>> groups = hasSpread ? clusteredGroups(record) : QList<QList<FindingId>>();
        for (qsizetype index = 0; index < groups.size(); ++index) {
            for (const FindingId &id : groups.at(index))
                m_groups.insert(id, index);
        }
    }

    /// The finding's side and, of a contradiction with a clearance, the other side too.
    [[nodiscard]] QList<ChallengeState> onFinding(const Challenge &challenge, const FindingState &finding) const
    {
        std::optional<Ending> ending = endingOf(challenge, finding);
        const std::optional<Challenge> clearing =
            challenge.clearance ? std::optional(clearingSideOf(challenge, finding.finding)) : std::nullopt;
        if (clearing && stateOf(*clearing, m_exchanges, nullptr, {}).status == Settled)
            ending = Ending{Settled};

        ChallengeState own = stateOf(challenge, m_exchanges, &finding, ending);
        own.reviewer = finding.finding.reviewer;
        own.label = finding.label;
        own.severity = finding.severity;
        own.delegated = finding.inScope && !finding.finding.fromAnalyser
                        && (finding.severity >= Severity::Major || challenge.severity >= Severity::Major);
        if (!clearing)
            return {own};
        return {own, clearingState(*clearing, own)};
    }

    [[nodiscard]] ChallengeState onOmission(const Challenge &challenge) const
    {
        ChallengeState state = omissionState(challenge, m_exchanges);
        if (const auto excluded = exclusionOf(m_review.reviewer(challenge.reviewer));
            excluded && state.status != Settled && state.status != Waived) {
            state.status = Waived;
            state.waiver = excluded->waiver;
        }
        return state;
    }

private:
    /// That reviewer is asked once. If it stands by its word, that is its position, and nothing is left to ask it.
    [[nodiscard]] ChallengeState clearingState(const Challenge &challenge, const ChallengeState &own) const
    {
        const bool undecided = own.isUndecided();
        ChallengeState state = stateOf(challenge, m_exchanges, nullptr,
                                       undecided ? std::nullopt : std::optional(Ending{own.status, own.waiver}));
        if (state.rounds.last().response) {
            state.status = Settled;
            state.rounds.last().outcome = ResponseOutcome::Accepted;
        }
        state.reviewer = challenge.reviewer;
        state.label = u"GAP-"_s + own.label;
        state.severity = own.severity;
        state.delegated = own.delegated;
        return state;
    }

    [[nodiscard]] std::optional<Ending> endingOf(const Challenge &challenge, const FindingState &finding) const
    {
        if (finding.status == Status::Withdrawn)
            return Ending{Settled};
        if (finding.status == Status::Suppressed)
            return Ending{Waived, finding.statusNote};
        if (auto excluded =
                exclusionOf(challenge.clearance ? m_review.reviewer(challenge.clearance->reviewer) : nullptr))
            return excluded;
        if (statusApartFromChallenges(finding) != Status::Open
            || (challenge.type == ChallengeType::Existence && finding.finding.evidence.placedByPerson))
            return Ending{Ruled};
        return challenge.type == ChallengeType::Consistency ? endOfOpposition(challenge, finding) : std::nullopt;
    }

    /// Nothing is left to reconcile once the other findings have given way, or have been taken out of play.
    [[nodiscard]] std::optional<Ending> endOfOpposition(const Challenge &challenge, const FindingState &finding) const
    {
        std::optional<Ending> ending;
        for (const FindingId &id : challenge.opposing) {
            const FindingState *other = m_review.finding(id);
            if (other && opposes(challenge, finding, *other))
                return std::nullopt;
            const bool gaveWay = other && (other->status == Status::Withdrawn || other->amendment);
            ending = Ending{gaveWay ? Settled : Ruled};
        }
        return ending;
    }

    [[nodiscard]] bool opposes(const Challenge &challenge, const FindingState &finding, const FindingState &other) const
    {
        if (isSettled(other.status))
            return false;
        if (challenge.ground != Ground::Spread)
            return !other.amendment || other.severity >= Severity::Major
                   || other.amendment->originalSeverity < Severity::Major;
        return m_groups.value(finding.finding.id, -1) == m_groups.value(other.finding.id, -2)
               && areFarApart(halfLevelOf(finding), halfLevelOf(other));
    }

    const Exchanges &m_exchanges;
    const Review &m_review;
    QHash<FindingId, qsizetype> m_groups;
};

/// One response answers all of a finding's challenges, so they go out together.
void delegateTogether(QList<ChallengeState> &states)
{
    QSet<QString> labels;
    for (const ChallengeState &state : std::as_const(states)) {
        if (state.delegated && state.status == Open)
            labels.insert(state.label);
    }
    for (ChallengeState &state : states)
        state.delegated = state.delegated || labels.contains(state.label);
}

} // namespace

QList<ChallengeState> challengeStates(const Record &record, const Exchanges &exchanges, const Review &review)
{
    const QList<Challenge> raised = raisedChallenges(record, review);
    const Assessor assessor(raised, record, exchanges, review);
    QList<ChallengeState> states;
    for (const Challenge &challenge : raised) {
        if (challenge.finding.isNull())
            states.append(assessor.onOmission(challenge));
        else if (const FindingState *finding = review.finding(challenge.finding))
            states += assessor.onFinding(challenge, *finding);
    }
    delegateTogether(states);
    std::ranges::stable_sort(states, std::greater{}, &ChallengeState::severity);
    return states;
}

ChallengeState omissionState(const Challenge &challenge, const Exchanges &exchanges)
{
    constexpr qsizetype labelDigits = 6;
    ChallengeState state = stateOf(challenge, exchanges, nullptr, {});
    state.reviewer = challenge.reviewer;
    state.label = u"GAP-"_s + challenge.id.hex.left(labelDigits);
    state.severity = challenge.severity.value_or(Severity::Minor);
    state.delegated = true;
    return state;
}

void noteExaminers(QList<ReviewerState> &reviewers, const Record &record)
{
    QString comparisonProblem;
    for (const auto &examined : record.all<act::Examined>()) {
        if (examined->reviewer.isEmpty() && examined->snapshot == record.snapshot())
            comparisonProblem = examined->problem;
        for (ReviewerState &reviewer : reviewers) {
            if (examined->reviewer != reviewer.report.reviewer || examined->report != reviewer.report.hash)
                continue;
            reviewer.examiner = examined->problem.isEmpty() ? examined->model : QString();
            reviewer.examinationProblem = examined->problem;
        }
    }
    for (ReviewerState &reviewer : reviewers) {
        if (!comparisonProblem.isEmpty() && !std::exchange(reviewer.examiner, {}).isEmpty())
            reviewer.examinationProblem = Tr::tr("The reports were not fully compared. %1").arg(comparisonProblem);
    }
}

bool holdsUnjudgedDefence(const ChallengeState &challenge)
{
    const ChallengeRound &round = challenge.rounds.last();
    return challenge.status == NeedsPerson && round.response && round.outcome == ResponseOutcome::NeedsPerson;
}

bool awaitsJudge(const ChallengeState &challenge)
{
    return holdsUnjudgedDefence(challenge) && challenge.rounds.last().judge.isEmpty();
}

} // namespace gavel
