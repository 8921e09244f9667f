// SPDX-License-Identifier: MIT
#include "desk.h"
#include "model/text.h"
#include "support/errortext.h"
#include "support/loopbackserver.h"
#include "support/scratchrepository.h"
#include "workflow/providers/keys.h"
#include "workflow/providers/providers.h"

#include <QJsonArray>
#include <QStandardPaths>

namespace gavel::test {
namespace {

ProviderSettings server(const QString &url, const QString &variable = {})
{
    return {.name = u"s"_s, .kind = ProviderKind::OpenAi, .url = url, .model = u"m1"_s, .keyVariable = variable};
}

ScriptedResponse modelServer(const ReceivedRequest &request)
{
    return request.method == "GET" ? jsonResponse(200, R"({"data":[{"id":"m1"},{"id":"m2"}]})")
                                   : streamFor(request, uR"({"ready":true})"_s);
}

} // namespace

/// The providers' settings and keys, through the workflow and through the real program.
class ProviderSettingsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Desk> m_desk;

    [[nodiscard]] ProcessResult gavel(const QString &words, const QStringList &more = {},
                                      const QByteArray &input = {}) const
    {
        return runProcess({.argv = QStringList{gavelProgram()} + words.split(u' ') + more,
                           .directory = m_desk->path(),
                           .input = input});
    }

    /// Runs a script on a session bus of its own, with the desk as its home.
    [[nodiscard]] ProcessResult onPrivateBus(const QByteArray &script, const QStringList &busOptions = {}) const
    {
        QProcessEnvironment environment;
        environment.insert(u"PATH"_s, qEnvironmentVariable("PATH"));
        environment.insert(u"GAVEL"_s, gavelProgram());
        for (const QString &name : {u"HOME"_s, u"XDG_CONFIG_HOME"_s, u"XDG_RUNTIME_DIR"_s})
            environment.insert(name, m_desk->path());
        return runProcess(
            {.argv = QStringList{u"dbus-run-session"_s} << busOptions << m_desk->script(u"session"_s, script),
             .directory = m_desk->path(),
             .environment = environment,
             .timeoutSeconds = 300});
    }

private slots:
    void init()
    {
        m_desk = std::make_unique<Desk>();
        qputenv("XDG_CONFIG_HOME", m_desk->path().toUtf8());
    }

    void cleanup()
    {
        GAVEL_VERIFY_OK(forgetKey(server({})));
        for (const char *name : {"XDG_CONFIG_HOME", "MODEL_PASS", "OPENAI_API_KEY"})
            qunsetenv(name);
    }

    void everySettingSurvivesSavingAndAnyEncoding()
    {
        QList<ProviderSettings> providers{{u"größe"_s,
                                           ProviderKind::OpenAi,
                                           u"https://a.invalid/v1?x=1"_s,
                                           {},
                                           u"null"_s,
                                           u"MY_KEY"_s,
                                           9000,
                                           800,
                                           70,
                                           6,
                                           false,
                                           JsonMode::Object,
                                           TokenLimitField::MaxTokens,
                                           u"2023-06-01"_s,
                                           u"a: #b"_s,
                                           Prices{0.15, 3, 0, 1.25}},
                                          {.name = u"no"_s,
                                           .kind = ProviderKind::Command,
                                           .command = {u"sh"_s, u""_s, u"a\n\"[b,c]\" \\"_s, u"~"_s}}};
        for (const ProviderPreset &preset : providerPresets()) {
            if (preset.settings.kind != ProviderKind::Command)
                providers.append(preset.settings);
        }
        for (const ProviderSettings &provider : providers)
            GAVEL_VERIFY_OK(saveProvider(provider));
        const QString text = m_desk->read(providersFile()).replace(u'\n', u"\r\n"_s);
        for (const Encoding encoding : {Encoding::Utf8, Encoding::Utf16LE}) {
            m_desk->write(providersFile(), encodeText({text, encoding, true}).value());
            const Result<ProviderBook> book = loadProviders();
            GAVEL_VERIFY_OK(book);
            QVERIFY(book->providers == providers);
            QCOMPARE(book->playing({})->name, u"größe");
        }
    }

    void badFileIsNamedAndKept_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *line, const QString &cause) {
            QTest::newRow(line) << QByteArray(line) << cause;
        };
        row("- {name: b, kind: claude, api-key: sk-1}", u"“api-key” is unknown"_s);
        row("- {name: b, kind: claude, key-variable: sk-1}", u"never the key itself"_s);
        row("- {name: b, kind: openai, url: 'https://u:sk-1@a.invalid'}", u"user name or password"_s);
        row("- {name: b, kind: openai, url: 'localhost:8080'}", u"starts with https://"_s);
        row("- {name: b, kind: gpt}", u"Choose one of"_s);
        row("- {name: b}", u"no “kind”"_s);
        row("- {name: a, kind: codex}", u"Two entries"_s);
        row("- {name: b, kind: command, command: llm -m x}", u"must be a list"_s);
        row("- {name: b, kind: claude, command: [bin/claude]}", u"relative path"_s);
        row("- {name: b, kind: claude, model: --yolo}", u"dash"_s);
        row("- {name: b, kind: claude, context-tokens: 8000}", u"leaves no room"_s);
        row("- {name: b, kind: claude, prices: {input: 3}}", u"Give both"_s);
        row("- {name: b, kind: claude, prices: {input: $3, output: 1}}", u"plain number"_s);
        row("roles: {default: b}", u"Name one of the providers"_s);
        row("roles: {comittee/guard: a}", u"is not a role"_s);
    }

    void badFileIsNamedAndKept()
    {
        QFETCH(QByteArray, line);
        QFETCH(QString, cause);
        const QByteArray content = "providers:\n- {name: a, kind: claude, key-variable: MODEL_PASS}\n" + line;
        m_desk->write(providersFile(), content);
        const QString error = errorOf(saveProvider(server(u"http://localhost:1"_s)));
        GAVEL_VERIFY_HAS(error, u"providers.yml, line 3: ");
        GAVEL_VERIFY_HAS(error, cause);
        QVERIFY(!error.contains(u"sk-1"));
        QCOMPARE(m_desk->read(providersFile()).toUtf8(), content);
        QVERIFY(keyVariables().contains(u"MODEL_PASS"));
    }

    void keyIsHeldWithoutAKeychainAndBoundToItsAddress()
    {
        const LoopbackServer first(modelServer);
        const LoopbackServer second(modelServer);
        const ProviderSettings provider = server(first.url(), u"MODEL_PASS"_s);
        GAVEL_VERIFY_OK(saveProvider(provider));
        QCOMPARE(keyStatus(provider).source, KeySource::None);
        GAVEL_VERIFY_HAS(errorOf(storeKey(provider, u"one\r\nX-Two: 2"_s)), u"line break");
        const Result<KeyStatus> held = storeKey(provider, u" the-held-key\n"_s);
        GAVEL_VERIFY_OK(held);
        QCOMPARE(held->source, KeySource::Memory);
        GAVEL_VERIFY_HAS(held->explanation, u"until Gavel exits");

        GAVEL_VERIFY_OK(testProvider(provider));
        GAVEL_VERIFY_OK(testProvider(server(second.url())));
        QCOMPARE(first.requests().last().headers.value("authorization"), "Bearer the-held-key");
        QVERIFY(!second.requests().last().headers.contains("authorization"));
        QVERIFY(second.requests().last().json().contains(u"tools"));

        GAVEL_VERIFY_OK(removeProvider(provider.name));
        qputenv("MODEL_PASS", "from-the-variable");
        QCOMPARE(keyStatus(provider).source, KeySource::Environment);
        GAVEL_VERIFY_OK(listModels(provider));
        QCOMPARE(first.requests().last().headers.value("authorization"), "Bearer from-the-variable");
    }

    void keyGoesToNoOtherHostAndNeverInTheClear()
    {
        qputenv("OPENAI_API_KEY", "the-vendors-key");
        qputenv("MODEL_PASS", "another-key");
        const auto sourceAt = [](const QString &url) { return keyStatus(server(url, u"OPENAI_API_KEY"_s)).source; };
        QCOMPARE(sourceAt(u"https://api.openai.com/v1"_s), KeySource::Environment);
        QCOMPARE(sourceAt(u"https://gateway.invalid/v1"_s), KeySource::None);
        GAVEL_VERIFY_HAS(errorOf(checkUsable(server(u"https://api.openai.com/v1"_s))), u"It needs a key");

        const QString plain = u"http://127.0.0.1.invalid/v1"_s;
        GAVEL_VERIFY_OK(checkUsable(server(plain)));
        GAVEL_VERIFY_HAS(errorOf(checkUsable(server(plain, u"MODEL_PASS"_s))), u"unencrypted");
        GAVEL_VERIFY_HAS(errorOf(storeKey(server(plain), u"a-key"_s)), u"unencrypted");
        GAVEL_VERIFY_OK(checkUsable(server(u"http://[::1]:1/v1"_s, u"MODEL_PASS"_s)));
    }

    void repositorysCheckSeesNoKey()
    {
        const ScratchRepository repository;
        repository.branchOff(
            {{u".gavel.yml"_s, "review: {checks: [{id: c, run: [sh, -c, 'echo \"<$MODEL_PASS>\"']}]}"}},
            {{u"a.py"_s, "x = 1\n"}});
        qputenv("MODEL_PASS", "a-value");
        const auto seen = [&](const QString &command) {
            return jsonOf(gavel(command + u" --trust --format json --repo"_s, {repository.root()}))[u"checks"]
                .toArray()
                .at(0)[u"output"]
                .toString();
        };
        QCOMPARE(seen(u"review main..topic"_s), u"<a-value>");
        GAVEL_VERIFY_OK(saveProvider(server(u"http://localhost:1"_s, u"MODEL_PASS"_s)));
        QCOMPARE(seen(u"run"_s), u"<>");
    }

    void commandLineSetsProvidersUp()
    {
        const LoopbackServer models(modelServer);
        QVERIFY(gavel(u"provider add ollama --url"_s, {models.url()}).succeeded());
        GAVEL_VERIFY_HAS(allOf(gavel(u"provider test"_s)), u"has no model");
        QCOMPARE(allOf(gavel(u"provider models"_s)), u"m1\nm2\n");
        QVERIFY(gavel(u"provider add ollama --model m2 --tools true --input-price 1 --output-price 2.5"_s).succeeded());
        GAVEL_VERIFY_HAS(allOf(gavel(u"provider test ollama"_s)), u"ollama answered");
        QCOMPARE(models.requests().last().json().value(u"model").toString(), u"m2");

        const QString script = m_desk->script(u"reply"_s, R"(echo '{"ready":true}')");
        const QStringList arguments{u"--model"_s, u"[a,b]"_s, u""_s, u"list"_s, u"--"_s};
        const ProcessResult added = gavel(u"provider add own --kind command -- ./reply"_s, arguments);
        QVERIFY2(added.succeeded(), added.errors.constData());
        QVERIFY(gavel(u"provider use own --for committee/guard"_s).succeeded());
        QVERIFY(gavel(u"provider test own"_s).succeeded());
        const QJsonObject list = jsonOf(gavel(u"provider list --format json"_s));
        QCOMPARE(list[u"providers"][0][u"prices"][u"output"].toDouble(), 2.5);
        QCOMPARE(list[u"providers"][0][u"token_limit_field"].toString(), u"max_tokens");
        QCOMPARE(list[u"providers"][1][u"command"].toVariant().toStringList(), QStringList{script} + arguments);
        QCOMPARE(list[u"roles"].toObject(),
                 (QJsonObject{{u"committee/guard"_s, u"own"_s}, {u"default"_s, u"ollama"_s}}));

        QVERIFY(gavel(u"provider remove own"_s).succeeded());
        QCOMPARE(loadProviders()->roles.keys(), QStringList{u"default"_s});
    }

    void commandLineRefuses_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("provider add x") << u"no preset"_s;
        QTest::newRow("provider add x --kind command") << u"has no command"_s;
        QTest::newRow("provider add s --parallel-calls 0") << u"1 or more"_s;
        QTest::newRow("provider add s --input-price 3") << u"--output-price"_s;
        QTest::newRow("provider use x") << u"Choose one of: s."_s;
        QTest::newRow("provider remove x") << u"no provider"_s;
        QTest::newRow("provider key s sk-12345") << u"never taken from the command line"_s;
        QTest::newRow("provider key s") << u"environment variable MODEL_PASS"_s;
    }

    void commandLineRefuses()
    {
        QFETCH(QString, cause);
        GAVEL_VERIFY_OK(saveProvider(server(u"http://localhost:1"_s, u"MODEL_PASS"_s)));
        const QString before = m_desk->read(providersFile());
        const ProcessResult result = gavel(QString::fromLatin1(QTest::currentDataTag()), {}, "sk-12345\n");
        QCOMPARE(result.exitCode, 3);
        GAVEL_VERIFY_HAS(allOf(result), cause);
        QVERIFY(!allOf(result).contains(u"sk-12345"));
        QCOMPARE(m_desk->read(providersFile()), before);
    }

    void doctorContactsProvidersOnlyWhenAsked()
    {
        const LoopbackServer refusing({apiError(401, u"authentication_error"_s, u"Wrong key"_s)});
        GAVEL_VERIFY_OK(saveProvider(server(refusing.url())));
        const QString agent = m_desk->script(u"bin/claude"_s, R"(touch "$DESK/started")");
        const auto doctor = [&](const QString &options) {
            ProcessSpec spec{.argv = QStringList{gavelProgram()} + options.split(u' '), .directory = m_desk->path()};
            spec.environment.insert(u"PATH"_s, m_desk->path(u"bin:"_s) + qEnvironmentVariable("PATH"));
            return runProcess(spec);
        };
        const ProcessResult quiet = doctor(u"doctor"_s);
        QCOMPARE(quiet.exitCode, 0);
        GAVEL_VERIFY_HAS(allOf(quiet), agent);
        GAVEL_VERIFY_HAS(allOf(quiet), u"git version");
        QVERIFY(refusing.requests().isEmpty());

        const ProcessResult tested = doctor(u"doctor --test --format json"_s);
        QCOMPARE(tested.exitCode, 3);
        const QJsonValue last = jsonOf(tested).value(u"items").toArray().last();
        QCOMPARE(last[u"state"].toString(), u"broken");
        GAVEL_VERIFY_HAS(last[u"detail"].toString(), u"Wrong key");
        QVERIFY(!m_desk->has(u"started"_s));
    }

    void keyGoesThroughARealSecretService()
    {
        for (const QString &program : {u"dbus-run-session"_s, u"gnome-keyring-daemon"_s}) {
            if (QStandardPaths::findExecutable(program).isEmpty())
                QSKIP("This needs the packages dbus-daemon and gnome-keyring.");
        }
        const LoopbackServer first(modelServer);
        const LoopbackServer second(modelServer);
        GAVEL_VERIFY_OK(saveProvider(server(first.url())));
        m_desk->write(u"urls"_s, u"first=%1 second=%2"_s.arg(first.url(), second.url()).toUtf8());
        const ProcessResult session =
            onPrivateBus("set -e; . ./urls\n"
                         "printf password | gnome-keyring-daemon --unlock --components=secrets >/dev/null\n"
                         "key=sk-kept; key=$key-safe\n"
                         "printf '\\357\\273\\277%s\\r\\n' $key | \"$GAVEL\" provider key s\n"
                         "\"$GAVEL\" provider list --format json >stored\n"
                         "\"$GAVEL\" provider test\n"
                         "\"$GAVEL\" provider add s --url $second >moved\n"
                         "\"$GAVEL\" provider test\n"
                         "\"$GAVEL\" provider add s --url $first\n"
                         "\"$GAVEL\" provider test\n"
                         "if grep -rl $key .; then exit 1; fi\n"
                         "\"$GAVEL\" provider key s --forget\n"
                         "\"$GAVEL\" provider test");
        QVERIFY2(session.succeeded(), qPrintable(allOf(session)));
        GAVEL_VERIFY_HAS(m_desk->read(u"stored"_s), uR"("source": "keychain")");
        GAVEL_VERIFY_HAS(m_desk->read(u"moved"_s), u"for its earlier address");
        QByteArrayList sent;
        for (const ReceivedRequest &request : first.requests() + second.requests())
            sent.append(request.headers.value("authorization"));
        QCOMPARE(sent, (QByteArrayList{"Bearer sk-kept-safe", "Bearer sk-kept-safe", "", ""}));
        QVERIFY(!allOf(session).contains(u"kept-safe"));
    }

    void missingBusOrKeyringIsExplained()
    {
        if (QStandardPaths::findExecutable(u"dbus-run-session"_s).isEmpty())
            QSKIP("This needs the package dbus-daemon.");
        GAVEL_VERIFY_OK(saveProvider(server(u"http://localhost:1"_s, u"MODEL_PASS"_s)));
        m_desk->write(u"bus.conf"_s,
                      "<busconfig><listen>unix:tmpdir=/tmp</listen><policy context='default'>"
                      "<allow send_destination='*'/><allow receive_sender='*'/><allow own='*'/></policy></busconfig>");
        const ProcessResult session = onPrivateBus("echo a-key | \"$GAVEL\" provider key s 2>no-keyring\n"
                                                   "MODEL_PASS=a-key \"$GAVEL\" provider list\n"
                                                   "unset DBUS_SESSION_BUS_ADDRESS\n"
                                                   "echo a-key | \"$GAVEL\" provider key s 2>no-bus",
                                                   {u"--config-file=bus.conf"_s});
        GAVEL_VERIFY_HAS(m_desk->read(u"no-keyring"_s), u"No keychain can be used");
        GAVEL_VERIFY_HAS(allOf(session), u"comes from the variable MODEL_PASS");
        GAVEL_VERIFY_HAS(m_desk->read(u"no-bus"_s), u"no session bus");
    }
};

GAVEL_SUITE(ProviderSettingsTest);

} // namespace gavel::test

#include "settingstest.moc"
