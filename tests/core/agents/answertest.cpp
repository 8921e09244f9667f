// SPDX-License-Identifier: MIT
#include "agents/api/promptcut.h"
#include "agents/api/tools.h"
#include "asking.h"

using namespace gavel;
using namespace gavel::test;

namespace {

QString sound()
{
    return u"{\"why\":\"a } and \\\"\",\"lines\":[3],\"vote\":\"Block\"}"_s;
}

Answer answerFrom(const LoopbackServer &server, const CallContext &context = {}, const AnswerCheck &check = {})
{
    return askForJson(*makeProvider(settingsFor(ProviderKind::OpenAi, server), {}), question(), context, check);
}

ReceivedRequest sentWith(ProviderKind kind, const std::function<void(ProviderSettings &)> &change)
{
    const LoopbackServer server([](const ReceivedRequest &request) { return streamFor(request, u"{}"_s); });
    ProviderSettings settings = settingsFor(kind, server);
    change(settings);
    std::ignore = makeProvider(settings, testKey())->ask(question(), {});
    return server.requests().value(0);
}

} // namespace

class AnswerTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheObject_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("bare") << sound();
        QTest::newRow("fence") << u"```json\r\n%1\r\n```"_s.arg(sound());
        QTest::newRow("prose") << u"In `f() { g({}); ` I \"found:\n%1\nThat is {all}."_s.arg(sound());
        QTest::newRow("twice") << sound().repeated(2);
        QTest::newRow("thinking") << u"<think>{\"why\":\"\",\"lines\":[],\"vote\":\"pass\"}</think>%1"_s.arg(sound());
        QTest::newRow("enum's case") << sound().replace("Block"_L1, "BLOCK"_L1);
    }
    void findsTheObject()
    {
        QFETCH(const QString, text);
        const LoopbackServer server({openAiStream(text)});
        const Answer answer = answerFrom(server);
        GAVEL_VERIFY_ENDING(answer.reply, Answered);
        QCOMPARE(QJsonDocument::fromJson(answer.json), QJsonDocument::fromJson(sound().toUtf8()));
        QCOMPARE(server.requests().size(), 1);
        QVERIFY(answer.firstTry.isEmpty());
    }

    void isMalformedAfterOneRepair_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QByteArray>("problem");
        const auto row = [](const char *name, const QString &text, const char *problem) {
            QTest::newRow(name) << text << QByteArray(problem);
        };
        const QString clean = u"{\"why\":\"\",\"lines\":[],\"vote\":\"pass\"}"_s;
        row("empty", {}, "no JSON object");
        row("prose", u"Nothing found."_s, "no JSON object");
        row("unclosed", sound().chopped(1), "not valid JSON");
        row("missing", u"{\"why\":\"\",\"vote\":\"pass\"}"_s, "lacks the field `lines`");
        row("extra", sound().replace("{"_L1, "{\"more\":1,"_L1), "`more` that the schema lacks");
        row("fraction", sound().replace("[3]"_L1, "[3,4.5]"_L1), "`lines[1]` must be of type integer, not number");
        row("null", sound().replace("[3]"_L1, "null"_L1), "`lines` must be of type array, not null");
        row("enum", sound().replace("Block"_L1, "maybe"_L1), "`vote` must be one of");
        row("two answers", clean + sound(), "several different answers");
        row("example before a broken answer", clean + sound().replace("[3]"_L1, "[3,]"_L1), "not valid JSON");
        row("example before a short broken answer", clean + u"{\"vote\":\"Block\","_s, "not valid JSON");
        row("inside a broken answer", u"{\"was\":%1, oops}"_s.arg(clean), "not valid JSON");
    }
    void isMalformedAfterOneRepair()
    {
        QFETCH(const QString, text);
        QFETCH(const QByteArray, problem);
        const LoopbackServer server({openAiStream(text)});
        const Answer answer = answerFrom(server);
        GAVEL_VERIFY_ENDING(answer.reply, Malformed);
        GAVEL_VERIFY_HAS(answer.reply.problem, problem);
        QCOMPARE(answer.reply.text, text);
        QVERIFY(answer.json.isEmpty());
        QCOMPARE(server.requests().size(), 2);
        QVERIFY(server.requests().last().body.contains(problem));
    }

    void repairCountsBothCalls_data()
    {
        QTest::addColumn<bool>("anthropic");
        QTest::newRow("anthropic") << true;
        QTest::newRow("openai") << false;
    }
    void repairCountsBothCalls()
    {
        QFETCH(const bool, anthropic);
        const QString first = sound().replace(u'3', u"999"_s);
        QList<ScriptedTurn> turns{{.toolCalls = {{u"read_file"_s, "{\"path\":\"a\"}"}}, .inputTokens = 100},
                                  {.text = first, .inputTokens = 100},
                                  {.text = sound(), .inputTokens = 100}};
        const LoopbackServer server(
            [&](const ReceivedRequest &request) { return streamFor(request, turns.takeFirst()); });
        const auto provider =
            makeProvider(settingsFor(anthropic ? ProviderKind::Anthropic : ProviderKind::OpenAi, server), {});
        const MemoryTree tree({{u"a"_s, "text"}});
        int starts = 0;
        Usage told;
        const Answer answer = askForJson(
            *provider, question(),
            {.snapshot = &tree, .onStarted = [&] { ++starts; }, .onUsage = [&](const Usage &usage) { told = usage; }},
            [](const QByteArray &json) {
                return json.contains("999") ? QStringList{u"No such line."_s} : QStringList();
            });
        GAVEL_VERIFY_ENDING(answer.reply, Answered);
        QCOMPARE(answer.json, sound().toUtf8());
        QCOMPARE(answer.firstTry, first.toUtf8());
        QCOMPARE(answer.reply.readPaths, QStringList{u"a"_s});
        QCOMPARE(answer.reply.usage.tokens(), 360);
        QCOMPARE(told.tokens(), 360);
        QCOMPARE(starts, 1);
        const QByteArray repair = server.requests().last().body;
        QVERIFY(repair.contains("[999]") && repair.contains("No such line.") && repair.contains("Look for bugs."));
    }

    void truncatedReplyIsNeverParsed()
    {
        const LoopbackServer server({openAiStream({.text = sound(), .stopReason = u"length"_s})});
        const Answer answer = answerFrom(server);
        GAVEL_VERIFY_ENDING(answer.reply, Truncated);
        QVERIFY(answer.json.isEmpty());
        QCOMPARE(server.requests().size(), 1);
    }
};

/// What only one kind of server asks for or does.
class DialectTest : public QObject {
    Q_OBJECT

private slots:
    void anthropicCachesThePrefixAndNotTheTask()
    {
        const ReceivedRequest sent = sentWith(ProviderKind::Anthropic, [](ProviderSettings &settings) {
            settings.url.chop(2);
            settings.effort = u"low"_s;
        });
        const QJsonObject body = sent.json();
        const QJsonValue content = body["messages"_L1][0]["content"_L1];
        QCOMPARE(sent.target, "/v1/messages");
        QCOMPARE(sent.headers["anthropic-version"], "2026-10-21");
        QCOMPARE(body["output_config"_L1]["effort"_L1].toString(), u"low"_s);
        QCOMPARE(content[0]["text"_L1].toString(), question().material);
        QVERIFY(body["system"_L1][0]["cache_control"_L1].isObject() && content[0]["cache_control"_L1].isObject());
        QVERIFY(content[1]["cache_control"_L1].isUndefined());
        QVERIFY(content[1]["text"_L1].toString().toUtf8().endsWith(verdictSchema()));
    }

    void anthropicGatewayGetsTheOlderHeaders()
    {
        const ReceivedRequest sent = sentWith(ProviderKind::Anthropic, [](ProviderSettings &settings) {
            settings.apiVersion = u"2023-06-01"_s;
            settings.jsonMode = JsonMode::Prompt;
        });
        QCOMPARE(sent.headers["x-api-key"], testKey().toUtf8());
        QVERIFY(!sent.headers.contains("authorization"));
        QVERIFY(!sent.json().contains("output_config"_L1) && sent.body.contains("additionalProperties"));
    }

    void anthropicGetsItsThinkingBackAfterAPause()
    {
        ScriptedResponse paused = anthropicStream({.text = u"musing"_s, .stopReason = u"pause_turn"_s});
        paused.body.replace("\"text\":", "\"thinking\":")
            .replace("\"text\"", "\"thinking\"")
            .replace("text_delta", "thinking_delta");
        paused.body.replace("event: content_block_stop",
                            "data: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"signature\":\"sig\"}}\n\n"
                            "event: content_block_stop");
        const LoopbackServer server({paused, anthropicStream(u"done"_s)});
        QCOMPARE(makeProvider(settingsFor(ProviderKind::Anthropic, server), {})->ask(question(), {}).text, u"done"_s);
        QVERIFY(server.requests().last().body.contains("{\"content\":[{\"signature\":\"sig\",\"thinking\":\"musing\","
                                                       "\"type\":\"thinking\"}],\"role\":\"assistant\"}]"));
    }

    void localServersGetTheirOwnFields()
    {
        const ReceivedRequest sent = sentWith(ProviderKind::OpenAi, [](ProviderSettings &settings) {
            settings.url += "/chat/completions/?api-version=1"_L1;
            settings.tokenLimitField = TokenLimitField::MaxTokens;
            settings.jsonMode = JsonMode::Object;
            settings.effort = u"none"_s;
        });
        const QJsonObject body = sent.json();
        QCOMPARE(sent.target, "/v1/chat/completions?api-version=1");
        QCOMPARE(body.keys().join(u' '),
                 u"max_tokens messages model reasoning_effort response_format stream stream_options"_s);
        QCOMPARE(body["response_format"_L1]["type"_L1].toString(), u"json_object"_s);
        QVERIFY(body["messages"_L1][1]["content"_L1].toString().toUtf8().endsWith(verdictSchema()));
        const auto inWords = [](ProviderSettings &settings) { settings.jsonMode = JsonMode::Prompt; };
        QVERIFY(!sentWith(ProviderKind::OpenAi, inWords).json().contains("response_format"_L1));
    }

    void toolCallsMayShareAnIndexAndEndInStop()
    {
        ScriptedResponse calls =
            openAiStream({.toolCalls = {{u"read_file"_s, "{\"path\":\"a\"}"}, {u"read_file"_s, "{\"path\":\"b\"}"}},
                          .stopReason = u"stop"_s});
        calls.body.replace("\"index\":1", "\"index\":0");
        const LoopbackServer server({calls, openAiStream(sound())});
        const MemoryTree tree({{u"a"_s, "one"}, {u"b"_s, "two"}});
        QCOMPARE(answerFrom(server, {.snapshot = &tree}).reply.readPaths, tree.paths());
    }

    void cutPromptGivesACaveat()
    {
        ModelRequest request = question();
        request.material = u"total += price(item) * count;\n"_s.repeated(2000);
        for (const auto &[counted, isCut] : {std::pair{4096, true}, {3000, true}, {16384, true}, {15000, false}}) {
            const LoopbackServer server({openAiStream({.text = sound(), .inputTokens = counted})});
            const ModelReply reply = makeProvider(settingsFor(ProviderKind::OpenAi, server), {})->ask(request, {});
            GAVEL_VERIFY_ENDING(reply, Answered);
            QCOMPARE(reply.caveat.contains("seems to have cut"_L1), isCut);
        }
        QVERIFY(!seemsCut(u"проверка изменений "_s.repeated(1000), 4000));
    }
};

class ToolsTest : public QObject {
    Q_OBJECT

private slots:
    void answers_data()
    {
        QTest::addColumn<QByteArray>("tool");
        QTest::addColumn<QByteArray>("arguments");
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char *name, const char *tool, QByteArray arguments, const char *expected) {
            QTest::newRow(name) << QByteArray(tool) << arguments.replace('\'', '"') << QByteArray(expected);
        };
        row("mark and CRLF", "read_file", "{'path':'./src/a.c'}", "1\tone\n2\ta.*b");
        row("UTF-16", "read_file", "{'path':'src/deep/wide.txt','start_line':0}", "1\tOne");
        row("page", "read_file", "{'path':'long','start_line':'7'}", "lines. Read on with start_line 57.]");
        row("past the end", "read_file", "{'path':'src/a.c','start_line':3}", "That file ends at line 2.");
        row("binary", "read_file", "{'path':'image'}", "That file is binary.");
        row("above the root", "read_file", "{'path':'../src/a.c'}", "as list_files shows them.");
        row("search", "search", "{'text':'ONE','folder':'src/'}", "src/a.c:1: one\nsrc/deep/wide.txt:1: One");
        row("no pattern", "search", "{'text':'a.*b'}", "src/a.c:2: a.*b");
        row("long line", "search", "{'text':'needle'}", "xxneedle");
        row("many", "search", "{'text':'z'}", "in a smaller folder.]");
        row("none", "search", "{'text':'absent'}", "[No line holds that text.]");
        row("root", "list_files", "{'folder':'.'}", "image\nlong\nminified\nsrc/");
        row("folder", "list_files", "{'folder':'src'}", "src/a.c\nsrc/deep/");
        row("half a name", "list_files", "{'folder':'sr'}", "no such folder.");
        row("unknown", "write_file", "{}", "read_file, search and list_files.");
    }
    void answers()
    {
        QFETCH(const QByteArray, tool);
        QFETCH(const QByteArray, arguments);
        QFETCH(const QByteArray, expected);
        const MemoryTree tree({{u"src/a.c"_s, "\xEF\xBB\xBFone\r\na.*b\r\n"},
                               {u"src/deep/wide.txt"_s, QByteArray::fromHex("fffe4f006e006500")},
                               {u"image"_s, QByteArray::fromHex("89504e470d0a1a0a0000000d00000001") + "one"},
                               {u"long"_s, QByteArray("zzzzzz\n").repeated(900)},
                               {u"minified"_s, QByteArray(90'000, 'x') + "needle"}});
        SnapshotTools tools(tree, {}, QDeadlineTimer::Forever);
        const QString text = tools.run({.name = QString::fromLatin1(tool), .arguments = arguments}, 200).text;
        QVERIFY2(text.toUtf8().endsWith(expected), qPrintable(text));
        QVERIFY(estimateTokens(text) < 230);
    }
};

GAVEL_SUITE(AnswerTest);
GAVEL_SUITE(DialectTest);
GAVEL_SUITE(ToolsTest);
#include "answertest.moc"
