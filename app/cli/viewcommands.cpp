// SPDX-License-Identifier: MIT
#include "commands.h"
#include "console.h"
#include "json.h"
#include "model/labels.h"
#include "model/tr.h"
#include "text.h"
#include "workflow/checks/trust.h"
#include "workflow/gatekeeper/delegation.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/history.h"
#include "workflow/intake/originals.h"

namespace gavel::cli {
namespace {

Result<ExitStatus> print(const Invocation &call, const QJsonObject &json, const QStringList &text)
{
    if (call.format == Format::Json)
        printJson(json);
    else
        printLines(text);
    return ExitStatus::Success;
}

QString timeText(const QDateTime &time)
{
    return time.toLocalTime().toString(u"yyyy-MM-dd HH:mm");
}

QStringList findingsText(const QList<FindingId> &findings, const Review &review)
{
    QStringList lines;
    for (const FindingId &id : findings)
        lines << findingText(*review.finding(id), review) << QString();
    return lines;
}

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

Result<ExitStatus> printReview(Workspace &workspace, const Review &review, const Invocation &call)
{
    if (review.next.step == Step::RunCommands)
        GAVEL_TRY(mentionUntrusted(workspace));
    if (call.format == Format::Json)
        printJson(toJson(review));
    else
        printLines(reviewText(review, false));
    return ExitStatus::Success;
}

Result<ExitStatus> showCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const Review review, workspace.review());
    if (call.operands.isEmpty())
        return call.all && call.format == Format::Text ? print(call, {}, reviewText(review, true))
                                                       : printReview(workspace, review, call);

    GAVEL_LET(const QList<FindingId> findings, resolveFindings(review, call.operands));
    const auto inFull = [&](const FindingId &id) {
        const Finding &finding = review.finding(id)->finding;
        QJsonObject object = toJson(*review.finding(id));
        object.insert(u"body", orNull(finding.claim.body));
        object.insert(u"code", orNull(finding.evidence.code));
        return object;
    };
    return print(call, {{u"findings"_s, arrayOf(findings, inFull)}}, findingsText(findings, review));
}

Result<ExitStatus> matrixCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const Review review, workspace.review());
    return print(call, matrixToJson(review), matrixText(review));
}

Result<ExitStatus> challengesCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const Review review, workspace.review());
    const QList<DelegationRequest> requests = openRequests(review, call.all);
    if (const qsizetype lesser = openRequests(review, true).size() - requests.size(); lesser > 0)
        printNote(Tr::tr("%n more on minor or out-of-scope findings: add --all.", nullptr, lesser));
    else if (requests.isEmpty())
        printNote(Tr::tr("No challenge waits for a reviewer."));
    return print(call, {{u"requests"_s, arrayOf(requests)}},
                 requests.isEmpty() ? QStringList() : indented(requestsText(requests), 0));
}

Result<ExitStatus> disputesCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const Review review, workspace.review());
    QList<FindingId> waiting;
    for (const Dispute &dispute : review.disputes)
        waiting.append(dispute.finding);
    QList<ChallengeState> challenges;
    for (const ChallengeState &state : review.challenges) {
        const bool needsPerson =
            state.status == ChallengeStatus::NeedsPerson && review.finding(state.challenge.finding)->inScope;
        if (needsPerson)
            waiting.append(state.challenge.finding);
        if (needsPerson || state.status == ChallengeStatus::Disputed)
            challenges.append(state);
    }
    QStringList lines = findingsText(waiting, review);
    if (waiting.isEmpty())
        lines << Tr::tr("Nothing waits for a ruling.");
    else
        lines << Tr::tr("To rule: gavel rule uphold|dismiss|regrade|defer|accept-risk ID --reason TEXT");
    if (std::ranges::any_of(challenges, canRebut))
        lines << Tr::tr(
            "To accept a defence: gavel waive ID --reason TEXT. To turn it down: gavel rebut ID --reason TEXT");
    return print(call, {{u"disputes"_s, arrayOf(review.disputes)}, {u"challenges"_s, arrayOf(challenges)}}, lines);
}

Result<ExitStatus> listCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const QList<ReviewSummary> reviews, workspace.reviews());
    QJsonArray json;
    QList<QStringList> rows;
    for (const ReviewSummary &review : reviews) {
        json.append(QJsonObject{{u"review"_s, review.name},
                                {u"cycle"_s, review.cycle},
                                {u"readiness"_s, wireName(review.readiness)},
                                {u"verdict"_s, wireName(review.verdict)},
                                {u"closed"_s, review.closed},
                                {u"last_act"_s, review.lastAct.toString(Qt::ISODate)}});
        rows.append({(review.name == workspace.selectedName() ? u"* "_s : u"  "_s) + review.name,
                     Tr::tr("cycle %1").arg(review.cycle), label(review.readiness), label(review.verdict),
                     timeText(review.lastAct), review.closed ? Tr::tr("closed") : QString()});
    }
    return print(call, {{u"reviews"_s, json}},
                 rows.isEmpty() ? QStringList{Tr::tr("No reviews yet. Start one with gavel review.")} : table(rows, 0));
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
    const QJsonObject json{{u"origin"_s, original.origin},
                           {u"text"_s, original.text},
                           {u"line"_s, original.line > 0 ? original.line : QJsonValue()}};
    return print(call, json, indented(original.text, 0).mid(std::max(original.line - 1, 0)));
}

Result<ExitStatus> historyCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const QList<HistoryItem> items, history(workspace));
    QJsonArray json;
    QList<QStringList> rows;
    for (const HistoryItem &item : items) {
        const Signature &signature = item.signature;
        json.append(QJsonObject{{u"id"_s, item.id.hex},
                                {u"cycle"_s, item.cycle},
                                {u"by"_s, signature.writer},
                                {u"at"_s, signature.when.toString(Qt::ISODate)},
                                {u"channel"_s, wireName(signature.channel)},
                                {u"summary"_s, item.summary},
                                {u"detail"_s, orNull(item.detail)},
                                {u"undone"_s, item.undone}});
        const QString words = item.detail.isEmpty() ? item.summary : u"%1 (%2)"_s.arg(item.summary, item.detail);
        rows.append({item.id.brief(), timeText(signature.when), signature.writer, label(signature.channel),
                     item.undone ? Tr::tr("[undone] %1").arg(words) : words});
    }
    return print(call, {{u"entries"_s, json}}, table(rows, 0));
}

Result<ExitStatus> verifyCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const qint64 entries, verifyLedger(workspace));
    return print(call, {{u"valid"_s, true}, {u"entries"_s, entries}},
                 {Tr::tr("The ledger is intact: %n entry(s).", nullptr, entries)});
}

} // namespace gavel::cli
