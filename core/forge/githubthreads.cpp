// SPDX-License-Identifier: MIT
#include "forge/githubthreads.h"

#include "forge/client.h"
#include "model/tr.h"

#include <QSet>

namespace gavel::forge {

namespace {

ForgeNote noteOf(const QJsonObject &comment)
{
    return {loginOf(comment[u"user"]), comment[u"body"].toString(), comment[u"user"][u"type"] == u"Bot"_s};
}

ForgeThread threadOf(const QJsonObject &comment, const QString &prefix = {})
{
    return {.origin = {.id = prefix + idOf(comment[u"id"]), .url = comment[u"html_url"].toString()},
            .notes = {noteOf(comment)}};
}

/// The original place is there even when the comment is outdated, and never changes.
ForgeThread codeThreadOf(const QJsonObject &comment)
{
    ForgeThread thread = threadOf(comment);
    thread.kind = ThreadKind::Code;
    thread.takesReplies = true;
    thread.origin.commit = commitOf(comment[u"original_commit_id"]).hex;
    thread.place.path = comment[u"path"].toString();
    if (comment[u"subject_type"] == u"file"_s)
        return thread;

    const int last = comment[u"original_line"].toInt();
    const bool spansSides = comment[u"start_side"].isString() && comment[u"start_side"] != comment[u"side"];
    thread.origin.oldSide = comment[u"side"] == u"LEFT"_s;
    thread.place.line = spansSides ? last : std::min(comment[u"original_start_line"].toInt(last), last);
    thread.place.endLine = last;
    thread.hunk = comment[u"diff_hunk"].toString();
    return thread;
}

QList<ForgeThread> codeThreadsOf(const GitHubLists &lists)
{
    QSet<QString> drafts;
    for (const QJsonObject &review : lists.reviews) {
        if (review[u"state"] == u"PENDING"_s)
            drafts.insert(idOf(review[u"id"]));
    }
    QList<ForgeThread> threads;
    QHash<QString, qsizetype> threadOfComment;
    QSet<QString> seen;
    for (const QJsonObject &comment : lists.onCode) {
        const QString id = idOf(comment[u"id"]);
        if (drafts.contains(idOf(comment[u"pull_request_review_id"])) || seen.contains(id))
            continue;
        seen.insert(id);
        const QString parent = idOf(comment[u"in_reply_to_id"]);
        if (threadOfComment.contains(parent)) {
            threadOfComment.insert(id, threadOfComment.value(parent));
            threads[threadOfComment.value(id)].notes.append(noteOf(comment));
            continue;
        }
        // Where the first comment was deleted, the next one stands for the thread.
        if (!parent.isEmpty())
            threadOfComment.insert(parent, threads.size());
        threadOfComment.insert(id, threads.size());
        ForgeThread &thread = threads.emplace_back(codeThreadOf(comment));
        if (lists.resolvers.contains(id))
            thread.resolvedBy = lists.resolvers.value(id);
    }
    return threads;
}

QList<ForgeThread> summariesOf(const QList<QJsonObject> &reviews)
{
    QList<ForgeThread> threads;
    for (const QJsonObject &review : reviews) {
        const QString state = review[u"state"].toString();
        const QString author = loginOf(review[u"user"]);
        for (ForgeThread &earlier : threads) {
            if (state == u"APPROVED" && earlier.kind == ThreadKind::Objection && earlier.notes.first().author == author)
                earlier.resolvedBy = author;
        }
        if (state == u"PENDING" || review[u"body"].toString().trimmed().isEmpty())
            continue;
        if (state == u"CHANGES_REQUESTED")
            threads.emplace_back(threadOf(review, u"review-"_s)).kind = ThreadKind::Objection;
        else
            threads.append(threadOf(review, u"review-"_s));
    }
    return threads;
}

} // namespace

QList<ForgeThread> threadsOf(const GitHubLists &lists)
{
    QList<ForgeThread> threads = codeThreadsOf(lists) + summariesOf(lists.reviews);
    for (const QJsonObject &comment : lists.conversation)
        threads.append(threadOf(comment, u"comment-"_s));
    return threads;
}

QSet<QString> membersIn(const GitHubLists &lists)
{
    QSet<QString> members;
    for (const QJsonObject &comment : lists.onCode + lists.reviews + lists.conversation) {
        const QString tie = comment[u"author_association"].toString();
        if (comment[u"user"][u"type"] == u"User"_s && (tie == u"OWNER" || tie == u"MEMBER" || tie == u"COLLABORATOR"))
            members.insert(loginOf(comment[u"user"]));
    }
    return members;
}

QString loginOf(const QJsonValue &user)
{
    return user[u"login"].toString(u"ghost"_s);
}

} // namespace gavel::forge
