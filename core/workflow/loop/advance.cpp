// SPDX-License-Identifier: MIT
#include "workflow/loop/advance.h"

#include "git/branches.h"
#include "git/diff.h"
#include "model/tr.h"
#include "workflow/context.h"
#include "workflow/intake/choices.h"
#include "workflow/intake/cycles.h"

#include <QDir>

namespace gavel {
namespace {

constexpr qsizetype mostFilesWatched = 2'000;
constexpr qsizetype mostCommitsSearched = 20;

bool followsHead(const ChangeSpec &spec)
{
    const bool isCommitted = spec.kind == ChangeKind::Range || spec.kind == ChangeKind::Commit;
    return isCommitted ? spec.head.startsWith(u"HEAD") : !isOfFile(spec);
}

bool hasMovingTarget(ChangeKind kind)
{
    return kind == ChangeKind::Range || kind == ChangeKind::WorkTree || kind == ChangeKind::Staged;
}

/// How many of the change's files differ between two trees or commits. Empty if git cannot tell.
std::optional<qsizetype> differingOf(const Repository &repository, const Change &change, const ObjectId &from,
                                     const ObjectId &to)
{
    const Result<QStringList> paths = differingPaths(repository, from, to);
    if (!paths)
        return std::nullopt;
    return std::ranges::count_if(*paths, [&](const QString &path) { return change.find(path) != nullptr; });
}

/// Whether one of the target's new commits has every changed file as the head has it.
bool holdsContent(const Repository &repository, const Review &review, const ObjectId &target)
{
    const QStringList commits = repository
                                    .ask({u"rev-list"_s, u"--first-parent"_s, u"--reverse"_s, target.hex,
                                          u'^' + review.snapshot.targetCommit.hex, u"--"_s,
                                          u":(top,literal)"_s + review.change.files.first().path})
                                    .value_or(QString())
                                    .split(u'\n', Qt::SkipEmptyParts);
    return std::ranges::any_of(
        commits.mid(0, mostCommitsSearched) + QStringList{target.hex}, [&](const QString &commit) {
            return differingOf(repository, review.change, review.snapshot.headTree, {commit}) == 0;
        });
}

} // namespace

bool isAbsorbed(const Repository &repository, const Review &review)
{
    const Snapshot &snapshot = review.snapshot;
    if (!hasMovingTarget(review.settings.change.kind) || snapshot.targetCommit.isNull()
        || review.change.files.isEmpty())
        return false;
    const std::optional<ObjectId> target = repository.findCommit(snapshot.targetName);
    if (!target || *target == snapshot.targetCommit)
        return false;
    const bool hasOwnCommits = !repository.isAncestor(snapshot.headCommit.hex, snapshot.targetCommit.hex);
    if ((hasOwnCommits && repository.isAncestor(snapshot.headCommit.hex, target->hex))
        || holdsContent(repository, review, *target))
        return true;
    // Uncommitted work is often touched up once more before it is committed.
    return snapshot.targetName == u"HEAD" && repository.isAncestor(snapshot.targetCommit.hex, target->hex)
           && differingOf(repository, review.change, snapshot.baseTree, *target) == review.change.files.size();
}

Result<Advance> advanceOf(Workspace &workspace)
{
    Context &context = workspace.context();
    const Repository &repository = context.repository();
    GAVEL_LET(const Review review, context.review());
    if (followsHead(review.settings.change)) {
        const QString branch = currentBranch(repository);
        GAVEL_LET(const QString usual, context.store().lastReview(branch));
        if (review.name != usual && review.name != branch)
            return Advance();
    }
    if (isAbsorbed(repository, review))
        return Advance{Movement::Absorbed};
    const Result<Snapshot> snapshot = snapshotWithoutReports(context, review.settings.change, {});
    if (!snapshot || snapshot->id == review.snapshot.id)
        return Advance();
    // Another machine's HEAD or work tree is not this one's, so only a descendant is a new revision.
    if (review.settings.received
        && (review.snapshot.uncommitted
            || !repository.isAncestor(review.snapshot.headCommit.hex, snapshot->headCommit.hex)))
        return Advance();
    GAVEL_LET(Delta delta, deltaBetween(repository, review.snapshot, *snapshot));
    delta.fromCycle = review.cycle;
    return Advance{Movement::Revised, std::move(delta)};
}

Result<Delta> latestDelta(Workspace &workspace, std::optional<int> since)
{
    GAVEL_LET(const Review review, workspace.review());
    if (!since || *since == review.cycle) {
        GAVEL_LET(Advance advance, advanceOf(workspace));
        if (advance.movement == Movement::Revised)
            return std::move(advance.delta);
        if (since || review.cycle == 1)
            return Delta{.fromCycle = review.cycle,
                         .beforeTree = review.snapshot.headTree,
                         .afterTree = review.snapshot.headTree};
    }
    return deltaSince(workspace, since.value_or(review.cycle - 1));
}

QString codeStamp(const RepositoryLocation &location, const ChangeSpec &spec, const Snapshot &snapshot,
                  const Change &change)
{
    QStringList parts;
    QStringList files;
    if (isOfFile(spec)) {
        files.append(spec.head);
    } else if (const Result<Repository> repository = Repository::discover(location.workTree)) {
        parts.append(repository->findCommit(spec.head.isEmpty() ? u"HEAD"_s : spec.head).value_or(ObjectId()).hex);
        if (hasMovingTarget(spec.kind))
            parts.append(repository->findCommit(snapshot.targetName).value_or(ObjectId()).hex);
        if (spec.kind == ChangeKind::Staged)
            files.append(repository->indexFile());
    }
    if (spec.kind == ChangeKind::WorkTree || spec.kind == ChangeKind::Codebase) {
        for (const ChangedFile &file : change.files.mid(0, mostFilesWatched))
            files.append(QDir(location.workTree).filePath(file.path));
    }
    for (const QString &path : std::as_const(files)) {
        const QFileInfo file(path);
        parts << QString::number(file.size())
              << QString::number(file.exists() ? file.lastModified().toMSecsSinceEpoch() : 0);
    }
    return hashOfParts(parts);
}

Result<QString> liveReviewName(Workspace &workspace, const QString &name)
{
    Context &context = workspace.context();
    const auto selection = context.keepSelection();
    GAVEL_LET(const QStringList names, context.store().reviewNames());
    bool isNumbered = false;
    const int own = name.section(u'-', -1).toInt(&isNumbered);
    const bool isSuccessor = isNumbered && names.contains(name.section(u'-', 0, -2));
    const QString stem = isSuccessor ? name.section(u'-', 0, -2) : name;
    QString candidate = name;
    for (int number = isSuccessor ? own + 1 : 2;; ++number) {
        context.select(candidate);
        GAVEL_LET(const std::optional<Review> review, context.findReview());
        const bool isOtherBranch = candidate != name && context.repository().findCommit(u"refs/heads/"_s + candidate);
        if (!isOtherBranch && (!review || !isAbsorbed(context.repository(), *review)))
            return candidate;
        candidate = stem + u'-' + QString::number(number);
    }
}

Result<bool> closeIfAbsorbed(Workspace &workspace)
{
    Context &context = workspace.context();
    GAVEL_LET(const std::optional<Review> review, context.findReview());
    if (!review || !isAbsorbed(context.repository(), *review))
        return false;
    if (!review->closed)
        GAVEL_TRY(context.transact([&] {
            return context.append(act::Closed{Tr::tr("%1 has absorbed the change.").arg(review->snapshot.targetName)});
        }));
    return true;
}

} // namespace gavel
