// SPDX-License-Identifier: MIT
#include "support/mockforge.h"

#include <QRegularExpression>

namespace gavel::test {

namespace {

constexpr qsizetype longestBody = 65'536;

QJsonValue userJson(const QString &login)
{
    if (login.isEmpty())
        return {};
    return QJsonObject{{u"login"_s, login}, {u"type"_s, login.endsWith(u"[bot]") ? u"Bot"_s : u"User"_s}};
}

QJsonValue orNull(int line)
{
    return line > 0 ? QJsonValue(line) : QJsonValue();
}

QJsonObject statusJson(const MockStatus &status)
{
    return {{u"context"_s, status.context}, {u"state"_s, status.state}, {u"description"_s, status.description}};
}

} // namespace

ScriptedResponse MockForge::serveGitHub(const Call &call)
{
    const QMap<QString, MockNote::Kind> lists{{u"GET /pulls/7/comments"_s, MockNote::Kind::Code},
                                              {u"GET /pulls/7/reviews"_s, MockNote::Kind::Review},
                                              {u"GET /issues/7/comments"_s, MockNote::Kind::Conversation}};
    QJsonArray items;
    if (call.route == u"GET /user") {
        return call.account.endsWith(u"[bot]") ? refusal(403, u"Resource not accessible by integration"_s)
                                               : reply(200, userJson(call.account));
    }
    if (call.route == u"GET /pulls/7")
        return reply(200, pullJson());
    if (call.route == u"GET /pulls") {
        items.append(pullJson());
    } else if (lists.contains(call.route)) {
        for (const MockNote &note : std::as_const(m_notes)) {
            if (note.kind == lists[call.route])
                items.append(gitHubJson(note));
        }
    } else if (call.route == u"GET /pulls/7/files") {
        for (const auto &[path, file] : m_diff.asKeyValueRange()) {
            QJsonObject json{{u"filename"_s, path}, {u"patch"_s, file.patch}};
            if (file.oldPath != path)
                json.insert(u"previous_filename", file.oldPath);
            items.append(json);
        }
    } else if (call.route.startsWith(u"GET /commits/") && call.route.endsWith(u"/statuses")) {
        for (const MockStatus &status : std::as_const(m_statuses)) {
            if (call.route.contains(status.commit))
                items.prepend(statusJson(status));
        }
    } else {
        return writeToGitHub(call);
    }
    return page(call, items);
}

ScriptedResponse MockForge::writeToGitHub(const Call &call)
{
    static const QRegularExpression replying(uR"(^POST /pulls/7/comments/(\d+)/replies$)"_s);
    if (call.route == u"POST /graphql")
        return answerQuery(call);
    if (call.body[u"body"].toString().size() > longestBody)
        return refusal(422, u"Body is too long (maximum is 65536 characters)"_s);
    if (call.route == u"POST /pulls/7/reviews")
        return takeReview(call);
    if (const MockNote *root = find(replying.match(call.route).captured(1).toLongLong());
        root && root->kind == MockNote::Kind::Code && root->parent == 0) {
        MockNote note = *root;
        note.parent = root->id;
        note.author = call.account;
        note.body = call.body[u"body"].toString();
        return reply(201, gitHubJson(*find(add(note))));
    }
    if (call.route.startsWith(u"POST /statuses/")) {
        const MockStatus status{call.route.section(u'/', -1), call.body[u"context"].toString(),
                                call.body[u"state"].toString(), call.body[u"description"].toString()};
        if (!m_diffsByCommit.contains(status.commit) || status.description.size() > 140
            || !u"error failure pending success"_s.split(u' ').contains(status.state))
            return refusal(422, u"Validation Failed"_s);
        m_statuses.append(status);
        return reply(201, statusJson(status));
    }
    return refusal(404, u"Not Found"_s);
}

ScriptedResponse MockForge::takeReview(const Call &call)
{
    const auto unprocessable = [](const QString &error) {
        return reply(422, QJsonObject{{u"message"_s, u"Unprocessable Entity"_s}, {u"errors"_s, QJsonArray{error}}});
    };
    if (std::ranges::count(notesBy(call.account), u"PENDING"_s, &MockNote::state) > 0)
        return unprocessable(u"User can only have one pending review per pull request"_s);
    if (call.body[u"event"] != u"COMMENT"_s || call.body[u"body"].toString().isEmpty()
        || call.body[u"commit_id"] != m_head)
        return unprocessable(u"Not a review that this forge expects"_s);

    QList<MockNote> notes;
    for (const QJsonValue comment : call.body[u"comments"].toArray()) {
        const MockNote note{.author = call.account,
                            .body = comment[u"body"].toString(),
                            .path = comment[u"path"].toString(),
                            .line = comment[u"line"].toInt(),
                            .startLine = comment[u"start_line"].toInt(),
                            .oldSide = comment[u"side"] == u"LEFT"_s};
        const auto hunkOf = [&](int number) {
            const QList<DiffLine> lines = m_diff.value(note.path).lines;
            const auto found = std::ranges::find(lines, number, note.oldSide ? &DiffLine::oldLine : &DiffLine::newLine);
            return number == 0 || found == lines.end() ? 0 : found->hunk;
        };
        const bool isBadRange =
            note.startLine > 0 && (note.startLine >= note.line || hunkOf(note.startLine) != hunkOf(note.line));
        if (hunkOf(note.line) == 0 || isBadRange)
            return unprocessable(u"Line could not be resolved"_s);
        if (note.body.size() > longestBody)
            return unprocessable(u"Body is too long (maximum is 65536 characters)"_s);
        notes.append(note);
    }
    for (const MockNote &note : std::as_const(notes))
        add(note);
    return reply(200, gitHubJson(*find(add({MockNote::Kind::Review, call.account, call.body[u"body"].toString()}))));
}

ScriptedResponse MockForge::answerQuery(const Call &call) const
{
    if (call.body[u"query"].toString().contains(u"viewer"))
        return reply(200, QJsonObject{{u"data"_s, QJsonObject{{u"viewer"_s, userJson(call.account)}}}});
    constexpr int pageSize = 3;
    const int skipped = call.body[u"variables"][u"after"].toString().toInt();
    QJsonArray nodes;
    int count = 0;
    for (const MockNote &note : m_notes) {
        if (note.kind != MockNote::Kind::Code || note.parent != 0 || ++count <= skipped || nodes.size() == pageSize)
            continue;
        const QJsonObject first{{u"url"_s, gitHubJson(note).value(u"html_url")}};
        nodes.append(QJsonObject{{u"isResolved"_s, !note.resolvedBy.isEmpty()},
                                 {u"resolvedBy"_s, userJson(note.resolvedBy)},
                                 {u"comments"_s, QJsonObject{{u"nodes"_s, QJsonArray{first}}}}});
    }
    QJsonObject json{{u"nodes"_s, nodes},
                     {u"pageInfo"_s, QJsonObject{{u"hasNextPage"_s, count > skipped + pageSize},
                                                 {u"endCursor"_s, QString::number(skipped + pageSize)}}}};
    for (const QString &name : {u"reviewThreads"_s, u"pullRequest"_s, u"repository"_s, u"data"_s})
        json = {{name, json}};
    return reply(200, json);
}

QJsonObject MockForge::gitHubJson(const MockNote &note) const
{
    const QStringList anchors{u"#discussion_r"_s, u"#pullrequestreview-"_s, u"#issuecomment-"_s};
    QJsonObject json{{u"id"_s, note.id},
                     {u"user"_s, userJson(note.author)},
                     {u"author_association"_s, isMember(note.author) ? u"MEMBER"_s : u"CONTRIBUTOR"_s},
                     {u"body"_s, note.body},
                     {u"html_url"_s, QString(url() + anchors[static_cast<int>(note.kind)] + QString::number(note.id))}};
    if (note.kind == MockNote::Kind::Review)
        json.insert(u"state", note.state);
    if (note.kind != MockNote::Kind::Code)
        return json;

    const DiffFile file = m_diffsByCommit.value(note.commit).value(note.path);
    const auto end = std::ranges::find(file.lines, note.line, note.oldSide ? &DiffLine::oldLine : &DiffLine::newLine);
    QString hunk;
    if (note.line > 0 && end != file.lines.end()) {
        hunk = file.patch.section(u'\n', 0, static_cast<int>(end - file.lines.begin()) + end->hunk);
        hunk = hunk.sliced(hunk.lastIndexOf(u"@@ -"));
    }
    const QString side = note.oldSide ? u"LEFT"_s : u"RIGHT"_s;
    const bool isOutdated = note.commit != m_head;
    const QJsonObject place{{u"path"_s, note.path},
                            {u"diff_hunk"_s, hunk},
                            {u"commit_id"_s, note.commit},
                            {u"original_commit_id"_s, note.commit},
                            {u"subject_type"_s, note.line > 0 ? u"line"_s : u"file"_s},
                            {u"side"_s, side},
                            {u"start_side"_s, note.startLine > 0 ? QJsonValue(side) : QJsonValue()},
                            {u"line"_s, isOutdated ? QJsonValue() : QJsonValue(std::max(note.line, 1))},
                            {u"start_line"_s, orNull(isOutdated ? 0 : note.startLine)},
                            {u"original_line"_s, std::max(note.line, 1)},
                            {u"original_start_line"_s, orNull(note.startLine)}};
    for (auto member = place.begin(); member != place.end(); ++member)
        json.insert(member.key(), member.value());
    if (note.parent != 0)
        json.insert(u"in_reply_to_id", note.parent);
    return json;
}

QJsonObject MockForge::pullJson() const
{
    const auto end = [](const QString &owner, const QString &branch, const QString &commit, int repository) {
        return QJsonObject{{u"label"_s, QString(owner + u':' + branch)},
                           {u"ref"_s, branch},
                           {u"sha"_s, commit},
                           {u"repo"_s, QJsonObject{{u"id"_s, repository}}}};
    };
    return {{u"number"_s, 7},
            {u"title"_s, u"Refund in parts"_s},
            {u"state"_s, m_open ? u"open"_s : u"closed"_s},
            {u"draft"_s, false},
            {u"user"_s, userJson(u"author"_s)},
            {u"head"_s, end(u"author"_s, u"topic"_s, m_head, 2)},
            {u"base"_s, end(u"acme"_s, u"main"_s, m_base, 1)}};
}

} // namespace gavel::test
