// SPDX-License-Identifier: MIT
#include "formats/export/findingexport.h"
#include "formats/export/sarifresult.h"
#include "model/labels.h"
#include "model/text.h"
#include "model/tr.h"
#include "rules/reviewers.h"

#include <QJsonArray>
#include <QUrl>

namespace gavel {
namespace {

using namespace formats::sarif;

struct Run {
    QString tool;
    QList<const ReviewerState *> reviewers;
    QList<const PlacedFinding *> findings;
};

/// Why the reviewer's results cannot pass for a full review of this snapshot. Empty if they can.
QStringList problemsOf(const ReviewerState &reviewer)
{
    if (reviewer.exclusion)
        return {Tr::tr("Its report is excluded: %1").arg(*reviewer.exclusion)};
    if (!isPresent(reviewer))
        return {Tr::tr("It has not reported on this snapshot, and its findings are carried from an earlier one.")};
    if (reviewer.report.state == ReportState::Complete)
        return {};
    return reviewer.report.problems.isEmpty() ? QStringList{label(reviewer.report.state)} : reviewer.report.problems;
}

QList<Run> runsOf(const Review &review, const QList<PlacedFinding> &findings)
{
    QHash<QString, QList<const PlacedFinding *>> byReviewer;
    for (const PlacedFinding &placed : findings)
        byReviewer[placed.state->finding.reviewer].append(&placed);
    QList<Run> runs;
    for (const ReviewerState &reviewer : review.reviewers) {
        const QString &name = reviewer.report.reviewer;
        if (isPresent(reviewer) || byReviewer.contains(name))
            runs.append({name, {&reviewer}, byReviewer.value(name)});
    }
    // One run then holds them all, so that no alert changes its tool when reviewers come and go.
    if (runs.isEmpty() || runs.size() > githubMaxRuns) {
        Run shared{u"Gavel"_s};
        for (const Run &run : std::as_const(runs)) {
            shared.reviewers += run.reviewers;
            shared.findings += run.findings;
        }
        return {shared};
    }
    return runs;
}

ColumnUnit unitOf(const Run &run)
{
    const bool countsCodePoints = std::ranges::any_of(run.findings, [](const PlacedFinding *placed) {
        const Rare<Fix> &fix = placed->state->finding.claim.fix;
        return fix && fix->edits.value(0).unit == ColumnUnit::CodePoint;
    });
    return countsCodePoints ? ColumnUnit::CodePoint : ColumnUnit::Utf16;
}

QJsonObject invocationOf(const Run &run, const Review &review)
{
    QJsonArray notifications;
    const auto notify = [&](const QString &level, const QString &text) {
        notifications.append(QJsonObject{{u"level"_s, level}, {u"message"_s, messageOf(text)}});
    };
    if (run.reviewers.isEmpty())
        notify(u"error"_s, Tr::tr("No reviewer has looked at this snapshot."));
    for (const ReviewerState *reviewer : run.reviewers) {
        for (const QString &problem : problemsOf(*reviewer))
            notify(u"error"_s, Tr::tr("%1: %2").arg(reviewer->report.reviewer, problem));
    }
    const bool succeeded = notifications.isEmpty();
    if (review.readiness.state != ReadinessState::Ready)
        notify(u"warning"_s,
               Tr::tr("%1: this log was exported before the review was ready.").arg(label(review.readiness.state)));
    return {{u"executionSuccessful"_s, succeeded}, {u"toolExecutionNotifications"_s, notifications}};
}

/// What its report says apart from findings, which the gatekeeper will ask for again.
QJsonObject factsOf(const ReviewerState &reviewer)
{
    const Report &report = reviewer.report;
    QJsonArray checklist;
    for (const ChecklistItem &item : report.checklist)
        checklist.append(
            QJsonObject{{u"category"_s, item.category}, {u"applied"_s, item.applied}, {u"note"_s, item.note}});
    QJsonArray clearances;
    for (const AnchoredClearance &clearance : isPresent(reviewer) ? report.clearances : QList<AnchoredClearance>()) {
        const Anchor &anchor = clearance.anchor;
        clearances.append(QJsonObject{{u"path"_s, anchor.path},
                                      {u"line"_s, anchor.line},
                                      {u"endLine"_s, anchor.endLine},
                                      {u"statement"_s, clearance.statement}});
    }
    return {{u"name"_s, report.reviewer},
            {u"analyser"_s, report.analyser},
            {u"problems"_s, QJsonArray::fromStringList(problemsOf(reviewer))},
            {u"examined"_s, QJsonArray::fromStringList(report.listsFiles ? report.examinedPaths : QStringList())},
            {u"sections"_s, QJsonArray::fromStringList(report.sections.value_or(QStringList()))},
            {u"checklist"_s, checklist},
            {u"clearances"_s, clearances}};
}

QJsonObject ownPropertiesOf(const Run &run, const Review &review)
{
    QJsonArray reviewers;
    for (const ReviewerState *reviewer : run.reviewers)
        reviewers.append(factsOf(*reviewer));
    return {{u"review"_s, review.name},
            {u"cycle"_s, review.cycle},
            {u"revision"_s, review.snapshot.uncommitted ? QString() : review.snapshot.headCommit.hex},
            {u"readiness"_s, wireName(review.readiness.state)},
            {u"verdict"_s, wireName(review.verdict.state)},
            {u"reviewers"_s, reviewers}};
}

QJsonObject written(const Run &run, const Review &review)
{
    const ColumnUnit unit = unitOf(run);
    QHash<QString, qsizetype> ruleIndex;
    QList<QList<const FindingState *>> byRule;
    QJsonArray results;
    for (const PlacedFinding *placed : run.findings) {
        const QString id = ruleIdOf(placed->state->finding);
        if (!ruleIndex.contains(id)) {
            ruleIndex.insert(id, byRule.size());
            byRule.emplace_back();
        }
        byRule[ruleIndex.value(id)].append(placed->state);
        QJsonObject result = resultOf(*placed, review.settings.policy, unit);
        result.insert(u"ruleIndex", ruleIndex.value(id));
        results.append(result);
    }
    QJsonArray rules;
    for (const QList<const FindingState *> &findings : std::as_const(byRule))
        rules.append(ruleOf(findings));

    const QJsonObject driver{{u"name"_s, visibleText(run.tool)},
                             {u"fullName"_s, visibleText(Tr::tr("%1, validated by Gavel").arg(run.tool))},
                             {u"rules"_s, rules}};
    const QString category = u"gavel/%1/"_s.arg(QString::fromLatin1(QUrl::toPercentEncoding(run.tool)));
    return {{u"tool"_s, QJsonObject{{u"driver"_s, driver}}},
            {u"automationDetails"_s, QJsonObject{{u"id"_s, category}}},
            {u"columnKind"_s, unit == ColumnUnit::CodePoint ? u"unicodeCodePoints"_s : u"utf16CodeUnits"_s},
            {u"invocations"_s, QJsonArray{invocationOf(run, review)}},
            {u"results"_s, results},
            {u"properties"_s, QJsonObject{{u"gavel"_s, ownPropertiesOf(run, review)}}}};
}

} // namespace

QByteArray writeSarif(const Review &review, const QList<PlacedFinding> &findings)
{
    QJsonArray runs;
    for (const Run &run : runsOf(review, findings))
        runs.append(written(run, review));
    return printableJson(QJsonDocument(QJsonObject{
        {u"$schema"_s, u"https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"_s},
        {u"version"_s, u"2.1.0"_s},
        {u"runs"_s, runs}}));
}

} // namespace gavel
