// SPDX-License-Identifier: MIT
#include "exchangecommands.h"

#include "../output/console.h"
#include "../output/json.h"
#include "../output/printing.h"
#include "../output/sending.h"
#include "model/tr.h"
#include "workflow/exchange/parcels.h"
#include "workflow/exchange/reviewfiles.h"
#include "workflow/exchange/signedrulings.h"
#include "workflow/intake/intake.h"

#include <QJsonObject>

namespace gavel::cli {

using namespace Qt::StringLiterals;

namespace {

QStringList listed(const QString &heading, const QStringList &paths)
{
    return paths.isEmpty() ? QStringList() : QStringList{heading} + indented(paths.join(u'\n'), 2);
}

QStringList privateFilesText(const PrivateFiles &files)
{
    return listed(Tr::tr("These files are in no commit, and go into the file:"), files.untracked)
           + listed(Tr::tr("The uncommitted edits of these files go into the file:"), files.edited);
}

QJsonObject planJson(const QString &review, const FilePlan &plan)
{
    return {{u"review"_s, review},
            {u"entries"_s, plan.entries},
            {u"reports"_s, plan.reports},
            {u"untracked"_s, strings(plan.files.untracked)},
            {u"edited"_s, strings(plan.files.edited)}};
}

QJsonObject mergedJson(const Merged &merged)
{
    const auto approvalJson = [](const ArrivedApproval &approval) {
        return QJsonObject{
            {u"summary"_s, approval.summary}, {u"by"_s, approval.writer}, {u"voucher"_s, orNull(approval.voucher)}};
    };
    return {{u"review"_s, merged.review},
            {u"arrived"_s, merged.arrived},
            {u"known"_s, merged.known},
            {u"rulings"_s, merged.rulings},
            {u"reports"_s, merged.reports},
            {u"writers"_s, strings(merged.writers)},
            {u"conflicts"_s, arrayOf(merged.conflicts, &FindingId::hex)},
            {u"approvals"_s, arrayOf(merged.approvals, approvalJson)}};
}

Result<std::unique_ptr<Workspace>> workspaceFor(const ReviewFile &file, const QString &directory)
{
    if (!isInRepository(directory))
        GAVEL_TRY(makeHomeFor(file, directory));
    return Workspace::open(directory, currentChannel());
}

} // namespace

Result<ExitStatus> exportFileCommand(Workspace &workspace, const Invocation &call, const ExportArguments &arguments)
{
    GAVEL_LET(const FilePlan plan, planFile(workspace));
    QJsonObject json = planJson(workspace.selectedName(), plan);
    const QStringList privateFiles = privateFilesText(plan.files);
    if (call.dryRun)
        return print(call, json,
                     QStringList{Tr::tr("The file would hold %n entry(s).", nullptr, plan.entries)} + privateFiles);
    if (!privateFiles.isEmpty())
        printNote(privateFiles.join(u'\n'));
    if (!plan.files.untracked.isEmpty() && !isAgreed(call.yes))
        return fail(Tr::tr("Nothing was exported."));

    FileRequest request{.path = call.operand, .key = arguments.key};
    if (arguments.selfContained || arguments.thin)
        request.extent = arguments.thin ? CodeExtent::Thin : CodeExtent::Whole;
    if (arguments.sign && request.key.isEmpty())
        request.key = plan.key;
    if (arguments.sign && request.key.isEmpty())
        return fail(Tr::tr("There is no SSH key to sign with."), Tr::tr("Name yours with --key. It is remembered."));
    GAVEL_LET(const Filed filed, exportFile(workspace, request, call.job));

    json.insert(u"file", filed.path);
    json.insert(u"bytes", filed.bytes);
    json.insert(u"needs", strings(filed.needs));
    json.insert(u"signer", orNull(filed.signer));
    return print(call, json, describeFiled(filed));
}

Result<ExitStatus> importFileCommand(const Invocation &call)
{
    GAVEL_LET(const ReviewFile file, loadReviewFile(call.operand));
    if (!call.review.isEmpty() && call.review != file.review)
        return fail(Tr::tr("The file holds the review %1, and a review keeps its name.").arg(file.review),
                    Tr::tr("Leave out --review."));
    GAVEL_LET(const auto workspace, workspaceFor(file, call.repository));
    for (const QString &notice : workspace->takeNotices())
        printNote(notice);
    GAVEL_LET(const Imported imported, importFile(*workspace, file, call.job));
    GAVEL_LET(const Review review, workspace->review());
    const QStringList done = describeMerge(imported.merged) + imported.notes;
    if (call.format == Format::Text)
        return printOutcome(done, review, call);

    QJsonObject merged = mergedJson(imported.merged);
    merged.insert(u"signer", orNull(imported.signer));
    printReviewJson(review, {{u"done"_s, strings(done)}, {u"imported"_s, merged}});
    return ExitStatus::Success;
}

Result<ExitStatus> sendRulingsCommand(Workspace &workspace, const Invocation &call, const RulingsArguments &arguments)
{
    GAVEL_LET(const Sent sent, sendRulings(workspace, arguments.remote, arguments.key, call.job));
    if (!sent.warning.isEmpty())
        printNote(sent.warning);
    return print(
        call,
        {{u"decisions"_s, sent.decisions},
         {u"branch"_s, rulingsBranch.toString()},
         {u"signer"_s, sent.signer},
         {u"member"_s, orNull(sent.member)}},
        {Tr::tr("Signed and sent %n decision(s) to the branch %1.", nullptr, sent.decisions).arg(rulingsBranch)});
}

Result<ExitStatus> takeRulingsCommand(Workspace &workspace, const Invocation &call, const RulingsArguments &arguments)
{
    TakeRequest request{.authors = arguments.authors, .remote = arguments.remote, .files = arguments.files};
    if (!call.operand.isEmpty())
        request.change = parseRange(call.operand);
    GAVEL_LET(const Taken taken, takeRulings(workspace, request, call.job));
    for (const QString &author : taken.strangers)
        printNote(Tr::tr("Nobody in the target's team is named %1. If the author is a member, give them that name.")
                      .arg(author));
    QJsonObject json = mergedJson(taken.merged);
    json.insert(u"left_out", arrayOf(taken.leftOut, [](const LeftOut &each) {
                    return QJsonObject{{u"who"_s, each.who}, {u"why"_s, each.why}, {u"decisions"_s, each.entries}};
                }));
    return print(call, json, describeMerge(taken.merged) + describeLeftOut(taken.leftOut));
}

} // namespace gavel::cli
