// SPDX-License-Identifier: MIT
#include "agents/models.h"
#include "asking.h"

#include <future>

using namespace gavel;
using namespace gavel::test;
using End = ScriptedResponse::End;

/// Every test runs once for each kind of API.
class ApiProviderTest : public QObject {
    Q_OBJECT

    static bool isAnthropic()
    {
        QFETCH_GLOBAL(const bool, anthropic);
        return anthropic;
    }
    static ProviderSettings settings(const LoopbackServer &server)
    {
        return settingsFor(isAnthropic() ? ProviderKind::Anthropic : ProviderKind::OpenAi, server);
    }
    static ModelReply ask(const LoopbackServer &server, const CallContext &context = {})
    {
        return makeProvider(settings(server), testKey())->ask(question(), context);
    }
    static ScriptedResponse stream(const ScriptedTurn &turn)
    {
        return isAnthropic() ? anthropicStream(turn) : openAiStream(turn);
    }
    static ScriptedResponse saying(const QString &text) { return stream({.text = text, .inputTokens = 100}); }
    static ScriptedResponse calling(const QList<ScriptedToolCall> &calls)
    {
        return stream({.toolCalls = calls, .inputTokens = 100});
    }
    /// All but the terminator.
    static ScriptedResponse unfinished(const QString &text, End end)
    {
        ScriptedResponse response = saying(text);
        response.body.truncate(response.body.indexOf(isAnthropic() ? "event: message_stop" : "data: [DONE]"));
        response.end = end;
        return response;
    }
    static ScriptedResponse erring(const QByteArray &type, const QByteArray &message)
    {
        ScriptedResponse response = unfinished(u"half"_s, End::Finish);
        response.body += QByteArray(isAnthropic() ? "event: error\n" : "") + "data: {\"error\":{\"type\":\"" + type
                         + "\",\"message\":\"" + message + "\"}}\n\n";
        return response;
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("anthropic");
        QTest::newRow("anthropic") << true;
        QTest::newRow("openai") << false;
    }

    void joinsPiecesThatSplitLinesAndCharacters()
    {
        const QString text = u"{\"why\":\"Größe 日本語 🙂🙂\"}\n"_s;
        ScriptedResponse response = saying(text);
        response.body = ": keep-alive\n\nevent: novelty\ndata: anything\n\n" + response.body;
        response.body.replace("\n", "\r\n");
        response.chunkBytes = 2;
        const ModelReply reply = ask(LoopbackServer({response}));
        GAVEL_VERIFY_ENDING(reply, Answered);
        QCOMPARE(reply.text, text);
        QCOMPARE(reply.problem + reply.caveat, QString());
    }

    void sendsTheKeyOnceAndTheSchemaInItsOrder()
    {
        const LoopbackServer server({saying(u"{}"_s)});
        GAVEL_VERIFY_ENDING(ask(server), Answered);
        const ReceivedRequest sent = server.requests().value(0);
        QCOMPARE(sent.method, "POST");
        QCOMPARE(sent.target, isAnthropic() ? "/v1/messages" : "/v1/chat/completions");
        QCOMPARE(sent.headers["authorization"], QByteArray("Bearer " + testKey().toUtf8()));
        QVERIFY(!sent.headers.contains("x-api-key"));
        QVERIFY(sent.body.contains("\"schema\":" + verdictSchema()));
        const QString fields = isAnthropic()
                                   ? u"max_tokens messages model output_config stream system"_s
                                   : u"max_completion_tokens messages model response_format stream stream_options"_s;
        QCOMPARE(sent.json().keys().join(u' '), fields);
    }

    void countsAndPricesUsage()
    {
        const LoopbackServer server(
            {stream({.text = u"{}"_s, .inputTokens = 1000, .cachedTokens = 800, .outputTokens = 50})});
        ProviderSettings priced = settings(server);
        priced.prices = Prices{.input = 3, .output = 10, .cacheRead = 0.5};
        QStringList told;
        const auto onUsage = [&](const Usage &usage) { told.append(label(usage)); };
        const CallContext context{.onStarted = [&] { told.append(u"started"_s); }, .onUsage = onUsage};
        const Usage usage = makeProvider(priced, {})->ask(question(), context).usage;
        QCOMPARE(usage.microdollars.value_or(0), 200 * 3 + 400 + 500);
        QCOMPARE(told.count(u"started"_s), 1);
        QCOMPARE(told.first(), u"started"_s);
        QCOMPARE(told.last(), u"1,050 tokens, $0.0015"_s);
        QVERIFY(!server.requests().first().headers.contains("authorization"));
    }

    void estimatesUsageThatTheServerLeavesOut()
    {
        const Usage usage = ask(LoopbackServer({stream({.text = QString(300, u'x')})})).usage;
        QVERIFY(usage.estimated);
        QCOMPARE(usage.input, estimateTokens(plainText(question())));
        QCOMPARE(usage.output, 100);
    }

    void retriesWhatMayPass()
    {
        const LoopbackServer server({apiError(429, u"rate_limit_error"_s, u"Slow down"_s),
                                     erring("overloaded_error", "Overloaded"), saying(u"whole"_s)});
        const ModelReply reply = ask(server);
        GAVEL_VERIFY_ENDING(reply, Answered);
        QCOMPARE(reply.text, u"whole"_s);
        QCOMPARE(reply.usage.input, 200);
        QCOMPARE(server.requests().last().body, server.requests().first().body);
    }

    void namesTheCauseAndTheWayOut_data()
    {
        QTest::addColumn<ScriptedResponse>("response");
        QTest::addColumn<int>("requests");
        QTest::addColumn<QByteArray>("words");
        const auto row = [](const char *name, ScriptedResponse response, int requests, const char *words,
                            const QMap<QByteArray, QByteArray> &headers = {}) {
            response.headers.insert(headers);
            QTest::newRow(name) << response << requests << QByteArray(words);
        };
        const ScriptedResponse limited = apiError(429, u"rate_limit_error"_s, u"Slow down"_s);
        const ScriptedResponse unauthorised = apiError(401, u"authentication_error"_s, u"Who?"_s);
        row("limit", limited, 3, "429: \"Slow down\". Gavel tried 3 times. A rate");
        row("long wait", limited, 1, "outlast the timeout", {{"retry-after-ms", "86400000"}});
        row("told not to", limited, 1, "Slow down", {{"x-should-retry", "false"}});
        row("told to", apiError(400, {}, u"Odd"_s), 3, "Odd", {{"x-should-retry", "true"}});
        row("quota", apiError(429, u"insufficient_quota"_s, u"Empty"_s), 1, "Add credit");
        row("key", unauthorised, 1, "\"Who?\". The key was not accepted");
        row("bearer", unauthorised, 1, "The key was not accepted", {{"www-authenticate", "Bearer realm=\"api\""}});
        row("basic", unauthorised, 1, "The key was not accepted", {{"www-authenticate", "Basic realm=\"api\""}});
        row("model", apiError(404, u"not_found_error"_s, u"No model"_s), 1, "model's name");
        row("overflow", apiError(400, u"exceed_context_size_error"_s, u"Full"_s), 1, "context size");
        row("tools", apiError(400, {}, u"Function tools with reasoning_effort"_s), 1, "tools off");
        row("gateway", {.status = 502, .body = "Bad\n\x1b[2Jgateway"}, 3, "Bad <U+001B>[2Jgateway",
            {{"retry-after", "0"}});
        row("error as 200", jsonResponse(200, "{\"error\":{\"code\":402,\"message\":\"Pay\"}}"), 1, "Add credit");
        row("web page", {.body = "<html>Welcome</html>"}, 1, "other than a model's reply");
    }
    void namesTheCauseAndTheWayOut()
    {
        QFETCH(const ScriptedResponse, response);
        QFETCH(const int, requests);
        QFETCH(const QByteArray, words);
        const LoopbackServer server({response});
        const ModelReply reply = ask(server);
        GAVEL_VERIFY_ENDING(reply, Failed);
        GAVEL_VERIFY_HAS(reply.problem, words);
        QCOMPARE(server.requests().size(), requests);
        QCOMPARE(reply.usage.tokens(), 0);
    }

    void errorAfterA200FailsAndKeepsTheText()
    {
        const LoopbackServer server({erring("invalid_request_error", "No")});
        const ModelReply reply = ask(server);
        GAVEL_VERIFY_ENDING(reply, Failed);
        QCOMPARE(reply.text, u"half"_s);
        QCOMPARE(server.requests().size(), 1);
    }

    void streamWithoutItsTerminatorIsNoAnswer()
    {
        for (const End end : {End::Finish, End::Drop}) {
            const LoopbackServer server({unfinished(u"{}"_s, end)});
            const ModelReply reply = ask(server);
            GAVEL_VERIFY_ENDING(reply, Truncated);
            QCOMPARE(reply.text, u"{}"_s);
            QCOMPARE(server.requests().size(), 3);
        }
    }

    void unreadableEventIsNotSkipped()
    {
        ScriptedResponse response = saying(u"leftGONE"_s);
        response.body.replace("GONE\"", "GONE");
        const ModelReply reply = ask(LoopbackServer({response}));
        GAVEL_VERIFY_ENDING(reply, Truncated);
        GAVEL_VERIFY_HAS(reply.problem, "could not be read");
    }

    void mapsStopReasons()
    {
        using enum CallEnding;
        using Endings = QMap<QByteArray, CallEnding>;
        const Endings endings =
            isAnthropic()
                ? Endings{{"stop_sequence", Answered},
                          {"max_tokens", Truncated},
                          {"model_context_window_exceeded", Truncated},
                          {"refusal", Refused},
                          {"schema_enforcement_failed", Malformed},
                          {"novel", Failed}}
                : Endings{{"length", Truncated}, {"content_filter", Refused}, {"error", Failed}, {"novel", Failed}};
        const MemoryTree tree({{u"a"_s, "text"}});
        for (const auto &[reason, ending] : endings.asKeyValueRange()) {
            const LoopbackServer server({stream({.text = u"{}"_s,
                                                 .toolCalls = {{u"read_file"_s, "{\"path\":\"a\"}"}},
                                                 .stopReason = QString::fromLatin1(reason)})});
            const ModelReply reply = ask(server, {.snapshot = &tree});
            QCOMPARE(wireName(reply.ending), wireName(ending));
            QCOMPARE(reply.problem.isEmpty(), ending == Answered);
            QCOMPARE(reply.readPaths, QStringList());
        }
    }

    void refusalGivesItsReason()
    {
        ScriptedResponse response = stream({.stopReason = isAnthropic() ? u"refusal"_s : u"stop"_s});
        response.body.replace("\"stop_reason\"", "\"stop_details\":{\"explanation\":\"Too risky\"},\"stop_reason\"");
        response.body.replace("\"content\":\"\",\"role\"", "\"refusal\":\"Too risky\",\"role\"");
        const ModelReply reply = ask(LoopbackServer({response}));
        GAVEL_VERIFY_ENDING(reply, Refused);
        GAVEL_VERIFY_HAS(reply.problem, "Too risky");
    }

    void readsAServerThatDoesNotStream()
    {
        const QByteArray body = isAnthropic()
                                    ? "{\"content\":[{\"type\":\"thinking\",\"thinking\":\"hm\"},{\"type\":\"text\","
                                      "\"text\":\"hi\"}],\"stop_reason\":\"end_turn\"}"
                                    : "{\"choices\":[{\"message\":{\"content\":\"hi\"},\"finish_reason\":\"stop\"}]}";
        const ModelReply reply = ask(LoopbackServer({jsonResponse(200, body)}));
        GAVEL_VERIFY_ENDING(reply, Answered);
        QCOMPARE(reply.text, u"hi"_s);
    }

    void runsToolsOnTheSnapshot()
    {
        const MemoryTree tree({{u"src/a.c"_s, "one\nneedle\n"}, {u"b.c"_s, "unread"}});
        const LoopbackServer server({calling({{u"read_file"_s, "{\"path\":\"src/a.c\",\"start_line\":2}"},
                                              {u"search"_s, "{\"text\":\"NEEDLE\",\"folder\":\"\"}"},
                                              {u"list_files"_s, "{\"folder\":"}}),
                                     saying(u"done"_s)});
        const ModelReply reply = ask(server, {.snapshot = &tree});
        GAVEL_VERIFY_ENDING(reply, Answered);
        QCOMPARE(reply.text, u"done"_s);
        QCOMPARE(reply.readPaths, QStringList{u"src/a.c"_s});
        QCOMPARE(reply.usage.tokens(), 240);

        const QJsonObject second = server.requests().value(1).json();
        QCOMPARE(second["tools"_L1].toArray().size(), 3);
        const QJsonArray messages = second["messages"_L1].toArray();
        const QJsonArray calls = (isAnthropic() ? messages[1]["content"_L1] : messages[2]["tool_calls"_L1]).toArray();
        const QStringList expected{u"2\tneedle"_s, u"src/a.c:2: needle"_s, u"The arguments are not a JSON object."_s};
        QCOMPARE(calls.size(), 3);
        for (int index = 0; index < 3; ++index) {
            const QJsonValue result = isAnthropic() ? messages[2]["content"_L1][index] : messages[3 + index];
            QCOMPARE(result[isAnthropic() ? "tool_use_id"_L1 : "tool_call_id"_L1], calls[index]["id"_L1]);
            QCOMPARE(result["content"_L1].toString(), expected[index]);
        }
    }

    void toolsThatAreOffAreNeitherOfferedNorRun()
    {
        const MemoryTree tree({{u"a"_s, "hidden text"}});
        const LoopbackServer server({calling({{u"read_file"_s, "{\"path\":\"a\"}"}}), saying(u"done"_s)});
        ProviderSettings without = settings(server);
        without.tools = false;
        QCOMPARE(makeProvider(without, {})->ask(question(), {.snapshot = &tree}).text, u"done"_s);
        QVERIFY(!server.requests().first().json().contains("tools"_L1));
        QVERIFY(!server.requests().last().body.contains("hidden text"));
    }

    void endlessToolCallsFail()
    {
        const MemoryTree tree({{u"a"_s, "text"}});
        const LoopbackServer server({calling({{u"list_files"_s, "{}"}})});
        const ModelReply reply = ask(server, {.snapshot = &tree});
        GAVEL_VERIFY_ENDING(reply, Failed);
        QCOMPARE(server.requests().size(), 18);
        QCOMPARE(server.requests().last().body.count("Answer now"), 1);
    }

    void toolsStopAtTheContextWithACaveat()
    {
        const MemoryTree tree({{u"a"_s, QByteArray("a line of text\n").repeated(5000)}});
        const ScriptedToolCall read{u"read_file"_s, "{\"path\":\"a\"}"};
        const LoopbackServer server({calling({read, read, read}), saying(u"done"_s)});
        ProviderSettings small = settings(server);
        small.contextTokens = small.maxOutputTokens + 1000;
        const ModelReply reply = makeProvider(small, {})->ask(question(), {.snapshot = &tree});
        GAVEL_VERIFY_ENDING(reply, Answered);
        GAVEL_VERIFY_HAS(reply.caveat, "read more");
        QVERIFY(server.requests().last().body.count("a line of text") < 200);
    }

    void timesOut()
    {
        const LoopbackServer server({{.status = 0, .end = End::Hang}});
        ProviderSettings hasty = settings(server);
        hasty.timeoutSeconds = 1;
        const ModelReply reply = makeProvider(hasty, {})->ask(question(), {});
        GAVEL_VERIFY_ENDING(reply, TimedOut);
        GAVEL_VERIFY_HAS(reply.problem, "Raise the provider's timeout");
    }

    void cancelsAStream()
    {
        const Job job;
        const ModelReply reply =
            ask(LoopbackServer({unfinished(u"half"_s, End::Hang)}), {.job = job, .onStarted = [&] { job.cancel(); }});
        GAVEL_VERIFY_ENDING(reply, Cancelled);
        QVERIFY(reply.usage.input > 0);
    }

    void cancelsTheWaitForARetry()
    {
        const LoopbackServer server({{.status = 429, .headers = {{"retry-after", "500"}}}});
        Job job;
        job = Job([&](const QString &) { job.cancel(); });
        const ModelReply reply = ask(server, {.job = job});
        GAVEL_VERIFY_ENDING(reply, Cancelled);
        QCOMPARE(server.requests().size(), 1);
    }

    void followsNoRedirect()
    {
        const LoopbackServer elsewhere({saying(u"{}"_s)});
        for (const int status : {301, 302, 303, 307, 308}) {
            const LoopbackServer server({{.status = status, .headers = {{"location", elsewhere.url().toUtf8()}}}});
            const ModelReply reply = ask(server);
            GAVEL_VERIFY_ENDING(reply, Failed);
            GAVEL_VERIFY_HAS(reply.problem, elsewhere.url().toUtf8());
            QVERIFY(!listApiModels(settings(server), testKey(), {}));
        }
        QCOMPARE(elsewhere.requests().size(), 0);
    }

    void givesNoKeyBack()
    {
        const QString atTheCut = QString(390, u'x') + testKey();
        for (const ScriptedResponse &response :
             {saying(testKey()), apiError(401, {}, atTheCut), erring("api_error", "sk-test\\/0123456789"),
              ScriptedResponse{.body = "sk-test\\/0123456789"},
              ScriptedResponse{.status = 302, .headers = {{"location", "/login?key=sk-test%2F0123456789"}}}}) {
            const ModelReply reply = ask(LoopbackServer({response}));
            const QString all = reply.text + reply.problem + reply.caveat;
            GAVEL_VERIFY_HAS(all, "[key]");
            QVERIFY2(!all.contains("sk-test"_L1), qPrintable(all));
        }
    }

    void keyWithALineBreakIsNotSent()
    {
        const LoopbackServer server({saying(u"{}"_s)});
        const ModelReply reply = makeProvider(settings(server), u"first\r\nx-second: half"_s)->ask(question(), {});
        GAVEL_VERIFY_HAS(reply.problem, "Nothing was sent");
        QVERIFY(!reply.problem.contains("half"_L1));
        QCOMPARE(server.requests().size(), 0);
    }

    void servesManyThreadsAtOnce()
    {
        const LoopbackServer server([](const ReceivedRequest &request) {
            ScriptedResponse response =
                streamFor(request, QString::fromLatin1(request.body.mid(request.body.indexOf("seat"), 5)));
            response.chunkBytes = 40;
            return response;
        });
        const auto provider = makeProvider(settings(server), testKey());
        std::vector<std::future<ModelReply>> replies;
        replies.reserve(8);
        for (int seat = 0; seat < 8; ++seat)
            replies.push_back(std::async(std::launch::async,
                                         [&, seat] { return provider->ask({.task = u"seat%1"_s.arg(seat)}, {}); }));
        for (int seat = 0; auto &reply : replies) {
            QCOMPARE(reply.get().text, u"seat%1"_s.arg(seat));
            ++seat;
        }
    }

    void listsModelsFromEveryPage()
    {
        const LoopbackServer server(
            {jsonResponse(200, "{\"data\":[{\"id\":\"z\"},{\"id\":\"a&b\"}],\"has_more\":true,\"last_id\":\"a&b\"}"),
             apiError(503, {}, u"Loading"_s), jsonResponse(200, "{\"data\":[{\"id\":\"c\"}]}"),
             apiError(401, {}, testKey())});
        const Result<QStringList> models = listApiModels(settings(server), testKey(), {});
        GAVEL_VERIFY_OK(models);
        QCOMPARE(models->join(u' '), u"z a&b c"_s);
        QCOMPARE(server.requests().last().target, "/v1/models?after_id=a%26b");
        const Result<QStringList> refused = listApiModels(settings(server), testKey(), {});
        QVERIFY(!refused);
        GAVEL_VERIFY_HAS(refused.error().text(), "\"[key]\". The key was not accepted");
    }
};

GAVEL_SUITE(ApiProviderTest);
#include "apiprovidertest.moc"
