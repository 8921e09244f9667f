// SPDX-License-Identifier: MIT
#include "formats/finalreporttext.h"

#include "model/labels.h"
#include "model/midsentence.h"
#include "model/text.h"
#include "model/tr.h"

namespace gavel {
namespace {

QString oneLine(const QString &text)
{
    return visibleText(text.simplified());
}

QString severityWord(Severity severity)
{
    if (severity >= Severity::Major)
        return u"Blocker"_s;
    return severity == Severity::Minor ? u"Warning"_s : u"Info"_s;
}

QString actionText(Recommendation recommendation)
{
    switch (recommendation) {
    case Recommendation::Approve: return u"Approve"_s;
    case Recommendation::ApproveWithCaveats: return u"Approve with caveats"_s;
    case Recommendation::HardBlock: return u"Hard block"_s;
    case Recommendation::Block: break;
    }
    return u"Block — remediate before resubmit"_s;
}

QString named(const ReportedFinding &finding)
{
    const QString place = finding.place.isEmpty() ? QString() : u" (%1)"_s.arg(finding.place);
    return oneLine(u"%1 %2"_s.arg(finding.label, finding.title) + place);
}

QString checkText(const CheckResult &check)
{
    return oneLine(u"%1 `%2` %3"_s.arg(upperWireName(check.outcome), commandText(check.argv),
                                       check.outcome == CheckOutcome::NotRun ? check.note : QString()));
}

QStringList evidenceLines(const FixEvidence &fix)
{
    QStringList details;
    if (!fix.proposal.isNull()) {
        details << Tr::tr("Round %1, proposal %2: %3")
                       .arg(QString::number(fix.round), fix.proposal.brief(), fix.hunks.join(u", "_s));
        if (!fix.note.isEmpty())
            details << Tr::tr("Fix: %1").arg(fix.note);
        for (const Trial &trial : fix.trials)
            details << u"%1: %2"_s.arg(wireName(trial.phase).toUpper(), checkText(trial.result));
        for (const CheckResult &check : fix.checks)
            details << Tr::tr("Check %1: %2").arg(check.id, checkText(check));
        if (fix.checks.isEmpty())
            details << Tr::tr("No check was run.");
        if (!fix.acceptedRisk.isEmpty())
            details << Tr::tr("Accepted risk: %1").arg(fix.acceptedRisk);
    }
    details << Tr::tr("Outcome: %1. %2").arg(label(fix.outcome.progress), fix.outcome.evidence);
    QStringList lines{u"- "_s + named(fix.finding)};
    for (const QString &detail : std::as_const(details))
        lines << u"  - "_s + oneLine(detail);
    return lines;
}

QStringList stopLines(const FinalReport &report)
{
    QStringList lines;
    for (const StopReason &stop : report.stops) {
        lines << u"- "_s + oneLine(stop.reason);
        if (!stop.evidence.isEmpty())
            lines << u"  - "_s + Tr::tr("Evidence: %1").arg(oneLine(splitLines(stop.evidence).join(u" | "_s)));
        if (!stop.decision.isEmpty())
            lines << u"  - "_s + Tr::tr("Decision needed: %1").arg(oneLine(stop.decision));
    }
    if (report.conclusion == Conclusion::Open)
        lines.prepend(Tr::tr("The loop has not ended, so this report is not final."));
    else if (lines.isEmpty() && report.conclusion == Conclusion::Passed)
        lines << Tr::tr("None: the review passed.");
    return lines;
}

} // namespace

QString writeFinalReport(const FinalReport &report)
{
    QStringList top;
    for (const ReportedFinding &finding : report.top)
        top << u"%1. [%2] %3 — %4"_s.arg(QString::number(top.size() + 1), oneLine(finding.voice),
                                         oneLine(finding.title), severityWord(finding.severity));
    QStringList evidence;
    for (const FixEvidence &fix : report.fixes)
        evidence << evidenceLines(fix);
    QStringList unresolved;
    for (const ReportedFinding &finding : report.unresolved)
        unresolved << u"- %1 — %2, %3"_s.arg(named(finding), severityWord(finding.severity),
                                             midSentence(finding.status));
    for (const CheckResult &check : report.unpassedChecks)
        unresolved << u"- "_s + Tr::tr("Check %1: %2").arg(oneLine(check.id), checkText(check));

    const auto part = [](const QString &heading, const QStringList &lines) {
        return u"\n%1:\n%2\n"_s.arg(heading, lines.isEmpty() ? Tr::tr("None.") : lines.join(u'\n'));
    };
    return u"CONFIDENCE: %1\n"_s.arg(label(report.confidence)) + part(u"SUMMARY"_s, {oneLine(report.summary)})
           + part(u"TOP FINDINGS"_s, top) + part(u"RECOMMENDED ACTION"_s, {actionText(report.recommendation)})
           + part(u"FINDING-TO-FIX EVIDENCE"_s, evidence) + part(u"UNRESOLVED ITEMS"_s, unresolved)
           + part(u"STOP REASON"_s, stopLines(report));
}

} // namespace gavel
