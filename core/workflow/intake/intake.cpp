// SPDX-License-Identifier: MIT
#include "workflow/intake/intake.h"

#include "git/objectcache.h"
#include "model/tr.h"
#include "rules/record.h"
#include "workflow/gatekeeper/crossvalidation.h"
#include "workflow/intake/commands.h"
#include "workflow/intake/cycles.h"
#include "workflow/intake/reportintake.h"
#include "workflow/intake/settings.h"
#include "workflow/loop/cycleplanning.h"

#include <QDir>
#include <QMap>

namespace gavel {
namespace {

Result<void> declareCoverage(Context &context, const QList<Coverage> &covers)
{
    QMap<QString, QStringList> globsByReviewer;
    for (const Coverage &coverage : covers)
        globsByReviewer[coverage.reviewer] += coverage.globs;
    for (auto declared = globsByReviewer.cbegin(); declared != globsByReviewer.cend(); ++declared) {
        GAVEL_LET(const Review review, context.review());
        const ReviewerState *reviewer = review.reviewer(declared.key());
        if (!reviewer && !review.settings.policy.reviewer(declared.key())) {
            QStringList names;
            for (const ReviewerState &known : review.reviewers)
                names.append(known.report.reviewer);
            return fail(Tr::tr("There is no reviewer called \"%1\" to cover anything.").arg(declared.key()),
                        names.isEmpty() ? Tr::tr("Add its report too.")
                                        : Tr::tr("The reviewers are: %1.").arg(names.join(u", "_s)));
        }
        if (!reviewer || reviewer->covers != declared.value())
            GAVEL_TRY(context.append(act::CoverageDeclared{declared.key(), declared.value()}));
    }
    return {};
}

/// The imported reports that were checked before the user said where their paths start.
Result<QList<Delivery>> deliveriesToRecheck(Context &context)
{
    GAVEL_LET(const QList<Entry> entries, context.entries());
    QList<Delivery> deliveries;
    for (const auto &taken : Record(entries).currentReports()) {
        const Report &report = taken->report;
        GAVEL_LET(const QString folder, context.store().reportFolder(report.reviewer));
        if (!report.live && folder != report.folder) {
            GAVEL_LET(const QByteArray raw, context.store().rawReport(report.hash));
            deliveries.append(redelivery(report, raw));
        }
    }
    return deliveries;
}

Result<void> takeIn(Context &context, QList<Delivery> deliveries, const QList<Coverage> &covers, const Job &job)
{
    GAVEL_TRY(context.outline().map([&](const Review &review) { keepNamesakesApart(deliveries, review); }));
    GAVEL_TRY(takeReports(context, std::move(deliveries), job));
    GAVEL_LET(const QList<Delivery> again, deliveriesToRecheck(context));
    GAVEL_TRY(takeReports(context, again, job));
    GAVEL_TRY(crossValidate(context, job));
    return declareCoverage(context, covers);
}

} // namespace

ChangeSpec parseRange(const QString &range)
{
    const QString separator = range.contains(u"...") ? u"..."_s : u".."_s;
    const qsizetype at = range.indexOf(separator);
    if (at < 0)
        return {.kind = ChangeKind::Commit, .head = range};
    const auto orHead = [](const QString &end) { return end.isEmpty() ? u"HEAD"_s : end; };
    return {ChangeKind::Range, orHead(range.left(at)), orHead(range.mid(at + separator.size()))};
}

Result<Review> runReview(Workspace &workspace, const ReviewRequest &request, const Job &job)
{
    Context &context = workspace.context();
    if (context.name().trimmed().isEmpty())
        return fail(Tr::tr("A review needs a name."), Tr::tr("The branch's name will do."));
    QStringList ownFiles;
    for (const ReportFile &file : request.reports)
        ownFiles.append(file.path);
    GAVEL_LET(Snapshot snapshot, snapshotWithoutReports(context, request.change, ownFiles));
    if (request.pullRequest) {
        snapshot.ownWork = false;
        snapshot.targetName = request.pullRequest->targetBranch;
        snapshot.headName = request.pullRequest->headBranch;
    }
    std::ignore = context.signature(); // asks git while starting it is cheap
    // The reports are parsed while git and ctags read the change.
    GAVEL_LET(auto pending, beginDeliveries(request.reports, job));

    Rerun rerun = Rerun::Unfinished;
    GAVEL_TRY(context.transact([&]() -> Result<void> {
        const ObjectCache::Hold readOnce(context.repository().objectCache());
        GAVEL_LET(const std::optional<Review> previous, context.findReview());
        const auto previousSettings = previous ? std::optional(previous->settings) : std::nullopt;
        GAVEL_LET(const ReviewSettings settings,
                  settingsFor(context.repository(), snapshot, request, previousSettings));
        GAVEL_LET(std::optional<act::CycleOpened> opening, openingFor(context, snapshot, job));
        // Storing the carried findings leaves a core idle.
        PendingEdits edits =
            previous && previous->snapshot.id != snapshot.id
                ? beginEdits(context.repository(), previous->snapshot, snapshot, settings.policy.mender)
                : PendingEdits();
        if (opening)
            GAVEL_TRY(context.append(std::move(*opening)));
        if (request.pullRequest && (!previous || previous->pullRequest != *request.pullRequest))
            GAVEL_TRY(context.append(act::Linked{*request.pullRequest}));
        if (settings != previousSettings || previous->closed)
            GAVEL_TRY(context.append(act::Configured{settings}));
        GAVEL_TRY(planCycle(context, previous, request.modes, std::move(edits)));
        // A snapshot that comes back is a new cycle, to which no check result carries over.
        if (previous && previous->snapshot.id != snapshot.id)
            rerun = Rerun::Everything;
        GAVEL_LET(QList<Delivery> deliveries, pending.get());
        return takeIn(context, std::move(deliveries), request.covers, job);
    }));
    return runPolicyCommands(context, request.trust, rerun, job);
}

Result<Review> addReports(Workspace &workspace, const QList<ReportFile> &reports, const QList<Coverage> &covers,
                          const Job &job)
{
    Context &context = workspace.context();
    GAVEL_LET(QList<Delivery> deliveries, readDeliveries(reports, job));
    return context.change([&](const Review &) { return takeIn(context, std::move(deliveries), covers, job); });
}

Result<void> rememberReportFolder(Workspace &workspace, const QString &reviewer, const QString &folder)
{
    const QString clean = QDir::cleanPath(folder);
    if (clean.isEmpty() || QDir::isAbsolutePath(clean) || clean.section(u'/', 0, 0) == u".."
        || !QFileInfo(workspace.location().workTree + u'/' + clean).isDir())
        return fail(Tr::tr("\"%1\" is not a folder within the repository.").arg(folder),
                    Tr::tr("Give its path from the root, or . for the root."));
    return workspace.context().store().setReportFolder(reviewer, clean);
}

Result<Review> runCommands(Workspace &workspace, bool trust, const Job &job)
{
    return runPolicyCommands(workspace.context(), trust, Rerun::Everything, job);
}

} // namespace gavel
