// SPDX-License-Identifier: MIT
#include "gatecommands.h"

#include "../output/console.h"
#include "../output/gatetext.h"
#include "../output/json.h"
#include "../output/printing.h"
#include "../output/sending.h"
#include "../team/hubcommands.h"
#include "model/labels.h"
#include "model/text.h"
#include "model/tr.h"
#include "workflow/exchange/provenance.h"
#include "workflow/gate/notary.h"
#include "workflow/workspace.h"

#include <QDir>
#include <QJsonArray>

#include <algorithm>

namespace gavel::cli {
namespace {

ExitStatus statusOf(GateDecision decision)
{
    switch (decision) {
    case GateDecision::Proceed: return ExitStatus::Success;
    case GateDecision::Revise: return ExitStatus::RequestChanges;
    case GateDecision::Escalate: break;
    }
    return ExitStatus::NeedsHuman;
}

Result<ExitStatus> printVerdict(Workspace &workspace, const GateVerdict &verdict, const Invocation &call)
{
    GAVEL_LET(const QStringList foreign, foreignPartsOfVerdict(workspace, verdict.entry));
    for (const QString &sentence : foreign)
        printNote(sentence);
    return print(call, gateVerdictJson(verdict), gateVerdictText(verdict));
}

/// The one that is named, or else the only one that waits.
Result<GateVerdict> chosenVerdict(Workspace &workspace, const Invocation &call, bool GateVerdict::*waits)
{
    if (!call.operand.isEmpty())
        return findGateVerdict(workspace, call.operand);
    GAVEL_LET(const GateState gate, gateState(workspace));
    QList<GateVerdict> waiting = gate.verdicts + gate.files;
    waiting.removeIf([&](const GateVerdict &verdict) { return !(verdict.*waits); });
    if (waiting.size() == 1)
        return waiting.first();
    if (waiting.isEmpty())
        return fail(Tr::tr("No verdict of the gate waits for this."), Tr::tr("gavel gate-log lists them all."));
    QStringList names;
    for (const GateVerdict &verdict : std::as_const(waiting))
        names.append(u"%1 (%2)"_s.arg(verdict.entry.brief(), verdict.record.checkpoint));
    return fail(Tr::tr("Several verdicts wait."), Tr::tr("Name one of: %1.").arg(names.join(u", "_s)));
}

QString remarkOn(const GateVerdict &verdict)
{
    if (verdict.waitsForLead)
        return verdict.notary ? Tr::tr("the Notary disagrees; waits for a lead") : Tr::tr("waits for a lead");
    if (verdict.answer)
        return Tr::tr("%1 answered %2").arg(verdict.answer->signature.writer, wireName(verdict.decision));
    if (verdict.notary)
        return Tr::tr("Notary: %1").arg(label(verdict.notary->outcome));
    return verdict.waitsForNotary ? Tr::tr("waits for the Notary") : QString();
}

Result<ExitStatus> printLog(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const GateState gate, gateState(workspace));
    GAVEL_LET(const GateAgreement agreement, gateAgreement(workspace));
    const QList<GateVerdict> verdicts = gate.verdicts + gate.files;
    QList<QStringList> rows;
    for (const GateVerdict &verdict : verdicts)
        rows.append({verdict.entry.brief(), timeText(verdict.signature.when), verdict.record.checkpoint.simplified(),
                     Tr::tr("attempt %1").arg(verdict.record.attempt), label(verdict.record.decision),
                     remarkOn(verdict)});
    QStringList lines = rows.isEmpty() ? QStringList{Tr::tr("The gate has not been asked yet.")} : table(rows, 0);
    if (agreement.percent())
        lines << QString()
              << Tr::tr("In this repository the Notary agreed with %1 of the %n proceed(s) that it judged.", nullptr,
                        agreement.agreed + agreement.disagreed)
                     .arg(agreement.agreed);
    const QJsonObject counts{{u"proceeds"_s, agreement.proceeds},
                             {u"sampled"_s, agreement.sampled},
                             {u"agreed"_s, agreement.agreed},
                             {u"disagreed"_s, agreement.disagreed},
                             {u"void"_s, agreement.voided}};
    return print(call, {{u"verdicts"_s, arrayOf(verdicts, gateVerdictJson)}, {u"agreement"_s, counts}}, lines);
}

Result<ExitStatus> writeFiles(const QList<GateFile> &files, const QString &folder, const QString &next,
                              const Invocation &call)
{
    GAVEL_TRY(writeGateFiles(files, folder));
    QStringList names;
    for (const GateFile &file : files)
        names.append(file.name);
    return print(call, {{u"folder"_s, QDir(folder).absolutePath()}, {u"files"_s, strings(names)}},
                 {(Tr::tr("Wrote %1 to %2.").arg(names.join(u", "_s), folder) + u' ' + next).trimmed()});
}

Result<ExitStatus> showPacket(Workspace &workspace, const GateVerdict &verdict, const QString &folder,
                              const Invocation &call)
{
    GAVEL_LET(const Packet packet, openPacket(workspace, verdict.entry));
    if (!packet.flaw.isEmpty())
        return fail(Tr::tr("The packet is void. %1").arg(packet.flaw), Tr::tr("Verify the ledger."));
    const QString next = Tr::tr("To give an opinion: gavel notary %1 --opinion proceed|revise|escalate --reason TEXT")
                             .arg(verdict.entry.brief());
    if (!folder.isEmpty())
        return writeFiles(packet.files, folder, next + u" --from "_s + commandText({folder}), call);
    QStringList lines;
    QJsonArray files;
    for (const GateFile &file : packet.files) {
        const QString text = decodeText(file.bytes).text;
        lines << u"=== %1 ==="_s.arg(file.name) << indented(text, 2) << QString();
        files.append(QJsonObject{{u"name"_s, file.name}, {u"hash"_s, hashOf(file.bytes).hex}, {u"text"_s, text}});
    }
    return print(call, {{u"id"_s, verdict.entry.hex}, {u"files"_s, files}}, lines << next);
}

} // namespace

Result<ExitStatus> gateCommand(Workspace &workspace, const Invocation &call)
{
    const GateRequest request{call.operand, call.model};
    GAVEL_LET(const Disclosure disclosure, planGate(workspace, request));
    GAVEL_LET(const bool goesOn, agreeToSend(disclosure, call));
    if (!goesOn)
        return ExitStatus::NeedsHuman; // there is no verdict, and a script must not take that for proceed

    GAVEL_LET(const GateOutcome outcome, askGate(workspace, request, call.job));
    if (outcome.repeated)
        printNote(Tr::tr("Nothing has changed since the gate gave this verdict."));
    if (!outcome.notaryProblem.isEmpty())
        printNote(outcome.notaryProblem);
    const QString root = workspace.location().workTree;
    if (outcome.verdict.waitsForLead && call.repository == u"."
        && !(QDir::current().canonicalPath() + u'/').startsWith(root + u'/'))
        printNote(
            Tr::tr("The verdict is kept with the file's folder. To answer it, add --repo %1").arg(commandText({root})));
    GAVEL_TRY(printVerdict(workspace, outcome.verdict, call));
    return statusOf(outcome.verdict.decision);
}

Result<ExitStatus> gateLogCommand(Workspace &workspace, const Invocation &call, const GateArguments &arguments)
{
    if (call.operand.isEmpty())
        return printLog(workspace, call);
    GAVEL_LET(const GateVerdict verdict, findGateVerdict(workspace, call.operand));
    if (arguments.writeTo.isEmpty())
        return printVerdict(workspace, verdict, call);
    GAVEL_LET(const QList<GateFile> files, stagedFiles(workspace, verdict));
    return writeFiles(files, arguments.writeTo, {}, call);
}

Result<ExitStatus> gateAnswerCommand(Workspace &workspace, const Invocation &call, const GateArguments &arguments)
{
    GAVEL_LET(const GateVerdict verdict, chosenVerdict(workspace, call, &GateVerdict::waitsForLead));
    GAVEL_TRY(checkHubAllowsGateAnswer(workspace, call, verdict.entry));
    GAVEL_LET(const GateVerdict answered,
              answerGate(workspace, verdict.entry, arguments.decision.value_or(GateDecision::Escalate), call.reason));
    return printVerdict(workspace, answered, call);
}

Result<ExitStatus> notaryCommand(Workspace &workspace, const Invocation &call, const GateArguments &arguments)
{
    const bool asksModel = arguments.ask || !call.model.provider.isEmpty() || call.dryRun;
    if (asksModel && (arguments.decision || !arguments.writeTo.isEmpty()))
        return fail(Tr::tr("Either a model is the Notary, or you are."), Tr::tr("See gavel notary --help."));
    GAVEL_LET(const GateVerdict verdict, chosenVerdict(workspace, call, &GateVerdict::waitsForNotary));
    if (arguments.decision) {
        GAVEL_LET(const GateVerdict notarised,
                  notarise(workspace, verdict.entry, {*arguments.decision, call.reason, arguments.readFrom}));
        return printVerdict(workspace, notarised, call);
    }
    if (!asksModel)
        return showPacket(workspace, verdict, arguments.writeTo, call);

    GAVEL_LET(const Disclosure disclosure, planNotary(workspace, verdict.entry, call.model));
    GAVEL_LET(const bool goesOn, agreeToSend(disclosure, call));
    if (!goesOn)
        return ExitStatus::Success;
    GAVEL_LET(const GateVerdict notarised, askNotary(workspace, verdict.entry, call.model, call.job));
    return printVerdict(workspace, notarised, call);
}

} // namespace gavel::cli
