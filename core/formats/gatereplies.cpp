// SPDX-License-Identifier: MIT
#include "formats/gatereplies.h"

#include "formats/json/json.h"

namespace gavel {
namespace {

using formats::Json;

QList<CitedPoint> pointsIn(Json list, std::string_view kind, std::string_view text)
{
    QList<CitedPoint> points;
    for (const Json point : list.items())
        points.append(
            {point[kind].text(), point[text].text().simplified(), point["file"].text(), point["quote"].text()});
    return points;
}

} // namespace

GateReply readGateReply(const QByteArray &json)
{
    formats::JsonDocument document;
    const Json reply = document.parse(json).value_or(Json());
    GateReply read{.checkpoint = reply["checkpoint"].text().trimmed(),
                   .attempt = reply["attempt"].toInt(),
                   .artifactHash = reply["artifact_hash"].text().trimmed().toLower(),
                   .changes = pointsIn(reply["required_changes"], "root_cause", "change"),
                   .escalations = pointsIn(reply["escalations"], "kind", "reason"),
                   .rationale = reply["rationale"].text().simplified(),
                   .decision = fromWireName<GateDecision>(reply["decision"].text())};
    for (const QString &doubt : reply["uncertainties"].texts())
        read.uncertainties.append(doubt.simplified());
    read.uncertainties.removeAll(QString());
    return read;
}

NotaryReply readNotaryReply(const QByteArray &json)
{
    formats::JsonDocument document;
    const Json reply = document.parse(json).value_or(Json());
    return {reply["seal"].text().trimmed().toLower(), reply["reasoning"].text().trimmed(),
            fromWireName<GateDecision>(reply["decision"].text())};
}

} // namespace gavel
