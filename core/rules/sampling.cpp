// SPDX-License-Identifier: MIT
#include "rules/sampling.h"

#include "rules/findingstate.h"
#include "rules/reviewers.h"

namespace gavel {
namespace {

constexpr int minorExistencePercent = 30;
constexpr int majorAccuracyPercent = 50;

Severity severityAsReported(const FindingState &state, const Policy &policy)
{
    return severityOrDefault(state.amendment ? state.amendment->originalSeverity
                                             : reportedSeverity(state.finding, policy));
}

bool isOpenToChallenge(const FindingState &state)
{
    const EvidenceState evidence = state.finding.evidence.state;
    return state.inScope && (state.status == Status::Open || state.status == Status::Challenged) && !state.carried
           && evidence != EvidenceState::Refuted && evidence != EvidenceState::Outdated;
}

} // namespace

bool isExaminable(const ReviewerState &reviewer, const Review &review)
{
    const Report &report = reviewer.report;
    return review.settings.change.kind != ChangeKind::Document && reviewer.presence == Presence::Current
           && !reviewer.exclusion && !report.analyser && !report.byPerson
           && (report.state == ReportState::Complete || report.state == ReportState::Partial);
}

QList<FindingId> drawSample(QList<FindingId> findings, int percent, const QString &seed)
{
    QHash<FindingId, QString> lots;
    for (const FindingId &id : std::as_const(findings))
        lots.insert(id, hashOfParts({seed, id.hex}));
    std::ranges::sort(findings, {}, [&](const FindingId &id) { return lots.value(id); });
    return findings.first((findings.size() * percent + 99) / 100);
}

QList<SampledFinding> sampleOf(const ReviewerState &reviewer, const Review &review)
{
    if (!isExaminable(reviewer, review))
        return {};
    QList<const FindingState *> own;
    QMap<Severity, QList<FindingId>> bySeverity;
    for (const FindingState &state : review.findings) {
        if (state.finding.reviewer == reviewer.report.reviewer && !state.carried && state.inScope && !state.finding.gone
            && !state.finding.byPerson) {
            own.append(&state);
            bySeverity[severityAsReported(state, review.settings.policy)].append(state.finding.id);
        }
    }
    const QString &seed = reviewer.report.hash.hex;
    const QList<FindingId> minors = drawSample(bySeverity.value(Severity::Minor), minorExistencePercent, seed);
    const QList<FindingId> majors = drawSample(bySeverity.value(Severity::Major), majorAccuracyPercent, seed);

    QList<SampledFinding> sample;
    for (const FindingState *state : std::as_const(own)) {
        if (!isOpenToChallenge(*state))
            continue;
        const Severity severity = severityAsReported(*state, review.settings.policy);
        SampledFinding &sampled = sample.emplace_back(SampledFinding{state->finding.id});
        if (severity >= Severity::Major || minors.contains(sampled.id))
            sampled.checks.append(ChallengeType::Existence);
        if (severity == Severity::Critical || majors.contains(sampled.id))
            sampled.checks.append(ChallengeType::Accuracy);
        sampled.checks.append(ChallengeType::Proportionality);
    }
    return sample;
}

QList<Statement> statementsOf(const Review &review)
{
    QList<Statement> statements;
    QSet<QString> examinable;
    for (const ReviewerState &reviewer : review.reviewers) {
        if (!isExaminable(reviewer, review))
            continue;
        examinable.insert(reviewer.report.reviewer);
        for (const AnchoredClearance &clearance : reviewer.report.clearances)
            statements.append({.reviewer = clearance.reviewer, .anchor = clearance.anchor, .clearance = clearance});
    }
    for (const FindingState &state : review.findings) {
        const Finding &finding = state.finding;
        if (examinable.contains(finding.reviewer) && isOpenToChallenge(state) && finding.evidence.anchor)
            statements.append({finding.reviewer, *finding.evidence.anchor, &state});
    }
    std::ranges::stable_sort(statements, {}, [](const Statement &statement) {
        return std::tie(statement.anchor.path, statement.anchor.line);
    });
    return statements;
}

bool mayContradict(const QList<Statement> &statements)
{
    const auto serious = std::ranges::find_if(statements, &Statement::isSerious);
    return serious != statements.end() && std::ranges::any_of(statements, [&](const Statement &other) {
               return other.reviewer != serious->reviewer;
           });
}

ContentHash hashOfSuite(const Review &review)
{
    QStringList parts;
    for (const ReviewerState &reviewer : review.reviewers) {
        if (isExaminable(reviewer, review))
            parts << reviewer.report.reviewer << reviewer.report.hash.hex;
    }
    return {hashOfParts(parts)};
}

} // namespace gavel
