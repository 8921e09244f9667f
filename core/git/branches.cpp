// SPDX-License-Identifier: MIT
#include "git/branches.h"

#include "model/tr.h"

namespace gavel {

QString currentBranch(const Repository &repository)
{
    return repository.ask({u"branch"_s, u"--show-current"_s}).value_or(QString());
}

QString defaultBranch(const Repository &repository)
{
    const QString remoteHead =
        repository.ask({u"symbolic-ref"_s, u"--quiet"_s, u"refs/remotes/origin/HEAD"_s}).value_or(QString());
    const QStringList names{remoteHead.section(u'/', 3),
                            repository.ask({u"config"_s, u"init.defaultBranch"_s}).value_or(QString()),
                            u"main"_s,
                            u"master"_s,
                            u"trunk"_s,
                            u"develop"_s};
    const QStringList branches = allBranches(repository);
    for (const QString &local : names) {
        QString remote = u"origin/"_s + local;
        if (branches.contains(remote) && (!branches.contains(local) || !repository.isAncestor(remote, local)))
            return remote;
        if (branches.contains(local))
            return local;
    }
    return {};
}

bool isCurrentBranch(const Repository &repository, const QString &branch)
{
    const QString current = currentBranch(repository);
    return branch == current || branch == u"origin/"_s + current;
}

QStringList allBranches(const Repository &repository)
{
    QStringList branches;
    for (const QString &space : {u"refs/heads"_s, u"refs/remotes"_s}) {
        const QString listing =
            repository.ask({u"for-each-ref"_s, u"--sort=-committerdate"_s, u"--format=%(refname:lstrip=2)"_s, space})
                .value_or(QString());
        branches += listing.split(u'\n', Qt::SkipEmptyParts);
    }
    branches.removeIf([](const QString &name) { return name.endsWith(u"/HEAD"); });
    return branches;
}

} // namespace gavel
