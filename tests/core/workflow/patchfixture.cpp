// SPDX-License-Identifier: MIT
#include "patchfixture.h"

#include "git/diff.h"
#include "rules/mending.h"
#include "system/files.h"
#include "workflow/context.h"

#include <QDirIterator>

namespace gavel::test {

void shell(const QString &directory, const QString &script)
{
    const ProcessResult result = runProcess({.argv = {u"sh"_s, u"-ec"_s, script}, .directory = directory});
    if (!result.succeeded())
        qFatal("%s: %s", qPrintable(script), result.errors.constData());
}

Proposal proposalBy(const Project &project, const QString &script)
{
    const Repository &repository = project.workspace().context().repository();
    const Snapshot snapshot = project.current().snapshot;
    const QTemporaryDir copy;
    const QTemporaryDir aside;
    const GitCall inCopy{.indexFile = aside.filePath(u"index"_s), .workTree = copy.path()};
    must(repository.run({u"read-tree"_s, snapshot.headTree.hex}, inCopy));
    must(repository.run({u"checkout-index"_s, u"--all"_s, u"--index"_s}, inCopy));
    shell(copy.path(), script);
    must(repository.run({u"add"_s, u"--all"_s}, inCopy));

    Proposal proposal{.snapshot = snapshot.id,
                      .unpatchedTree = snapshot.headTree,
                      .patchedTree = must(repository.runForId({u"write-tree"_s}, inCopy))};
    proposal.patch = must(patchBetween(repository, proposal.unpatchedTree, proposal.patchedTree));
    proposal.change = must(diffTrees(repository, proposal.unpatchedTree, proposal.patchedTree));
    proposal.hash = hashOfProposal(proposal);
    return proposal;
}

ProposalHash record(const Project &project, const Proposal &proposal)
{
    Context &context = project.workspace().context();
    must(context.transact([&] { return context.append(act::Proposed{proposal}); }));
    return proposal.hash;
}

QString stateOf(const QString &root)
{
    QStringList lines;
    QDirIterator entries(root, QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                         QDirIterator::Subdirectories);
    while (entries.hasNext()) {
        const QFileInfo entry = entries.nextFileInfo();
        const QString path = entry.filePath().mid(root.size() + 1);
        if (isWithin(path, u".git"_s))
            continue;
        const QByteArray content =
            entry.isFile() && !entry.isSymLink() ? must(readFile(entry.filePath())) : QByteArray();
        lines.append(
            u"%1 %2 %3"_s.arg(path, QString::number(entry.permissions().toInt(), 16), QString::fromLatin1(content)));
    }
    lines.sort();
    return lines.join(u'|');
}

} // namespace gavel::test
