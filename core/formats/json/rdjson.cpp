// SPDX-License-Identifier: MIT
#include "formats/claims.h"
#include "formats/json/jsonreports.h"
#include "model/text.h"

namespace gavel::formats {
namespace {

Place placeOf(const QString &path, Json range)
{
    return makePlace(path, range["start"]["line"].toInt(), range["end"]["line"].toInt());
}

Place placeOf(Json location)
{
    return placeOf(location["path"].text(), location["range"]);
}

/// A range without columns means whole lines. One with a start alone is an insertion.
std::optional<TextEdit> editOf(const QString &path, Json suggestion)
{
    const Json range = suggestion["range"];
    const Place lines = placeOf(path, range);
    const int startColumn = range["start"]["column"].toInt();
    const int endColumn = range["end"]["column"].toInt();
    if (lines.line == 0)
        return std::nullopt;
    if (startColumn <= 0 && endColumn <= 0)
        return replaceLines(lines, splitLines(suggestion["text"].text()));
    return TextEdit{.path = path,
                    .startLine = lines.line,
                    .startColumn = std::max(startColumn, 1),
                    .endLine = lines.endLine,
                    .endColumn = range["end"].exists() ? std::max(endColumn, 0) : startColumn,
                    .unit = ColumnUnit::Unknown,
                    .text = suggestion["text"].text()};
}

bool overlap(const TextEdit &one, const TextEdit &other)
{
    const auto start = [](const TextEdit &edit) { return std::pair(edit.startLine, edit.startColumn); };
    const auto end = [](const TextEdit &edit) {
        return std::pair(edit.endLine, edit.endColumn == 0 ? std::numeric_limits<int>::max() : edit.endColumn);
    };
    return start(one) == start(other) || (start(one) < end(other) && start(other) < end(one));
}

/// Suggestions for separate places are parts of one fix. Those for the same place are alternatives, and the first wins.
std::optional<Fix> fixOf(Json diagnostic)
{
    Fix fix;
    for (const Json &suggestion : diagnostic["suggestions"].items()) {
        const std::optional<TextEdit> edit = editOf(diagnostic["location"]["path"].text(), suggestion);
        if (!edit)
            return std::nullopt;
        if (std::ranges::none_of(fix.edits, [&](const TextEdit &earlier) { return overlap(earlier, *edit); }))
            fix.edits.append(*edit);
    }
    return fix.edits.isEmpty() ? std::nullopt : std::optional(fix);
}

/// Protocol buffers may write the level as its number.
QString labelOf(Json severity)
{
    static const QStringList levels{QString(), u"ERROR"_s, u"WARNING"_s, u"INFO"_s};
    return severity.view() == "UNKNOWN_SEVERITY" ? QString() : levels.value(severity.toInt(-1), severity.text());
}

} // namespace

Claim readRdjsonDiagnostic(Json diagnostic)
{
    Claim claim{.ruleId = diagnostic["code"]["value"].text(), .fix = fixOf(diagnostic)};
    setMessage(claim, diagnostic["message"].text());
    setSeverity(claim, labelOf(diagnostic["severity"]));
    if (const Place place = placeOf(diagnostic["location"]); !place.path.isEmpty())
        claim.places.append(place);
    Trail related;
    for (const Json &step : diagnostic.firstOf({"related_locations", "relatedLocations"}).items())
        related.steps.append({placeOf(step["location"]), step["message"].text()});
    if (!related.steps.isEmpty())
        claim.trails.append(related);
    return claim;
}

void readRdjson(Json result, QList<ParsedReport> &reports)
{
    ParsedReport &report = reportOf(reports, result["source"]["name"].text());
    qsizetype number = 0;
    for (const Json &diagnostic : result["diagnostics"].items()) {
        Claim claim = readRdjsonDiagnostic(diagnostic);
        if (claim.sourceSeverity.isEmpty())
            setSeverity(claim, labelOf(result["severity"]));
        addResult(report, std::move(claim), ++number);
    }
    markIfAnalyser(report);
}

} // namespace gavel::formats
