// SPDX-License-Identifier: MIT
#pragma once

#include "system/http.h"

#include <QJsonObject>

#include <chrono>
#include <optional>

namespace gavel {

/// What a server says went wrong, in an error response or in the middle of a stream.
struct ServerError {
    int status = 0;    ///< the HTTP status; after a 200, the one that the error stands for
    QStringList codes; ///< its `type` and `code`
    QString message;

    [[nodiscard]] bool isOutOfCredit() const;
    [[nodiscard]] bool isContextOverflow() const;
    [[nodiscard]] bool mayPass() const;
};

/// The error that an event or a body holds, if it holds one.
[[nodiscard]] std::optional<ServerError> errorIn(const QJsonObject &object);
/// For a response whose status is not 2xx.
[[nodiscard]] ServerError errorOf(const HttpResponse &response);

/// How long to wait before a retry, when `earlierRetries` have gone before it. The server's word comes first.
[[nodiscard]] std::chrono::milliseconds retryDelay(const HttpHeaders &headers, int earlierRetries);

} // namespace gavel
