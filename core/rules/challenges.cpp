// SPDX-License-Identifier: MIT
#include "rules/challenges.h"

#include "model/labels.h"
#include "model/tr.h"
#include "rules/findingstate.h"
#include "rules/rulings.h"

#include <algorithm>

namespace gavel {
namespace {

Challenge challengeOf(const Finding &finding, ChallengeType type)
{
    return {.id = {shortHashOfParts({finding.id.hex, wireName(type)})}, .type = type, .finding = finding.id};
}

Challenge existenceChallenge(const Finding &finding)
{
    Challenge challenge = challengeOf(finding, ChallengeType::Existence);
    challenge.position = explainEvidence(finding.claim, finding.evidence);
    challenge.question = Tr::tr("%1 Where is the code that this finding is about?").arg(challenge.position);
    challenge.evidenceRequired =
        Tr::tr("The full path, the line, and the exact code there in backticks; or withdraw the finding.");
    return challenge;
}

Challenge accuracyChallenge(const Finding &finding)
{
    Challenge challenge = challengeOf(finding, ChallengeType::Accuracy);
    challenge.position = finding.claim.seat->doubt;
    challenge.question = Tr::tr("%1 Does the finding hold in spite of that?").arg(challenge.position);
    challenge.evidenceRequired = Tr::tr("What shows that it does; or a lower severity; or withdraw the finding.");
    return challenge;
}

Challenge contradiction(const Finding &finding, const AnchoredClearance &clearance)
{
    Challenge challenge = challengeOf(finding, ChallengeType::Consistency);
    challenge.clearance = clearance;
    challenge.position =
        Tr::tr("%1 expressly clears %2: \"%3\"")
            .arg(clearance.reviewer, placeText(clearance.anchor.path, clearance.anchor.line), clearance.statement);
    challenge.question = Tr::tr("%1 Does the finding hold in spite of that?").arg(challenge.position);
    challenge.evidenceRequired =
        Tr::tr("The input or path that defeats that argument; or a lower severity; or withdraw the finding.");
    return challenge;
}

void judgeExistence(act::Responded &responded, const Claim &original, const CheckClaim &check)
{
    const bool defended = responded.response.resolution == Resolution::Defended;
    const std::optional<Claim> claim = claimToCheck(responded.response, original);
    if (!claim) {
        responded.rebuttal = defended ? Tr::tr("The defence quotes no code.")
                                      : Tr::tr("The correction gives no new place and no new code.");
        return;
    }
    const Evidence evidence = check(*claim);
    const bool found = evidence.state == EvidenceState::Verified || evidence.state == EvidenceState::Moved;
    if (found || (!defended && evidence.state == EvidenceState::Located && evidence.misses.isEmpty())) {
        responded.outcome = ResponseOutcome::Accepted;
        responded.evidence = evidence;
    } else {
        responded.rebuttal = explainEvidence(*claim, evidence);
    }
}

/// Code can see that a serious finding was lowered. Any other answer is an argument.
void judgeAccuracy(act::Responded &responded, const Claim &original)
{
    const DelegationResponse &response = responded.response;
    const bool lowered = response.resolution == Resolution::Corrected && original.severity >= Severity::Major
                         && severityOrDefault(response.cited.severity) < Severity::Major;
    responded.outcome = lowered ? ResponseOutcome::Accepted : ResponseOutcome::NeedsPerson;
}

void judgeConsistency(act::Responded &responded)
{
    const DelegationResponse &response = responded.response;
    if (response.resolution == Resolution::Defended)
        responded.outcome = ResponseOutcome::NeedsPerson;
    else if (severityOrDefault(response.cited.severity) < Severity::Major)
        responded.outcome = ResponseOutcome::Accepted;
    else
        responded.rebuttal = Tr::tr("The amended finding is not rated below major, so the contradiction remains.");
}

} // namespace

QList<Challenge> raiseChallenges(const QList<Finding> &findings, const QList<AnchoredClearance> &clearances,
                                 const Policy &policy, const SameConcern &sameConcern)
{
    QList<Challenge> challenges;
    for (const Finding &finding : findings) {
        const EvidenceState evidence = finding.evidence.state;
        const bool serious = severityOrDefault(reportedSeverity(finding, policy)) >= Severity::Major;
        const auto &seat = finding.claim.seat;
        const bool placeless = evidence == EvidenceState::Ambiguous || (evidence == EvidenceState::Unlocated && seat);
        if (evidence == EvidenceState::Refuted || (placeless && serious)) {
            challenges.append(existenceChallenge(finding));
        } else if (seat && !seat->doubt.isEmpty() && evidence != EvidenceState::Outdated) {
            challenges.append(accuracyChallenge(finding));
        } else if (serious && !finding.fromAnalyser && !finding.byPerson && finding.evidence.anchor
                   && evidence != EvidenceState::Outdated) {
            const auto clearance = std::ranges::find_if(clearances, [&](const AnchoredClearance &other) {
                return other.reviewer != finding.reviewer && sameConcern(other, finding);
            });
            if (clearance != clearances.end())
                challenges.append(contradiction(finding, *clearance));
        }
    }
    return challenges;
}

std::optional<Claim> claimToCheck(const DelegationResponse &response, const Claim &original)
{
    Claim claim = response.cited;
    // A name in passing is no quote, and would verify nearly anything.
    claim.quotes.removeIf([](const Quote &quote) { return quote.kind != QuoteKind::Block; });
    if (claim.quotes.isEmpty() && (response.resolution == Resolution::Defended || claim.places.isEmpty()))
        return std::nullopt;
    if (claim.places.isEmpty())
        claim.places = original.places;
    return claim;
}

act::Responded judgeResponse(const Review &review, const ChallengeState &challenge, const DelegationResponse &response,
                             const CheckClaim &check)
{
    const Finding &finding = review.finding(challenge.challenge.finding)->finding;
    act::Responded responded{.snapshot = review.snapshot.id,
                             .challenge = challenge.challenge.id,
                             .finding = referTo(finding),
                             .question = challenge.rounds.last().question,
                             .response = response,
                             .outcome = ResponseOutcome::Failed};
    if (response.resolution == Resolution::Withdrawn)
        responded.outcome = ResponseOutcome::Accepted;
    else if (challenge.challenge.type == ChallengeType::Existence)
        judgeExistence(responded, finding.claim, check);
    else if (challenge.challenge.type == ChallengeType::Accuracy)
        judgeAccuracy(responded, finding.claim);
    else
        judgeConsistency(responded);
    return responded;
}

bool isSameResponse(const DelegationResponse &first, const DelegationResponse &second)
{
    return first.resolution == second.resolution && first.evidence.simplified() == second.evidence.simplified()
           && first.amended.simplified() == second.amended.simplified();
}

bool isDelegatedUnasked(const FindingState &finding)
{
    return finding.inScope && finding.severity >= Severity::Major;
}

} // namespace gavel
