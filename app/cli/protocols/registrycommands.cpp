// SPDX-License-Identifier: MIT
#include "../output/console.h"
#include "../output/json.h"
#include "../output/printing.h"
#include "../output/text.h"
#include "gatecommands.h"
#include "model/text.h"
#include "model/tr.h"
#include "workflow/registry/registry.h"
#include "workflow/workspace.h"

#include <QJsonArray>
#include <QJsonObject>

namespace gavel::cli {
namespace {

constexpr std::array textFields{&RegistryEntry::title,     &RegistryEntry::context, &RegistryEntry::decision,
                                &RegistryEntry::rationale, &RegistryEntry::avoid,   &RegistryEntry::source,
                                &RegistryEntry::why};

QJsonObject findingJson(const ReportedFinding &finding)
{
    return {{u"id"_s, finding.id.hex},
            {u"label"_s, finding.label},
            {u"voice"_s, finding.voice},
            {u"title"_s, finding.title},
            {u"place"_s, orNull(finding.place)},
            {u"severity"_s, wireName(finding.severity)},
            {u"status"_s, wireName(finding.status)}};
}

QJsonObject fixJson(const FixEvidence &fix)
{
    const auto trialJson = [](const Trial &trial) {
        return QJsonObject{{u"phase"_s, wireName(trial.phase)}, {u"check"_s, checkJson(trial.result)}};
    };
    return {{u"finding"_s, findingJson(fix.finding)},
            {u"round"_s, fix.proposal.isNull() ? QJsonValue() : fix.round},
            {u"proposal"_s, orNull(fix.proposal.hex)},
            {u"note"_s, orNull(fix.note)},
            {u"hunks"_s, strings(fix.hunks)},
            {u"trials"_s, arrayOf(fix.trials, trialJson)},
            {u"checks"_s, arrayOf(fix.checks, checkJson)},
            {u"accepted_risk"_s, orNull(fix.acceptedRisk)},
            {u"progress"_s, wireName(fix.outcome.progress)},
            {u"evidence"_s, orNull(fix.outcome.evidence)}};
}

QJsonObject reportJson(const FinalReport &report)
{
    const auto stopJson = [](const StopReason &stop) {
        return QJsonObject{
            {u"reason"_s, stop.reason}, {u"evidence"_s, orNull(stop.evidence)}, {u"decision"_s, orNull(stop.decision)}};
    };
    return {{u"confidence"_s, wireName(report.confidence)},
            {u"by_committee"_s, report.byCommittee},
            {u"summary"_s, report.summary},
            {u"top_findings"_s, arrayOf(report.top, findingJson)},
            {u"recommended_action"_s, wireName(report.recommendation)},
            {u"conclusion"_s, wireName(report.conclusion)},
            {u"fixes"_s, arrayOf(report.fixes, fixJson)},
            {u"unresolved"_s, arrayOf(report.unresolved, findingJson)},
            {u"unpassed_checks"_s, arrayOf(report.unpassedChecks, checkJson)},
            {u"stops"_s, arrayOf(report.stops, stopJson)}};
}

QJsonObject entryJson(const RegistryEntry &entry)
{
    return {{u"title"_s, entry.title},         {u"interest"_s, wireName(entry.interest)},
            {u"context"_s, entry.context},     {u"decision"_s, entry.decision},
            {u"rationale"_s, entry.rationale}, {u"avoid"_s, entry.avoid},
            {u"source"_s, entry.source},       {u"why"_s, entry.why}};
}

QStringList offerText(const RegistryOffer &offer)
{
    const QString create = offer.exists ? QString() : u" --create"_s;
    QStringList lines;
    for (qsizetype index = 0; index < offer.suggestions.size(); ++index) {
        const RegistryEntry &entry = offer.suggestions.at(index);
        QList<QStringList> rows{{u"--context"_s, entry.context.simplified()},
                                {u"--decision"_s, entry.decision.simplified()},
                                {u"--rationale"_s, entry.rationale.simplified()},
                                {u"--avoid"_s, entry.avoid.simplified()}};
        rows.removeIf([](const QStringList &row) { return row.last().isEmpty(); });
        lines << u"%1. %2 (%3)"_s.arg(QString::number(index + 1), entry.title, wireName(entry.interest))
              << table(rows, 3) << QString();
    }
    lines << (offer.suggestions.isEmpty()
                  ? Tr::tr("Nothing in this review suggests an entry.")
                  : Tr::tr("To propose one, with any field replaced: gavel record-decision NUMBER%1").arg(create))
          << Tr::tr("To propose your own: gavel record-decision --title TEXT --decision TEXT%1").arg(create);
    return lines;
}

} // namespace

Result<ExitStatus> finalReportCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const Review review, workspace.review());
    GAVEL_TRY(print(call, reportJson(finalReport(review)), splitLines(finalReportText(review))));
    if (const auto offer = offerDecision(workspace); offer && offer->exists && !offer->suggestions.isEmpty())
        printNote(Tr::tr("%n thing(s) here may belong in the decisions registry: gavel record-decision", nullptr,
                         offer->suggestions.size()));
    return ExitStatus::Success;
}

Result<ExitStatus> recordDecisionCommand(Workspace &workspace, const Invocation &call,
                                         const RegistryArguments &arguments)
{
    GAVEL_LET(const RegistryOffer offer, offerDecision(workspace));
    if (!offer.warning.isEmpty())
        printNote(offer.warning);
    const bool hasFields =
        std::ranges::any_of(textFields, [&](auto field) { return !(arguments.entry.*field).isEmpty(); });
    if (arguments.suggestion == 0 && !hasFields)
        return print(call,
                     {{u"registry_exists"_s, offer.exists}, {u"suggestions"_s, arrayOf(offer.suggestions, entryJson)}},
                     offerText(offer));
    if (arguments.suggestion > offer.suggestions.size())
        return fail(Tr::tr("There is no suggestion %1.").arg(arguments.suggestion),
                    Tr::tr("gavel record-decision lists them."));

    RegistryEntry entry = offer.suggestions.value(arguments.suggestion - 1, offer.blank);
    entry.interest = arguments.interest.value_or(entry.interest);
    for (const auto field : textFields) {
        if (!(arguments.entry.*field).isEmpty())
            entry.*field = arguments.entry.*field;
    }
    GAVEL_LET(const ProposedDecision proposed, proposeDecision(workspace, {entry, arguments.create}));
    return print(call, {{u"proposal"_s, toJson(proposed.proposal)}}, proposalText(proposed.proposal, proposed.review));
}

} // namespace gavel::cli
