// SPDX-License-Identifier: MIT
#include "workflow/forge/comments.h"

#include "formats/forge/marks.h"
#include "formats/forge/threads.h"
#include "formats/reportreader.h"
#include "model/tr.h"

#include <QMap>
#include <QSet>

namespace gavel {

namespace {

constexpr QStringView origin = u"pull-request";

/// Whoever's Gavel it was: a colleague's and CI's are no findings either.
bool isGavels(const ForgeNote &note)
{
    return readMarks(note.text).has_value();
}

QSet<QString> threadsWithFindings(const QByteArray &report)
{
    QSet<QString> ids;
    for (const Claim &claim : readReports(report).value(0).claims)
        ids.insert(claim.thread.value_or(Thread()).id);
    return ids;
}

} // namespace

CommentReports reportsOf(const QList<ForgeThread> &threads, const QString &changeAuthor, const Review &before)
{
    QMap<QString, QList<ForgeThread>> byReviewer;
    for (const ReviewerState &reviewer : before.reviewers) {
        if (reviewer.report.origin == origin)
            byReviewer.insert(reviewer.report.reviewer, {});
    }
    int authorsOwn = 0;
    for (ForgeThread thread : threads) {
        if (isGavels(thread.notes.constFirst()))
            continue;
        thread.notes.removeIf(isGavels);
        if (const QString author = thread.notes.constFirst().author; author == changeAuthor && author != u"ghost")
            ++authorsOwn;
        else
            byReviewer[u'@' + author].append(thread);
    }

    CommentReports result;
    qsizetype empty = 0;
    for (auto own = byReviewer.begin(); own != byReviewer.end(); ++own) {
        // Without the chatter, a report changes only when its findings do.
        const QSet<QString> raising = threadsWithFindings(writeThreads(own.key(), *own, changeAuthor));
        empty += own->removeIf([&](const ForgeThread &thread) { return !raising.contains(thread.origin.id); });
        if (!own->isEmpty() || before.reviewer(own.key()))
            result.reports.append({origin.toString(), own.key(), writeThreads(own.key(), *own, changeAuthor)});
    }
    if (empty > 0)
        result.notes << Tr::tr("%n comment(s) raised nothing.", nullptr, static_cast<int>(empty));
    if (authorsOwn > 0)
        result.notes << Tr::tr("%n comment(s) by the change's own author did not count as a review.", nullptr,
                               authorsOwn);
    return result;
}

} // namespace gavel
