// SPDX-License-Identifier: MIT
#include "git/logbranch.h"

#include "model/tr.h"

#include <QSet>

#include <utility>

namespace gavel {

using namespace Qt::StringLiterals;

LogBranch::LogBranch(Repository repository, QString remote, QString branch)
    : m_repository(std::move(repository)), m_remote(std::move(remote)), m_branch(std::move(branch))
{
}

Result<void> LogBranch::append(const QString &name, const QByteArray &bytes, const Job &job) const
{
    const auto write = [this](const QStringList &arguments, const QByteArray &input = {}) {
        return m_repository.runForId(arguments, {.input = input, .publicObjects = true});
    };
    GAVEL_LET(ObjectId tip, fetch(job));
    GAVEL_LET(const ObjectId blob, write({u"hash-object"_s, u"-w"_s, u"--stdin"_s}, bytes));
    GAVEL_LET(const ObjectId tree, write({u"mktree"_s}, u"100644 blob %1\t%2\n"_s.arg(blob.hex, name).toUtf8()));
    while (true) {
        QStringList arguments{u"commit-tree"_s, u"--no-gpg-sign"_s, u"-m"_s, u"Send rulings [skip ci]"_s, tree.hex};
        if (!tip.isNull())
            arguments << u"-p"_s << tip.hex;
        GAVEL_LET(const ObjectId commit, write(arguments));
        const ProcessResult pushed = talk({u"push"_s, u"--quiet"_s, u"--no-follow-tags"_s, u"--recurse-submodules=no"_s,
                                           u"--"_s, m_remote, commit.hex + u":refs/heads/"_s + m_branch},
                                          job);
        if (pushed.succeeded())
            return {};
        // Worth another try only if somebody else was quicker.
        GAVEL_LET(const ObjectId newTip, fetch(job));
        if (std::exchange(tip, newTip) == newTip)
            return unreachable(pushed);
    }
}

Result<QList<LogBranch::Version>> LogBranch::versionsOf(const QString &name, const Job &job) const
{
    GAVEL_LET(const ObjectId tip, fetch(job));
    QList<Version> versions;
    if (tip.isNull())
        return versions;
    GAVEL_LET(const QByteArray history, m_repository.run({u"rev-list"_s, u"--reverse"_s, tip.hex}));
    const QByteArrayList commits = history.trimmed().split('\n');
    const QByteArray suffix = ':' + name.toUtf8() + '\n';
    GAVEL_LET(const QByteArray found,
              m_repository.run({u"cat-file"_s, u"--batch-check"_s}, {.input = commits.join(suffix) + suffix}));
    const QStringList lines = QString::fromUtf8(found).split(u'\n');
    QSet<QString> seen;
    for (qsizetype index = 0; index < commits.size(); ++index) {
        const QStringList words = lines.value(index).split(u' ');
        if (words.value(1) != u"blob" || seen.contains(words[0]))
            continue;
        seen.insert(words[0]);
        versions.append({{QString::fromLatin1(commits[index])}, {words[0]}, words.value(2).toLongLong()});
    }
    return versions;
}

Result<QByteArray> LogBranch::read(const Version &version) const
{
    return m_repository.run({u"cat-file"_s, u"blob"_s, version.blob.hex});
}

Result<ObjectId> LogBranch::fetch(const Job &job) const
{
    const QString theirs = u"refs/heads/"_s + m_branch;
    const QString ours = u"refs/gavel/logs/"_s + shortHashOfParts({m_remote, m_branch});
    const ProcessResult listed = talk({u"ls-remote"_s, u"--"_s, m_remote, theirs}, job);
    if (!listed.succeeded())
        return unreachable(listed);
    // The pattern also matches the end of longer names.
    if (!listed.output.contains('\t' + theirs.toUtf8() + '\n'))
        return ObjectId();
    QStringList arguments{u"fetch"_s,
                          u"--quiet"_s,
                          u"--no-tags"_s,
                          u"--no-write-fetch-head"_s,
                          u"--refmap="_s,
                          u"--no-auto-gc"_s,
                          u"--no-recurse-submodules"_s};
    if (const ProcessResult fetched = talk(arguments << u"--"_s << m_remote << u'+' + theirs + u':' + ours, job);
        !fetched.succeeded())
        return unreachable(fetched);
    return m_repository.runForId({u"rev-parse"_s, u"--verify"_s, ours});
}

ProcessResult LogBranch::talk(const QStringList &arguments, const Job &job) const
{
    return runProcess(m_repository.command(arguments, {.publicObjects = true}), job);
}

tl::unexpected<Error> LogBranch::unreachable(const ProcessResult &result) const
{
    return fail(Tr::tr("git cannot use the branch %1 of %2 (%3).").arg(m_branch, m_remote, gitComplaintIn(result)),
                Tr::tr("Check that git fetch and git push work here without asking for a password."));
}

} // namespace gavel
