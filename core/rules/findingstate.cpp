// SPDX-License-Identifier: MIT
#include "rules/findingstate.h"

#include "model/tr.h"
#include "rules/glob.h"
#include "rules/kinship.h"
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

/// Works out each finding's state from the record.
class Stater {
public:
    Stater(const Record &record, const QList<RecordedFinding> &recorded, const Exchanges &exchanges,
           const Review &review, QDate today)
        : m_exchanges(exchanges), m_review(review), m_rulings(record, today, heirsOf(record, recorded)),
          m_suppressions(record, review.settings.policy, today), m_rereadings(record)
    {
        for (const auto &placed : record.all<act::Placed>()) {
            if (placed->snapshot == review.snapshot.id)
                m_placements.insert(placed->finding, placed->evidence);
        }
    }

    /// What no ruling changes.
    void place(FindingState &state, const RecordedFinding &recorded) const
    {
        Finding &finding = state.finding;
        finding = recorded.toFinding();
        const Concession conceded = concessionOf(finding, m_exchanges, m_review);
        if (conceded.correction)
            state.amendment = std::make_shared<Amendment>(*conceded.correction);
        // An added weakness counts like one that was reported, so that the Mender stops for it.
        if (finding.claim.cwes.isEmpty())
            finding.claim.cwes = conceded.cwes;
        if (conceded.evidence || m_placements.contains(finding.id))
            finding.evidence = m_placements.value(finding.id, conceded.evidence.value_or(Evidence()));
        state.inScope = isInScope(finding, scopeFor(finding, m_review.settings), m_review.change);
        state.isNew = m_review.cycle > 1 && finding.firstCycle == m_review.cycle;
        state.carried = finding.raisedIn != m_review.snapshot.id;
    }

    /// The rest. A dismissal from another review counts unless a ruling of the finding's own holds.
    void judge(FindingState &state, const RecordedFinding &recorded, const QHash<FindingId, Ruling> &inherited) const
    {
        const Finding &finding = state.finding;
        const Concession conceded = concessionOf(*recorded.finding, m_exchanges, m_review);
        std::optional<Severity> severity = m_rulings.regradeOf(finding);
        if (!severity)
            severity = conceded.severity ? conceded.severity : reportedSeverity(finding, m_review.settings.policy);
        state.severity = severityOrDefault(severity);
        state.rated = severity.has_value();
        state.rulings = m_rulings.rulingsOn(finding);
        if (inherited.contains(finding.id) && holdingRulings(state).isEmpty())
            state.rulings.append(inherited.value(finding.id));
        std::tie(state.status, state.statusNote) = statusOf(state, conceded, m_suppressions);
        m_rereadings.applyTo(state);
    }

private:
    const Exchanges &m_exchanges;
    const Review &m_review;
    RulingBook m_rulings;
    Suppressions m_suppressions;
    Rereadings m_rereadings;
    QHash<FindingId, Evidence> m_placements;
};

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

PagedList<FindingState> findingStates(const Record &record, const Exchanges &exchanges, const Review &review,
                                      QDate today, const Dismissals &elsewhere)
{
    const QList<RecordedFinding> recorded = recordedFindings(record, review.reviewers);
    const Stater stater(record, recorded, exchanges, review, today);
    auto states = PagedList<FindingState>::made(
        recorded.size(), [&](FindingState &state, qsizetype index) { stater.place(state, recorded.at(index)); });
    QHash<QString, int> uses;
    for (const FindingState &state : states) {
        if (const QString &own = state.finding.claim.sourceId; !own.isEmpty() && !state.finding.gone)
            ++uses[own];
    }
    const QHash<FindingId, Ruling> inherited = elsewhere.about(states);
    forRunsInParallel(states.size(), [&](qsizetype begin, qsizetype end) {
        for (qsizetype index = begin; index < end; ++index) {
            FindingState &state = states.edit(index);
            stater.judge(state, recorded.at(index), inherited);
            const QString &own = state.finding.claim.sourceId;
            state.label = !state.finding.gone && uses.value(own) == 1 ? own : state.finding.id.brief();
        }
    });
    return states;
}

void restate(Review &review, const QSet<FindingId> &findings, const Record &record, const Exchanges &exchanges,
             QDate today, const Dismissals &elsewhere)
{
    const QList<RecordedFinding> recorded = recordedFindings(record, review.reviewers);
    const Stater stater(record, recorded, exchanges, review, today);
    const QHash<FindingId, Ruling> inherited = elsewhere.about(review.findings);
    for (const FindingId &id : findings) {
        const qsizetype index = review.findingIndex.value(id, -1);
        if (index < 0)
            continue;
        FindingState &state = review.findings.edit(index);
        state = {.label = state.label, .cluster = state.cluster};
        stater.place(state, recorded.at(index));
        stater.judge(state, recorded.at(index), inherited);
    }
}

} // namespace gavel
