// SPDX-License-Identifier: MIT
#include "forge/client.h"
#include "forge/forge.h"
#include "forge/githubthreads.h"
#include "forge/refusals.h"
#include "model/tr.h"

namespace gavel {

namespace {

using namespace forge;

QJsonObject jsonOf(const LineComment &comment)
{
    const DiffPlace &place = comment.place;
    const QString side = place.side == Side::New ? u"RIGHT"_s : u"LEFT"_s;
    QJsonObject json{
        {u"path"_s, place.path}, {u"body"_s, comment.body}, {u"line"_s, place.lastLine}, {u"side"_s, side}};
    if (place.firstLine < place.lastLine) {
        json.insert(u"start_line", place.firstLine);
        json.insert(u"start_side", side);
    }
    return json;
}

class GitHub : public Forge {
public:
    GitHub(const ForgeProject &project, const QString &token, const Job &job)
        : m_project(project), m_client(project.host, token, job)
    {
    }

    Result<QString> account() override
    {
        const Result<QJsonValue> user = m_client.get(u"/user"_s);
        if (m_client.lastStatus() != 403)
            return user.and_then([&](const QJsonValue &json) { return required(json[u"login"].toString()); });
        // An app's token, such as that of a workflow, is no user's. Only GraphQL says whose it is.
        GAVEL_LET(const QJsonValue data, m_client.query(u"query { viewer { login } }"_s));
        GAVEL_LET(const QString login, required(data[u"viewer"][u"login"].toString()));
        return login.endsWith(u"[bot]") ? login : QString(login + u"[bot]"_s);
    }

    Result<QList<PullRequest>> openPullRequests() override
    {
        GAVEL_LET(const QJsonValue json,
                  m_client.get(pathOf(u"/pulls?state=open&sort=updated&direction=desc&per_page=100"_s)));
        QList<PullRequest> requests;
        for (const QJsonObject &item : objectsOf(json))
            requests.append(pullRequestOf(item));
        return requests;
    }

    Result<PullRequest> pullRequest(int number) override
    {
        const Result<QJsonValue> answer = m_client.get(pullPath(number));
        if (m_client.lastStatus() == 404)
            return tl::unexpected(noSuchRequest({m_project, number}, m_client.hasToken()));
        GAVEL_LET(const QJsonValue json, answer);
        PullRequest request = pullRequestOf(json);
        GAVEL_TRY(required(request.head.hex));
        return request;
    }

    [[nodiscard]] QString headRef(int number) const override { return u"refs/pull/%1/head"_s.arg(number); }

    Result<Discussion> discussion(int number) override
    {
        GitHubLists lists;
        GAVEL_LET(lists.onCode, m_client.list(pullPath(number) + u"/comments"_s));
        GAVEL_LET(lists.reviews, m_client.list(pullPath(number) + u"/reviews"_s));
        GAVEL_LET(lists.conversation, m_client.list(pathOf(u"/issues/%1/comments"_s.arg(number))));
        m_members = membersIn(lists);

        QStringList caveats;
        if (!lists.onCode.isEmpty() && !m_client.hasToken()) {
            caveats.append(
                Tr::tr("Without a token GitHub does not say which threads are resolved, so all count as open."));
        } else if (!lists.onCode.isEmpty()) {
            const Result<void> read = readResolvers(number, lists.resolvers);
            if (m_client.job().isCancelled())
                GAVEL_TRY(read);
            if (!read)
                caveats << Tr::tr("GitHub did not say which threads are resolved, so all count as open.")
                        << read.error().message;
        }
        return Discussion{threadsOf(lists), caveats, true};
    }

    /// Of the apps only the one that runs workflows, since a reviewing bot can be talked into saying anything.
    Result<bool> isMember(const QString &account) override
    {
        return account == u"github-actions[bot]" || m_members.contains(account);
    }

    Result<QList<ShownFile>> files(int number) override
    {
        GAVEL_LET(const QList<QJsonObject> items, m_client.list(pullPath(number) + u"/files"_s));
        QList<ShownFile> files;
        for (const QJsonObject &item : items) {
            const QString path = item[u"filename"].toString();
            files.append({path, item[u"previous_filename"].toString(path), item[u"patch"].toString()});
        }
        return files;
    }

    Result<bool> lacksStatus(const PullRequest &request, const CommitStatus &status) override
    {
        GAVEL_LET(const QList<QJsonObject> newestFirst,
                  m_client.list(pathOf(u"/commits/%1/statuses"_s.arg(request.head.hex))));
        for (const QJsonObject &item : newestFirst) {
            if (item[u"context"].toString() == statusContext)
                return item[u"state"] != wireName(status.state) || item[u"description"] != status.description;
        }
        return true;
    }

    Result<void> postReview(const PullRequest &request, const QString &summary,
                            const QList<LineComment> &comments) override
    {
        QJsonArray items;
        for (const LineComment &comment : comments)
            items.append(jsonOf(comment));
        // Never an approval: that is a person's to give, and GitHub refuses one on the account's own change.
        return m_client.post(pullPath(request.number) + u"/reviews"_s, {{u"commit_id"_s, request.head.hex},
                                                                        {u"event"_s, u"COMMENT"_s},
                                                                        {u"body"_s, summary},
                                                                        {u"comments"_s, items}});
    }

    Result<void> postReply(int number, const ThreadReply &reply) override
    {
        return m_client.post(pullPath(number) + u"/comments/%1/replies"_s.arg(reply.thread.toLongLong()),
                             {{u"body"_s, reply.body}});
    }

    Result<void> postStatus(const PullRequest &request, const CommitStatus &status) override
    {
        return m_client.post(pathOf(u"/statuses/"_s + request.head.hex), {{u"state"_s, wireName(status.state)},
                                                                          {u"context"_s, statusContext.toString()},
                                                                          {u"description"_s, status.description}});
    }

private:
    [[nodiscard]] QString pathOf(const QString &rest) const { return u"/repos/"_s + m_project.path + rest; }
    [[nodiscard]] QString pullPath(int number) const { return pathOf(u"/pulls/%1"_s.arg(number)); }

    [[nodiscard]] Result<QString> required(const QString &text) const
    {
        return text.isEmpty() ? tl::unexpected(notAForge(m_project.host)) : Result<QString>(text);
    }

    [[nodiscard]] PullRequest pullRequestOf(const QJsonValue &json) const
    {
        const int number = json[u"number"].toInt();
        const QJsonValue head = json[u"head"];
        const bool isFork = head[u"repo"][u"id"] != json[u"base"][u"repo"][u"id"];
        return {.number = number,
                .link = {.url = PullRequestAddress{m_project, number}.url(),
                         .title = json[u"title"].toString(),
                         .author = loginOf(json[u"user"]),
                         .targetBranch = json[u"base"][u"ref"].toString(),
                         .headBranch = head[isFork ? u"label" : u"ref"].toString()},
                .open = json[u"state"] == u"open"_s,
                .draft = json[u"draft"].toBool(),
                .head = commitOf(head[u"sha"]),
                .target = commitOf(json[u"base"][u"sha"])};
    }

    Result<void> readResolvers(int number, QHash<QString, QString> &resolvers)
    {
        const QString query =
            u"query($owner: String!, $name: String!, $number: Int!, $after: String) { "
            "repository(owner: $owner, name: $name) { pullRequest(number: $number) { "
            "reviewThreads(first: 100, after: $after) { pageInfo { hasNextPage endCursor } "
            "nodes { isResolved resolvedBy { login } comments(first: 1) { nodes { url } } } } } } }"_s;
        constexpr int mostPages = 1000;
        QJsonObject variables{{u"owner"_s, m_project.path.section(u'/', 0, 0)},
                              {u"name"_s, m_project.path.section(u'/', 1)},
                              {u"number"_s, number}};
        for (int page = 0; page < mostPages; ++page) {
            GAVEL_LET(const QJsonValue data, m_client.query(query, variables));
            const QJsonValue threads = data[u"repository"][u"pullRequest"][u"reviewThreads"];
            for (const QJsonObject &thread : objectsOf(threads[u"nodes"])) {
                const QString id = thread[u"comments"][u"nodes"][0][u"url"].toString().section(u"#discussion_r"_s, 1);
                if (thread[u"isResolved"].toBool())
                    resolvers.insert(id, loginOf(thread[u"resolvedBy"]));
            }
            if (!threads[u"pageInfo"][u"hasNextPage"].toBool())
                break;
            variables.insert(u"after", threads[u"pageInfo"][u"endCursor"]);
        }
        return {};
    }

    ForgeProject m_project;
    Client m_client;
    QSet<QString> m_members; ///< as discussion() last saw them
};

} // namespace

std::unique_ptr<Forge> connectToGitHub(const ForgeProject &project, const QString &token, const Job &job)
{
    return std::make_unique<GitHub>(project, token, job);
}

} // namespace gavel
