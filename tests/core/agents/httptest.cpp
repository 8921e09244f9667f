// SPDX-License-Identifier: MIT
#include "system/http.h"
#include "agents/api/servererror.h"
#include "agents/api/sse.h"
#include "asking.h"

#include <QNetworkProxy>
#include <QScopeGuard>

using namespace gavel;
using namespace gavel::test;
using namespace std::chrono_literals;

class HttpTest : public QObject {
    Q_OBJECT

private slots:
    void streamsToTheCallerWithoutRunningItsEvents()
    {
        const LoopbackServer server({{.headers = {{"X-Note", "here"}}, .body = "0123456789", .chunkBytes = 1}});
        bool ranOutOfTurn = false;
        QObject receiver;
        QMetaObject::invokeMethod(&receiver, [&] { ranOutOfTurn = true; }, Qt::QueuedConnection);
        QByteArray streamed;
        const HttpResponse response =
            sendHttp({.method = "PUT", .url = QUrl(server.url()), .body = "sent"}, {}, [&](const QByteArray &piece) {
                streamed += piece;
                return true;
            });
        QCOMPARE(response.ending, HttpEnding::Completed);
        QCOMPARE(streamed, "0123456789");
        QCOMPARE(response.body, streamed);
        QCOMPARE(response.headers["x-note"], "here");
        QCOMPARE(server.requests().first().body, "sent");
        QVERIFY(!ranOutOfTurn);
    }

    void stopsAtTheSizeCap()
    {
        const LoopbackServer server({{.body = QByteArray(1000, 'x'), .chunkBytes = 333}});
        QCOMPARE(sendHttp({.url = QUrl(server.url()), .maxBytes = 1000}).ending, HttpEnding::Completed);
        const HttpResponse response = sendHttp({.url = QUrl(server.url()), .maxBytes = 999});
        QCOMPARE(response.ending, HttpEnding::TooLarge);
        QCOMPARE(response.body.size(), 999);
    }

    void droppedConnectionIsBroken()
    {
        for (const QByteArray &raw :
             {""_ba, "HTTP/1.1 200 OK\r\nconnection: close\r\ncontent-length: 9\r\n\r\nhalf"_ba}) {
            const LoopbackServer server({{.status = 0, .body = raw}});
            const HttpResponse response = sendHttp({.method = "POST", .url = QUrl(server.url()), .body = "{}"});
            QCOMPARE(response.ending, HttpEnding::Broken);
            QVERIFY(!response.cause.isEmpty());
        }
    }

    void sendsNothingThatIsInvalidOrCancelled()
    {
        const LoopbackServer server({ScriptedResponse()});
        const QString hostAndPort = QUrl(server.url()).authority();
        for (const QString &address : {QString(), hostAndPort, QString(u"ftp://"_s + hostAndPort)})
            QCOMPARE(sendHttp({.url = QUrl(address)}).ending, HttpEnding::Invalid);
        for (const QByteArray &value : {"a\nb"_ba, "a\rb"_ba, "a\0b"_ba, "a\xE2\x80\x8B"_ba})
            QCOMPARE(sendHttp({.url = QUrl(server.url()), .headers = {{"key", value}}}).ending, HttpEnding::Invalid);
        const Job job;
        job.cancel();
        QCOMPARE(sendHttp({.url = QUrl(server.url())}, job).ending, HttpEnding::Cancelled);
        QCOMPARE(server.requests().size(), 0);
    }

    void proxyIsNeverUsedForThisMachine()
    {
        const LoopbackServer proxy({ScriptedResponse()});
        const LoopbackServer server({{.body = "direct"}});
        QNetworkProxy::setApplicationProxy({QNetworkProxy::HttpProxy, u"127.0.0.1"_s, proxy.port()});
        const auto restore = qScopeGuard([] { QNetworkProxyFactory::setUseSystemConfiguration(true); });
        QCOMPARE(sendHttp({.url = QUrl(server.url())}).body, "direct");
        QCOMPARE(proxy.requests().size(), 0);
        // These only ask which proxy would be chosen.
        QCOMPARE(proxyFor(QUrl(u"https://models.invalid"_s)).port(), proxy.port());
        for (const QString &host : {u"LOCALHOST"_s, u"models.localhost."_s, u"127.0.0.2"_s, u"[::1]"_s, u"0.0.0.0"_s})
            QCOMPARE(proxyFor(QUrl(u"http://"_s + host)).type(), QNetworkProxy::NoProxy);
    }

    void eventsAreTheSameWhereverTheBytesSplit()
    {
        const QByteArray bytes =
            "\xEF\xBB\xBF"
            "event: one\r\ndata: \xE6\x97\xA5\r\ndata:b\r\n\r\n: note\n\nid: 1\rdata: c\r\rdata: last";
        const QList<ServerEvent> expected{{"one", "\xE6\x97\xA5\nb"}, {"", "c"}, {"", "last"}};
        for (qsizetype at = 0; at <= bytes.size(); ++at) {
            EventParser parser;
            QList<ServerEvent> events = parser.feed(bytes.left(at));
            events += parser.feed(bytes.mid(at));
            QVERIFY2(events + parser.finish() == expected, qPrintable(QString::number(at)));
        }
    }

    void retryWaitsAsLongAsTheServerSays()
    {
        QCOMPARE(retryDelay({{"retry-after-ms", "1500"}, {"retry-after", "9"}}, 0).count(), 1500);
        QCOMPARE(retryDelay({{"retry-after", "9"}}, 0).count(), 9000);
        QCOMPARE(retryDelay({{"retry-after", "Sun, 06 Nov 1994 08:49:37 GMT"}}, 0).count(), 0);
        QVERIFY(retryDelay({{"retry-after", "Fri, 01 Jan 2100 00:00:00 GMT"}}, 0) > 24h);
        for (const auto &[retries, longest] : {std::pair{0, 500ms}, {1, 1000ms}, {9, 8000ms}}) {
            const auto delay = retryDelay({{"retry-after", "soon"}}, retries);
            QVERIFY(delay <= longest && delay >= longest * 3 / 4);
        }
    }
};

GAVEL_SUITE(HttpTest);
#include "httptest.moc"
