// SPDX-License-Identifier: MIT
#pragma once

#include "model/job.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QMap>
#include <QUrl>

class QNetworkProxy;

namespace gavel {

using HttpHeaders = QMap<QByteArray, QByteArray>;

struct HttpRequest {
    QByteArray method = "GET";
    QUrl url;
    HttpHeaders headers;
    QByteArray body;
    QDeadlineTimer deadline = QDeadlineTimer::Forever;
    qint64 maxBytes = qint64{64} << 20; ///< of the response's body, once decompressed
    bool onlyOnce = false;              ///< a request with a body is then never sent again
};

enum class HttpEnding {
    Completed, ///< a response of any status; a chunked body that was cut can pass, so check its content
    Invalid,   ///< not sent, because the address or a header is unusable
    Untrusted, ///< not sent, because the TLS handshake failed
    Broken,    ///< no connection, or one that ended early
    TooLarge,
    TimedOut,
    Cancelled,
};

struct HttpResponse {
    HttpEnding ending = HttpEnding::Invalid;
    int status = 0;      ///< 0 if none came
    HttpHeaders headers; ///< by lower-case name
    QByteArray body;     ///< as far as it came
    QString cause;       ///< Invalid, Untrusted and Broken: a phrase, which holds no header's value

    [[nodiscard]] bool hasSuccessStatus() const { return status >= 200 && status < 300; }
    [[nodiscard]] bool succeeded() const { return ending == HttpEnding::Completed && hasSuccessStatus(); }
};

/// Takes each piece of a 2xx body as it arrives, on the calling thread. False ends the call there, as Completed.
using HttpSink = std::function<bool(const QByteArray &piece)>;

/// Blocks any thread until the call ends, without running that thread's event loop.
/// A redirect is returned and never followed, so headers reach no other host. If the connection closes before any
/// response, Qt may send the request again, even a POST, unless it is marked `onlyOnce`.
[[nodiscard]] HttpResponse sendHttp(const HttpRequest &request, const Job &job = {}, const HttpSink &sink = {});

/// Invalid unless the header's value is a date.
[[nodiscard]] QDateTime readHttpDate(const QByteArray &value);

/// Whether it is a valid http or https URL with a host.
[[nodiscard]] bool isWebAddress(const QUrl &url);
[[nodiscard]] bool isThisMachine(const QUrl &url);

/// The system's proxy for this address; never one for this machine.
[[nodiscard]] QNetworkProxy proxyFor(const QUrl &url);

} // namespace gavel
