// SPDX-License-Identifier: MIT
#include "support/mockforge.h"

#include <QRegularExpression>

namespace gavel::test {

namespace {

QJsonValue accountJson(const QString &name)
{
    return name.isEmpty() ? QJsonValue() : QJsonObject{{u"username"_s, name}, {u"bot"_s, name.endsWith(u"[bot]")}};
}

QJsonObject endJson(int line, bool oldSide)
{
    return {{u"old_line"_s, oldSide ? QJsonValue(line) : QJsonValue()},
            {u"new_line"_s, oldSide ? QJsonValue() : QJsonValue(line)}};
}

} // namespace

ScriptedResponse MockForge::serveGitLab(const Call &call)
{
    QJsonArray items;
    if (call.route == u"GET /user")
        return reply(200, accountJson(call.account));
    if (call.route == u"GET /merge_requests/7")
        return reply(200, mergeRequestJson());
    if (call.route == u"GET /merge_requests") {
        items.append(mergeRequestJson());
    } else if (call.route == u"GET /merge_requests/7/discussions") {
        if (call.account.isEmpty())
            return refusal(401, u"401 Unauthorized"_s);
        const QJsonObject event{{u"id"_s, 1},
                                {u"system"_s, true},
                                {u"author"_s, accountJson(u"lead"_s)},
                                {u"body"_s, u"changed the description"_s}};
        items.append(QJsonObject{{u"id"_s, u"d1"_s}, {u"notes"_s, QJsonArray{event}}});
        for (const MockNote &note : std::as_const(m_notes)) {
            if (note.parent == 0)
                items.append(discussionJson(note));
        }
    } else if (call.route == u"GET /members/all") {
        items = gitLabMembers(QUrlQuery(call.url).queryItemValue(u"query"_s));
    } else if (call.route == u"GET /merge_requests/7/diffs") {
        for (const auto &[path, file] : m_diff.asKeyValueRange())
            items.append(QJsonObject{{u"new_path"_s, path}, {u"old_path"_s, file.oldPath}, {u"diff"_s, file.patch}});
    } else if (call.route.startsWith(u"GET /projects/2/repository/commits/")) {
        for (const MockStatus &status : std::as_const(m_statuses)) {
            if (call.route.contains(status.commit) && QUrlQuery(call.url).queryItemValue(u"name"_s) == status.context)
                items.append(QJsonObject{
                    {u"id"_s, items.size()}, {u"status"_s, status.state}, {u"description"_s, status.description}});
        }
    } else {
        return writeToGitLab(call);
    }
    return page(call, items);
}

QJsonArray MockForge::gitLabMembers(const QString &query) const
{
    QJsonArray members;
    for (const QString &name : {u"author"_s, u"guest"_s, u"lead"_s, u"lead-ci"_s}) {
        if (name.contains(query))
            members.append(QJsonObject{{u"username"_s, name}, {u"access_level"_s, isMember(name) ? 30 : 10}});
    }
    return members;
}

ScriptedResponse MockForge::writeToGitLab(const Call &call)
{
    static const QRegularExpression replying(uR"(^POST /merge_requests/7/discussions/d(\d+)/notes$)"_s);
    MockNote note{MockNote::Kind::Conversation, call.account, call.body[u"body"].toString()};
    if (call.route == u"POST /merge_requests/7/discussions")
        return takeDiscussion(call);
    if (const MockNote *root = find(replying.match(call.route).captured(1).toLongLong()))
        note.parent = root->id;
    if (note.parent != 0 || call.route == u"POST /merge_requests/7/notes")
        return reply(201, QJsonObject{{u"id"_s, add(note)}});
    if (!call.route.startsWith(u"POST /projects/2/statuses/"))
        return refusal(404, u"404 Not found"_s);

    const MockStatus status{call.route.section(u'/', -1), call.body[u"name"].toString(), call.body[u"state"].toString(),
                            call.body[u"description"].toString()};
    if (!u"pending running success failed canceled"_s.split(u' ').contains(status.state))
        return reply(400, QJsonObject{{u"error"_s, u"state does not have a valid value"_s}});
    const MockStatus last = m_statuses.value(m_statuses.size() - 1);
    if (status.state == u"pending" && last.state == status.state && last.commit == status.commit)
        return refusal(400, u"Cannot transition status via :enqueue from :pending"_s);
    m_statuses.append(status);
    return reply(201, QJsonObject{{u"status"_s, status.state}});
}

ScriptedResponse MockForge::takeDiscussion(const Call &call)
{
    const QJsonValue position = call.body[u"position"];
    const QString path = position[u"new_path"].toString();
    const int oldLine = position[u"old_line"].toInt();
    const int newLine = position[u"new_line"].toInt();
    const DiffFile file = m_diff.value(path);
    const bool isShown = std::ranges::any_of(
        file.lines, [&](const DiffLine &line) { return line.oldLine == oldLine && line.newLine == newLine; });
    if (!isShown || position[u"old_path"] != file.oldPath || position[u"position_type"] != u"text"_s
        || position[u"head_sha"] != m_head || position[u"base_sha"] != m_base || position[u"start_sha"] != m_base)
        return refusal(400, u"400 Bad request - Note {:line_code=>[\"must be a valid line code\"]}"_s);
    const qint64 id = add({.author = call.account,
                           .body = call.body[u"body"].toString(),
                           .path = path,
                           .line = newLine > 0 ? newLine : oldLine,
                           .oldSide = newLine == 0});
    return reply(201, discussionJson(*find(id)));
}

QJsonObject MockForge::discussionJson(const MockNote &root) const
{
    QJsonObject position = root.line > 0 ? endJson(root.line, root.oldSide) : QJsonObject();
    position.insert(u"position_type", root.line > 0 ? u"text"_s : u"file"_s);
    position.insert(u"head_sha", root.commit);
    position.insert(u"new_path", root.path);
    if (root.startLine > 0)
        position.insert(u"line_range", QJsonObject{{u"start"_s, endJson(root.startLine, root.oldSide)},
                                                   {u"end"_s, endJson(root.line, root.oldSide)}});
    QJsonArray notes;
    for (const MockNote &note : m_notes) {
        if (note.id == root.id || note.parent == root.id)
            notes.append(QJsonObject{{u"id"_s, note.id},
                                     {u"body"_s, note.body},
                                     {u"author"_s, accountJson(note.author)},
                                     {u"system"_s, false},
                                     {u"resolved"_s, !root.resolvedBy.isEmpty()},
                                     {u"resolved_by"_s, accountJson(root.resolvedBy)},
                                     {u"position"_s, root.kind == MockNote::Kind::Code ? position : QJsonValue()}});
    }
    return {{u"id"_s, u"d%1"_s.arg(root.id)}, {u"notes"_s, notes}};
}

QJsonObject MockForge::mergeRequestJson() const
{
    return {{u"iid"_s, 7},
            {u"title"_s, u"Refund in parts"_s},
            {u"state"_s, m_open ? u"opened"_s : u"merged"_s},
            {u"author"_s, accountJson(u"author"_s)},
            {u"source_branch"_s, u"topic"_s},
            {u"target_branch"_s, u"main"_s},
            {u"source_project_id"_s, 2},
            {u"target_project_id"_s, 1},
            {u"sha"_s, m_head},
            {u"diff_refs"_s, QJsonObject{{u"base_sha"_s, m_base}, {u"start_sha"_s, m_base}, {u"head_sha"_s, m_head}}}};
}

} // namespace gavel::test
