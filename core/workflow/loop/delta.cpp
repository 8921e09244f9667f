// SPDX-License-Identifier: MIT
#include "workflow/loop/delta.h"

#include "git/diff.h"
#include "model/tr.h"
#include "workflow/context.h"
#include "workflow/workspace.h"

namespace gavel {
namespace {

QStringList subjectsBetween(const Repository &repository, const Snapshot &before, const Snapshot &after)
{
    if (before.headCommit.isNull() || after.headCommit.isNull()
        || !repository.isAncestor(before.headCommit.hex, after.headCommit.hex))
        return {};
    QStringList arguments{u"log"_s,
                          u"--no-show-signature"_s,
                          u"--reverse"_s,
                          u"--encoding=UTF-8"_s,
                          u"--format=%s"_s,
                          after.headCommit.hex,
                          u'^' + before.headCommit.hex};
    if (!after.targetCommit.isNull() && after.targetCommit != after.headCommit)
        arguments.append(u'^' + after.targetCommit.hex);
    return repository.ask(arguments).value_or(QString()).split(u'\n', Qt::SkipEmptyParts);
}

} // namespace

Result<Delta> deltaBetween(const Repository &repository, const Snapshot &before, const Snapshot &after)
{
    Delta delta{.beforeTree = before.headTree,
                .afterTree = after.headTree,
                .commits = subjectsBetween(repository, before, after),
                .rebased = before.baseTree != after.baseTree};
    GAVEL_LET(delta.change, diffTrees(repository, before.headTree, after.headTree));
    if (!delta.rebased)
        return delta;
    QSet<QString> own;
    for (const Snapshot *snapshot : {&before, &after}) {
        GAVEL_LET(const QStringList paths, differingPaths(repository, snapshot->baseTree, snapshot->headTree));
        own.unite({paths.begin(), paths.end()});
    }
    delta.change.files.removeIf(
        [&](const ChangedFile &file) { return !own.contains(file.path) && !own.contains(file.oldPath); });
    return delta;
}

Result<Delta> deltaSince(Workspace &workspace, int cycle)
{
    GAVEL_LET(const Review review, workspace.review());
    if (review.cycle == 1)
        return fail(Tr::tr("This review is in its first cycle, so there is no earlier one to compare with."));
    if (cycle < 1 || cycle >= review.cycle)
        return fail(Tr::tr("There is no cycle %1 before this one.").arg(cycle),
                    Tr::tr("Choose one from 1 to %1.").arg(review.cycle - 1));
    GAVEL_LET(Delta delta, deltaBetween(workspace.context().repository(), review.loop.cycles.at(cycle - 1).snapshot,
                                        review.snapshot));
    delta.fromCycle = cycle;
    delta.toCycle = review.cycle;
    return delta;
}

QString sizeText(const Delta &delta)
{
    return Tr::tr("%n file(s), +%1 −%2", nullptr, delta.change.files.size())
        .arg(delta.change.added())
        .arg(delta.change.removed());
}

QStringList summaryOf(const Delta &delta)
{
    const QString from = QString::number(delta.fromCycle);
    QStringList sentences;
    if (delta.change.files.isEmpty())
        sentences.append(Tr::tr("The change's files are as they were in cycle %1.").arg(from));
    else if (delta.toCycle > 0)
        sentences.append(
            Tr::tr("From cycle %1 to cycle %2: %3.").arg(from, QString::number(delta.toCycle), sizeText(delta)));
    else
        sentences.append(Tr::tr("Since cycle %1, and not yet reviewed: %2.").arg(from, sizeText(delta)));
    if (delta.rebased)
        sentences.append(
            Tr::tr("The base has moved, so other files are left out, and these may show the target's edits too."));
    return sentences;
}

Result<QByteArray> patchOf(Workspace &workspace, const Delta &delta)
{
    const Repository &repository = workspace.context().repository();
    if (!delta.rebased)
        return patchBetween(repository, delta.beforeTree, delta.afterTree);
    if (delta.change.files.isEmpty())
        return QByteArray();
    QStringList arguments{u"diff-tree"_s,      u"-r"_s, u"-p"_s, u"-M"_s, u"--binary"_s, delta.beforeTree.hex,
                          delta.afterTree.hex, u"--"_s};
    for (const ChangedFile &file : delta.change.files) {
        arguments.append(u":(top,literal)"_s + file.path);
        if (file.status == FileStatus::Renamed)
            arguments.append(u":(top,literal)"_s + file.oldPath);
    }
    return repository.run(arguments);
}

} // namespace gavel
