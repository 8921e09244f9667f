// SPDX-License-Identifier: MIT
#include "workflow/forge/fetching.h"

#include "model/tr.h"
#include "workflow/context.h"
#include "workflow/forge/access.h"
#include "workflow/forge/locating.h"

#include <QRegularExpression>

namespace gavel {

namespace {

QString keeping(const QString &commit)
{
    return u"%1:refs/gavel/%1"_s.arg(commit);
}

} // namespace

Fetcher::Fetcher(Repository repository, PullRequestAddress address, const QString &token, Job job)
    : m_repository(std::move(repository)), m_address(std::move(address)), m_job(std::move(job))
{
    const QString remote = remoteOf(m_repository, m_address.project);
    m_hasRemote = !remote.isEmpty();
    if (m_hasRemote)
        m_sources.append({remote});
    m_sources.append(sourceOf(m_address.project, token));
}

Result<ChangeSpec> Fetcher::fetchChange(const PullRequest &request, const QString &headRef)
{
    GAVEL_TRY(checkRelated());
    m_job.report(Tr::tr("Fetching the commits from %1").arg(m_address.project.host.name()));
    const QString place = u"refs/gavel/pulls/"_s + shortHashOfParts({m_address.url()});
    const QString targetRef = u"refs/heads/"_s + request.link.targetBranch;
    // The target of one that has ended may hold its commits by now, or be gone.
    const bool needsBranch = request.open || request.target.isNull();
    QStringList refspecs{u"+%1:%2/head"_s.arg(headRef, place)};
    if (needsBranch && !m_repository.ask({u"check-ref-format"_s, targetRef}))
        return fail(Tr::tr("“%1” cannot be the name of a branch.").arg(request.link.targetBranch));
    if (needsBranch)
        refspecs.append(u"+%1:%2/target"_s.arg(targetRef, place));

    // GitLab drops the ref some time after a merge, and both forges move it a moment after the head.
    if (const Result<void> fetched = fetch(refspecs); needsBranch)
        GAVEL_TRY(fetched);
    GAVEL_TRY(require(request.head));
    const ObjectId target =
        needsBranch ? m_repository.findCommit(place + u"/target"_s).value_or(request.target) : request.target;
    GAVEL_TRY(require(target));
    return ChangeSpec{ChangeKind::Range, target.hex, request.head.hex};
}

void Fetcher::fetchCommitsOf(const QList<ForgeThread> &threads)
{
    constexpr qsizetype mostSingly = 10;
    QStringList commits;
    for (const ForgeThread &thread : threads)
        commits.append(thread.origin.commit);
    commits.removeDuplicates();
    QStringList refspecs;
    for (const QString &commit : std::as_const(commits)) {
        if (!commit.isEmpty() && !m_repository.findCommit(commit))
            refspecs.append(keeping(commit));
    }
    if (refspecs.isEmpty())
        return;
    m_job.report(Tr::tr("Fetching the commits of outdated comments"));
    if (fetch(refspecs) || refspecs.size() == 1)
        return;
    for (const QString &refspec : refspecs.last(std::min(refspecs.size(), mostSingly)))
        std::ignore = fetch({refspec});
}

Result<void> Fetcher::fetch(const QStringList &refspecs)
{
    QString complaint;
    for (const FetchSource &source : QList(m_sources)) {
        const Result<void> fetched = fetchRefs(m_repository, source, refspecs, m_job);
        GAVEL_TRY(stopIfCancelled(m_job));
        if (fetched) {
            m_sources = {source};
            return {};
        }
        if (complaint.isEmpty())
            complaint = fetched.error().message;
    }
    return fail(complaint, Tr::tr("Check that git can fetch from %1, or give Gavel a token that may read it.")
                               .arg(m_address.project.url()));
}

Result<void> Fetcher::require(const ObjectId &commit)
{
    return m_repository.findCommit(commit.hex) ? Result<void>() : fetch({keeping(commit.hex)});
}

/// A fork keeps its project's name. Anything else is most likely an address pasted into the wrong repository.
Result<void> Fetcher::checkRelated() const
{
    const QString name = m_address.project.path.section(u'/', -1);
    const QRegularExpression namesake(u"[/:]%1(?:\\.git)?/*$"_s.arg(QRegularExpression::escape(name)),
                                      QRegularExpression::CaseInsensitiveOption);
    const QList<Remote> remotes = m_hasRemote ? QList<Remote>() : remotesOf(m_repository);
    if (remotes.isEmpty()
        || std::ranges::any_of(remotes, [&](const Remote &one) { return one.url.contains(namesake); }))
        return {};
    return fail(Tr::tr("This repository does not seem to be a clone of %1.").arg(m_address.project.url()),
                Tr::tr("Open a clone of it, or add it here as a remote."));
}

} // namespace gavel
