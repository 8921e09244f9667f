// SPDX-License-Identifier: MIT
#include "../commands.h"
#include "../output/console.h"
#include "../output/printing.h"
#include "../team/hubcommands.h"
#include "model/tr.h"
#include "workflow/gatekeeper/corrections.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/gatekeeper/waivers.h"
#include "workflow/undo.h"

#include <QMap>

namespace gavel::cli {
namespace {

Result<ExitStatus> announce(Workspace &workspace, const Result<Review> &outcome, const Invocation &call)
{
    GAVEL_TRY(outcome);
    return printLatestAct(workspace, *outcome, call);
}

Result<QList<FindingId>> namedFindings(Workspace &workspace, const Invocation &call)
{
    return workspace.review().and_then([&](const Review &review) { return resolveFindings(review, call.operands); });
}

/// The window rules on a whole cluster, so it is easy to expect the same of a finding's id.
void noteUnruledDuplicates(const Review &review, const QList<FindingId> &ruled)
{
    QMap<QString, QStringList> labelsByCluster;
    for (const FindingId &id : standingDuplicatesOf(review, ruled)) {
        if (const FindingState &state = *review.finding(id); state.rulings.isEmpty())
            labelsByCluster[state.cluster.hex].append(state.label);
    }
    for (const auto &[cluster, labels] : labelsByCluster.asKeyValueRange())
        printNote(Tr::tr("Duplicates with no ruling still stand: %1. To rule on the whole cluster, name it: %2.")
                      .arg(labels.join(u", "_s), cluster));
}

} // namespace

Result<ExitStatus> ruleCommand(Workspace &workspace, const Invocation &call)
{
    const Decision decision{call.ruling, call.reason, call.severity, QDate::fromString(call.until, Qt::ISODate)};
    if (!call.until.isEmpty() && !decision.until.isValid())
        return fail(Tr::tr("\"%1\" is not a date.").arg(call.until), Tr::tr("Write it as YYYY-MM-DD."));
    GAVEL_LET(const QList<FindingId> findings, namedFindings(workspace, call));
    GAVEL_TRY(checkHubAllowsRuling(workspace, call, findings, decision.kind));
    GAVEL_LET(const Review review, rule(workspace, findings, decision));
    if (call.format == Format::Text)
        noteUnruledDuplicates(review, findings);
    return printLatestAct(workspace, review, call);
}

Result<ExitStatus> raiseCommand(Workspace &workspace, const Invocation &call)
{
    return announce(workspace,
                    addFinding(workspace, {parseAnchor(call.place), call.title, call.body, call.severity.value()}),
                    call);
}

Result<ExitStatus> placeCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const Review review, workspace.review());
    GAVEL_LET(const FindingState *state, resolveFinding(review, call.operand));
    return announce(workspace, placeFinding(workspace, state->finding.id, parseAnchor(call.place)), call);
}

Result<ExitStatus> splitCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const QList<FindingId> findings, namedFindings(workspace, call));
    return announce(workspace, splitFindings(workspace, findings), call);
}

Result<ExitStatus> joinCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const QList<FindingId> findings, namedFindings(workspace, call));
    return announce(workspace, joinFindings(workspace, findings), call);
}

Result<ExitStatus> waiveCommand(Workspace &workspace, const Invocation &call)
{
    if (call.operands.size() > 1)
        return announce(workspace, explainGaps(workspace, call.operands, call.reason), call);
    const QString subject = call.operands.value(0);
    GAVEL_TRY(checkHubAllowsWaiver(workspace, call, subject));
    return announce(workspace, waive(workspace, subject, call.reason), call);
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

Result<ExitStatus> redoCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_TRY(redo(workspace));
    return announce(workspace, workspace.review(), call);
}

} // namespace gavel::cli
