// SPDX-License-Identifier: MIT
#include "loopcommands.h"

#include "../output/console.h"
#include "../output/json.h"
#include "../output/paneltext.h"
#include "../output/printing.h"
#include "../output/sending.h"
#include "model/cyclereport.h"
#include "model/labels.h"
#include "model/text.h"
#include "model/tr.h"
#include "panelrun.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/intake/ownreading.h"
#include "workflow/localising.h"
#include "workflow/loop/advance.h"
#include "workflow/loop/freshreview.h"
#include "workflow/loop/handback.h"
#include "workflow/loop/verifier.h"

namespace gavel::cli {
namespace {

void printNotes(const QStringList &notes)
{
    if (!notes.isEmpty())
        printNote(notes.join(u'\n') + u'\n');
}

Result<QList<FindingId>> namedFindings(const Review &review, const Invocation &call)
{
    return call.operands.isEmpty() ? QList<FindingId>() : resolveFindings(review, call.operands);
}

QString movementText(const Advance &advance, const Review &review)
{
    switch (advance.movement) {
    case Movement::Revised:
        return Tr::tr("The code has changed since this cycle: gavel diff shows how, and gavel review opens the next.");
    case Movement::Absorbed:
        return Tr::tr("%1 has absorbed the change, so this review has ended.").arg(review.snapshot.targetName);
    case Movement::None: break;
    }
    return {};
}

Result<ExitStatus> listSuppressions(const Policy &policy, const Invocation &call)
{
    QList<QStringList> rows;
    for (const Suppression &suppression : policy.suppressions) {
        const QString state = std::array{Tr::tr("in force"), Tr::tr("expires soon"), Tr::tr("expired")}.at(
            static_cast<std::size_t>(validityOf(suppression)));
        rows.append({suppression.id, suppression.path.isEmpty() ? Tr::tr("everywhere") : suppression.path,
                     suppression.expires.toString(Qt::ISODate), state, suppression.reason});
    }
    return print(call, {{u"suppressions"_s, arrayOf(policy.suppressions, suppressionJson)}},
                 rows.isEmpty()
                     ? QStringList{Tr::tr("The policy suppresses nothing. Name a finding to draft a suppression.")}
                     : table(rows, 0));
}

} // namespace

Result<Review> reviewAfresh(Workspace &workspace, const Invocation &call)
{
    if (call.panel.skip || call.dryRun)
        return workspace.review();
    PanelRequest options = requestFor({}, call);
    const QString verifier = options.providers.take(wireName(Duty::Verifier));
    const bool isCapped = options.budget.tokens > 0 || options.budget.dollars > 0;
    const FreshReviewRequest request{
        .verifier = {verifier.isEmpty() ? options.providers.value(defaultRole.toString()) : verifier,
                     isCapped ? options.budget : call.model.budget},
        .panelProviders = options.providers};
    GAVEL_LET(const Disclosure disclosure, planFreshReview(workspace, request));
    if (const Result<bool> agreed = agreeToSend(disclosure, call); !agreed) {
        printNotes({agreed.error().text()});
        return workspace.review();
    }
    QSet<QString> ended;
    GAVEL_LET(FreshReview done, runFreshReview(workspace, request, call.job, [&](const SeatProgress &seat) {
                  if (seat.result && !ended.contains(seat.seat)) {
                      ended.insert(seat.seat);
                      printNote(progressText(seat));
                  }
              }));
    QStringList notes = done.outcomes + done.problems;
    if (done.usage.tokens() > 0)
        notes.append(Tr::tr("This run used %1.").arg(label(done.usage)));
    printNotes(notes);
    return std::move(done.review);
}

Result<ExitStatus> cycleCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const Review review, workspace.review());
    GAVEL_LET(const Advance advance, advanceOf(workspace));
    QJsonObject json = loopJson(review);
    json.insert(u"revised", advance.movement == Movement::Revised);
    json.insert(u"absorbed", advance.movement == Movement::Absorbed);
    QStringList notes = cycleNotes(localised(review)) << movementText(advance, review);
    notes.removeAll(QString());
    return print(call, json, cycleReport(review) + (notes.isEmpty() ? notes : QStringList{QString()} + notes));
}

Result<ExitStatus> verifyFindingsCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const Review review, workspace.review());
    VerifyRequest request{.model = call.model};
    GAVEL_LET(request.findings, namedFindings(review, call));
    GAVEL_LET(const Disclosure disclosure, planVerification(workspace, request));
    GAVEL_LET(const bool agreed, agreeToSend(disclosure, call));
    if (!agreed)
        return ExitStatus::Success;
    GAVEL_LET(const Verification done, verifyFindings(workspace, request, call.job));
    if (done.rereadings.isEmpty())
        return fail(Tr::tr("Nothing was verified."), done.problems.join(u' '));

    QList<QStringList> rows;
    for (const Rereading &rereading : done.rereadings)
        rows.append({review.finding(rereading.finding)->label, label(rereading.sighting), rereading.reasoning});
    GAVEL_TRY(printOutcome(table(rows, 0), done.review, call));
    if (!done.problems.isEmpty())
        return fail(Tr::tr("Some findings were not verified."), done.problems.join(u' '));
    return ExitStatus::Success;
}

Result<ExitStatus> diffCommand(Workspace &workspace, const Invocation &call, const LoopArguments &arguments)
{
    GAVEL_LET(const Delta delta, latestDelta(workspace, arguments.since));
    GAVEL_LET(const QByteArray patch, patchOf(workspace, delta));
    if (call.format == Format::Json) {
        printJson({{u"from_cycle"_s, delta.fromCycle},
                   {u"to_cycle"_s, positiveOrNull(delta.toCycle)},
                   {u"commits"_s, strings(delta.commits)},
                   {u"rebased"_s, delta.rebased},
                   {u"files"_s, arrayOf(delta.change.files, &ChangedFile::path)},
                   {u"patch"_s, QString::fromUtf8(patch)}});
        return ExitStatus::Success;
    }
    printNote((summaryOf(delta) + indented(delta.commits.join(u'\n'), 2)).join(u'\n'));
    printVerbatim(patch);
    return ExitStatus::Success;
}

Result<ExitStatus> handBackFindingsCommand(Workspace &workspace, const Invocation &call, const LoopArguments &arguments)
{
    GAVEL_LET(const Review review, workspace.review());
    HandBackRequest request{.route = arguments.run ? Route::Command : Route::Output, .file = arguments.file};
    if (!arguments.file.isEmpty())
        request.route = Route::File;
    GAVEL_LET(request.findings, namedFindings(review, call));
    GAVEL_LET(const HandBack handed,
              call.dryRun ? draftHandBack(workspace, request.findings) : handBack(workspace, request, call.job));

    if (call.format == Format::Json)
        printJson({{u"route"_s, call.dryRun ? QJsonValue() : wireName(request.route)},
                   {u"findings"_s, handed.findingCount},
                   {u"text"_s, handed.text},
                   {u"reply"_s, orNull(handed.reply)}});
    else if (call.dryRun || request.route == Route::Output)
        printVerbatim(handed.text.toUtf8());
    else
        printLines(splitLines(handed.reply)
                   << Tr::tr("Handed back %n finding(s) to %1. Once the code is fixed, run gavel review again.",
                             nullptr, handed.findingCount)
                          .arg(arguments.run ? Tr::tr("your command") : arguments.file));
    return ExitStatus::Success;
}

Result<ExitStatus> handBackSettingCommand(const Invocation &call)
{
    if (call.provider.clear || !call.provider.command.isEmpty())
        GAVEL_TRY(setHandBackCommand(call.provider.command));
    GAVEL_LET(const QStringList argv, handBackCommand());
    return print(call, {{u"command"_s, argv.isEmpty() ? QJsonValue() : strings(argv)}},
                 {argv.isEmpty() ? Tr::tr("No command is set.")
                                 : Tr::tr("gavel hand-back --run runs: %1").arg(commandText(argv))});
}

Result<ExitStatus> suppressCommand(Workspace &workspace, const Invocation &call, const LoopArguments &arguments)
{
    GAVEL_LET(const Review review, workspace.review());
    if (call.operand.isEmpty())
        return listSuppressions(review.settings.policy, call);
    GAVEL_LET(const FindingState *state, resolveFinding(review, call.operand));
    GAVEL_LET(const SuppressionDraft draft, draftSuppression(workspace, {state->finding.id, arguments.reach,
                                                                         arguments.glob, call.reason, call.until}));
    if (call.format == Format::Json) {
        printJson({{u"suppression"_s, suppressionJson(draft.suppression)},
                   {u"entry"_s, draft.entry},
                   {u"policy"_s, decodeText(draft.policy).text},
                   {u"patch"_s, orNull(QString::fromUtf8(draft.patch))}});
        return ExitStatus::Success;
    }
    const bool whole = arguments.whole || draft.patch.isEmpty();
    printVerbatim(whole ? draft.policy : draft.patch);
    printNote(
        draft.advice + u' '
        + (whole ? Tr::tr("This is the whole of %1.").arg(policyFileName) : Tr::tr("git apply takes this patch.")));
    return ExitStatus::Success;
}

Result<ExitStatus> readCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const Review review, recordOwnReading(workspace, call.reason, call.job));
    return printOutcome({Tr::tr("Your reading of %n file(s) counts as a review of this snapshot.", nullptr,
                                review.change.files.size())},
                        review, call);
}

} // namespace gavel::cli
