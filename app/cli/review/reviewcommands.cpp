// SPDX-License-Identifier: MIT
#include "../commands.h"
#include "../output/console.h"
#include "../output/json.h"
#include "../output/printing.h"
#include "../protocols/loopcommands.h"
#include "../team/forgecommands.h"
#include "model/tr.h"
#include "workflow/intake/choices.h"
#include "workflow/intake/notices.h"
#include "workflow/intake/reportfolders.h"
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

QStringList surveyText(const QList<SurveyedFile> &files)
{
    QList<QStringList> rows;
    for (const SurveyedFile &file : files)
        rows.append({file.taken ? Tr::tr("take") : Tr::tr("skip"), file.file.path, file.summary});
    return table(rows);
}

/// The reports that the arguments name, with what is taken from a folder listed on standard error.
Result<QList<ReportFile>> reportsToTake(const Invocation &call)
{
    QList<ReportFile> files;
    for (const ReportFile &given : reportFiles(call.reports)) {
        if (!QFileInfo(given.path).isDir()) {
            files.append(given);
            continue;
        }
        GAVEL_LET(const QList<SurveyedFile> surveyed, surveyReports({given}, call.job));
        printNote(surveyText(surveyed).join(u'\n'));
        for (const SurveyedFile &file : surveyed) {
            if (file.taken)
                files.append(file.file);
        }
    }
    return files;
}

Result<std::pair<QString, QString>> namedValue(const QString &argument, const QString &example)
{
    const qsizetype equals = argument.indexOf(u'=');
    if (equals <= 0 || equals + 1 == argument.size())
        return fail(Tr::tr("\"%1\" needs a reviewer's name, an equals sign and a value.").arg(argument),
                    Tr::tr("For example: %1").arg(example));
    return std::pair(argument.left(equals), argument.mid(equals + 1));
}

/// Remembers each --root, and gives the --covers.
Result<QList<Coverage>> reviewerFacts(Workspace &workspace, const Invocation &call)
{
    QList<Coverage> covers;
    for (const QString &argument : call.covers) {
        GAVEL_LET(const auto named, namedValue(argument, u"--covers 'lint=**/*.py'"_s));
        covers.append({named.first, {named.second}});
    }
    for (const QString &argument : call.roots) {
        GAVEL_LET(const auto named, namedValue(argument, u"--root lint=backend"_s));
        GAVEL_TRY(rememberReportFolder(workspace, named.first, named.second));
    }
    return covers;
}

Result<ExitStatus> printSurvey(const Invocation &call)
{
    GAVEL_LET(const QList<SurveyedFile> surveyed, surveyReports(reportFiles(call.reports), call.job));
    const auto fileJson = [](const SurveyedFile &file) {
        return QJsonObject{{u"path"_s, file.file.path}, {u"taken"_s, file.taken}, {u"summary"_s, file.summary}};
    };
    return print(call, {{u"files"_s, arrayOf(surveyed, fileJson)}}, surveyText(surveyed));
}

ChangeSpec changeOf(const Invocation &call)
{
    if (!call.operand.isEmpty())
        return parseRange(call.operand);
    if (!call.patch.isEmpty())
        return {.kind = ChangeKind::Patch, .head = QFileInfo(call.patch).absoluteFilePath()};
    if (!call.document.isEmpty())
        return {.kind = ChangeKind::Document, .head = QFileInfo(call.document).absoluteFilePath()};
    if (call.staged)
        return {.kind = ChangeKind::Staged};
    return {.kind = call.all ? ChangeKind::Codebase : ChangeKind::WorkTree};
}

Result<std::optional<QStringList>> analysersOf(const Invocation &call)
{
    if (call.analysers.isEmpty())
        return std::nullopt;
    QStringList names = call.analysers;
    if (names.removeAll(u"none"_s) > 0 && !names.isEmpty())
        return fail(Tr::tr("--analyser none cannot go with other analysers."),
                    Tr::tr("Those that you name replace the earlier choice."));
    return names;
}

ExitStatus statusOf(const Review &review)
{
    if (review.settings.shadow || review.verdict.state == VerdictState::Approve)
        return ExitStatus::Success;
    return review.verdict.state == VerdictState::RequestChanges ? ExitStatus::RequestChanges : ExitStatus::NeedsHuman;
}

void mentionReplacements(const Review &before, const Review &after)
{
    for (const QString &notice : replacementNotices(before, after))
        printNote(notice);
}

void mentionEnding(const Workspace &workspace, const Review &lastUsed, const ChangeSpec &change)
{
    if (lastUsed.cycle > 0 && lastUsed.name != workspace.selectedName() && !isOfFile(lastUsed.settings.change)
        && !isOfFile(change) && lastUsed.pullRequest.url.isEmpty())
        printNote(Tr::tr("%1 has absorbed the change, so the review %2 has ended. New work goes under the name %3.")
                      .arg(lastUsed.snapshot.targetName, lastUsed.name, workspace.selectedName()));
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

                          .scope = call.scope,
                          .modes = call.modes,
                          .policyFile = call.policyFile,
                          .trust = call.trust};
    GAVEL_LET(request.analysers, analysersOf(call));
    GAVEL_LET(request.reports, reportsToTake(call));
    GAVEL_LET(request.covers, reviewerFacts(workspace, call));
    if (!call.pullRequest.isEmpty()) {
        GAVEL_TRY(reviewPullRequestOf(workspace, call, request));
        GAVEL_LET(const Review review, reviewAfresh(workspace, call));
        return printReview(workspace, review, call).map([&](ExitStatus) { return statusOf(review); });
    }
    if (call.review.isEmpty()) {
        const Review lastUsed = workspace.review().value_or(Review());
        GAVEL_TRY(selectReviewFor(workspace, request.change));
        mentionEnding(workspace, lastUsed, request.change);
    }
    const Review before = workspace.review().value_or(Review());
    workspace.retain(before);
    const Result<Review> outcome = runReview(workspace, request, call.job);
    if (!outcome && QFileInfo(call.operand).isFile())
        return fail(Tr::tr("%1 is a file, where a range or commit belongs.").arg(call.operand),
                    Tr::tr("Put --report, --patch or --document before it."));
    GAVEL_TRY(outcome);
    mentionReplacements(before, *outcome);
    GAVEL_LET(const Review review, reviewAfresh(workspace, call));
    const QString &earlierHead = before.settings.change.head;
    if (call.review.isEmpty() && !earlierHead.isEmpty() && !request.change.head.isEmpty()
        && earlierHead != request.change.head)
        printNote(
            Tr::tr(
                "This continues the review %1, which was about %2. To keep changes apart, give each a --review NAME.")
                .arg(review.name, earlierHead));
    mentionUnusedPolicy(workspace, review);
    GAVEL_TRY(printReview(workspace, review, call));
    return statusOf(review);
}

Result<ExitStatus> addCommand(Workspace &workspace, const Invocation &call)
{
    if (call.reports.isEmpty() && call.covers.isEmpty() && call.roots.isEmpty())
        return fail(Tr::tr("There is nothing to add."), Tr::tr("Name a report, or give --covers or --root."));
    if (call.dryRun)
        return printSurvey(call);
    GAVEL_LET(const QList<ReportFile> reports, reportsToTake(call));
    GAVEL_LET(const QList<Coverage> covers, reviewerFacts(workspace, call));
    GAVEL_LET(const Review before, workspace.review());
    GAVEL_LET(const Review review, addReports(workspace, reports, covers, call.job));
    mentionReplacements(before, review);
    return printReview(workspace, review, call);
}

Result<ExitStatus> runCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_TRY(runCommands(workspace, call.trust, call.job));
    GAVEL_LET(const Review review, reviewAfresh(workspace, call));
    return printReview(workspace, review, call);
}

Result<ExitStatus> initCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const StarterPolicy policy, writeStarterPolicy(workspace));
    return print(call, {{u"path"_s, policy.path}, {u"policy"_s, policy.text}},
                 QStringList{Tr::tr("Wrote %1:").arg(policy.path), {}}
                     << indented(policy.text, 2) << QString()
                     << Tr::tr("It takes effect once committed to the branch that changes go into. Until then, pass it "
                               "with --policy.")
                     << Tr::tr("If these reviewers are new to this repository, start with \"mode: shadow\". It records "
                               "verdicts and blocks nothing, until gavel calibration shows how often they are wrong."));
}

} // namespace gavel::cli
