// SPDX-License-Identifier: MIT
#include "formats/claims.h"
#include "formats/json/jsonreports.h"
#include "formats/markdown/places.h"
#include "model/text.h"

namespace gavel::formats {
namespace {

/// The schema's own keys come first. The others are what models and scripts write when given no schema.
std::optional<Place> entryPlaceOf(Json entry)
{
    const Json location = entry["location"];
    const QString path = entry.firstOf({"path", "file", "file_path", "filename"}).text();
    const int line = entry.firstOf({"line", "start_line", "line_start", "line_number"}).toInt(location["row"].toInt());
    if (!path.isEmpty() && line > 0)
        return makePlace(path, line, entry.firstOf({"end_line", "line_end"}).toInt());
    if (location.isObject() && path.isEmpty())
        return entryPlaceOf(location);
    const QString lines = entry.firstOf({"line", "lines"}).texts().join(u'-');
    const QString written = path.isEmpty() ? location.text() : path + u':' + lines;
    if (const QList<Place> places = placesIn(written, Reading::Location); !places.isEmpty() && places.first().line > 0)
        return places.first();
    if (written.isEmpty())
        return std::nullopt;
    return Place{path.isEmpty() ? written : path};
}

QString messageOf(Json finding)
{
    QStringList parts;
    for (const char *key : {"title", "issue", "message", "persona_objection", "body", "description", "comment",
                            "claim_in_artifact", "suggestion", "recommendation", "recommended_fix"})
        parts += finding[key].texts();
    return parts.join(u"\n\n");
}

} // namespace

Claim readGavelFinding(Json finding)
{
    Claim claim{.sourceId = finding["id"].text(), .ruleId = finding.firstOf({"rule", "rule_id"}).text()};
    setMessage(claim, messageOf(finding));
    setSeverity(claim, finding.firstOf({"severity", "priority", "level"}).text());
    if (const std::optional<Place> place = entryPlaceOf(finding))
        claim.places.append(*place);
    if (const QString quote = finding.firstOf({"quote", "claim_in_artifact"}).text(); !quote.trimmed().isEmpty())
        claim.quotes.append({quote, QuoteKind::Block});
    for (const QString &text : finding.firstOf({"excerpt", "snippet"}).texts())
        claim.quotes.append({text, QuoteKind::Inline});
    if (finding["replacement"].exists() && claim.places.value(0).line > 0)
        claim.fix = Fix{.edits = {replaceLines(claim.places.first(), splitLines(finding["replacement"].text()))}};
    for (const QString &cwe : finding["cwe"].texts())
        addCwes(claim.cwes, u"CWE-"_s + cwe);
    return claim;
}

void readGavelReport(Json document, QList<ParsedReport> &reports)
{
    ParsedReport &report = reportOf(reports, document["reviewer"].text());
    if (const QString schema = document["schema"].text(); schema.startsWith(u"gavel.") && schema != u"gavel.report/1") {
        report.state = ReportState::Failed;
        addProblem(report, Tr::tr("The file's schema is “%1”, but a report's is “gavel.report/1”.").arg(schema));
        return;
    }
    qsizetype number = 0;
    for (const Json &finding : document["findings"].items())
        addResult(report, readGavelFinding(finding), ++number);
    for (const Json &cleared : document["cleared"].items()) {
        if (const std::optional<Place> place = entryPlaceOf(cleared))
            report.clearances.append({*place, cleared["statement"].text()});
    }
    report.listedPaths += document["files"].texts();
    report.revisions += document["revision"].texts();
    for (const QString &problem : document.firstOf({"problems", "error", "errors"}).texts())
        addProblem(report, Tr::tr("The reviewer reported a problem: %1").arg(problem));
    if (!report.claims.isEmpty())
        markIfAnalyser(report);
}

} // namespace gavel::formats
