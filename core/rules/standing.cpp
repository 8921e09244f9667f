// SPDX-License-Identifier: MIT
#include "rules/standing.h"

#include "rules/rereadings.h"
#include "rules/rulings.h"

#include <algorithm>

namespace gavel {
namespace {

/// The findings that an applied patch was meant to fix.
QSet<FindingId> mendedFindings(const MenderState &mender)
{
    QSet<FindingId> mended;
    for (const ProposalState &state : mender.proposals) {
        for (const ProposedFix &fix : state.proposal.fixes) {
            if (fix.included && state.status == ProposalStatus::Applied)
                mended.insert(fix.finding);
        }
    }
    return mended;
}

/// The status of each finding that has an undecided challenge.
QHash<FindingId, Status> statusesByChallenge(const QList<ChallengeState> &challenges)
{
    QHash<FindingId, Status> statuses;
    for (const ChallengeState &state : challenges) {
        const FindingId &id = state.challenge.finding;
        if (!state.challenge.isOnOwnFinding())
            continue;
        if (state.status == ChallengeStatus::Disputed)
            statuses.insert(id, Status::Disputed);
        else if (state.isUnanswered() && !statuses.contains(id))
            statuses.insert(id, Status::Challenged);
    }
    return statuses;
}

bool standsWith(const FindingState &state, Status status)
{
    const bool refuted = state.finding.evidence.state == EvidenceState::Refuted;
    return state.inScope
           && (status == Status::Upheld || status == Status::Open || (status == Status::Challenged && !refuted));
}

} // namespace

Status statusApartFromChallenges(const FindingState &state)
{
    const bool byChallenge =
        state.status == Status::Challenged
        || (state.status == Status::Disputed && std::ranges::none_of(state.rulings, &Ruling::holds));
    return byChallenge ? Status::Open : state.status;
}

QList<qsizetype> settleStanding(Review &review)
{
    const QHash<FindingId, Status> challenged = statusesByChallenge(review.challenges);
    const QSet<FindingId> mended = mendedFindings(review.mender);
    QList<qsizetype> changed;
    for (qsizetype index = 0; index < review.findings.size(); ++index) {
        const FindingState &state = review.findings.at(index);
        const Finding &finding = state.finding;
        const EvidenceState evidence = finding.evidence.state;
        const bool refuted = evidence == EvidenceState::Refuted;

        Status status = statusApartFromChallenges(state);
        if (status == Status::Open)
            status = challenged.value(finding.id, refuted ? Status::Challenged : Status::Open);
        const bool stands = standsWith(state, status);
        if (status == state.status && stands == state.stands)
            continue; // the rest follows from these two and from what no ruling changes

        const bool awaitsConfirmation = stands && state.carried
                                        && (evidence == EvidenceState::Outdated || mended.contains(finding.id))
                                        && !isSeenAgain(state);
        // A fix is a set of line and column numbers, which mean nothing unless the report had this code before it.
        const bool placedAsCited = (evidence == EvidenceState::Verified || evidence == EvidenceState::Located)
                                   && !finding.evidence.placedByPerson && !review.snapshot.partial;
        const bool fixable = stands && finding.claim.fix && placedAsCited && !awaitsConfirmation;

        FindingState &settled = review.findings.edit(index);
        settled.status = status;
        settled.stands = stands;
        settled.awaitsConfirmation = awaitsConfirmation;
        settled.fixable = fixable;
        changed.append(index);
    }
    return changed;
}

FindingState ruledAs(FindingState state, const Decision &decision)
{
    state.rulings = {{.decision = decision}};
    state.status = statusByRuling(state).value_or(state.status);
    state.severity = decision.severity.value_or(state.severity);
    state.stands = standsWith(state, state.status);
    state.awaitsConfirmation = false;
    return state;
}

bool isSettled(Status status)
{
    return status != Status::Open && status != Status::Challenged && status != Status::Disputed
           && status != Status::Upheld;
}

} // namespace gavel
