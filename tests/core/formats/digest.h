// SPDX-License-Identifier: MIT
#pragma once

#include "formats/reportreader.h"
#include "model/tr.h"

namespace gavel::test {

/// "major a.py:3 Title", with a dash for what is missing.
inline QString digest(const Claim &claim)
{
    const Place place = claim.places.value(0, {u"-"_s});
    const QString where = place.line > 0 ? u"%1:%2"_s.arg(place.path).arg(place.line) : place.path;
    return u"%1 %2 %3"_s.arg(claim.severity ? wireName(*claim.severity) : u"-"_s, where, claim.title);
}

/// A line for each claim, after a line with the state of any report that is not complete.
inline QString digest(const QByteArray &file)
{
    QStringList lines;
    for (const ParsedReport &report : readReports(file)) {
        if (report.state != ReportState::Complete)
            lines.append(report.problems.isEmpty() ? u"no cause"_s : wireName(report.state));
        for (const Claim &claim : report.claims)
            lines.append(digest(claim));
    }
    return lines.join(u'\n');
}

inline QString blockQuotes(const Claim &claim)
{
    QStringList texts;
    for (const Quote &quote : claim.quotes) {
        if (quote.kind == QuoteKind::Block)
            texts.append(quote.text);
    }
    return texts.join(u'|');
}

inline Claim firstClaim(const QByteArray &file)
{
    return readReports(file).first().claims.value(0);
}

} // namespace gavel::test
