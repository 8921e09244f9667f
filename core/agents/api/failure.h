// SPDX-License-Identifier: MIT
#pragma once

#include "agents/api/servererror.h"
#include "model/provider.h"
#include "model/result.h"

namespace gavel {

/// Why one request gave no usable response.
struct Failure {
    CallEnding ending = CallEnding::Failed;
    Error error;
    bool mayPass = false; ///< the same request is worth sending again
    HttpHeaders headers;  ///< of the response, where a server says whether and when to retry
};

/// A server's words, fit to be shown: without the key, on one line, short, and in quotation marks.
[[nodiscard]] QString quoted(const QString &text, const QString &key);

/// Empty for a whole response with a 2xx status.
[[nodiscard]] std::optional<Failure> failureOf(const HttpResponse &response, const ProviderSettings &settings,
                                               const QString &key);
[[nodiscard]] Failure failureOf(const ServerError &error, const ProviderSettings &settings, const QString &key);

/// Makes an attempt, and up to two more after failures that may pass. Empty once one succeeds.
/// A wait ends when the job is cancelled, and none begins that would outlast the deadline.
[[nodiscard]] std::optional<Failure> withRetries(const std::function<std::optional<Failure>()> &attempt,
                                                 const QDeadlineTimer &deadline, const Job &job);

} // namespace gavel
