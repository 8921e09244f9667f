// SPDX-License-Identifier: MIT
#pragma once

#include "model/forge.h"
#include "model/job.h"
#include "model/result.h"
#include "system/http.h"

#include <QJsonArray>
#include <QJsonObject>

namespace gavel::forge {

struct Answer {
    HttpHeaders headers;
    QJsonValue json;
};

/// JSON over HTTP with one forge's API. The token goes to no other host, and is kept out of every error.
/// A short rate limit is waited out. Nothing that writes is ever sent twice, unless the forge has refused it.
class Client {
public:
    Client(ForgeHost host, QString token, Job job);

    [[nodiscard]] bool hasToken() const { return !m_token.isEmpty(); }
    [[nodiscard]] const Job &job() const { return m_job; }
    /// The status with which the last call was answered; 0 if it was not, or only by a rate limit.
    [[nodiscard]] int lastStatus() const { return m_lastStatus; }

    /// Paths follow the API's base, and are percent-encoded already.
    [[nodiscard]] Result<QJsonValue> get(const QString &path);
    /// Every page of a list.
    [[nodiscard]] Result<QList<QJsonObject>> list(const QString &path);
    [[nodiscard]] Result<void> post(const QString &path, const QJsonObject &body);
    /// The data of a GraphQL query, which GitHub takes beside its REST API.
    [[nodiscard]] Result<QJsonValue> query(const QString &text, const QJsonObject &variables = {});

private:
    [[nodiscard]] QUrl urlOf(const QString &path) const;
    [[nodiscard]] HttpRequest requestFor(const QUrl &url) const;
    [[nodiscard]] HttpRequest postFor(const QUrl &url, const QJsonObject &body) const;
    [[nodiscard]] Result<Answer> send(HttpRequest request);
    [[nodiscard]] Result<QUrl> ownAddress(const QUrl &from, const QByteArray &target) const;
    [[nodiscard]] Result<QUrl> pageAfter(const QUrl &page, const HttpHeaders &headers) const;
    [[nodiscard]] Result<void> sitOut(qint64 seconds, bool mayWait) const;
    [[nodiscard]] Error explained(const HttpRequest &request, const HttpResponse &response) const;
    [[nodiscard]] QString withoutToken(QString text) const;

    ForgeHost m_host;
    QString m_token;
    Job m_job;
    int m_lastStatus = 0;
};

[[nodiscard]] QList<QJsonObject> objectsOf(const QJsonValue &array);
/// A number or string that identifies something, with all of its digits.
[[nodiscard]] QString idOf(const QJsonValue &value);
/// Null unless it is a whole commit id, so it is safe to hand to git.
[[nodiscard]] ObjectId commitOf(const QJsonValue &value);

} // namespace gavel::forge
