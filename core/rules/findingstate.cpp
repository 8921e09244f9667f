// SPDX-License-Identifier: MIT
#include "rules/findingstate.h"

#include "model/tr.h"
#include "rules/glob.h"
#include "rules/rereadings.h"
#include "rules/reviewers.h"
#include "rules/rulings.h"
#include "rules/scope.h"
#include "rules/severity.h"

#include <algorithm>

namespace gavel {
namespace {

/// What reviewers conceded or showed in accepted responses.
struct Concession {
    std::optional<Evidence> evidence;
    std::optional<Severity> severity;
    std::optional<QString> withdrawal;
    std::optional<Amendment> correction;
    QList<int> cwes;

    void take(const act::Responded &responded, const Finding &finding, const SnapshotId &snapshot)
    {
        const DelegationResponse &response = responded.response;
        if (response.resolution == Resolution::Withdrawn && responded.finding.codeKey == finding.evidence.codeKey)
            withdrawal = response.evidence;
        if (response.resolution == Resolution::Corrected && responded.finding.raisedIn == finding.raisedIn) {
            Amendment next = correction.value_or(Amendment{.originalEvidence = finding.evidence});
            next.text = response.amended.isEmpty() ? response.evidence : response.amended;
            next.responder = responded.responder;
            if (response.cited.severity) {
                severity = response.cited.severity;
                next.sourceSeverity = response.cited.sourceSeverity;
            }
            if (!response.cited.cwes.isEmpty())
                cwes = response.cited.cwes;
            correction = next;
        }
        // In later cycles the carried finding has this evidence already, moved with its code.
        if (responded.evidence && responded.snapshot == snapshot)
            evidence = responded.evidence;
    }
};

Concession concessionOf(const Finding &finding, const Exchanges &exchanges, const Review &review)
{
    Concession concession;
    for (const ExchangeRound &round : exchanges.roundsOf(finding.id)) {
        for (const JudgedAnswer &answer : round) {
            if (answer.outcome == ResponseOutcome::Accepted || answer.waived)
                concession.take(*answer.act, finding, review.snapshot.id);
        }
    }
    if (concession.correction)
        concession.correction->originalSeverity = reportedSeverity(finding, review.settings.policy);
    return concession;
}

/// Why a finding is set aside without a ruling: by the policy, by its own report, or with an excluded report.
class Suppressions {
public:
    Suppressions(const Record &record, const Policy &policy, QDate today)
        : m_exclusions(record.all<act::ReportExcluded>())
    {
        for (const Suppression &suppression : policy.suppressions) {
            if (today <= suppression.expires)
                m_inForce.append({suppression, Globs({suppression.path})});
        }
    }

    [[nodiscard]] std::optional<QString> exclusionOf(const Finding &finding) const
    {
        for (const auto &excluded : m_exclusions) {
            if (excluded->reviewer == finding.reviewer && excluded->report == finding.report)
                return Tr::tr("Its report is excluded: %1").arg(excluded->reason);
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<QString> suppressionOf(const Finding &finding) const
    {
        const QString &rule = finding.claim.ruleId;
        const auto &place = finding.evidence.place();
        for (const auto &[suppression, paths] : m_inForce) {
            const bool named =
                suppression.id == finding.id.hex
                || (!rule.isEmpty() && (suppression.id == rule || suppression.id == finding.reviewer + u'/' + rule));
            if (named && (suppression.path.isEmpty() || (place && paths.match(place->path))))
                return Tr::tr("The policy suppresses it until %1: %2")
                    .arg(suppression.expires.toString(Qt::ISODate), suppression.reason);
        }
        if (const auto &own = finding.claim.suppression)
            return own->isEmpty() ? Tr::tr("Its own report suppresses it.")
                                  : Tr::tr("Its own report suppresses it: %1").arg(*own);
        return std::nullopt;
    }

private:
    QList<Recorded<act::ReportExcluded>> m_exclusions;
    QList<std::pair<Suppression, Globs>> m_inForce;
};

std::pair<Status, QString> statusOf(const FindingState &state, const Concession &amendment,
                                    const Suppressions &suppressions)
{
    const Finding &finding = state.finding;
    if (finding.gone && !amendment.withdrawal)
        return {Status::Fixed, Tr::tr("%1 ran again and no longer raises it.").arg(finding.reviewer)};
    if (const auto ruled = finding.gone ? std::nullopt : statusByRuling(state)) {
        const QString &elsewhere = state.rulings.last().elsewhere;
        return {*ruled, elsewhere.isEmpty()
                            ? QString()
                            : Tr::tr("The same finding was dismissed in the review %1.").arg(elsewhere)};
    }
    if (amendment.withdrawal)
        return {Status::Withdrawn, *amendment.withdrawal};
    if (const auto exclusion = suppressions.exclusionOf(finding))
        return {Status::Suppressed, *exclusion};
    if (const auto suppression = suppressions.suppressionOf(finding))
        return {Status::Suppressed, *suppression};
    return {Status::Open, {}};
}

void assignLabels(QList<FindingState> &states)
{
    QHash<QString, int> uses;
    for (const FindingState &state : std::as_const(states))
        uses[state.finding.claim.sourceId] += state.finding.gone ? 0 : 1;
    for (FindingState &state : states) {
        const QString &own = state.finding.claim.sourceId;
        state.label = !own.isEmpty() && !state.finding.gone && uses.value(own) == 1 ? own : state.finding.id.brief();
    }
}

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

bool stands(const FindingState &state)
{
    const bool refuted = state.finding.evidence.state == EvidenceState::Refuted;
    return state.inScope
           && (state.status == Status::Upheld || state.status == Status::Open
               || (state.status == Status::Challenged && !refuted));
}

} // namespace

std::optional<Severity> reportedSeverity(const Finding &finding, const Policy &policy)
{
    if (const ReviewerPolicy *reviewer = policy.reviewer(finding.reviewer)) {
        const auto remapped = reviewer->severities.constFind(finding.claim.sourceSeverity.toLower());
        if (remapped != reviewer->severities.cend())
            return *remapped;
    }
    return finding.claim.severity;
}

Severity severityOrDefault(std::optional<Severity> severity)
{
    return severity.value_or(Severity::Major);
}

int halfLevelOf(const FindingState &state)
{
    const bool relabelled = state.amendment && !state.amendment->sourceSeverity.isEmpty();
    return halfLevelOf(state.severity,
                       relabelled ? state.amendment->sourceSeverity : state.finding.claim.sourceSeverity);
}

bool isOpenToArgument(const Finding &finding)
{
    return !finding.fromAnalyser && !finding.byPerson && !finding.gone
           && finding.evidence.state != EvidenceState::Outdated;
}

QList<FindingState> findingStates(const Record &record, const Exchanges &exchanges, const Review &review, QDate today,
                                  const Dismissals &elsewhere)
{
    QHash<FindingId, Evidence> placements;
    for (const auto &placed : record.all<act::Placed>()) {
        if (placed->snapshot == review.snapshot.id)
            placements.insert(placed->finding, placed->evidence);
    }
    const RulingBook rulings(record, today);
    const Suppressions suppressions(record, review.settings.policy, today);

    QList<FindingState> states;
    QList<Concession> amendments;
    for (Finding &raised : findingsOf(record, review.reviewers)) {
        FindingState &state = states.emplace_back(FindingState{.finding = std::move(raised)});
        Finding &finding = state.finding;
        const Concession &amendment = amendments.emplace_back(concessionOf(finding, exchanges, review));
        state.amendment = amendment.correction;
        // An added weakness counts like one that was reported, so that the Mender stops for it.
        if (finding.claim.cwes.isEmpty())
            finding.claim.cwes = amendment.cwes;
        if (amendment.evidence || placements.contains(finding.id))
            finding.evidence = placements.value(finding.id, amendment.evidence.value_or(Evidence()));

        std::optional<Severity> severity = rulings.regradeOf(finding);
        if (!severity)
            severity = amendment.severity ? amendment.severity : reportedSeverity(finding, review.settings.policy);
        state.severity = severityOrDefault(severity);
        state.rated = severity.has_value();
        state.inScope = isInScope(finding, scopeFor(finding, review.settings), review.change);
        state.isNew = review.cycle > 1 && finding.firstCycle == review.cycle;
        state.carried = finding.raisedIn != review.snapshot.id;
        state.rulings = rulings.rulingsOn(finding);
    }
    elsewhere.extendTo(states);
    for (qsizetype index = 0; index < states.size(); ++index) {
        FindingState &state = states[index];
        std::tie(state.status, state.statusNote) = statusOf(state, amendments.at(index), suppressions);
    }
    applyRereadings(states, record);
    assignLabels(states);
    return states;
}

void settleStanding(Review &review)
{
    const QHash<FindingId, Status> challenged = statusesByChallenge(review.challenges);
    const QSet<FindingId> mended = mendedFindings(review.mender);

    for (FindingState &state : review.findings) {
        const Finding &finding = state.finding;
        const EvidenceState evidence = finding.evidence.state;
        if (state.status == Status::Open)
            state.status =
                challenged.value(finding.id, evidence == EvidenceState::Refuted ? Status::Challenged : Status::Open);
        state.stands = stands(state);

        state.awaitsConfirmation = state.stands && state.carried
                                   && (evidence == EvidenceState::Outdated || mended.contains(finding.id))
                                   && !isSeenAgain(state);
        // A fix is a set of line and column numbers, which mean nothing unless the report had this code before it.
        const bool placedAsCited = (evidence == EvidenceState::Verified || evidence == EvidenceState::Located)
                                   && !finding.evidence.placedByPerson && !review.snapshot.partial;
        state.fixable = state.stands && finding.claim.fix && placedAsCited && !state.awaitsConfirmation;
    }
}

} // namespace gavel
