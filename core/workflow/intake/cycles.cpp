// SPDX-License-Identifier: MIT
#include "workflow/intake/cycles.h"

#include "evidence/tracking.h"
#include "git/diff.h"
#include "git/snapshots.h"
#include "model/tr.h"
#include "rules/cycletally.h"
#include "rules/record.h"
#include "system/outline.h"
#include "workflow/snapshotreader.h"

#include <QDir>

namespace gavel {
namespace {

QStringList relativeToRoot(const QStringList &paths, const QString &root)
{
    QStringList relative;
    for (const QString &path : paths) {
        const QFileInfo file(path);
        relative.append(
            QDir(root).relativeFilePath(QDir(file.absolutePath()).canonicalPath() + u'/' + file.fileName()));
    }
    return relative;
}

Result<QList<Finding>> carriedInto(const SnapshotReader &next, const Repository &repository, const Review &previous)
{
    QList<Finding> findings;
    for (const FindingState &state : previous.findings)
        findings.emplace_back(state.finding).past = pastOf(state);
    const SnapshotReader reader(repository, previous.snapshot.baseTree, previous.snapshot.headTree, previous.change);
    findings = carryForward(std::move(findings), reader.trees(), next.trees());
    GAVEL_TRY(reader.status());
    return findings;
}

} // namespace

Result<Snapshot> snapshotWithoutReports(Context &context, const ChangeSpec &change, const QStringList &reportPaths)
{
    const Repository &repository = context.repository();
    GAVEL_LET(const QList<Entry> entries, context.entries());
    const Record record(entries);
    QStringList paths = reportPaths;
    for (const auto &taken : record.all<act::ReportTaken>()) {
        if (QDir::isAbsolutePath(taken->report.origin))
            paths.append(taken->report.origin);
    }
    const QStringList leftOut = relativeToRoot(paths, repository.workTree());
    GAVEL_LET(Snapshot snapshot, takeSnapshot(repository, change, leftOut));
    if (record.cycles().isEmpty() || snapshot.id == record.snapshot())
        return snapshot;

    // A file that only now turns out to be a report was in the last snapshot. Its leaving is no new revision.
    const Snapshot &current = record.cycles().last()->snapshot;
    if (change.kind != ChangeKind::WorkTree || !current.uncommitted || current.baseTree != snapshot.baseTree)
        return snapshot;
    GAVEL_LET(const QStringList differing, differingPaths(repository, current.headTree, snapshot.headTree));
    return std::ranges::all_of(differing, [&](const QString &path) { return leftOut.contains(path); }) ? current
                                                                                                       : snapshot;
}

Result<void> openCycle(Context &context, const Snapshot &snapshot, const ProposalHash &proposal, const Job &job)
{
    GAVEL_LET(const std::optional<Review> previous, context.findReview());
    if (previous && previous->snapshot.id == snapshot.id)
        return {};

    job.report(Tr::tr("Reading the change"));
    const Repository &repository = context.repository();
    act::CycleOpened opened{.snapshot = snapshot, .proposal = proposal};
    GAVEL_LET(opened.bulk.change, diffTrees(repository, snapshot.baseTree, snapshot.headTree));
    ObjectReader objects(repository);
    outlineFunctions(opened.bulk.change, GitTree(objects, snapshot.headTree), job);
    GAVEL_TRY(objects.status());

    if (previous) {
        const SnapshotReader reader(repository, snapshot.baseTree, snapshot.headTree, opened.bulk.change);
        GAVEL_LET(opened.bulk.carried, carriedInto(reader, repository, *previous));
        GAVEL_TRY(reader.status());
    }
    GAVEL_TRY(stopIfCancelled(job));
    GAVEL_TRY(keepSnapshot(repository, snapshot));
    return context.append(std::move(opened));
}

} // namespace gavel
