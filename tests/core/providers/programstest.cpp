// SPDX-License-Identifier: MIT
#include "agents/provider.h"
#include "desk.h"

#include <QScopeGuard>

#include <future>

namespace gavel::test {
namespace {

const ModelRequest &question()
{
    static const ModelRequest request{.instructions = u"/review this"_s,
                                      .material = u"@cache\ndef größe(): pass"_s,
                                      .task = u"Find bugs."_s,
                                      .schema = R"({"type":"object"})",
                                      .caller = u"committee/guard"_s};
    return request;
}

/// A program that records how it was started, and then runs `body`.
ProviderSettings standIn(const Desk &desk, ProviderKind kind, const QByteArray &body)
{
    const QByteArray record = R"(printf '%s\n' "$@" >"$DESK/arguments"; env >"$DESK/environment"; cat >"$DESK/input")"
                              "\n"
                              "pwd >\"$DESK/folder\"; find . -mindepth 1 | LC_ALL=C sort >\"$DESK/files\"\n";
    return {.name = u"p"_s, .kind = kind, .command = {desk.script(u"program"_s, record + body)}, .model = u"m1"_s};
}

QByteArray printing(const QByteArray &output, int status = 0)
{
    return "cat <<'END'\n" + output + "\nEND\nexit " + QByteArray::number(status);
}

ModelReply ask(const ProviderSettings &settings, const QString &key = {}, const CallContext &context = {})
{
    return makeProvider(settings, key)->ask(question(), context);
}

} // namespace

/// The command provider and the agent adapters, against shell scripts.
class ProgramsTest : public QObject {
    Q_OBJECT

private slots:
    void commandReadsTheRequestInAnEmptyFolder()
    {
        const Desk desk;
        desk.write(u"copy/a.py"_s, "x");
        ProviderSettings settings = standIn(desk, ProviderKind::Command, R"(printf '\357\273\277{"a":1}')");
        settings.command << u"two words"_s << u"$HOME"_s;
        const ModelReply reply = ask(settings, u"a-secret-key"_s, {.scratchCopy = desk.path(u"copy"_s)});
        QCOMPARE(reply.ending, CallEnding::Answered);
        QCOMPARE(reply.text, uR"({"a":1})");
        QVERIFY(reply.usage.estimated);
        QCOMPARE(desk.read(u"input"_s), plainText(question()));
        QCOMPARE(desk.read(u"arguments"_s), u"two words\n$HOME\n");
        QCOMPARE(desk.read(u"files"_s), u"");
        QVERIFY(!QFileInfo::exists(desk.read(u"folder"_s).trimmed()));
        for (const auto *line : {u"GAVEL_SEAT=committee/guard\n", u"GAVEL_MODEL=m1\n", u"GAVEL_KEY=a-secret-key\n"})
            GAVEL_VERIFY_HAS(desk.read(u"environment"_s), line);
    }

    void failureKeepsTheOutputButNotTheKey()
    {
        const Desk desk;
        const ModelReply reply =
            ask(standIn(desk, ProviderKind::Command, R"(echo "half $GAVEL_KEY"; echo "bad $GAVEL_KEY" >&2; exit 7)"),
                u"a-secret-key"_s);
        QCOMPARE(reply.ending, CallEnding::Failed);
        QCOMPARE(reply.text, u"half [key]\n");
        GAVEL_VERIFY_HAS(reply.problem, u"status 7. It said: bad [key]");
        GAVEL_VERIFY_HAS(ask({.kind = ProviderKind::Command, .command = {desk.path(u"none"_s)}}).problem, u"not found");
    }

    void timeoutAndCancelEndTheCall()
    {
        const Desk desk;
        ProviderSettings settings = standIn(desk, ProviderKind::Command, R"(echo '{}'; touch "$DESK/up"; sleep 600)");
        const Job job;
        auto cancelled = std::async([&] { return ask(settings, {}, {.job = job}); });
        while (!desk.has(u"up"_s) && cancelled.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) {
        }
        job.cancel();
        const ModelReply reply = cancelled.get();
        QCOMPARE(reply.ending, CallEnding::Cancelled);
        QCOMPARE(reply.text, u"{}\n");

        settings.timeoutSeconds = 1;
        QCOMPARE(ask(settings).ending, CallEnding::TimedOut);
    }

    void agentIsIsolated_data()
    {
        QTest::addColumn<ProviderKind>("kind");
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QStringList>("variables");
        QTest::newRow("claude") << ProviderKind::Claude
                                << QStringList{u"--safe-mode"_s,
                                               u"--restricted"_s,
                                               u"--setting-sources\n"_s,
                                               u"--strict-mcp-config"_s,
                                               u"--tools\nRead,Grep,Glob"_s,
                                               u"--json-schema\n{\"type\":\"object\"}"_s,
                                               u"--model\nm1"_s}
                                << QStringList{u"ANTHROPIC_API_KEY=its-own-key"_s,
                                               u"CLAUDE_CODE_DISABLE_ATTACHMENTS=1"_s,
                                               u"ANTHROPIC_BASE_URL=https://gateway.invalid"_s};
        QTest::newRow("codex") << ProviderKind::Codex
                               << QStringList{u"--ignore-user-config"_s,
                                              u"--disable\nhooks"_s,
                                              u"-s\nread-only"_s,
                                              u"project_doc_max_bytes=0"_s,
                                              u"--output-schema"_s,
                                              u"-m\nm1"_s,
                                              uR"(shell_environment_policy.inherit="core")"_s,
                                              uR"(model_provider="gavel")"_s}
                               << QStringList{u"CODEX_API_KEY=its-own-key"_s};
        QTest::newRow("gemini") << ProviderKind::Gemini << QStringList{u"-o\njson"_s, u"-m\nm1"_s}
                                << QStringList{u"GEMINI_API_KEY=its-own-key"_s, u"GEMINI_CLI_TRUST_WORKSPACE=false"_s,
                                               u"GOOGLE_GEMINI_BASE_URL=https://gateway.invalid"_s};
    }

    void agentIsIsolated()
    {
        QFETCH(ProviderKind, kind);
        QFETCH(QStringList, arguments);
        QFETCH(QStringList, variables);
        const Desk desk;
        for (const QString &name : u"a.py .env .mcp.json .claude/settings.json .codex/config.toml .gemini/.env "
                                   "AGENTS.md src/CLAUDE.md src/GEMINI.md ../outside/kept"_s.split(u' '))
            desk.write(QDir::cleanPath(u"copy/"_s + name), "x");
        QVERIFY(QFile::link(desk.path(u"outside"_s), desk.path(u"copy/.agents"_s)));
        QVERIFY(QFile::link(u"../outside/kept"_s, desk.path(u"copy/leaves"_s)));
        QVERIFY(QFile::link(u"a.py"_s, desk.path(u"copy/stays"_s)));
        const QByteArray path = qgetenv("PATH");
        const auto restore = qScopeGuard([&] {
            qputenv("PATH", path);
            qunsetenv("OTHER_VENDOR");
        });
        qputenv("PATH", QByteArray("node_modules/.bin:" + path));
        qputenv("OTHER_VENDOR", "another-key");

        ProviderSettings settings = standIn(desk, kind, {});
        settings.url = u"https://gateway.invalid"_s;
        const ModelReply reply = ask(settings, u"its-own-key"_s, {.scratchCopy = desk.path(u"copy"_s)});
        GAVEL_VERIFY_HAS(reply.problem, u"ended without an answer");
        QCOMPARE(desk.read(u"files"_s), u"./a.py\n./src\n./stays\n");
        QVERIFY(desk.has(u"outside/kept"_s));
        for (const QString &argument : arguments)
            GAVEL_VERIFY_HAS(desk.read(u"arguments"_s), argument + u'\n');
        for (const QString &variable : variables)
            GAVEL_VERIFY_HAS(desk.read(u"environment"_s), variable + u'\n');
        QVERIFY(!desk.read(u"arguments"_s).contains(u"its-own-key"));
        QVERIFY(!desk.read(u"environment"_s).contains(u"another-key"));
        QVERIFY(!desk.read(u"environment"_s).contains(u"PATH=node_modules"));
        QVERIFY(!desk.read(u"input"_s).startsWith(u'/'));
        GAVEL_VERIFY_HAS(desk.read(u"input"_s), kind == ProviderKind::Gemini ? u"\n\\@cache" : u"\n@cache");
    }

    void gatewayNeverGetsTheLogin()
    {
        const Desk desk;
        const auto restore = qScopeGuard([] { qunsetenv("CLAUDE_CODE_OAUTH_TOKEN"); });
        qputenv("CLAUDE_CODE_OAUTH_TOKEN", "the-login");
        ProviderSettings settings = standIn(desk, ProviderKind::Claude, {});
        ask(settings);
        QVERIFY(desk.read(u"environment"_s).contains(u"the-login"));
        settings.url = u"https://gateway.invalid"_s;
        ask(settings);
        QVERIFY(!desk.read(u"environment"_s).contains(u"the-login"));
        GAVEL_VERIFY_HAS(desk.read(u"environment"_s), u"ANTHROPIC_API_KEY=none\n");
    }

    void answerAndUsageAreRead_data()
    {
        QTest::addColumn<ProviderKind>("kind");
        QTest::addColumn<QByteArray>("output");
        QTest::newRow("claude")
            << ProviderKind::Claude
            << QByteArray(
                   "{\"type\":\"system\"}\n"
                   R"({"type":"assistant","message":{"content":[{"type":"tool_use","name":"Read","input":{"file_path":"a.py"}}]}})"
                   "\n"
                   R"({"type":"assistant","message":{"content":[{"type":"tool_use","name":"Read","input":{"file_path":"../input"}}]}})"
                   "\n"
                   R"({"type":"result","result":"Done.","structured_output":{"a":1},"total_cost_usd":0.25,"usage":)"
                   R"({"input_tokens":70,"cache_read_input_tokens":20,"cache_creation_input_tokens":10,"output_tokens":5}})");
        QTest::newRow("codex")
            << ProviderKind::Codex
            << QByteArray(
                   R"({"type":"error","message":"Reconnecting"})"
                   "\n"
                   R"({"type":"item.completed","item":{"type":"agent_message","text":"Looking."}})"
                   "\n"
                   "{\"type\":\"item.completed\",\"item\":{\"type\":\"agent_message\",\"text\":\"{\\\"a\\\":1}\"}}"
                   "\n"
                   R"({"type":"turn.completed","usage":{"input_tokens":100,"cached_input_tokens":20,"output_tokens":5}})");
        QTest::newRow("gemini")
            << ProviderKind::Gemini
            << QByteArray(
                   "A warning.\n"
                   "{\n"
                   "  \"response\": \"{\\\"a\\\":1}\",\n"
                   R"(  "stats": {"models": {"m1": {"tokens": {"prompt": 100, "cached": 20, "candidates": 3, "thoughts": 2}}}})"
                   "\n"
                   "}");
    }

    void answerAndUsageAreRead()
    {
        QFETCH(ProviderKind, kind);
        QFETCH(QByteArray, output);
        const Desk desk;
        desk.write(u"copy/a.py"_s, "x");
        const ModelReply reply = ask(standIn(desk, kind, printing(output)), {}, {.scratchCopy = desk.path(u"copy"_s)});
        QCOMPARE(reply.problem, u"");
        QCOMPARE(reply.ending, CallEnding::Answered);
        QCOMPARE(reply.text, uR"({"a":1})");
        QCOMPARE(reply.usage.input, 100);
        QCOMPARE(reply.usage.cacheRead, 20);
        QCOMPARE(reply.usage.output, 5);
        QCOMPARE(reply.usage.microdollars.value_or(0), kind == ProviderKind::Claude ? 250'000 : 0);
        QCOMPARE(reply.readPaths.join(u' '), kind == ProviderKind::Claude ? u"a.py" : u"");
    }

    void geminisQuotesLoseTheAddedBackslash()
    {
        const Desk desk;
        const auto asJson = [](const QString &key, const QString &text) {
            return QJsonDocument(QJsonObject{{key, text}}).toJson(QJsonDocument::Compact);
        };
        const QByteArray output =
            asJson(u"response"_s, QString::fromUtf8(asJson(u"quote"_s, u"\\@cache @plain \\\\@perl"_s)));
        QCOMPARE(ask(standIn(desk, ProviderKind::Gemini, printing(output))).text.toUtf8(),
                 asJson(u"quote"_s, u"@cache @plain \\@perl"_s));
    }

    void failureIsNeverAnAnswer_data()
    {
        QTest::addColumn<ProviderKind>("kind");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<CallEnding>("ending");
        QTest::addColumn<QString>("cause");
        const auto claudeError = [](const QByteArray &fields) {
            return printing(R"({"type":"result","is_error":true,)" + fields + '}', 1);
        };
        QTest::newRow("claude, not logged in")
            << ProviderKind::Claude << claudeError(R"("subtype":"success","result":"Not logged in")")
            << CallEnding::Failed << u"Not logged in"_s;
        QTest::newRow("claude, refusal") << ProviderKind::Claude
                                         << claudeError(R"("stop_reason":"refusal","result":"No.")")
                                         << CallEnding::Refused << u"No."_s;
        QTest::newRow("claude, cut off") << ProviderKind::Claude
                                         << claudeError(R"("stop_reason":"max_tokens","result":"Long.")")
                                         << CallEnding::Truncated << u"Long."_s;
        QTest::newRow("claude, never fits")
            << ProviderKind::Claude
            << claudeError(R"("subtype":"error_max_structured_output_retries","errors":["Five tries"])")
            << CallEnding::Malformed << u"Five tries"_s;
        QTest::newRow("claude, too old") << ProviderKind::Claude
                                         << QByteArray("echo unknown option --safe-mode >&2; exit 1")
                                         << CallEnding::Failed << u"Update the program"_s;
        QTest::newRow("codex, failed") << ProviderKind::Codex
                                       << printing(R"({"type":"turn.failed","error":{"message":"401"}})", 1)
                                       << CallEnding::Failed << u"codex says: 401"_s;
        QTest::newRow("codex, unfinished")
            << ProviderKind::Codex
            << printing(R"({"type":"item.completed","item":{"type":"agent_message","text":"{}"}})")
            << CallEnding::Failed << u"without an answer"_s;
        QTest::newRow("gemini, failed")
            << ProviderKind::Gemini
            << QByteArray(R"(printf 'Trace {\n  at x\n}\n{\n  "error": {"message": "Bad key"}\n}\n' >&2; exit 145)")
            << CallEnding::Failed << u"gemini says: Bad key"_s;
    }

    void failureIsNeverAnAnswer()
    {
        QFETCH(ProviderKind, kind);
        QFETCH(QByteArray, body);
        QFETCH(CallEnding, ending);
        QFETCH(QString, cause);
        const Desk desk;
        const ModelReply reply = ask(standIn(desk, kind, body));
        QCOMPARE(reply.ending, ending);
        GAVEL_VERIFY_HAS(reply.problem, cause);
    }
};

GAVEL_SUITE(ProgramsTest);

} // namespace gavel::test

#include "programstest.moc"
