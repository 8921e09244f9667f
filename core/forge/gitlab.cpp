// SPDX-License-Identifier: MIT
#include "forge/client.h"
#include "forge/forge.h"
#include "forge/refusals.h"
#include "model/tr.h"

#include <QHash>
#include <QRegularExpression>

namespace gavel {

namespace {

using namespace forge;

QString usernameOf(const QJsonValue &user)
{
    return user[u"username"].toString(u"ghost"_s);
}

ForgeNote discussionNoteOf(const QJsonObject &note)
{
    static const QRegularExpression robot(uR"(^(?:project|group)_\d+_bot|^service_account|[-_]bot$)"_s);
    const QString author = usernameOf(note[u"author"]);
    return {author, note[u"body"].toString(), note[u"author"][u"bot"].toBool() || author.contains(robot)};
}

void takePosition(ForgeThread &thread, const QJsonValue &position)
{
    thread.kind = ThreadKind::Code;
    thread.origin.commit = commitOf(position[u"head_sha"]).hex;
    thread.origin.oldSide = !position[u"new_line"].isDouble() && position[u"old_line"].isDouble();
    const QStringView field = thread.origin.oldSide ? u"old_line" : u"new_line";
    const int last = position[field].toInt();
    // GitLab moves a comment's line with new commits but not always its range, so only the range's length is used.
    const QJsonValue range = position[u"line_range"];
    const int end = range[u"end"][field].toInt();
    const int above = std::max(0, end - range[u"start"][field].toInt(end));
    thread.place = {position[u"new_path"].toString(position[u"old_path"].toString()),
                    last > 0 ? std::max(1, last - above) : 0, last};
}

std::optional<ForgeThread> discussionOf(const QJsonObject &discussion, const QString &pageUrl)
{
    QList<QJsonObject> notes = objectsOf(discussion[u"notes"]);
    notes.removeIf([](const QJsonObject &note) { return note[u"system"].toBool(); });
    // An internal note must not reach a report, a ledger or a public reply.
    notes.removeIf(
        [](const QJsonObject &note) { return note[u"internal"].toBool() || note[u"confidential"].toBool(); });
    if (notes.isEmpty())
        return std::nullopt;
    const QJsonObject &first = notes.constFirst();
    ForgeThread thread{.origin = {.id = idOf(discussion[u"id"]), .url = pageUrl + u"#note_"_s + idOf(first[u"id"])},
                       .takesReplies = true};
    if (first[u"position"].isObject())
        takePosition(thread, first[u"position"]);
    if (first[u"resolved"].toBool())
        thread.resolvedBy = usernameOf(first[u"resolved_by"]);
    for (const QJsonObject &note : std::as_const(notes))
        thread.notes.append(discussionNoteOf(note));
    return thread;
}

QString stateName(CommitState state)
{
    return state == CommitState::Failure ? u"failed"_s : wireName(state);
}

class GitLab : public Forge {
public:
    GitLab(const ForgeProject &project, const QString &token, const Job &job)
        : m_project(project), m_client(project.host, token, job)
    {
    }

    Result<QString> account() override
    {
        GAVEL_LET(const QJsonValue user, m_client.get(u"/user"_s));
        if (!user[u"username"].isString())
            return tl::unexpected(notAForge(m_project.host));
        return usernameOf(user);
    }

    Result<QList<PullRequest>> openPullRequests() override
    {
        GAVEL_LET(const QJsonValue json,
                  m_client.get(projectPath() + u"/merge_requests?state=opened&order_by=updated_at&per_page=100"_s));
        QList<PullRequest> requests;
        for (const QJsonObject &item : objectsOf(json))
            requests.append(pullRequestOf(item));
        return requests;
    }

    Result<PullRequest> pullRequest(int number) override
    {
        const Result<QJsonValue> answer = m_client.get(requestPath(number));
        if (m_client.lastStatus() == 404)
            return tl::unexpected(noSuchRequest({m_project, number}, m_client.hasToken()));
        GAVEL_LET(const QJsonValue json, answer);
        PullRequest request = pullRequestOf(json);
        if (request.head.isNull())
            return tl::unexpected(notAForge(m_project.host));
        m_details.insert(number, json);
        return request;
    }

    [[nodiscard]] QString headRef(int number) const override { return u"refs/merge-requests/%1/head"_s.arg(number); }

    Result<Discussion> discussion(int number) override
    {
        const Result<QList<QJsonObject>> items = m_client.list(requestPath(number) + u"/discussions"_s);
        if (m_client.lastStatus() == 401 && !m_client.hasToken())
            return Discussion{.caveats = {Tr::tr("GitLab shows no comments without a token, so none were taken in.")}};
        GAVEL_TRY(items);
        Discussion all{.isRead = true};
        for (const QJsonObject &item : *items) {
            if (const auto thread = discussionOf(item, PullRequestAddress{m_project, number}.url()))
                all.threads.append(*thread);
        }
        return all;
    }

    Result<bool> isMember(const QString &account) override
    {
        constexpr int developer = 30;
        const Result<QList<QJsonObject>> members =
            m_client.list(projectPath() + u"/members/all?query="_s + encoded(account));
        if (m_client.lastStatus() == 403 || m_client.lastStatus() == 404)
            return false;
        GAVEL_TRY(members);
        return std::ranges::any_of(*members, [&](const QJsonObject &member) {
            return usernameOf(member) == account && member[u"access_level"].toInt() >= developer;
        });
    }

    Result<QList<ShownFile>> files(int number) override
    {
        Result<QList<QJsonObject>> items = m_client.list(requestPath(number) + u"/diffs"_s);
        if (m_client.lastStatus() == 404) { // before GitLab 15.7
            items = m_client.get(requestPath(number) + u"/changes"_s).map([](const QJsonValue &json) {
                return objectsOf(json[u"changes"]);
            });
        }
        GAVEL_TRY(items);
        QList<ShownFile> files;
        for (const QJsonObject &item : std::as_const(*items))
            files.append({item[u"new_path"].toString(), item[u"old_path"].toString(), item[u"diff"].toString()});
        return files;
    }

    Result<bool> lacksStatus(const PullRequest &request, const CommitStatus &status) override
    {
        GAVEL_LET(const QList<QJsonObject> items,
                  m_client.list(statusPath(request) + u"/repository/commits/"_s + request.head.hex
                                + u"/statuses?name="_s + statusContext.toString()));
        if (items.isEmpty())
            return true;
        const QJsonObject latest =
            std::ranges::max(items, {}, [](const auto &item) { return item[u"id"].toInteger(); });
        // GitLab refuses to go from pending to pending, even with other words.
        return latest[u"status"] != stateName(status.state)
               || (status.state != CommitState::Pending && latest[u"description"] != status.description);
    }

    Result<void> postReview(const PullRequest &request, const QString &summary,
                            const QList<LineComment> &comments) override
    {
        for (int number = 0; const LineComment &comment : comments) {
            m_client.job().report(Tr::tr("Posting comment %1 of %2").arg(++number).arg(comments.size()));
            GAVEL_TRY(m_client.post(requestPath(request.number) + u"/discussions"_s,
                                    {{u"body"_s, comment.body}, {u"position"_s, positionOf(request, comment.place)}}));
        }
        return m_client.post(requestPath(request.number) + u"/notes"_s, {{u"body"_s, summary}});
    }

    Result<void> postReply(int number, const ThreadReply &reply) override
    {
        return m_client.post(requestPath(number) + u"/discussions/"_s + encoded(reply.thread) + u"/notes"_s,
                             {{u"body"_s, reply.body}});
    }

    Result<void> postStatus(const PullRequest &request, const CommitStatus &status) override
    {
        QJsonObject body{{u"state"_s, stateName(status.state)},
                         {u"name"_s, statusContext.toString()},
                         {u"description"_s, status.description}};
        if (const QJsonValue pipeline = pipelineOf(request); pipeline.isObject())
            body.insert(u"pipeline_id", pipeline[u"id"]);
        return m_client.post(statusPath(request) + u"/statuses/"_s + request.head.hex, body);
    }

private:
    static QString encoded(const QString &text) { return QString::fromLatin1(QUrl::toPercentEncoding(text)); }

    [[nodiscard]] QString projectPath() const { return u"/projects/"_s + encoded(m_project.path); }
    [[nodiscard]] QString requestPath(int number) const
    {
        return projectPath() + u"/merge_requests/"_s + QString::number(number);
    }

    /// The one that the merge request shows, if it is for the head itself and not for a trial merge.
    [[nodiscard]] QJsonValue pipelineOf(const PullRequest &request) const
    {
        const QJsonValue details = m_details.value(request.number);
        return details[u"head_pipeline"][u"sha"] == request.head.hex ? details[u"head_pipeline"] : QJsonValue();
    }

    /// A status belongs to a pipeline, which for a fork runs in the fork.
    [[nodiscard]] QString statusPath(const PullRequest &request) const
    {
        const QJsonValue details = m_details.value(request.number);
        const QJsonValue pipeline = pipelineOf(request);
        const qint64 project = pipeline[u"project_id"].toInteger(details[u"source_project_id"].toInteger());
        return project > 0 ? u"/projects/%1"_s.arg(project) : projectPath();
    }

    [[nodiscard]] QJsonObject positionOf(const PullRequest &request, const DiffPlace &place) const
    {
        const QJsonValue details = m_details.value(request.number);
        const QJsonValue refs = details[u"diff_refs"];
        QJsonObject position{{u"position_type"_s, u"text"_s},      {u"base_sha"_s, refs[u"base_sha"]},
                             {u"start_sha"_s, refs[u"start_sha"]}, {u"head_sha"_s, request.head.hex},
                             {u"old_path"_s, place.oldPath},       {u"new_path"_s, place.path}};
        position.insert(place.side == Side::New ? u"new_line" : u"old_line", place.lastLine);
        if (place.lastLineBefore > 0)
            position.insert(u"old_line", place.lastLineBefore);
        return position;
    }

    [[nodiscard]] PullRequest pullRequestOf(const QJsonValue &json) const
    {
        const int number = json[u"iid"].toInt();
        const bool isFork = json[u"source_project_id"] != json[u"target_project_id"];
        const QString author = usernameOf(json[u"author"]);
        const QString branch = json[u"source_branch"].toString();
        return {.number = number,
                .link = {.url = PullRequestAddress{m_project, number}.url(),
                         .title = json[u"title"].toString(),
                         .author = author,
                         .targetBranch = json[u"target_branch"].toString(),
                         .headBranch = isFork ? QString(author + u':' + branch) : branch},
                .open = json[u"state"] == u"opened"_s,
                .draft = json[u"draft"].toBool(),
                .head = commitOf(json[u"sha"]),
                .target = commitOf(json[u"diff_refs"][u"start_sha"])};
    }

    ForgeProject m_project;
    Client m_client;
    QHash<int, QJsonValue> m_details; ///< as pullRequest() last read them
};

} // namespace

std::unique_ptr<Forge> connectToGitLab(const ForgeProject &project, const QString &token, const Job &job)
{
    return std::make_unique<GitLab>(project, token, job);
}

} // namespace gavel
