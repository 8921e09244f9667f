// SPDX-License-Identifier: MIT
#include "rules/judging.h"

#include "model/labels.h"
#include "model/tr.h"
#include "rules/claimchecks.h"
#include "rules/completeness.h"
#include "rules/findingstate.h"
#include "rules/rulings.h"
#include "rules/severity.h"
#include "rules/wording.h"

#include <algorithm>

namespace gavel {
namespace {

constexpr QStringView responseSeparator = u"\n\n* * *\n\n";

/// Accepts the response if there is no rebuttal.
void conclude(act::Responded &responded, const QString &rebuttal)
{
    responded.outcome = rebuttal.isEmpty() ? ResponseOutcome::Accepted : ResponseOutcome::Failed;
    responded.rebuttal = rebuttal;
}

/// Empty if the response offers nothing: a defence must quote code, and a correction must change the place or the
/// quote.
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

void judgeExistence(act::Responded &responded, const Claim &original, const CheckClaim &check)
{
    const bool defended = responded.response.resolution == Resolution::Defended;
    const std::optional<Claim> claim = claimToCheck(responded.response, original);
    if (!claim) {
        conclude(responded, defended ? Tr::tr("The defence quotes no code.")
                                     : Tr::tr("The correction gives no new place and no new code."));
        return;
    }
    const Evidence evidence = check(*claim);
    const bool found = evidence.isProven();
    if (found || (!defended && evidence.state == EvidenceState::Located && evidence.misses.isEmpty())) {
        responded.outcome = ResponseOutcome::Accepted;
        responded.evidence = evidence;
    } else {
        responded.outcome = ResponseOutcome::Failed;
        responded.rebuttal = explainEvidence(*claim, evidence);
    }
}

/// Code cannot repeat a model's check, but can see that the correction gives what was asked for.
bool concedesTo(const Challenge &challenge, Severity before, std::optional<Severity> after)
{
    if (!after || after == before)
        return false;
    if (challenge.ground == Ground::Deflated)
        return after >= challenge.severity.value_or(Severity::Major);
    if (challenge.ground == Ground::Inflated && challenge.severity)
        return after <= challenge.severity;
    return before >= Severity::Major && after < Severity::Major;
}

QString spreadLeft(const Review &review, const Challenge &challenge, const Claim &amended)
{
    const int level = halfLevelOf(severityOrDefault(amended.severity), amended.sourceSeverity);
    for (const FindingId &id : challenge.opposing) {
        if (const FindingState *other = review.finding(id);
            other && other->inPlay() && areFarApart(level, halfLevelOf(*other)))
            return Tr::tr("The amended finding is still two or more levels from %1.").arg(other->label);
    }
    return {};
}

void judgeCorrection(act::Responded &responded, const Review &review, const Challenge &challenge,
                     const FindingState &state)
{
    Claim current = state.finding.claim;
    current.severity = state.severity;
    const Claim amended = amendedClaim(current, responded.response);
    if (challenge.ground == Ground::Spread) {
        conclude(responded, spreadLeft(review, challenge, amended));
    } else if (challenge.clearance) {
        conclude(responded,
                 amended.severity < Severity::Major
                     ? QString()
                     : Tr::tr("The amended finding is not rated below major, so the contradiction remains."));
    } else if (challenge.model.isEmpty() && challenge.ground != Ground::Claim) {
        conclude(responded, checkClaim(challenge.ground, amended).value_or(Challenge()).position);
    } else if (concedesTo(challenge, state.severity, responded.response.cited.severity)) {
        responded.outcome = ResponseOutcome::Accepted;
    }
}

/// An earlier round may have dealt with some of the categories.
void judgeChecklist(act::Responded &responded, const ChallengeState &state, const QList<Finding> &raised)
{
    QStringList said{responded.response.evidence, responded.response.amended};
    for (const ChallengeRound &round : state.rounds) {
        if (round.response && round.response->resolution == Resolution::Corrected)
            said << round.response->evidence << round.response->amended;
    }
    const bool faultsTheFiles = std::ranges::any_of(raised, [&](const Finding &finding) {
        return finding.evidence.anchor && state.challenge.paths.contains(finding.evidence.anchor->path);
    });
    if (faultsTheFiles) {
        responded.outcome = ResponseOutcome::Accepted;
    } else if (!state.challenge.categories.isEmpty()) {
        const QStringList left = categoriesLeftOut(state.challenge, said.join(u'\n'));
        conclude(responded, left.isEmpty() ? QString() : Tr::tr("It does not account for %1.").arg(left.join(u", "_s)));
    }
}

/// By its path, by its name alone, or by a folder that holds it.
bool namesFile(const QString &text, const QString &path)
{
    const auto has = [&](const QString &name, const QString &after) {
        return text.contains(name)
               && text.contains(
                   QRegularExpression(uR"((?<![\w/.-])(?:\./)?)"_s + QRegularExpression::escape(name) + after));
    };
    for (qsizetype slash = path.indexOf(u'/'); slash >= 0; slash = path.indexOf(u'/', slash + 1)) {
        if (has(path.first(slash + 1), uR"((?!\.?\w))"_s))
            return true;
    }
    return has(path, uR"((?!\w))"_s) || has(path.section(u'/', -1), uR"((?!\w))"_s);
}

/// A correction speaks for the files that it names. One that names none is as good as a defence.
void judgeGap(act::Responded &responded, const Challenge &challenge, const QList<Finding> &raised)
{
    const QString text = responded.response.evidence + u'\n' + responded.response.amended;
    QStringList named;
    QStringList left;
    for (const QString &path : challenge.paths) {
        const bool faulted = std::ranges::any_of(raised, [&](const Finding &finding) {
            return finding.evidence.anchor && finding.evidence.anchor->path == path;
        });
        (faulted || namesFile(text, path) ? named : left).append(path);
    }
    if (named.isEmpty())
        return;
    responded.paths = named;
    conclude(responded, left.isEmpty() ? QString() : Tr::tr("It says nothing of %1.").arg(someOf(left)));
}

bool stillContradicts(const Review &review, const ChallengeState &clearing)
{
    const auto &response = clearing.rounds.last().response;
    return response && response->resolution == Resolution::Defended
           && std::ranges::any_of(review.challengesOf(clearing.challenge.finding), [](const ChallengeState *other) {
                  return other->challenge.isOnOwnFinding() && other->challenge.clearance && other->isUndecided();
              });
}

} // namespace

act::Responded judgeResponse(const Review &review, const ChallengeState &state, const DelegationResponse &response,
                             const CheckClaim &check, const QList<Finding> &raised)
{
    const Challenge &challenge = state.challenge;
    const FindingState *own = challenge.isOnOwnFinding() ? review.finding(challenge.finding) : nullptr;
    act::Responded responded{.snapshot = review.snapshot.id,
                             .challenge = challenge.id,
                             .finding = own ? referTo(own->finding) : FindingRef(),
                             .question = state.rounds.last().question,
                             .response = response,
                             .outcome = ResponseOutcome::NeedsPerson};
    if (!own)
        responded.reviewer = state.reviewer;
    if (challenge.ground == Ground::Gap && response.resolution != Resolution::Withdrawn)
        responded.paths = challenge.paths;

    const bool corrected = response.resolution == Resolution::Corrected;
    if (response.resolution == Resolution::Withdrawn || (corrected && challenge.ground == Ground::Cleared))
        responded.outcome = ResponseOutcome::Accepted;
    else if (own && challenge.type == ChallengeType::Existence)
        judgeExistence(responded, own->finding.claim, check);
    else if (corrected && own)
        judgeCorrection(responded, review, challenge, *own);
    else if (corrected && challenge.ground == Ground::Gap)
        judgeGap(responded, challenge, raised);
    else if (corrected)
        judgeChecklist(responded, state, raised);
    return responded;
}

QList<const ChallengeState *> answerableUnder(const Review &review, const QString &label)
{
    QList<const ChallengeState *> states;
    for (const ChallengeState &state : review.challenges) {
        if (state.label != label)
            continue;
        const bool isSpent = state.rounds.last().response && state.rounds.last().outcome == ResponseOutcome::Failed;
        if (state.status == ChallengeStatus::Disputed || (state.isUnanswered() && isSpent))
            return {};
        if (state.isUnanswered() || (state.challenge.ground == Ground::Cleared && stillContradicts(review, state)))
            states.append(&state);
    }
    std::ranges::stable_partition(states, [](const ChallengeState *state) { return !state->rounds.last().response; });
    return states;
}

bool isOnRecord(const DelegationResponse &response, const ChallengeState &challenge)
{
    // Several responses to one finding are recorded as one, with a rule between them.
    const auto holds = [](const QString &recorded, const QString &text) {
        return recorded.simplified() == text.simplified()
               || std::ranges::any_of(recorded.split(responseSeparator.toString()),
                                      [&](const QString &part) { return part.simplified() == text.simplified(); });
    };
    return std::ranges::any_of(challenge.rounds, [&](const ChallengeRound &round) {
        // An answer that held may be given again to a finding that has been raised as wrongly as before.
        if (!round.response
            || (round.outcome == ResponseOutcome::Accepted && challenge.status == ChallengeStatus::Open))
            return false;
        const bool joined = round.response->evidence.contains(responseSeparator);
        return (joined ? response.resolution != Resolution::Withdrawn
                       : round.response->resolution == response.resolution)
               && holds(round.response->evidence, response.evidence)
               && ((joined && response.amended.isEmpty()) || holds(round.response->amended, response.amended));
    });
}

DelegationResponse joinResponses(DelegationResponse first, const DelegationResponse &second)
{
    const auto join = [](const QString &one, const QString &other) -> QString {
        return one.isEmpty() || other.isEmpty() || one == other ? (one.isEmpty() ? other : one)
                                                                : QString(one + responseSeparator.toString() + other);
    };
    first.evidence = join(first.evidence, second.evidence);
    first.amended = join(first.amended, second.amended);
    if (first.resolution != Resolution::Withdrawn && second.resolution != Resolution::Defended)
        first.resolution = second.resolution;

    Claim &cited = first.cited;
    const Claim &more = second.cited;
    if (std::ranges::count(cited.quotes, QuoteKind::Block, &Quote::kind) == 0) {
        cited.quotes = more.quotes;
        cited.places = more.places + cited.places;
    }
    if (more.severity && second.resolution == Resolution::Corrected) {
        cited.severity = more.severity;
        cited.sourceSeverity = more.sourceSeverity;
    }
    cited.cvss = more.cvss ? more.cvss : cited.cvss;
    cited.cwes += more.cwes;
    if (!more.category.isEmpty())
        cited.category = more.category;
    return first;
}

} // namespace gavel
