// SPDX-License-Identifier: MIT
#include "formats/json/jsonreports.h"

#include "formats/claims.h"

namespace gavel::formats {

void readCargoRecord(Json record, QList<ParsedReport> &reports)
{
    ParsedReport &report = reportOf(reports, u"cargo"_s);
    report.analyser = true;
    const auto isError = [](const Claim &claim) { return claim.sourceSeverity == u"error"; };
    if (record["success"].isFalse() && std::ranges::none_of(std::as_const(report.claims), isError))
        addProblem(report, Tr::tr("The build failed, and no error in the code says why."));

    const Json diagnostic = record["message"];
    Claim claim{.ruleId = diagnostic["code"]["code"].text()};
    for (const Json &span : diagnostic["spans"].items()) {
        if (!span["is_primary"].isFalse())
            claim.places.append(
                makePlace(span["file_name"].text(), span["line_start"].toInt(), span["line_end"].toInt()));
    }
    if (claim.places.isEmpty()) // an artifact, or a tally such as "2 warnings emitted"
        return;
    QStringList paragraphs{diagnostic["message"].text()};
    for (const Json &note : diagnostic["children"].items())
        paragraphs.append(note["message"].text());
    setMessage(claim, paragraphs.join(u"\n\n"));
    setSeverity(claim, diagnostic["level"].text());
    addResult(report, std::move(claim), report.claims.size() + 1);
}

} // namespace gavel::formats
