// SPDX-License-Identifier: MIT
#include "workflow/intake/threadanchors.h"

#include "evidence/snapshotfiles.h"
#include "evidence/tracking.h"
#include "git/diff.h"
#include "git/snapshots.h"
#include "model/tr.h"
#include "workflow/snapshotreader.h"

#include <QMap>

namespace gavel {

namespace {

using namespace evidence;

/// The change as it was at that commit. Empty if the repository lacks it.
std::optional<Snapshot> snapshotAt(const Repository &repository, const Snapshot &current, const QString &revision)
{
    if (revision == current.headCommit.hex && !current.uncommitted)
        return current;
    const std::optional<ObjectId> commit = repository.findCommit(revision);
    const auto base = commit ? repository.ask({u"merge-base"_s, current.targetCommit.hex, commit->hex}) : std::nullopt;
    if (!commit || !base)
        return std::nullopt;
    const Result<ObjectId> baseTree = repository.treeOf({*base});
    const Result<ObjectId> headTree = repository.treeOf(*commit);
    if (!baseTree || !headTree)
        return std::nullopt;
    return withHead({.baseTree = *baseTree}, *headTree, *commit);
}

/// False if that snapshot has no such lines.
bool pin(Finding &finding, SnapshotFiles &files)
{
    const Place place = finding.claim.places.value(0);
    const Side side = finding.claim.thread.value_or(Thread()).oldSide ? Side::Old : Side::New;
    const Spot spot{place.path, side, rangeOf(place.line, place.endLine)};
    if (place.line > 0) {
        const FilePointer file = files.read(side, place.path);
        if (!file || spot.lines.last > file->lineCount())
            return false;
    } else if (!files.trees().change.find(place.path)) {
        return false;
    }
    finding.evidence = {.state = place.line > 0 ? EvidenceState::Verified : EvidenceState::Located};
    files.anchorAt(finding.evidence, spot);
    return true;
}

/// Line numbers of a commit that is lost mean nothing now, so only the quoted code can say where the finding is.
void loosen(Finding &finding)
{
    Evidence &evidence = finding.evidence;
    finding.claim.fix.reset();
    finding.raisedIn = {hashOfParts({finding.claim.thread.value_or(Thread()).commit})};
    if (evidence.isProven() || evidence.state == EvidenceState::Outdated)
        return;
    const std::optional<Anchor> file = evidence.place();
    evidence = {.state = EvidenceState::Outdated, .code = finding.claim.quotes.value(0).text};
    if (file)
        evidence.anchor = {.path = file->path, .side = file->side};
}

Result<void> anchorIn(const Snapshot &then, const QList<Finding *> &findings, const Repository &repository,
                      const Review &review)
{
    const Snapshot &now = review.snapshot;
    GAVEL_LET(const Change change,
              then.id == now.id ? Result<Change>(review.change) : diffTrees(repository, then.baseTree, then.headTree));
    const SnapshotReader before(repository, then, change);
    SnapshotFiles files(before.trees());
    QList<Finding *> pinned;
    QList<Finding> carried;
    for (Finding *finding : findings) {
        if (pin(*finding, files)) {
            finding->raisedIn = then.id;
            pinned.append(finding);
            carried.append(*finding);
        } else if (then.id != now.id) {
            loosen(*finding);
        }
    }
    if (then.id != now.id) {
        const SnapshotReader after(repository, now, review.change);
        carried = carryForward(std::move(carried), before.trees(), after.trees());
        GAVEL_TRY(after.status());
        for (qsizetype index = 0; index < pinned.size(); ++index)
            *pinned[index] = carried.at(index);
    }
    return before.status();
}

} // namespace

Result<void> anchorThreads(QList<Finding> &findings, const Repository &repository, const Review &review)
{
    QMap<QString, QList<Finding *>> byCommit;
    for (Finding &finding : findings) {
        if (const Rare<Thread> &thread = finding.claim.thread; thread && !thread->commit.isEmpty())
            byCommit[thread->commit].append(&finding);
    }
    for (auto group = byCommit.cbegin(); group != byCommit.cend(); ++group) {
        if (const std::optional<Snapshot> then = snapshotAt(repository, review.snapshot, group.key())) {
            GAVEL_TRY(anchorIn(*then, *group, repository, review));
        } else {
            for (Finding *finding : *group)
                loosen(*finding);
        }
    }
    return {};
}

} // namespace gavel
