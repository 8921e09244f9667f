// SPDX-License-Identifier: MIT
#include "formats/claims.h"
#include "formats/json/jsonreports.h"

namespace gavel::formats {
namespace {

Claim claimOf(Json message, const QString &path)
{
    Claim claim{.ruleId = message["ruleId"].text(),
                .places = {makePlace(path, message["line"].toInt(), message["endLine"].toInt())}};
    setMessage(claim, message["message"].text());
    setSeverity(claim, message["severity"].toInt() == 1 ? u"warning"_s : u"error"_s);
    // ESLint's offsets are those of a JavaScript string without the byte order mark.
    if (const QList<Json> range = message["fix"]["range"].items(); range.size() == 2) {
        const int start = range[0].toInt(-1);
        const int end = range[1].toInt(-1);
        if (start >= 0 && end >= start)
            claim.fix =
                Fix{.edits = {
                        {.path = path, .offset = start, .length = end - start, .text = message["fix"]["text"].text()}}};
    }
    return claim;
}

} // namespace

void readEslintFile(Json file, QList<ParsedReport> &reports)
{
    ParsedReport &report = reportOf(reports, u"eslint"_s);
    report.analyser = true;
    const QString path = file["filePath"].text();
    report.listedPaths.append(path);
    for (const Json &message : file["messages"].items())
        addResult(report, claimOf(message, path), report.claims.size() + 1);
}

} // namespace gavel::formats
