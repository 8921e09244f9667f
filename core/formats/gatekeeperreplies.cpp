// SPDX-License-Identifier: MIT
#include "formats/gatekeeperreplies.h"

#include "formats/claims.h"
#include "formats/json/json.h"
#include "formats/markdown/fences.h"
#include "formats/markdown/markdownreport.h"
#include "model/labels.h"

namespace gavel {
namespace {

using formats::Json;

template <class Read>
auto readList(const QByteArray &json, std::string_view key, Read read)
{
    formats::JsonDocument document;
    QList<decltype(read(Json()))> items;
    for (const Json &item : document.parse(json).value_or(Json())[key].items())
        items.append(read(item));
    return items;
}

Excerpt excerptOf(Json item)
{
    return {formats::makePlace(item["path"].text().trimmed(), item["line"].toInt()), item["excerpt"].text()};
}

Objection objectionOf(Json item)
{
    return {.type = fromWireName<ChallengeType>(item["type"].text()).value_or(ChallengeType::Completeness),
            .excerpt = excerptOf(item),
            .position = item["position"].text().simplified(),
            .question = item["question"].text().simplified(),
            .severity = fromWireName<Severity>(item.firstOf({"severity", "stakes"}).text()),
            .title = item["title"].text().simplified()};
}

Claim findingOf(Json item)
{
    Claim claim = excerptOf(item).asClaim();
    claim.title = item["title"].text().simplified();
    claim.body = item["evidence"].text().trimmed();
    formats::setSeverity(claim, item["severity"].text());
    if (const int cwe = item["cwe"].toInt(); cwe > 0)
        claim.cwes.append(cwe);
    if (const QString cvss = item["cvss"].text().simplified(); !cvss.isEmpty()) {
        claim.body += u"\n\nCVSS: "_s + cvss;
        claim.cvss = formats::readCitation(u"CVSS: "_s + cvss).cvss;
    }
    return claim;
}

/// The text, and after it the excerpt with its place, as Markdown.
QString withExcerpt(const QString &text, const Excerpt &excerpt)
{
    if (excerpt.isEmpty())
        return text;
    const QString fence = formats::fenceFor(excerpt.code);
    return u"%1\n\n%2\n%3\n%4\n%3"_s.arg(text, placeText(excerpt.place.path, excerpt.place.line), fence, excerpt.code);
}

QString findingText(const Claim &claim)
{
    const QString cwe = claim.cwes.isEmpty() ? QString() : u", CWE-%1"_s.arg(claim.cwes.first());
    return withExcerpt(u"%1 (%2%3)\n\n%4"_s.arg(claim.title, claim.sourceSeverity, cwe, claim.body),
                       {claim.places.value(0), claim.quotes.value(0).text});
}

ModelResponse modelResponseOf(Json item)
{
    const Excerpt excerpt = excerptOf(item);
    ModelResponse answer{
        .number = item["item"].toInt(),
        .response = {.resolution = fromWireName<Resolution>(item["resolution"].text()).value_or(Resolution::Defended),
                     .evidence = withExcerpt(item["evidence"].text().trimmed(), excerpt),
                     .cited = excerpt.asClaim()}};
    if (answer.response.resolution != Resolution::Corrected)
        return answer;
    QStringList amended;
    for (const Json &finding : item["findings"].items())
        amended.append(findingText(answer.findings.emplace_back(findingOf(finding))));
    answer.response.amended = amended.join(u"\n\n"_s);
    answer.response.cited = answer.findings.value(0, answer.response.cited);
    return answer;
}

} // namespace

QList<Scrutiny> readScrutinies(const QByteArray &json)
{
    return readList(json, "findings", [](Json item) {
        Scrutiny scrutiny{.number = item["finding"].toInt()};
        for (const Json &challenge : item["challenges"].items())
            scrutiny.objections.append(objectionOf(challenge));
        return scrutiny;
    });
}

QList<Objection> readOmissions(const QByteArray &json)
{
    return readList(json, "omissions", objectionOf);
}

QList<Opposition> readOppositions(const QByteArray &json)
{
    return readList(json, "opposed", [](Json item) {
        return Opposition{item["first"].toInt(), item["second"].toInt(), item["point"].text().simplified()};
    });
}

QList<Weighing> readWeighings(const QByteArray &json)
{
    return readList(json, "judgments", [](Json item) {
        return Weighing{item["challenge"].toInt(), item["judgment"].text() == u"accepted",
                        item["reasoning"].text().trimmed(), excerptOf(item)};
    });
}

QList<ModelResponse> readModelResponses(const QByteArray &json)
{
    return readList(json, "responses", modelResponseOf);
}

} // namespace gavel
