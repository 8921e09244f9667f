// SPDX-License-Identifier: MIT
#include "formats/sarif/locations.h"

#include "formats/claims.h"

namespace gavel::formats::sarif {
namespace {

ColumnUnit unitOf(Json run)
{
    if (run["columnKind"].exists())
        return run["columnKind"].view() == "unicodeCodePoints" ? ColumnUnit::CodePoint : ColumnUnit::Utf16;
    // Ruff counts code points without saying so.
    return run["tool"]["driver"]["name"].view() == "ruff" ? ColumnUnit::CodePoint : ColumnUnit::Utf16;
}

bool isAbsolute(const QString &uri)
{
    static const auto root = anyCase(uR"(^(?:[/\\]|[a-z][a-z0-9+.-]*:))"_s);
    return uri.contains(root);
}

std::optional<Quote> quoteOf(Json physical)
{
    // Secret scanners mask what they found, and Semgrep withholds its snippets from those not signed in.
    constexpr std::array masks{"****", "REDACTED"};
    Json region = physical["region"];
    if (!region["snippet"].exists() && physical["contextRegion"]["startLine"].toInt(-1) == region["startLine"].toInt())
        region = physical["contextRegion"];
    const Json quoted = region["snippet"]["text"];
    const std::string_view snippet = quoted.view();
    QString text = quoted.text();
    if (QStringView(text).trimmed().isEmpty())
        return std::nullopt;
    const bool isMasked =
        std::ranges::any_of(masks, [&](std::string_view mask) { return snippet.find(mask) != std::string_view::npos; })
        || snippet == "requires login" || snippet == "requires login\n";
    const QuoteKind kind = isMasked ? QuoteKind::Inline : QuoteKind::Block;
    return Quote{std::move(text), kind};
}

std::optional<TextEdit> editOf(Json replacement, const QString &path, ColumnUnit unit)
{
    const Json region = replacement["deletedRegion"];
    const Json inserted = replacement["insertedContent"];
    TextEdit edit{.path = path, .unit = unit, .text = inserted["text"].text()};
    if (path.isEmpty() || (inserted["binary"].exists() && !inserted["text"].exists()))
        return std::nullopt;
    edit.startLine = std::max(region["startLine"].toInt(), 0);
    const bool hasOffset = region["charOffset"].toInt(-1) >= 0;
    if (edit.startLine > 0 && (!hasOffset || region["endColumn"].exists())) {
        edit.startColumn = region["startColumn"].toInt(1);
        edit.endLine = region["endLine"].toInt(edit.startLine);
        edit.endColumn = region["endColumn"].toInt();
        return edit;
    }
    edit.startLine = 0;
    edit.offset = region["charOffset"].toInt();
    edit.length = region["charLength"].toInt();
    return hasOffset ? std::optional(edit) : std::nullopt;
}

} // namespace

Locations::Locations(Json run)
    : m_bases(run["originalUriBaseIds"]), m_artifacts(run["artifacts"].items()),
      m_sharedSteps(run["threadFlowLocations"].items()), m_unit(unitOf(run))
{
}

QString Locations::pathOf(Json artifactLocation)
{
    constexpr int longestChain = 16; // base ids can refer to each other in a circle
    if (!artifactLocation["uri"].exists())
        artifactLocation = m_artifacts.value(artifactLocation["index"].toInt(-1))["location"];
    std::string_view baseId = artifactLocation["uriBaseId"].view();
    const auto [entry, isNew] = m_paths.try_emplace({artifactLocation["uri"].view(), baseId});
    if (!isNew)
        return entry->second;
    QString uri = artifactLocation["uri"].text();
    for (int link = 0; link < longestChain && !baseId.empty() && !uri.isEmpty() && !isAbsolute(uri); ++link) {
        const QString base = m_bases[baseId]["uri"].text();
        if (!base.isEmpty() && base != u"./")
            uri.prepend(base.endsWith(u'/') ? base : base + u'/');
        baseId = m_bases[baseId]["uriBaseId"].view();
    }
    return entry->second = pathOfUri(uri);
}

Place Locations::placeOf(Json location)
{
    const Json physical = location["physicalLocation"];
    const Json region = physical["region"];
    const int line = region["startLine"].toInt();
    const int endLine = region["endLine"].toInt();
    const bool endsBeforeLine = endLine > line && region["endColumn"].toInt() == 1;
    return makePlace(pathOf(physical["artifactLocation"]), line, endsBeforeLine ? endLine - 1 : endLine);
}

void Locations::addTrail(const QList<Json> &locations, bool isFlow, const Rule &rule, Claim &claim)
{
    Trail trail{.isFlow = isFlow};
    for (const Json &location : locations) {
        if (const Place place = placeOf(location); !place.path.isEmpty())
            trail.steps.append({place, messageText(location["message"], rule)});
    }
    if (!trail.steps.isEmpty())
        claim.trails.append(trail);
}

QList<Json> Locations::stepsOf(Json threadFlow) const
{
    QList<Json> locations;
    for (const Json &step : threadFlow["locations"].items())
        locations.append((step["location"].exists() ? step : m_sharedSteps.value(step["index"].toInt(-1)))["location"]);
    return locations;
}

std::optional<Fix> Locations::fixOf(Json fix)
{
    Fix whole{.description = fix["description"]["text"].text()};
    for (const Json &change : fix["artifactChanges"].items()) {
        const QString path = pathOf(change["artifactLocation"]);
        for (const Json &replacement : change["replacements"].items()) {
            const std::optional<TextEdit> edit = editOf(replacement, path, m_unit);
            if (!edit)
                return std::nullopt;
            whole.edits.append(*edit);
        }
    }
    return whole.edits.isEmpty() ? std::nullopt : std::optional(whole);
}

void Locations::read(Json result, const Rule &rule, Claim &claim)
{
    for (const Json &location : result["locations"].items()) {
        Place place = placeOf(location);
        if (place.path.isEmpty())
            continue;
        if (std::optional<Quote> quote = claim.places.isEmpty() ? quoteOf(location["physicalLocation"]) : std::nullopt)
            claim.quotes.append(std::move(*quote));
        claim.places.append(std::move(place));
    }
    if (const Json target = result["analysisTarget"]; claim.places.isEmpty() && target.exists())
        claim.places.append({pathOf(target)});
    addTrail(result["relatedLocations"].items(), false, rule, claim);
    for (const Json &flow : result["codeFlows"].items()) {
        for (const Json &thread : flow["threadFlows"].items())
            addTrail(stepsOf(thread), true, rule, claim);
    }
    for (const Json &stack : result["stacks"].items()) {
        QList<Json> calls;
        for (const Json &frame : stack["frames"].items())
            calls.prepend(frame["location"]); // a stack lists the innermost call first
        addTrail(calls, true, rule, claim);
    }
    for (const Json &alternative : result["fixes"].items()) {
        if (!claim.fix)
            claim.fix = fixOf(alternative);
    }
}

QStringList Locations::analysisTargets()
{
    QStringList paths;
    for (const Json &artifact : std::as_const(m_artifacts)) {
        if (artifact["roles"].texts().contains(u"analysisTarget"))
            paths.append(pathOf(artifact["location"]));
    }
    paths.removeAll(QString());
    return paths;
}

} // namespace gavel::formats::sarif
