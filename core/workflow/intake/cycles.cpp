// SPDX-License-Identifier: MIT
#include "workflow/intake/cycles.h"

#include "evidence/tracking.h"
#include "git/diff.h"
#include "git/packs.h"
#include "git/patching.h"
#include "git/snapshots.h"
#include "model/parallel.h"
#include "model/tr.h"
#include "rules/cycletally.h"
#include "rules/loop.h"
#include "rules/record.h"
#include "system/outline.h"
#include "workflow/loop/cycleplanning.h"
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

/// A range or the index does not hold an approved patch until the user commits or stages it. Until then, reviewing
/// it again must not fall back to the code before the patch, unless the user has taken the patch out.
Result<Snapshot> withPatchKept(const Repository &repository, const Snapshot &current, const Snapshot &unpatched)
{
    if (planRewrites(repository, current.headTree, unpatched.headTree))
        return current;
    if (planRewrites(repository, unpatched.headTree, current.headTree))
        return unpatched;
    return fail(Tr::tr("The files of the approved patch have been edited since, and this change holds neither the "
                       "patch nor the edits."),
                Tr::tr("Commit or stage them and review again, or review the uncommitted work."));
}

/// The same code is the same cycle, but a patch must know which commit it is for, and trust whose work it is.
bool tellsMore(const Snapshot &taken, const Snapshot &current, bool wasReceived)
{
    if (wasReceived && taken.ownWork)
        return true;
    return !taken.uncommitted && (current.uncommitted || current.headCommit != taken.headCommit);
}

Result<QList<Finding>> carriedInto(const SnapshotReader &next, const Repository &repository, const Review &previous)
{
    QList<Finding> findings;
    findings.reserve(previous.findings.size());
    for (const FindingState &state : previous.findings)
        findings.emplace_back(state.finding).past = pastOf(state);
    if (!hasObject(repository, previous.snapshot.headTree) || !hasObject(repository, previous.snapshot.baseTree))
        return fail(Tr::tr("The code of cycle %1 came from elsewhere, and is not all here.").arg(previous.cycle),
                    Tr::tr("Run git fetch, or import a self-contained file of the review."));
    const SnapshotReader reader(repository, previous.snapshot, previous.change);
    constexpr qsizetype findingsWorthAThread = 1000;
    std::vector<QList<Finding *>> shares(threadsFor(findings.size(), findingsWorthAThread));
    for (Finding &finding : findings) {
        const std::optional<Anchor> &place = finding.evidence.place();
        shares[place ? qHash(place->path) % shares.size() : 0].append(&finding);
    }
    GAVEL_TRY(tryEachInParallel(std::ssize(shares), [&](qsizetype share) {
        const auto from = reader.forThisThread();
        const auto to = next.forThisThread();
        carryForward(shares[share], from->trees(), to->trees());
        return from->status().and_then([&] { return to->status(); });
    }));
    return findings;
}

} // namespace

Result<Snapshot> snapshotWithoutReports(Context &context, const ChangeSpec &change, const QStringList &reportPaths)
{
    const Repository &repository = context.repository();
    GAVEL_LET(const QList<Entry> entries, context.entries());
    const Record record(entries);
    QStringList paths = reportPaths;
    for (const auto &reported : record.all<act::ReportTaken>()) {
        if (QDir::isAbsolutePath(reported->report.origin))
            paths.append(reported->report.origin);
    }
    const QStringList leftOut = relativeToRoot(paths, repository.workTree());
    Result<Snapshot> taken = takeSnapshot(repository, change, leftOut);
    GAVEL_TRY(repository.takeMishap());
    GAVEL_LET(Snapshot snapshot, std::move(taken));
    if (record.cycles().isEmpty() || snapshot.id == record.snapshot())
        return snapshot;

    const Snapshot &current = record.latest<act::CycleOpened>()->snapshot;
    if (current.uncommitted && snapshot.headTree == current.originalTree && snapshot.baseTree == current.baseTree)
        return withPatchKept(repository, current, snapshot);

    // A file that only now turns out to be a report was in the last snapshot. Its leaving is no new revision.
    if (change.kind != ChangeKind::WorkTree || !current.uncommitted || current.baseTree != snapshot.baseTree)
        return snapshot;
    GAVEL_LET(const QStringList differing, differingPaths(repository, current.headTree, snapshot.headTree));
    return std::ranges::all_of(differing, [&](const QString &path) { return leftOut.contains(path); }) ? current
                                                                                                       : snapshot;
}

Result<std::optional<act::CycleOpened>> openingFor(Context &context, const Snapshot &snapshot, const Job &job)
{
    GAVEL_LET(const std::optional<Review> previous, context.findReview());
    if (previous && previous->snapshot.id == snapshot.id) {
        GAVEL_LET(const QList<Entry> entries, context.entries());
        const bool wasReceived = Record(entries).latest<act::CycleOpened>().entry->arrival.has_value();
        if (!tellsMore(snapshot, previous->snapshot, wasReceived))
            return std::nullopt;
        GAVEL_TRY(keepSnapshot(context.repository(), snapshot));
        // With the change, because a merge may put another writer's snapshot before this entry.
        return act::CycleOpened{.snapshot = snapshot, .bulk = {previous->change}};
    }

    job.report(Tr::tr("Reading the change"));
    const Repository &repository = context.repository();
    GAVEL_TRY(keepSnapshot(repository, snapshot));
    act::CycleOpened opened{.snapshot = snapshot};
    GAVEL_LET(opened.bulk.change, diffTrees(repository, snapshot.baseTree, snapshot.headTree));
    ObjectReader objects(repository);
    outlineFunctions(opened.bulk.change, GitTree(objects, snapshot.headTree), job);
    GAVEL_TRY(objects.status());

    if (previous) {
        opened.previous = previous->loop.cycles.last().summary;
        const SnapshotReader reader(repository, snapshot, opened.bulk.change);
        GAVEL_LET(opened.bulk.carried, carriedInto(reader, repository, *previous));
    }
    GAVEL_TRY(stopIfCancelled(job));
    return opened;
}

Result<void> openCycle(Context &context, const Snapshot &snapshot, const ProposalHash &proposal, const Job &job)
{
    GAVEL_LET(const std::optional<Review> previous, context.findReview());
    GAVEL_LET(std::optional<act::CycleOpened> opening, openingFor(context, snapshot, job));
    if (!opening)
        return {};
    const bool isPatched = !proposal.isNull() && (!previous || previous->snapshot.id != snapshot.id);
    if (isPatched)
        opening->proposal = proposal;
    GAVEL_TRY(context.append(std::move(*opening)));
    return isPatched ? planCycle(context, previous, {}) : Result<void>();
}

} // namespace gavel
