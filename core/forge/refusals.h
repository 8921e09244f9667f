// SPDX-License-Identifier: MIT
#pragma once

#include "model/forge.h"
#include "model/result.h"
#include "system/http.h"

#include <QJsonValue>

/// What it means when a forge does not do as it is asked.
namespace gavel::forge {

/// How many seconds to wait, if the response is a rate limit.
[[nodiscard]] std::optional<qint64> rateLimitOf(const HttpResponse &response);

/// The forge's own words, from any of the shapes that its errors have.
[[nodiscard]] QString complaintIn(const QJsonValue &json);

struct Attempt {
    bool hadToken = false;
    bool wrote = false;
};

[[nodiscard]] Error refusalOf(const ForgeHost &host, const HttpResponse &response, const QString &complaint,
                              Attempt attempt);

[[nodiscard]] Error notAForge(const ForgeHost &host);

/// For a 404 on the pull request itself, which is also how a forge hides a private project.
[[nodiscard]] Error noSuchRequest(const PullRequestAddress &address, bool hadToken);

} // namespace gavel::forge
