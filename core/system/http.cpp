// SPDX-License-Identifier: MIT
#include "system/http.h"

#include "model/tr.h"

#include <QHostAddress>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QThread>

#include <algorithm>
#include <condition_variable>
#include <mutex>

using namespace Qt::StringLiterals;

namespace gavel {

namespace {

constexpr std::chrono::milliseconds cancelCheckInterval{25};

/// Empty if the request can be sent.
QString faultOf(const HttpRequest &request)
{
    if (!isWebAddress(request.url))
        return Tr::tr("the address is not an http or https URL");
    const auto isPrintable = [](const QByteArray &text) {
        return std::ranges::all_of(text, [](char character) { return character >= ' ' && character <= '~'; });
    };
    for (const auto &[name, value] : request.headers.asKeyValueRange()) {
        if (!isPrintable(name) || !isPrintable(value))
            return Tr::tr("the header %1 holds a line break or another character that is not printable ASCII")
                .arg(QString::fromLatin1(name.toPercentEncoding()));
    }
    return {};
}

/// A body that cannot be rewound, which is what keeps Qt from sending its request a second time.
class OneWayBody : public QIODevice {
public:
    explicit OneWayBody(QByteArray bytes) : m_rest(std::move(bytes)) { QIODevice::open(ReadOnly | Unbuffered); }

    [[nodiscard]] bool isSequential() const override { return true; }
    [[nodiscard]] qint64 bytesAvailable() const override { return m_rest.size(); }
    bool reset() override { return false; }

protected:
    qint64 readData(char *data, qint64 room) override
    {
        const qint64 count = std::min<qint64>(room, m_rest.size());
        std::copy_n(m_rest.constData(), count, data);
        m_rest.remove(0, count);
        return count > 0 ? count : -1;
    }
    qint64 writeData(const char *, qint64) override { return -1; }

private:
    QByteArray m_rest;
};

/// One call, on a thread of its own: a nested event loop on the caller's would run its queued work out of turn.
class Transfer : public QThread {
public:
    struct News {
        HttpResponse response; ///< its body is what arrived since the last news
        bool ended = false;
    };

    explicit Transfer(HttpRequest request) : m_request(std::move(request)) {}
    ~Transfer() override
    {
        quit();
        wait();
    }

    /// Waits a moment at most.
    News takeNews()
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait_for(lock, cancelCheckInterval,
                           [this] { return m_news.ended || !m_news.response.body.isEmpty(); });
        News news = m_news;
        m_news.response.body.clear();
        return news;
    }

private:
    void run() override
    {
        OneWayBody body(m_request.body);
        QNetworkAccessManager network;
        network.setProxy(proxyFor(m_request.url));
        QNetworkRequest request(m_request.url);
        request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
        request.setHeader(QNetworkRequest::UserAgentHeader, u"Gavel"_s);
        for (const auto &[name, value] : m_request.headers.asKeyValueRange())
            request.setRawHeader(name, value);

        const std::unique_ptr<QNetworkReply> reply(begin(network, request, body));
        for (const auto signal : {&QNetworkReply::metaDataChanged, &QNetworkReply::finished})
            connect(reply.get(), signal, reply.get(), [&] { collect(*reply); });
        connect(reply.get(), &QNetworkReply::readyRead, reply.get(), [&] { collect(*reply); });
        exec();
        disconnect(reply.get(), nullptr, reply.get(), nullptr);
        reply->abort();
    }

    QNetworkReply *begin(QNetworkAccessManager &network, QNetworkRequest request, OneWayBody &body) const
    {
        if (m_request.method == "GET")
            return network.get(request);
        if (!m_request.onlyOnce)
            return network.sendCustomRequest(request, m_request.method, m_request.body);
        request.setAttribute(QNetworkRequest::DoNotBufferUploadDataAttribute, true);
        request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
        request.setHeader(QNetworkRequest::ContentLengthHeader, m_request.body.size());
        return network.sendCustomRequest(request, m_request.method, &body);
    }

    void collect(QNetworkReply &reply)
    {
        const std::scoped_lock lock(m_mutex);
        if (m_news.ended)
            return;
        HttpResponse &response = m_news.response;
        response.status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        for (const auto &[name, value] : reply.rawHeaderPairs())
            response.headers.insert(name.toLower(), value);
        const QByteArray piece = reply.isReadable() ? reply.read(m_request.maxBytes - m_received) : QByteArray();
        m_received += piece.size();
        response.body += piece;

        if (m_received == m_request.maxBytes && reply.bytesAvailable() > 0) {
            end(HttpEnding::TooLarge);
        } else if (reply.isFinished()) {
            endFinished(reply);
        }
        m_changed.notify_one();
    }

    void endFinished(const QNetworkReply &reply)
    {
        const HttpResponse &response = m_news.response;
        // Qt takes an early close for the body's end when it arrives together with the last bytes.
        const bool isShort = m_request.method != "HEAD" && !response.headers.contains("content-encoding")
                             && m_received < response.headers.value("content-length").toLongLong();
        if (reply.error() == QNetworkReply::SslHandshakeFailedError)
            end(HttpEnding::Untrusted, reply.errorString());
        else if (response.status < 300 && reply.error() != QNetworkReply::NoError) // to Qt, a 4xx is an error too
            end(HttpEnding::Broken, reply.errorString());
        else if (response.status < 300 && isShort)
            end(HttpEnding::Broken, Tr::tr("it closed before the response was whole"));
        else
            end(HttpEnding::Completed);
    }

    void end(HttpEnding ending, const QString &cause = {})
    {
        m_news.ended = true;
        m_news.response.ending = ending;
        m_news.response.cause = cause;
        quit();
    }

    const HttpRequest m_request;
    qint64 m_received = 0;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    News m_news;
};

} // namespace

QDateTime readHttpDate(const QByteArray &value)
{
    return QDateTime::fromString(QString::fromLatin1(value).replace("GMT"_L1, "+0000"_L1), Qt::RFC2822Date);
}

bool isWebAddress(const QUrl &url)
{
    return url.isValid() && !url.host().isEmpty() && (url.scheme() == "http"_L1 || url.scheme() == "https"_L1);
}

bool isThisMachine(const QUrl &url)
{
    const QString host = url.host().endsWith(u'.') ? url.host().chopped(1) : url.host();
    const QHostAddress address(host);
    return host == "localhost"_L1 || host.endsWith(".localhost"_L1) || address.isLoopback()
           || address == QHostAddress::AnyIPv4 || address == QHostAddress::AnyIPv6;
}

QNetworkProxy proxyFor(const QUrl &url)
{
    if (isThisMachine(url))
        return QNetworkProxy::NoProxy;
    return QNetworkProxyFactory::proxyForQuery(QNetworkProxyQuery(url)).value(0, QNetworkProxy::NoProxy);
}

HttpResponse sendHttp(const HttpRequest &request, const Job &job, const HttpSink &sink)
{
    HttpResponse response{.cause = faultOf(request)};
    if (!response.cause.isEmpty())
        return response;

    Transfer transfer(request);
    QByteArray body;
    for (bool started = false, ended = false; !ended;) {
        if (job.isCancelled() || request.deadline.hasExpired()) {
            response.ending = job.isCancelled() ? HttpEnding::Cancelled : HttpEnding::TimedOut;
            break;
        }
        if (!std::exchange(started, true))
            transfer.start();
        const Transfer::News news = transfer.takeNews();
        response = news.response;
        ended = news.ended;
        body += response.body;
        if (sink && response.hasSuccessStatus() && !response.body.isEmpty() && !sink(response.body)) {
            response.ending = HttpEnding::Completed;
            break;
        }
    }
    response.body = body;
    return response;
}

} // namespace gavel
