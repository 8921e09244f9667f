// SPDX-License-Identifier: MIT
#include "json.h"

#include "gatetext.h"
#include "loopcommands.h"

#include "model/labels.h"
#include "model/text.h"
#include "model/tr.h"
#include "paneltext.h"

namespace gavel::cli {
namespace {

QJsonValue lineOrNull(int line)
{
    return line > 0 ? QJsonValue(line) : QJsonValue();
}

QJsonValue anchorJson(const std::optional<Anchor> &anchor)
{
    if (!anchor)
        return {};
    return QJsonObject{
        {u"path"_s, anchor->path}, {u"line"_s, lineOrNull(anchor->line)}, {u"side"_s, wireName(anchor->side)}};
}

QJsonValue citedJson(const Claim &claim)
{
    const Place place = claim.places.value(0);
    return place.path.isEmpty() ? QJsonValue()
                                : QJsonObject{{u"path"_s, place.path}, {u"line"_s, lineOrNull(place.line)}};
}

QJsonObject answerJson(const QString &state, const QList<Reason> &reasons)
{
    return {{u"state"_s, state},
            {u"reasons"_s, arrayOf(reasons, &Reason::text)},
            {u"rules"_s, arrayOf(reasons, [](const Reason &reason) { return wireName(reason.rule); })}};
}

/// A report that was never made is no more use than a failed one; "ran" tells the two apart.
QJsonObject reportJson(const ReviewerState &reviewer)
{
    const Report &report = reviewer.report;
    const bool ran = report.state != ReportState::NotRun;
    return {{u"reviewer"_s, report.reviewer},
            {u"state"_s, wireName(ran ? report.state : ReportState::Failed)},
            {u"ran"_s, ran},
            {u"problems"_s, strings(report.problems)},
            {u"status"_s, wireName(reviewer.status)},
            {u"presence"_s, wireName(reviewer.presence)},
            {u"examiner"_s, orNull(reviewer.examiner)},
            {u"examination_problem"_s, orNull(reviewer.examinationProblem)},
            {u"excluded"_s, orNull(reviewer.exclusion.value_or(QString()))}};
}

QJsonObject rulingJson(const Ruling &ruling)
{
    const Decision &decision = ruling.decision;
    return {{u"ruling"_s, wireName(decision.kind)},
            {u"reason"_s, orNull(decision.reason)},
            {u"severity"_s, decision.severity ? wireName(*decision.severity) : QJsonValue()},
            {u"until"_s, orNull(decision.until.toString(Qt::ISODate))},
            {u"by"_s, ruling.signature.writer},
            {u"at"_s, ruling.signature.when.toString(Qt::ISODate)},
            {u"holds"_s, ruling.holds},
            {u"in_review"_s, orNull(ruling.elsewhere)}};
}

} // namespace

QJsonValue orNull(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

QJsonArray strings(const QStringList &texts)
{
    return QJsonArray::fromStringList(texts);
}

QJsonObject toJson(const Review &review)
{
    QJsonObject verdict = answerJson(wireName(review.verdict.state), review.verdict.reasons);
    verdict.insert(u"risk", wireName(review.verdict.risk));
    QList<ReviewerState> reporting = review.reviewers;
    reporting.removeIf([](const ReviewerState &reviewer) { return reviewer.presence == Presence::Absent; });
    const CycleTally &tally = review.tally;
    const ProposalState *waiting = review.mender.waiting();
    return {{u"schema"_s, u"gavel.review/1"_s},
            {u"review"_s, review.name},
            {u"cycle"_s, review.cycle},
            {u"snapshot"_s, review.snapshot.id.hex},
            {u"pull_request"_s, orNull(review.pullRequest.url)},
            {u"shadow"_s, review.settings.shadow},
            {u"closed"_s, review.closed},
            {u"readiness"_s, answerJson(wireName(review.readiness.state), review.readiness.reasons)},
            {u"verdict"_s, verdict},
            {u"tally"_s, QJsonObject{{u"new"_s, tally.added},
                                     {u"surviving"_s, tally.surviving},
                                     {u"reopened"_s, tally.reopened},
                                     {u"fixed"_s, tally.fixed}}},
            {u"gate"_s, gateJson(review.gate)},
            {u"loop"_s, loopJson(review)},
            {u"suppressions"_s, arrayOf(review.settings.policy.suppressions, suppressionJson)},
            {u"next"_s, wireName(review.next.step)},
            {u"coverage"_s, review.matrix.coveragePercent()},
            {u"reports"_s, arrayOf(reporting, reportJson)},
            {u"panels"_s, arrayOf(review.panels, panelJson)},
            {u"checks"_s, arrayOf(review.checks, checkJson)},
            {u"findings"_s, arrayOf(review.findings)},
            {u"challenges"_s, arrayOf(review.challenges)},
            {u"disputes"_s, arrayOf(review.disputes)},
            {u"waiting_proposal"_s, waiting ? waiting->proposal.hash.hex : QJsonValue()}};
}

QJsonObject toJson(const FindingState &state)
{
    const Finding &finding = state.finding;
    const Claim &claim = finding.claim;
    // In the order of the keys, which spares QJsonObject from shifting them.
    return {{u"anchor"_s, anchorJson(finding.evidence.anchor)},
            {u"awaits_confirmation"_s, state.awaitsConfirmation},
            {u"cited"_s, citedJson(claim)},
            {u"cluster"_s, state.cluster.hex},
            {u"evidence"_s, wireName(finding.evidence.state)},
            {u"first_cycle"_s, finding.firstCycle},
            {u"fixable"_s, state.fixable},
            {u"id"_s, finding.id.hex},
            {u"in_scope"_s, state.inScope},
            {u"reopened"_s, state.reopened},
            {u"report_line"_s, lineOrNull(claim.reportLine)},
            {u"rereading"_s, state.rereading ? rereadingJson(*state.rereading) : QJsonValue()},
            {u"reviewer"_s, finding.reviewer},
            {u"rule"_s, orNull(claim.ruleId)},
            {u"rulings"_s, arrayOf(state.rulings, rulingJson)},
            {u"seat"_s, remarksJson(claim)},
            {u"severity"_s, wireName(state.severity)},
            {u"source_id"_s, orNull(claim.sourceId)},
            {u"source_severity"_s, orNull(claim.sourceSeverity)},
            {u"stands"_s, state.stands},
            {u"status"_s, wireName(state.status)},
            {u"title"_s, claim.title}};
}

} // namespace gavel::cli
