// SPDX-License-Identifier: MIT
#include "formats/verifierreplies.h"

#include "formats/claims.h"
#include "formats/json/json.h"

namespace gavel {

QList<Reading> readReadings(const QByteArray &json)
{
    formats::JsonDocument document;
    QList<Reading> readings;
    for (const formats::Json &item : document.parse(json).value_or(formats::Json())["readings"].items()) {
        readings.append({.finding = item["finding"].toInt(),
                         .sighting = fromWireName<Sighting>(item["sighting"].text()).value_or(Sighting::Unsure),
                         .reasoning = item["reasoning"].text().simplified(),
                         .place = formats::makePlace(item["path"].text().trimmed(), item["line"].toInt()),
                         .quote = item["quote"].text()});
    }
    return readings;
}

} // namespace gavel
