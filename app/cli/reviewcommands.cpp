// SPDX-License-Identifier: MIT
#include "commands.h"
#include "console.h"
#include "json.h"
#include "model/tr.h"
#include "workflow/intake/choices.h"
#include "workflow/intake/intake.h"
#include "workflow/intake/starterpolicy.h"

#include <QFileInfo>

namespace gavel::cli {
namespace {

/// "NAME=FILE", unless a file is called just that.
QList<ReportFile> reportFiles(const QStringList &arguments)
{
    QList<ReportFile> files;
    for (const QString &argument : arguments) {
        const qsizetype equals = argument.indexOf(u'=');
        if (equals > 0 && !QFileInfo::exists(argument))
            files.append({.path = argument.mid(equals + 1), .reviewer = argument.left(equals)});
        else
            files.append({.path = argument});
    }
    return files;
}

Result<QList<Coverage>> coverages(const QStringList &arguments)
{
    QList<Coverage> covers;
    for (const QString &argument : arguments) {
        const qsizetype equals = argument.indexOf(u'=');
        if (equals <= 0 || equals + 1 == argument.size())
            return fail(Tr::tr("--covers takes NAME=GLOB, and got \"%1\".").arg(argument),
                        Tr::tr("For example: --covers 'lint=**/*.py'"));
        covers.append({argument.left(equals), {argument.mid(equals + 1)}});
    }
    return covers;
}

ChangeSpec changeOf(const Invocation &call)
{
    if (!call.operand.isEmpty())
        return parseRange(call.operand);
    if (call.staged)
        return {.kind = ChangeKind::Staged};
    return {.kind = call.all ? ChangeKind::Codebase : ChangeKind::WorkTree};
}

ExitStatus statusOf(const Review &review)
{
    if (review.settings.shadow || review.verdict.state == VerdictState::Approve)
        return ExitStatus::Success;
    return review.verdict.state == VerdictState::RequestChanges ? ExitStatus::RequestChanges : ExitStatus::NeedsHuman;
}

void mentionUnusedPolicy(const Workspace &workspace, const Review &review)
{
    const QString path = workspace.location().workTree + u'/' + policyFileName.toString();
    if (review.settings.policySource == PolicySource::None && QFileInfo::exists(path))
        printNote(Tr::tr("The policy is read from the target of the change, which has none. To use the work tree's, "
                         "add --policy %1")
                      .arg(path));
}

} // namespace

Result<ExitStatus> reviewCommand(Workspace &workspace, const Invocation &call)
{
    ReviewRequest request{.change = changeOf(call),
                          .reports = reportFiles(call.reports),
                          .scope = call.scope,
                          .modes = call.modes,
                          .policyFile = call.policyFile,
                          .trust = call.trust};
    GAVEL_LET(request.covers, coverages(call.covers));
    GAVEL_LET(const Review review, runReview(workspace, request, call.job));
    mentionUnusedPolicy(workspace, review);
    GAVEL_TRY(printReview(workspace, review, call));
    return statusOf(review);
}

Result<ExitStatus> addCommand(Workspace &workspace, const Invocation &call)
{
    if (call.reports.isEmpty() && call.covers.isEmpty())
        return fail(Tr::tr("There is nothing to add."), Tr::tr("Name a report, or give --covers."));
    GAVEL_LET(const QList<Coverage> covers, coverages(call.covers));
    GAVEL_LET(const Review review, addReports(workspace, reportFiles(call.reports), covers, call.job));
    return printReview(workspace, review, call);
}

Result<ExitStatus> runCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const Review review, runCommands(workspace, call.trust, call.job));
    return printReview(workspace, review, call);
}

Result<ExitStatus> initCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const StarterPolicy policy, writeStarterPolicy(workspace));
    if (call.format == Format::Json) {
        printJson({{u"path"_s, policy.path}, {u"policy"_s, policy.text}});
    } else {
        printLines(QStringList{Tr::tr("Wrote %1:").arg(policy.path), {}}
                   << indented(policy.text, 2) << QString()
                   << Tr::tr("It takes effect once committed to the branch that changes go into. Until then, pass it "
                             "with --policy."));
    }
    return ExitStatus::Success;
}

} // namespace gavel::cli
