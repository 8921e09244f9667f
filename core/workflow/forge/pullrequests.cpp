// SPDX-License-Identifier: MIT
#include "workflow/forge/pullrequests.h"

#include "model/tr.h"
#include "workflow/context.h"
#include "workflow/forge/access.h"
#include "workflow/forge/comments.h"
#include "workflow/forge/fetching.h"
#include "workflow/forge/locating.h"
#include "workflow/workspace.h"

#include <QRegularExpression>

namespace gavel {

namespace {

/// Gives the selected review as it stands, which is empty if it is new.
Result<Review> selectReviewOf(Workspace &workspace, const PullRequestAddress &address, bool keepSelection)
{
    Context &context = workspace.context();
    const auto isAboutIt = [&](const Review &review) {
        return review.pullRequest.url.compare(address.url(), Qt::CaseInsensitive) == 0;
    };
    GAVEL_LET(std::optional<Review> review, context.findReview());
    if (keepSelection || (review && isAboutIt(*review)))
        return review.value_or(Review());

    const ForgeProject &project = address.project;
    const QString name = (project.host.kind == ForgeKind::GitHub ? u"pr-%1"_s : u"mr-%1"_s).arg(address.number);
    for (const QString &candidate : {name, QString(project.host.name() + u'/' + project.path + u'/' + name)}) {
        workspace.select(candidate);
        GAVEL_LET(review, context.findReview());
        if (!review || review->pullRequest.url.isEmpty() || isAboutIt(*review))
            break;
    }
    return review.value_or(Review());
}

QString newsOf(const Review &before, const Review &after, bool withComments)
{
    QStringList sentences;
    if (before.cycle > 0)
        sentences << (after.cycle > before.cycle ? Tr::tr("The new commits are cycle %1.").arg(after.cycle)
                                                 : Tr::tr("The code has not changed."));
    int fresh = 0;
    for (const FindingState &state : after.findings)
        fresh += state.finding.claim.thread && !before.finding(state.finding.id) ? 1 : 0;
    if (withComments)
        sentences << (fresh == 0 ? Tr::tr("The comments hold no new finding.")
                                 : Tr::tr("Took in %n finding(s) from the comments.", nullptr, fresh));
    return sentences.join(u' ');
}

Result<ReviewedPullRequest> fetchAndReview(Workspace &workspace, const PullRequestChoice &choice, ReviewRequest request,
                                           const Job &job)
{
    Context &context = workspace.context();
    if (context.repository().isAdopted())
        return fail(Tr::tr("%1 is not in a git repository.").arg(context.repository().workTree()),
                    Tr::tr("Open a clone of the pull request's project."));
    GAVEL_LET(const PullRequestAddress address, locatePullRequest(context, choice.reference));
    GAVEL_LET(const QString token, tokenToSend(address.project.host));
    const std::unique_ptr<Forge> forge = connectTo(address.project, token, job);

    job.report(Tr::tr("Reading %1").arg(address.url()));
    Discussion discussion;
    GAVEL_LET(const PullRequest pull, forge->pullRequest(address.number));
    if (choice.takeComments) {
        GAVEL_LET(discussion, forge->discussion(address.number));
    }
    Fetcher fetcher(context.repository(), address, token, job);
    GAVEL_LET(request.change, fetcher.fetchChange(pull, forge->headRef(address.number)));
    fetcher.fetchCommitsOf(discussion.threads);
    GAVEL_TRY(stopIfCancelled(job));

    GAVEL_TRY(rememberAsChosen(context, address));
    GAVEL_LET(const Review before, selectReviewOf(workspace, address, choice.keepSelection));
    request.pullRequest = pull.link;
    QStringList notes = discussion.caveats;
    if (!pull.open)
        notes << Tr::tr("This pull request has been merged or closed.");
    if (discussion.isRead) {
        const CommentReports comments = reportsOf(discussion.threads, pull.link.author, before);
        request.reports += comments.reports;
        notes += comments.notes;
    }
    GAVEL_LET(const Review review, runReview(workspace, request, job));
    GAVEL_TRY(workspace.rememberSelection());
    if (before.settings.shadow && !review.settings.shadow)
        notes << Tr::tr("The review has left shadow mode, so publishing can now fail the commit status.");
    if (const QString news = newsOf(before, review, discussion.isRead); !news.isEmpty())
        notes.prepend(news);
    return ReviewedPullRequest{review, notes};
}

} // namespace

Result<ReviewedPullRequest> reviewPullRequest(Workspace &workspace, const PullRequestChoice &choice,
                                              const ReviewRequest &request, const Job &job)
{
    const QString selected = workspace.selectedName();
    Result<ReviewedPullRequest> reviewed = fetchAndReview(workspace, choice, request, job);
    if (!reviewed)
        workspace.select(selected);
    return reviewed;
}

Result<QString> linkedPullRequest(Workspace &workspace)
{
    return locatePullRequest(workspace.context(), {}).map(&PullRequestAddress::url);
}

bool followsPullRequest(const Review &review)
{
    static const QRegularExpression commitId(uR"(\A[0-9a-f]{40,64}\z)"_s);
    const ReviewSettings &settings = review.settings;
    return !review.pullRequest.url.isEmpty() && (settings.received || settings.change.head.contains(commitId));
}

Result<PullRequestList> listPullRequests(const QString &directory, const Job &job)
{
    GAVEL_LET(const Repository repository, Repository::discover(directory));
    GAVEL_LET(const ForgeProject project, projectOf(repository));
    GAVEL_LET(const QString token, tokenToSend(project.host));
    GAVEL_LET(const QList<PullRequest> requests, connectTo(project, token, job)->openPullRequests());
    return PullRequestList{project, requests};
}

} // namespace gavel
