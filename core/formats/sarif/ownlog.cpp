// SPDX-License-Identifier: MIT
#include "formats/sarif/ownlog.h"

#include "formats/claims.h"

namespace gavel::formats::sarif {
namespace {

Place placeOf(Json place)
{
    return makePlace(place["path"].text(), place["line"].toInt(), place["endLine"].toInt());
}

void restore(ParsedReport &report, Json own)
{
    report.analyser = !own["analyser"].isFalse();
    report.listedPaths += own["examined"].texts();
    report.sections += own["sections"].texts();
    for (const Json &item : own["checklist"].items())
        report.checklist.append({item["category"].text(), !item["applied"].isFalse(), item["note"].text()});
    for (const Json &clearance : own["clearances"].items())
        report.clearances.append({placeOf(clearance), clearance["statement"].text()});
    for (const QString &problem : own["problems"].texts())
        addProblem(report, problem);
}

void restore(Claim &claim, Json own)
{
    claim.sourceId = own["sourceId"].text();
    claim.ruleId = own["rule"].text();
    claim.category = own["category"].text();
    claim.title = own["title"].text();
    claim.body = own["body"].text();
    if (const QString amendment = own["amendment"].text(); !amendment.isEmpty())
        claim.body = (claim.body + u"\n\n"_s + amendment).trimmed();
    claim.sourceSeverity = own["sourceSeverity"].text();
    claim.severity = fromWireName<Severity>(own["severity"].text());
    claim.places.clear();
    for (const Json &place : own["places"].items())
        claim.places.append(placeOf(place));
    claim.quotes.clear();
    for (const Json &quote : own["quotes"].items())
        claim.quotes.append(
            {quote["text"].text(), fromWireName<QuoteKind>(quote["kind"].text()).value_or(QuoteKind::Inline)});
}

} // namespace

bool isOwnRun(Json run)
{
    return run["results"].isArray() && run["properties"]["gavel"]["reviewers"].firstItem()["name"].exists();
}

void readOwnRun(Json run, const QList<Json> &results, const std::function<Claim(Json)> &claimOf,
                QList<ParsedReport> &reports)
{
    const Json facts = run["properties"]["gavel"];
    for (const Json &reviewer : facts["reviewers"].items()) {
        ParsedReport &report = reportOf(reports, reviewer["name"].text());
        restore(report, reviewer);
        report.revisions += facts["revision"].texts();
    }
    qsizetype number = 0;
    for (const Json &result : results) {
        Claim claim = claimOf(result);
        const Json own = result["properties"]["gavel"];
        if (own["title"].exists())
            restore(claim, own);
        const Json name = own["reviewer"].exists() ? own["reviewer"] : facts["reviewers"].firstItem()["name"];
        addResult(reportOf(reports, name.text()), std::move(claim), ++number);
    }
}

} // namespace gavel::formats::sarif
