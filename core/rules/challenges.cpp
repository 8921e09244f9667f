// SPDX-License-Identifier: MIT
#include "rules/challenges.h"

#include "model/labels.h"
#include "model/tr.h"
#include "rules/claimchecks.h"
#include "rules/findingstate.h"
#include "rules/severity.h"

#include <algorithm>

namespace gavel {
namespace {

Challenge challengeOf(const Finding &finding, ChallengeType type)
{
    return {.type = type, .finding = finding.id};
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

QList<Challenge> challengesTo(const Finding &finding, std::optional<Severity> severity,
                              const QList<AnchoredClearance> &clearances, const SameConcern &sameConcern)
{
    QList<Challenge> challenges;
    const EvidenceState evidence = finding.evidence.state;
    const bool serious = severityOrDefault(severity) >= Severity::Major;
    const auto &seat = finding.claim.seat;
    const bool placeless = evidence == EvidenceState::Ambiguous || (evidence == EvidenceState::Unlocated && seat);
    if (evidence == EvidenceState::Refuted || (placeless && serious))
        challenges.append(existenceChallenge(finding));
    if (!isOpenToArgument(finding))
        return challenges;

    if (seat && !seat->doubt.isEmpty() && challenges.isEmpty())
        challenges.append(accuracyChallenge(finding));
    Claim rated = finding.claim;
    rated.severity = severity;
    for (const Ground ground : claimGrounds) {
        if (const std::optional<Challenge> challenge = checkClaim(ground, rated))
            challenges.emplace_back(*challenge).finding = finding.id;
    }
    if (serious && finding.evidence.anchor) {
        const auto clearance = std::ranges::find_if(clearances, [&](const AnchoredClearance &other) {
            return other.reviewer != finding.reviewer && sameConcern(other, finding);
        });
        if (clearance != clearances.end())
            challenges.append(contradiction(finding, *clearance));
    }
    return challenges;
}

struct Rating {
    const Finding *finding = nullptr;
    Severity severity = Severity::Major;
    int halfLevel = 0;

    [[nodiscard]] QString label() const
    {
        const Claim &claim = finding->claim;
        return claim.severity == severity && !claim.sourceSeverity.isEmpty() ? claim.sourceSeverity
                                                                             : wireName(severity);
    }
};

QList<Rating> farFrom(const Rating &own, QList<Rating> others)
{
    others.removeIf([&](const Rating &other) {
        return other.finding->reviewer == own.finding->reviewer || !areFarApart(own.halfLevel, other.halfLevel);
    });
    return others;
}

Challenge spread(const Rating &outlier, const QList<Rating> &others)
{
    Challenge challenge = challengeOf(*outlier.finding, ChallengeType::Consistency);
    challenge.ground = Ground::Spread;
    challenge.id = challengeIdOf(challenge);
    challenge.severity = others.first().severity;
    QStringList views;
    for (const Rating &other : others) {
        challenge.opposing.append(other.finding->id);
        views.append(Tr::tr("%1 by %2").arg(other.label(), other.finding->reviewer));
    }
    views.removeDuplicates();
    challenge.position = Tr::tr("This is rated %1, and the same problem %2.").arg(outlier.label(), views.join(u", "_s));
    challenge.question = Tr::tr("%1 Which severity does its impact call for?").arg(challenge.position);
    challenge.evidenceRequired = Tr::tr("What the other rating overlooks; or an amended severity.");
    return challenge;
}

} // namespace

ChallengeId challengeIdOf(const Challenge &challenge)
{
    QStringList parts{challenge.finding.hex, wireName(challenge.type)};
    if (challenge.ground != Ground::Claim)
        parts.append(wireName(challenge.ground));
    if (!challenge.isOnOwnFinding())
        parts << challenge.reviewer
              << (challenge.categories.isEmpty() ? QStringList{challenge.title} : challenge.categories);
    return {shortHashOfParts(parts)};
}

QList<Challenge> raiseChallenges(const FindingView &findings, const QList<AnchoredClearance> &clearances,
                                 const Policy &policy, const SameConcern &sameConcern)
{
    QList<Challenge> challenges;
    for (const Finding &finding : findings)
        challenges += challengesTo(finding, reportedSeverity(finding, policy), clearances, sameConcern);
    for (Challenge &challenge : challenges)
        challenge.id = challengeIdOf(challenge);
    return challenges;
}

QList<Challenge> spreadChallenges(const FindingView &findings, const QList<QList<FindingId>> &clusters,
                                  const Policy &policy)
{
    QHash<FindingId, Rating> rated;
    for (const Finding &finding : findings) {
        const std::optional<Severity> severity = reportedSeverity(finding, policy);
        if (severity && isOpenToArgument(finding) && finding.evidence.state != EvidenceState::Refuted
            && !finding.claim.suppression)
            rated.insert(finding.id, {&finding, *severity, halfLevelOf(*severity, finding.claim.sourceSeverity)});
    }
    QList<Challenge> challenges;
    for (const QList<FindingId> &cluster : clusters) {
        QList<Rating> ratings;
        for (const FindingId &id : cluster) {
            if (rated.contains(id))
                ratings.append(rated.value(id));
        }
        if (ratings.isEmpty())
            continue;
        const Rating outlier = std::ranges::max(
            ratings, {}, [&](const Rating &own) { return std::pair(farFrom(own, ratings).size(), -own.halfLevel); });
        if (const QList<Rating> others = farFrom(outlier, ratings); !others.isEmpty())
            challenges.append(spread(outlier, others));
    }
    return challenges;
}

Challenge clearingSideOf(const Challenge &contradiction, const Finding &finding)
{
    const AnchoredClearance clearance = contradiction.clearance.value_or(AnchoredClearance());
    const Anchor place = finding.evidence.place().value_or(clearance.anchor);
    Challenge challenge{
        .type = ChallengeType::Consistency,
        .finding = finding.id,
        .position = Tr::tr("%1 reports \"%2\" at %3.")
                        .arg(finding.reviewer, finding.claim.title, placeText(place.path, place.line)),
        .evidenceRequired =
            Tr::tr("As defended: what rules that problem out. As withdrawn: that you no longer clear the code."),
        .clearance = clearance,
        .ground = Ground::Cleared,
        .reviewer = clearance.reviewer,
        .model = contradiction.model,
        .opposing = {finding.id}};
    challenge.question =
        Tr::tr("%1 You cleared it: \"%2\" Do you stand by that?").arg(challenge.position, clearance.statement);
    challenge.id = challengeIdOf(challenge);
    return challenge;
}

} // namespace gavel
