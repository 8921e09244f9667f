// SPDX-License-Identifier: MIT
#include "../commands.h"
#include "../output/console.h"
#include "../output/json.h"
#include "../output/printing.h"
#include "../output/text.h"
#include "model/labels.h"
#include "model/tr.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/intake/originals.h"

namespace gavel::cli {

Result<ExitStatus> showCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const Review stored, workspace.review());
    if (call.operands.isEmpty())
        return call.all && call.format == Format::Text ? print(call, {}, reviewText(stored, call, true))
                                                       : printReview(workspace, stored, call);
    GAVEL_LET(const Review review, reviewToShow(workspace, stored, call));

    QStringList names;
    QJsonArray omissions;
    QStringList omissionLines;
    for (const QString &name : call.operands) {
        const auto omission = std::ranges::find_if(review.challenges, [&](const ChallengeState &state) {
            return !state.challenge.isOnOwnFinding() && state.label.compare(name, Qt::CaseInsensitive) == 0;
        });
        if (omission == review.challenges.end()) {
            names.append(name);
        } else {
            omissions.append(toJson(*omission));
            omissionLines << QString() << omissionText(*omission, review);
        }
    }
    GAVEL_LET(const QList<FindingId> findings, names.isEmpty() ? QList<FindingId>() : resolveFindings(review, names));
    const auto inFull = [&](const FindingId &id) { return inFullJson(*review.finding(id), review); };
    return print(call, {{u"findings"_s, arrayOf(findings, inFull)}, {u"challenges"_s, omissions}},
                 findings.isEmpty() ? omissionLines.mid(1) : findingsText(findings, review) + omissionLines);
}

Result<ExitStatus> originalCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const Review review, workspace.review());
    const auto ofFinding = [&](const FindingState *state) { return originalOfFinding(workspace, state->finding.id); };
    GAVEL_LET(const OriginalReport original, review.reviewer(call.operand)
                                                 ? originalOfReviewer(workspace, call.operand)
                                                 : resolveFinding(review, call.operand).and_then(ofFinding));
    if (original.line > 0 && call.format == Format::Text)
        printNote(Tr::tr("From %1 on:").arg(placeText(original.origin, original.line)));
    const QJsonObject json{
        {u"origin"_s, original.origin}, {u"text"_s, original.text}, {u"line"_s, positiveOrNull(original.line)}};
    return print(call, json, indented(original.text, 0).mid(std::max(original.line - 1, 0)));
}

} // namespace gavel::cli
