// SPDX-License-Identifier: MIT
#include "commands.h"
#include "console.h"
#include "json.h"
#include "model/tr.h"
#include "text.h"
#include "workflow/gatekeeper/delegation.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/gatekeeper/waivers.h"
#include "workflow/history.h"
#include "workflow/input.h"

namespace gavel::cli {
namespace {

Result<ExitStatus> announce(Workspace &workspace, const Result<Review> &outcome, const Invocation &call)
{
    GAVEL_TRY(outcome);
    return printLatestAct(workspace, *outcome, call);
}

} // namespace

Result<ExitStatus> printOutcome(const QStringList &done, const Review &review, const Invocation &call)
{
    if (call.format == Format::Json) {
        QJsonObject json = toJson(review);
        json.insert(u"done", QJsonArray::fromStringList(done));
        printJson(json);
    } else {
        printLines(done + QStringList{QString()} + answersText(review));
    }
    return ExitStatus::Success;
}

Result<ExitStatus> printLatestAct(Workspace &workspace, const Review &review, const Invocation &call)
{
    GAVEL_LET(const QList<HistoryItem> items, history(workspace));
    return printOutcome({items.last().summary}, review, call);
}

Result<ExitStatus> respondCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const QByteArray records, readInput(call.operand));
    GAVEL_LET(const ResponsesTaken taken, respond(workspace, records));
    return printOutcome(taken.outcomes, taken.review, call);
}

Result<ExitStatus> rebutCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const Review review, workspace.review());
    GAVEL_LET(const ChallengeId challenge, resolveChallenge(review, call.operand));
    return announce(workspace, rebut(workspace, challenge, call.reason), call);
}

Result<ExitStatus> ruleCommand(Workspace &workspace, const Invocation &call)
{
    const Decision decision{call.ruling, call.reason, call.severity, QDate::fromString(call.until, Qt::ISODate)};
    if (!call.until.isEmpty() && !decision.until.isValid())
        return fail(Tr::tr("\"%1\" is not a date.").arg(call.until), Tr::tr("Write it as YYYY-MM-DD."));
    GAVEL_LET(const Review review, workspace.review());
    GAVEL_LET(const QList<FindingId> findings, resolveFindings(review, call.operands));
    return announce(workspace, rule(workspace, findings, decision), call);
}

Result<ExitStatus> waiveCommand(Workspace &workspace, const Invocation &call)
{
    return announce(workspace, waive(workspace, call.operand, call.reason), call);
}

Result<ExitStatus> signOffCommand(Workspace &workspace, const Invocation &call)
{
    return announce(workspace, signOff(workspace, call.reason), call);
}

Result<ExitStatus> takeOverCommand(Workspace &workspace, const Invocation &call)
{
    return announce(workspace, takeOver(workspace, call.reason), call);
}

Result<ExitStatus> closeCommand(Workspace &workspace, const Invocation &call)
{
    return announce(workspace, closeReview(workspace, call.reason), call);
}

Result<ExitStatus> undoCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_TRY(undo(workspace));
    return announce(workspace, workspace.review(), call);
}

} // namespace gavel::cli
