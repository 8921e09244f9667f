// SPDX-License-Identifier: MIT
#include "formats/seatreplies.h"

#include "formats/claims.h"
#include "formats/cvssreader.h"
#include "formats/json/json.h"
#include "model/text.h"

namespace gavel {
namespace {

using formats::Json;

QString bodyOf(Json finding)
{
    const auto headed = [&](const QString &heading, std::string_view key) {
        const QString text = finding[key].text().trimmed();
        return text.isEmpty() ? text : u"**%1** %2"_s.arg(heading, text);
    };
    QStringList paragraphs{finding["evidence"].text().trimmed(), finding["persona_objection"].text().simplified(),
                           headed(Tr::tr("Failure scenario:"), "failure_scenario"),
                           headed(Tr::tr("Suggestion:"), "suggestion"),
                           headed(Tr::tr("Recommended fix:"), "recommended_fix")};
    paragraphs.removeAll(QString());
    return paragraphs.join(u"\n\n"_s);
}

SeatRemarks remarksOf(Json finding)
{
    SeatRemarks remarks{.confidence = finding["confidence"].toInt()};
    for (const QString &tag : finding["tags"].texts()) {
        if (const auto concern = fromWireName<Concern>(tag); concern && !remarks.concerns.contains(*concern))
            remarks.concerns.append(*concern);
    }
    if (const QString structural = finding["structural"].text(); structural == u"yes" || structural == u"no")
        remarks.structural = structural == u"yes";
    return remarks;
}

Claim claimOf(Json finding)
{
    Claim claim{.title = finding["title"].text().simplified(), .body = bodyOf(finding), .seat = remarksOf(finding)};
    formats::setSeverity(claim, finding["severity"].text());
    const QString quote = finding.firstOf({"excerpt", "claim_in_artifact"}).text();
    if (!quote.trimmed().isEmpty())
        claim.quotes.append({quote, QuoteKind::Block});
    const QString path = finding["path"].text().trimmed();
    if (!path.isEmpty() || finding["claim_in_artifact"].exists())
        claim.places.append(formats::makePlace(path, finding["line"].toInt()));
    if (const int cwe = finding["cwe"].toInt(); cwe > 0)
        claim.cwes.append(cwe);
    claim.cvss = formats::readCvss(formats::linesOnCvss(claim.body));
    return claim;
}

} // namespace

SeatReply readSeatReply(const QByteArray &json)
{
    formats::JsonDocument document;
    const Json root = document.parse(json).value_or(Json());
    SeatReply reply{.vote = fromWireName<Vote>(root["vote"].text()), .summary = root["summary"].text().simplified()};
    for (const Json &finding : root["findings"].items())
        reply.claims.append(claimOf(finding));
    for (const Json &cleared : root["cleared"].items())
        reply.clearances.append(
            {formats::makePlace(cleared["path"].text(), cleared["line"].toInt()), cleared["statement"].text()});
    for (const Json &item : root["checklist"].items())
        reply.checklist.append({item["category"].text(), !item["applied"].isFalse(), item["note"].text()});
    for (const Json &condition : root["conditions"].items())
        reply.conditions.append({condition["condition"].text().simplified(), condition["finding"].toInt()});
    for (const QString &note : root["notes"].texts()) {
        if (!note.trimmed().isEmpty())
            reply.notes.append(note.simplified());
    }
    return reply;
}

QList<Judgment> readJudgments(const QByteArray &json)
{
    formats::JsonDocument document;
    QList<Judgment> judgments;
    for (const Json &item : document.parse(json).value_or(Json())["judgments"].items())
        judgments.append({item["finding"].toInt(), item["judgment"].text() == u"refuted", item["reasoning"].text()});
    return judgments;
}

} // namespace gavel
