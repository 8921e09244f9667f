// SPDX-License-Identifier: MIT
#include "forgecommands.h"

#include "../commands.h"
#include "../output/console.h"
#include "../output/json.h"
#include "../output/printing.h"
#include "workflow/forge/pullrequests.h"
#include "workflow/workspace.h"

#include <QJsonObject>

namespace gavel::cli {

Result<void> reviewPullRequestOf(Workspace &workspace, const Invocation &call, const ReviewRequest &request)
{
    const PullRequestChoice choice{call.pullRequest, !call.noComments, !call.review.isEmpty()};
    GAVEL_LET(const ReviewedPullRequest reviewed, reviewPullRequest(workspace, choice, request, call.job));
    for (const QString &note : reviewed.notes)
        printNote(note);
    return {};
}

Result<ExitStatus> refreshCommand(Workspace &workspace, const Invocation &call)
{
    Invocation again = call;
    GAVEL_LET(again.pullRequest, linkedPullRequest(workspace));
    // Only `review` gives the verdict as its status.
    return reviewCommand(workspace, again).map([](ExitStatus) { return ExitStatus::Success; });
}

Result<ExitStatus> pullsCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const PullRequestList list, listPullRequests(workspace.location().workTree, call.job));
    QList<QStringList> rows;
    for (const PullRequest &request : list.requests) {
        rows.append({QString::number(request.number), request.link.author, request.link.headBranch,
                     request.draft ? Tr::tr("%1 (draft)").arg(request.link.title) : request.link.title});
    }
    const auto requestJson = [](const PullRequest &request) {
        return QJsonObject{{u"number"_s, request.number},        {u"url"_s, request.link.url},
                           {u"title"_s, request.link.title},     {u"author"_s, request.link.author},
                           {u"head"_s, request.link.headBranch}, {u"target"_s, request.link.targetBranch},
                           {u"draft"_s, request.draft}};
    };
    return print(call, {{u"project"_s, list.project.url()}, {u"pull_requests"_s, arrayOf(list.requests, requestJson)}},
                 rows.isEmpty() ? QStringList{Tr::tr("%1 has no open pull request.").arg(list.project.url())}
                                : table(rows, 0));
}

} // namespace gavel::cli
