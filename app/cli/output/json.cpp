// SPDX-License-Identifier: MIT
#include "json.h"

#include "../protocols/loopcommands.h"
#include "console.h"
#include "gatetext.h"
#include "model/labels.h"
#include "model/text.h"
#include "model/tr.h"
#include "paneltext.h"

#include <QJsonDocument>

namespace gavel::cli {
namespace {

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

QJsonObject withoutFindings(const Review &review)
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
            {u"challenges"_s, arrayOf(review.challenges)},
            {u"disputes"_s, arrayOf(review.disputes)},
            {u"waiting_proposal"_s, waiting ? waiting->proposal.hash.hex : QJsonValue()}};
}

} // namespace

QJsonValue orNull(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

QJsonValue positiveOrNull(int number)
{
    return number > 0 ? QJsonValue(number) : QJsonValue();
}

QJsonArray strings(const QStringList &texts)
{
    return QJsonArray::fromStringList(texts);
}

void printReviewJson(const Review &review, const QJsonObject &more)
{
    QList<const FindingState *> findings;
    findings.reserve(review.findings.size());
    for (const FindingState &state : review.findings)
        findings.append(&state);
    printReviewJson(review, more, findings);
}

void printReviewJson(const Review &review, const QJsonObject &more, const QList<const FindingState *> &findings)
{
    QJsonObject json = withoutFindings(review);
    for (auto field = more.begin(); field != more.end(); ++field)
        json.insert(field.key(), field.value());
    json.insert(u"findings", QJsonArray());
    // Text in JSON has no line breaks, so only the real key can match.
    constexpr QByteArrayView opening = "\n    \"findings\": [";
    const QByteArray around = QJsonDocument(json).toJson();
    const qsizetype inside = around.indexOf(opening) + opening.size();
    printBytes(around.first(inside));
    printFindingsJson(findings);
    printBytes(around.sliced(inside));
}

} // namespace gavel::cli
