// SPDX-License-Identifier: MIT
#include "formats/claims.h"
#include "formats/json/jsonreports.h"

namespace gavel::formats {
namespace {

Place issuePlaceOf(Json location)
{
    const auto line = [&](std::string_view end) {
        return location["lines"][end].toInt(location["positions"][end]["line"].toInt());
    };
    return makePlace(location["path"].text(), line("begin"), line("end"));
}

} // namespace

Claim readCodeClimateIssue(Json issue)
{
    Claim claim{.ruleId = issue["check_name"].text()};
    const Json content = issue["content"];
    setMessage(claim,
               issue["description"].text() + u"\n\n"_s + (content.isObject() ? content["body"] : content).text());
    setSeverity(claim, issue["severity"].text());
    addCwes(claim.cwes, claim.title + u' ' + claim.body);
    if (const Place place = issuePlaceOf(issue["location"]); !place.path.isEmpty())
        claim.places.append(place);
    Trail related;
    for (const Json &location : issue["other_locations"].items())
        related.steps.append({issuePlaceOf(location), {}});
    if (!related.steps.isEmpty())
        claim.trails.append(related);
    return claim;
}

} // namespace gavel::formats
