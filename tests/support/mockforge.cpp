// SPDX-License-Identifier: MIT
#include "support/mockforge.h"

#include <QFile>
#include <QJsonDocument>
#include <QRegularExpression>

namespace gavel::test {

namespace {

QStringList words(const QString &text)
{
    return text.split(u' ');
}

QJsonValue jsonOf(const QByteArray &bytes)
{
    const QJsonDocument document = QJsonDocument::fromJson(bytes);
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

} // namespace

MockForge::MockForge(ForgeKind kind, const Files &base, const Files &head)
    : m_kind(kind), m_bare(m_fork.root() + u".git"_s),
      m_server([this](const ReceivedRequest &request) { return handle(request); })
{
    m_fork.branchOff(base, head);
    m_fork.git(words(u"init -q --bare -b main"_s) << m_bare);
    m_fork.git({u"-C"_s, m_bare, u"config"_s, u"uploadpack.allowAnySHA1InWant"_s, u"true"_s});
    m_fork.git({u"push"_s, u"-q"_s, m_bare, u"main"_s});
    m_base = QString::fromLatin1(m_fork.git(words(u"rev-parse main"_s)).trimmed());
    publishHead();
}

QString MockForge::url() const
{
    return PullRequestAddress{{host(), u"acme/shop"_s}, 7}.url();
}

QString MockForge::head() const
{
    const std::scoped_lock lock(m_mutex);
    return m_head;
}

void MockForge::cloneInto(const ScratchRepository &repository, bool directly) const
{
    const QString address = m_server.origin() + u"/acme/shop.git"_s;
    repository.git({u"pull"_s, u"-q"_s, m_bare, u"main"_s});
    repository.git(words(u"remote add origin"_s) << address);
    if (directly)
        repository.git({u"config"_s, u"url.%1.insteadOf"_s.arg(m_bare), address});
    else
        m_fork.git({u"-C"_s, m_bare, u"update-server-info"_s});
}

void MockForge::push(const Files &files)
{
    m_fork.commit(files);
    publishHead();
}

void MockForge::forcePush(const Files &files, bool forgets)
{
    m_fork.git(words(u"reset -q --soft HEAD^"_s));
    push(files);
    if (forgets)
        m_fork.git({u"-C"_s, m_bare, u"prune"_s});
}

void MockForge::mergeAndDeleteTarget()
{
    m_fork.git({u"-C"_s, m_bare, u"update-ref"_s, u"-d"_s, u"refs/heads/main"_s});
    const std::scoped_lock lock(m_mutex);
    m_open = false;
}

void MockForge::publishHead()
{
    static const QRegularExpression header(uR"(^@@ -(\d+)\S* \+(\d+))"_s);
    const QString ref = m_kind == ForgeKind::GitHub ? u"refs/pull/7/head"_s : u"refs/merge-requests/7/head"_s;
    m_fork.git({u"push"_s, u"-q"_s, m_bare, u"+topic:"_s + ref});
    const std::scoped_lock lock(m_mutex);
    m_head = QString::fromLatin1(m_fork.git(words(u"rev-parse topic"_s)).trimmed());
    m_diff.clear();
    const QString diff = u'\n' + QString::fromUtf8(m_fork.git(words(u"diff -M --no-prefix main topic"_s)));
    for (const QString &part : diff.split(u"\ndiff --git "_s, Qt::SkipEmptyParts)) {
        const QStringList names = words(part.section(u'\n', 0, 0));
        DiffFile &file = m_diff[names.last()];
        file.oldPath = names.first();
        file.patch = part.contains(u"\n@@") ? part.sliced(part.indexOf(u"\n@@") + 1) : QString();
        DiffLine next;
        for (const QString &line : file.patch.split(u'\n', Qt::SkipEmptyParts)) {
            if (const auto match = header.match(line); match.hasMatch())
                next = {next.hunk + 1, match.captured(1).toInt(), match.captured(2).toInt()};
            else if (line[0] != u'\\')
                file.lines.append(
                    {next.hunk, line[0] == u'+' ? 0 : next.oldLine++, line[0] == u'-' ? 0 : next.newLine++});
        }
    }
    m_diffsByCommit.insert(m_head, m_diff);
}

qint64 MockForge::add(MockNote note)
{
    const std::scoped_lock lock(m_mutex);
    note.id = ++m_lastId;
    if (note.commit.isEmpty())
        note.commit = m_head;
    m_notes.append(note);
    return note.id;
}

void MockForge::change(qint64 id, const std::function<void(MockNote &)> &edit)
{
    const std::scoped_lock lock(m_mutex);
    edit(*std::ranges::find(m_notes, id, &MockNote::id));
}

void MockForge::remove(qint64 id)
{
    const std::scoped_lock lock(m_mutex);
    m_notes.removeIf([&](const MockNote &note) { return note.id == id; });
}

void MockForge::intercept(Interceptor interceptor)
{
    const std::scoped_lock lock(m_mutex);
    m_interceptor = std::move(interceptor);
}

QList<MockNote> MockForge::notesBy(const QString &author) const
{
    const std::scoped_lock lock(m_mutex);
    QList<MockNote> notes = m_notes;
    notes.removeIf([&](const MockNote &note) { return note.author != author; });
    return notes;
}

QList<MockStatus> MockForge::statuses() const
{
    const std::scoped_lock lock(m_mutex);
    return m_statuses;
}

QJsonArray MockForge::exchanges() const
{
    const std::scoped_lock lock(m_mutex);
    return m_exchanges;
}

ScriptedResponse MockForge::reply(int status, const QJsonValue &json)
{
    return jsonResponse(status,
                        (json.isArray() ? QJsonDocument(json.toArray()) : QJsonDocument(json.toObject())).toJson());
}

ScriptedResponse MockForge::refusal(int status, const QString &message)
{
    return reply(status, QJsonObject{{u"message"_s, message}});
}

ScriptedResponse MockForge::handle(const ReceivedRequest &request)
{
    const std::scoped_lock lock(m_mutex);
    return m_interceptor ? m_interceptor(request, [&] { return serve(request); }) : serve(request);
}

ScriptedResponse MockForge::serve(const ReceivedRequest &request)
{
    static const QRegularExpression project(uR"(^/api(?:/v3(?:/repos/acme/shop)?|/v4(?:/projects/acme%2Fshop)?)?)"_s);
    if (!request.target.startsWith("/api/"))
        return serveGit(request);
    const bool isGitHub = m_kind == ForgeKind::GitHub;
    const QString token = QString::fromLatin1(isGitHub ? request.headers.value("authorization").mid(7)
                                                       : request.headers.value("private-token"));
    if (!token.isEmpty() && !token.startsWith(u"token-of-"))
        return refusal(401, u"Bad credentials: "_s + token);
    if (!request.headers.contains("user-agent"))
        return refusal(403, u"A User-Agent is required"_s);

    const QString target = QString::fromLatin1(request.target);
    const Call call{QString::fromLatin1(request.method) + u' ' + target.section(u'?', 0, 0).remove(project),
                    QUrl(m_server.origin() + target), request.json(), token.mid(9)};
    if (call.account.isEmpty() && (request.method == "POST" || call.route == u"GET /user"))
        return refusal(401, u"Requires authentication"_s);
    ScriptedResponse response = isGitHub ? serveGitHub(call) : serveGitLab(call);
    m_exchanges.append(QJsonObject{{u"method"_s, QString::fromLatin1(request.method)},
                                   {u"target"_s, target},
                                   {u"body"_s, request.body.isEmpty() ? QJsonValue() : jsonOf(request.body)},
                                   {u"status"_s, response.status},
                                   {u"reply"_s, jsonOf(response.body)}});
    return response;
}

/// git's plain protocol, which only asks for files.
ScriptedResponse MockForge::serveGit(const ReceivedRequest &request) const
{
    if (!QByteArray::fromBase64(request.headers.value("authorization").mid(6)).contains(":token-of-"))
        return {.status = 401, .headers = {{"www-authenticate", "Basic realm=\"forge\""}}};
    QFile file(m_bare + QString::fromLatin1(request.target).section(u'?', 0, 0).remove(u"/acme/shop.git"_s));
    return file.open(QIODevice::ReadOnly) ? ScriptedResponse{.body = file.readAll()} : ScriptedResponse{.status = 404};
}

ScriptedResponse MockForge::page(const Call &call, const QJsonArray &items) const
{
    constexpr int pageSize = 3;
    QUrlQuery query(call.url);
    const int number = std::max(1, query.queryItemValue(u"page"_s).toInt());
    QJsonArray part;
    for (int index = (number - 1) * pageSize; index < std::min<qsizetype>(qsizetype{number} * pageSize, items.size());
         ++index)
        part.append(items[index]);
    ScriptedResponse response = reply(200, part);
    if (qsizetype{number} * pageSize >= items.size())
        return response;
    query.removeAllQueryItems(u"page"_s);
    query.addQueryItem(u"page"_s, QString::number(number + 1));
    QUrl next = call.url;
    next.setQuery(query);
    if (m_kind == ForgeKind::GitHub)
        response.headers.insert("link", '<' + call.url.toEncoded() + ">; rel=\"prev\", <" + next.toEncoded()
                                            + ">; rel=\"next\"");
    else
        response.headers.insert("x-next-page", QByteArray::number(number + 1));
    return response;
}

const MockNote *MockForge::find(qint64 id) const
{
    const auto found = std::ranges::find(m_notes, id, &MockNote::id);
    return found == m_notes.end() ? nullptr : &*found;
}

} // namespace gavel::test
