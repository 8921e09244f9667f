// SPDX-License-Identifier: MIT
#pragma once

#include "support/loopbackserver.h"

#include <QJsonArray>
#include <QTemporaryDir>

#include <mutex>

namespace gavel::test {

/// What the gatekeeper's prompts, and a specialist's, ask for.
enum class Asked { Review, Examine, Omissions, Compare, Weigh, Answer };

/// Models behind one loopback server, with a settings folder of their own. Unless told otherwise they find nothing,
/// challenge nothing, defend with `code`, and accept.
class ScriptedBench {
public:
    struct Call {
        Asked asked = Asked::Review;
        QString model;
        QString text;
        int items = 0; ///< how many numbered ones it holds
    };
    /// An empty object is no valid answer.
    using Script = std::function<QJsonObject(const Call &)>;

    ScriptedBench(QString path, int line, QString code);
    ~ScriptedBench();

    /// A provider and model of that name. The first is the default.
    void add(const QString &name, const QString &role = {}, int contextTokens = 128'000);
    void on(Asked asked, const Script &script);
    [[nodiscard]] QList<Call> calls(std::optional<Asked> asked = {}) const;

    /// The fields with a path, line and excerpt: the bench's own, or that code at its place.
    [[nodiscard]] QJsonObject citing(QJsonObject fields, const QString &code = {}) const;
    [[nodiscard]] QJsonObject finding(const QString &title, const QString &severity, const QString &code = {}) const;
    [[nodiscard]] QJsonObject objection(const QString &type, const QString &severity, const QString &code = {}) const;

    // Each gives the same for every item of a call.
    void reports(const QJsonArray &findings);
    void objects(const QJsonArray &objections);
    void answers(const QString &resolution, const QJsonArray &findings = {}, const QString &code = {});
    void judges(const QString &judgment, const QString &code = {});

private:
    [[nodiscard]] ScriptedResponse reply(const ReceivedRequest &request);
    void onEach(Asked asked, const QString &list, const QString &number, const QJsonObject &entry);

    QString m_path;
    int m_line;
    QString m_code;
    QTemporaryDir m_folder;
    QString m_providers; ///< as YAML, like the roles
    QString m_roles;
    mutable std::mutex m_mutex;
    QMap<Asked, Script> m_scripts;
    QList<Call> m_calls;
    LoopbackServer m_server;
};

} // namespace gavel::test
