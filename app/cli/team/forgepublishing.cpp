// SPDX-License-Identifier: MIT
#include "../output/console.h"
#include "../output/json.h"
#include "../output/printing.h"
#include "../output/sending.h"
#include "forgecommands.h"
#include "workflow/forge/publishing.h"

#include <QJsonObject>

namespace gavel::cli {

namespace {

QJsonObject publicationJson(const Publication &publication, bool sent)
{
    const Posts &posts = publication.posts;
    const auto commentJson = [](const LineComment &comment) {
        return QJsonObject{{u"path"_s, comment.place.path},
                           {u"side"_s, wireName(comment.place.side)},
                           {u"start_line"_s, comment.place.firstLine},
                           {u"line"_s, comment.place.lastLine},
                           {u"body"_s, comment.body}};
    };
    const auto replyJson = [](const ThreadReply &reply) {
        return QJsonObject{{u"thread"_s, reply.thread}, {u"url"_s, reply.url}, {u"body"_s, reply.body}};
    };
    QJsonValue review;
    if (!posts.summary.isEmpty())
        review = QJsonObject{{u"body"_s, posts.summary}, {u"comments"_s, arrayOf(posts.comments, commentJson)}};
    QJsonValue status;
    if (posts.status)
        status =
            QJsonObject{{u"state"_s, wireName(posts.status->state)}, {u"description"_s, posts.status->description}};
    return {{u"schema"_s, u"gavel.publication/1"_s},
            {u"url"_s, publication.address.url()},
            {u"account"_s, publication.account},
            {u"commit"_s, publication.head.hex},
            {u"sent"_s, sent},
            {u"findings"_s, publication.findings},
            {u"review"_s, review},
            {u"replies"_s, arrayOf(posts.replies, replyJson)},
            {u"status"_s, status},
            {u"notes"_s, strings(publication.notes)}};
}

QStringList outline(const QString &opening, const Publication &publication)
{
    return QStringList{opening.arg(publication.address.url(), publication.account)}
           + indented(contentsOf(publication).join(u'\n'), 2) + publication.notes;
}

QStringList previewText(const Publication &publication)
{
    QStringList lines;
    for (const PostPreview &post : previewsOf(publication))
        lines << u"=== %1 ==="_s.arg(post.where) << indented(post.text, 0) << QString();
    return lines + outline(Tr::tr("For %1, as %2:"), publication);
}

} // namespace

Result<ExitStatus> publishCommand(Workspace &workspace, const Invocation &call, const PublishOptions &options)
{
    if (!call.dryRun && !call.yes && !canAsk())
        return fail(Tr::tr("There is no terminal on which to ask, so nothing was posted."),
                    Tr::tr("See what would be posted with --dry-run, and post it with --yes."));

    GAVEL_LET(const Publication preview, previewPublication(workspace, options, call.job));
    if (preview.posts.isEmpty()) {
        if (!call.dryRun && !options.pullRequest.isEmpty())
            GAVEL_TRY(publish(workspace, preview, call.job)); // which links the review
        return print(call, publicationJson(preview, false),
                     QStringList{Tr::tr("There is nothing new to post to %1.").arg(preview.address.url())}
                         + preview.notes);
    }
    if (call.dryRun)
        return print(call, publicationJson(preview, false), previewText(preview));
    if (!call.yes) {
        printNote(previewText(preview).join(u'\n'));
        if (!isAgreed(false))
            return fail(Tr::tr("Nothing was sent."));
    }
    GAVEL_TRY(publish(workspace, preview, call.job));
    return print(call, publicationJson(preview, true), outline(Tr::tr("Posted to %1, as %2:"), preview));
}

} // namespace gavel::cli
