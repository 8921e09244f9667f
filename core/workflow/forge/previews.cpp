// SPDX-License-Identifier: MIT
#include "model/labels.h"
#include "model/tr.h"
#include "workflow/forge/publishing.h"

namespace gavel {

QList<PostPreview> previewsOf(const Publication &publication)
{
    const Posts &posts = publication.posts;
    QList<PostPreview> previews;
    if (!posts.summary.isEmpty())
        previews.append({Tr::tr("The verdict"), Tr::tr("The review's own text"), posts.summary});
    for (const LineComment &comment : posts.comments) {
        const DiffPlace &place = comment.place;
        QString lines = placeText(place.path, place.firstLine);
        if (place.lastLine > place.firstLine)
            lines += u"-%1"_s.arg(place.lastLine);
        previews.append(
            {comment.subject,
             (place.side == Side::New ? Tr::tr("Comment on %1") : Tr::tr("Comment on the removed %1")).arg(lines),
             comment.body});
    }
    for (const ThreadReply &reply : posts.replies)
        previews.append({reply.subject, Tr::tr("Reply in the thread %1").arg(reply.url.section(u'#', -1)), reply.body});
    if (posts.status)
        previews.append({Tr::tr("Commit status"), Tr::tr("Status of %1").arg(publication.head.brief()),
                         u"%1\n%2"_s.arg(wireName(posts.status->state), posts.status->description)});
    return previews;
}

QStringList contentsOf(const Publication &publication)
{
    const Posts &posts = publication.posts;
    const auto onLines = static_cast<int>(posts.comments.size());
    QStringList sentences;
    if (!posts.summary.isEmpty()) {
        sentences << (publication.findings == 0
                          ? Tr::tr("One review, with the verdict.")
                          : Tr::tr("One review with %n finding(s).", nullptr, publication.findings));
        if (publication.findings > onLines && onLines > 0)
            sentences << Tr::tr("Its own text lists %n of them.", nullptr, publication.findings - onLines);
    }
    if (!posts.replies.isEmpty())
        sentences << Tr::tr("%n ruling(s), each as a reply in its thread.", nullptr,
                            static_cast<int>(posts.replies.size()));
    if (posts.status)
        sentences << Tr::tr("The commit status “%1”.").arg(wireName(posts.status->state));
    return sentences;
}

} // namespace gavel
