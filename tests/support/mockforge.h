// SPDX-License-Identifier: MIT
#pragma once

#include "model/forge.h"
#include "support/loopbackserver.h"
#include "support/scratchrepository.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QUrlQuery>

#include <mutex>

namespace gavel::test {

struct MockNote {
    enum class Kind { Code, Review, Conversation };

    Kind kind = Kind::Code;
    QString author; ///< empty for a deleted account
    QString body;
    QString path;
    int line = 0; ///< the last; 0 for the whole file
    int startLine = 0;
    bool oldSide = false;
    QString state = u"COMMENTED"_s; ///< of a review on GitHub
    QString resolvedBy;
    qint64 parent = 0;
    qint64 id = 0;
    QString commit; ///< the head at the time, unless given
};

struct MockStatus {
    QString commit;
    QString context;
    QString state;
    QString description;
};

/// A stateful GitHub or GitLab on a loopback port, with the project acme/shop in a bare repository. Its request 7, by
/// "author", comes from a fork: no branch of the project holds its head. It refuses what the real ones are documented
/// to refuse, and gives three items to a page. The token "token-of-NAME" is that account's. The project's
/// members are "author", "lead" and "lead-ci".
class MockForge {
public:
    using Files = ScratchRepository::Files;
    /// Decides about a request. Calling `serve` lets the forge act on it.
    using Interceptor =
        std::function<ScriptedResponse(const ReceivedRequest &, const std::function<ScriptedResponse()> &serve)>;

    MockForge(ForgeKind kind, const Files &base, const Files &head);

    [[nodiscard]] ForgeHost host() const { return {m_server.origin(), m_kind}; }
    [[nodiscard]] QString url() const;
    [[nodiscard]] QString head() const;

    /// Makes an empty repository a clone, on main. git reaches the bare repository directly, or else over HTTP, which
    /// needs a token.
    void cloneInto(const ScratchRepository &repository, bool directly = true) const;
    void push(const Files &files);
    /// Replaces the last commit. With `forgets`, the forge drops the old one.
    void forcePush(const Files &files, bool forgets = false);
    /// Merges the request, and deletes its target.
    void mergeAndDeleteTarget();

    qint64 add(MockNote note);
    void change(qint64 id, const std::function<void(MockNote &)> &edit);
    void remove(qint64 id);
    void intercept(Interceptor interceptor);

    [[nodiscard]] QList<MockNote> notesBy(const QString &author) const;
    [[nodiscard]] QList<MockStatus> statuses() const;
    [[nodiscard]] QList<ReceivedRequest> requests() const { return m_server.requests(); }
    /// Each API request with its reply, as the check against GitHub's description takes them.
    [[nodiscard]] QJsonArray exchanges() const;

private:
    struct Call {
        QString route; ///< "GET /pulls/7", without the project
        QUrl url;
        QJsonObject body;
        QString account;
    };
    struct DiffLine {
        int hunk = 0;
        int oldLine = 0;
        int newLine = 0;
    };
    struct DiffFile {
        QString oldPath;
        QString patch;
        QList<DiffLine> lines;
    };

    static bool isMember(const QString &account)
    {
        return account == u"author" || account == u"lead" || account == u"lead-ci";
    }
    static ScriptedResponse reply(int status, const QJsonValue &json);
    static ScriptedResponse refusal(int status, const QString &message);

    void publishHead();
    ScriptedResponse handle(const ReceivedRequest &request);
    ScriptedResponse serve(const ReceivedRequest &request);
    [[nodiscard]] ScriptedResponse serveGit(const ReceivedRequest &request) const;
    [[nodiscard]] ScriptedResponse page(const Call &call, const QJsonArray &items) const;
    [[nodiscard]] const MockNote *find(qint64 id) const;

    // mockgithub.cpp
    ScriptedResponse serveGitHub(const Call &call);
    ScriptedResponse writeToGitHub(const Call &call);
    ScriptedResponse takeReview(const Call &call);
    [[nodiscard]] ScriptedResponse answerQuery(const Call &call) const;
    [[nodiscard]] QJsonObject gitHubJson(const MockNote &note) const;
    [[nodiscard]] QJsonObject pullJson() const;

    // mockgitlab.cpp
    ScriptedResponse serveGitLab(const Call &call);
    ScriptedResponse writeToGitLab(const Call &call);
    ScriptedResponse takeDiscussion(const Call &call);
    [[nodiscard]] QJsonArray gitLabMembers(const QString &query) const;
    [[nodiscard]] QJsonObject discussionJson(const MockNote &root) const;
    [[nodiscard]] QJsonObject mergeRequestJson() const;

    ForgeKind m_kind;
    ScratchRepository m_fork;
    QString m_bare;
    mutable std::recursive_mutex m_mutex;
    QString m_base;
    QString m_head;
    bool m_open = true;
    QMap<QString, DiffFile> m_diff;
    QHash<QString, QMap<QString, DiffFile>> m_diffsByCommit;
    QList<MockNote> m_notes;
    qint64 m_lastId = 5'000'000'000; // beyond 32 bits, as real ones are
    QList<MockStatus> m_statuses;
    Interceptor m_interceptor;
    QJsonArray m_exchanges;
    LoopbackServer m_server;
};

} // namespace gavel::test
