// SPDX-License-Identifier: MIT
#include "challengejson.h"
#include "commands.h"
#include "console.h"
#include "json.h"
#include "model/labels.h"
#include "model/tr.h"
#include "text.h"
#include "workflow/checks/trust.h"
#include "workflow/exchange/provenance.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/intake/originals.h"
#include "workflow/localising.h"

namespace gavel::cli {
namespace {

Result<void> mentionUntrusted(Workspace &workspace)
{
    GAVEL_LET(const TrustRequest request, trustRequest(workspace));
    if (request.trusted)
        return {};
    QList<QStringList> rows;
    for (const NamedCommand &named : request.commands) {
        QStringList &row = rows.emplace_back(QStringList{named.name, commandText(named.command.argv)});
        if (!named.command.lend.isEmpty())
            row << Tr::tr("lent: %1").arg(named.command.lend.join(u", "_s));
        if (named.command.network)
            row << Tr::tr("with network access");
    }
    const QString where = request.sandboxed
                              ? Tr::tr("They would run on a scratch copy, in a sandbox.")
                              : Tr::tr("They would run on a scratch copy with your rights: there is no sandbox here.");
    printNote((QStringList{Tr::tr("These commands are not trusted, so they were not run:")}
               << table(rows) << Tr::tr("%1 To allow that, add --trust.").arg(where) << QString())
                  .join(u'\n'));
    return {};
}

} // namespace

Result<ExitStatus> print(const Invocation &call, const QJsonObject &json, const QStringList &text)
{
    if (call.format == Format::Json)
        printJson(json);
    else
        printLines(text);
    return ExitStatus::Success;
}

Result<ExitStatus> printReview(Workspace &workspace, const Review &review, const Invocation &call)
{
    if (review.next.step == Step::RunCommands)
        GAVEL_TRY(mentionUntrusted(workspace));
    if (call.format == Format::Json)
        printReviewJson(review);
    else
        printLines(reviewText(review, call, false));
    return ExitStatus::Success;
}

Result<ExitStatus> showCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const Review stored, workspace.review());
    if (call.operands.isEmpty())
        return call.all && call.format == Format::Text ? print(call, {}, reviewText(stored, call, true))
                                                       : printReview(workspace, stored, call);
    Review review = localised(stored);
    if (call.format != Format::Json) {
        GAVEL_LET(const QList<HistoryItem> items, history(workspace));
        review = withProvenance(std::move(review), items);
    }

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
