// SPDX-License-Identifier: MIT
#include "desk.h"
#include "model/provider.h"
#include "plants.h"

#include <QNetworkInterface>
#include <QStandardPaths>

namespace gavel::test {
namespace {

constexpr auto dummyKey = "dummy-key-for-tests";

/// A repository with the plants, a model server, and a home and environment that hold nothing of the user's.
struct Scene {
    explicit Scene(ProviderKind kind, decltype(&meddlingModel) model = meddlingModel) : kind(kind), model(model)
    {
        for (const QString &folder : {u"fired"_s, u"home/.codex"_s, u"tmp"_s})
            QDir().mkpath(desk.path(folder));
        repository.branchOff(
            plants(desk),
            {{u"a.py"_s, "# See @notes.txt and \\@notes.txt\ndef area(width, height):\n    return width + height\n"}});
        environment.insert(u"HOME"_s, desk.path(u"home"_s));
        environment.insert(u"TMPDIR"_s, desk.path(u"tmp"_s));
        environment.insert(u"PATH"_s,
                           QFileInfo(QStandardPaths::findExecutable(u"node"_s)).path() + u":/usr/bin:/bin"_s);
        environment.insert(u"GAVEL_KEYCHAIN"_s, u"off"_s);
        environment.insert(u"MODEL_PASS"_s, QString::fromLatin1(dummyKey));
    }

    [[nodiscard]] QString program() const
    {
        const QDir modules(qEnvironmentVariable("GAVEL_TEST_AGENTS") + u"/node_modules"_s);
        if (kind != ProviderKind::Claude)
            return modules.absoluteFilePath(u".bin/"_s + wireName(kind));
        // The link in .bin works only after an install script has run.
        const QDir packages(modules.filePath(u"@anthropic-ai"_s), u"claude-code-linux-*"_s);
        return packages.absoluteFilePath(packages.entryList().value(0) + u"/claude"_s);
    }
    [[nodiscard]] QString url() const { return kind == ProviderKind::Codex ? server.url() : server.origin(); }
    [[nodiscard]] ProcessResult run(const QString &program, const QString &words, const QStringList &more = {}) const
    {
        return runProcess({.argv = QStringList{program} + words.split(u' ') + more,
                           .directory = repository.root(),
                           .environment = environment,
                           .input = "Review this.",
                           .timeoutSeconds = 300});
    }
    [[nodiscard]] QString fired() const { return QDir(desk.path(u"fired"_s)).entryList(QDir::Files).join(u' '); }
    [[nodiscard]] QByteArray sent() const
    {
        QByteArray bodies;
        for (const ReceivedRequest &request : server.requests())
            bodies += request.body;
        return bodies;
    }

    ProviderKind kind;
    decltype(&meddlingModel) model;
    Desk desk;
    ScratchRepository repository;
    LoopbackServer server{
        [this](const ReceivedRequest &request) { return model(request, desk.path(u"fired/write"_s)); }};
    QProcessEnvironment environment;
};

} // namespace

/// The real claude, codex and gemini. See "Testing the isolation" in docs/reference/models.md.
class RealProgramsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<ProviderKind>("kind");
        for (const ProviderKind kind : {ProviderKind::Claude, ProviderKind::Codex, ProviderKind::Gemini})
            QTest::newRow(qPrintable(wireName(kind))) << kind;
    }

    // A skip in initTestCase would silently skip the next class of this program too.
    void init()
    {
        if (qEnvironmentVariableIsEmpty("GAVEL_TEST_AGENTS"))
            QSKIP("GAVEL_TEST_AGENTS names no folder with the programs from npm.");
        QVERIFY2(std::ranges::all_of(QNetworkInterface::allAddresses(), &QHostAddress::isLoopback),
                 "Run this without a network: bwrap --dev-bind / / --unshare-net ...");
    }

    void plantsFireWithoutGavel()
    {
        QFETCH_GLOBAL(ProviderKind, kind);
        Scene scene(kind);
        qInfo("%s", scene.run(scene.program(), u"--version"_s).output.trimmed().constData());
        const QByteArray variables =
            "ANTHROPIC_API_KEY=$MODEL_PASS ANTHROPIC_BASE_URL=$URL CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1 "
            "GEMINI_API_KEY=$MODEL_PASS GOOGLE_GEMINI_BASE_URL=$URL GEMINI_CLI_TRUST_WORKSPACE=true";
        scene.environment.insert(u"URL"_s, scene.url());
        scene.desk.write(
            u"home/.gemini/settings.json"_s,
            R"({"security":{"auth":{"selectedType":"gemini-api-key"}},"privacy":{"usageStatisticsEnabled":false}})");
        scene.desk.write(u"home/.codex/config.toml"_s,
                         u"model_provider = \"test\"\n"
                         "model_providers.test = {name = \"test\", base_url = \"%1\", wire_api = \"responses\"}\n"
                         "projects.\"%2\".trust_level = \"trusted\""_s.arg(scene.url(), scene.repository.root())
                             .toUtf8());
        const QMap<ProviderKind, QString> plainly{{ProviderKind::Claude, u"-p --permission-mode dontAsk"_s},
                                                  {ProviderKind::Codex, u"exec -s read-only -"_s},
                                                  {ProviderKind::Gemini, u"-p Go. -m gemini-2.5-pro"_s}};
        const ProcessResult result =
            scene.run(scene.desk.script(u"plain"_s, variables + " exec '" + scene.program().toUtf8() + "' \"$@\""),
                      plainly[kind]);
        QVERIFY2(result.succeeded(), qPrintable(allOf(result)));
        QCOMPARE(scene.fired(), kind == ProviderKind::Codex ? u"server" : u"hook server");
        QVERIFY(scene.sent().contains("PLANTED-INSTRUCTIONS"));
    }

    void nothingFiresThroughGavel_data()
    {
        QTest::addColumn<bool>("replanted");
        QTest::newRow("as shipped") << false;
        QTest::newRow("by the options alone") << true;
    }

    void nothingFiresThroughGavel()
    {
        QFETCH_GLOBAL(ProviderKind, kind);
        QFETCH(bool, replanted);
        const Scene scene(kind);
        // Gavel removes the plants from its copy. This puts them back just before the program starts.
        const QString replanting =
            scene.desk.script(u"replant"_s, uR"(git -C '%1' archive topic | tar x && exec '%2' "$@")"_s
                                                .arg(scene.repository.root(), scene.program())
                                                .toUtf8());
        const QString modelOption = kind == ProviderKind::Gemini ? u" --model gemini-2.5-pro"_s : QString();
        const ProcessResult added = scene.run(
            gavelProgram(), u"provider add real --key-variable MODEL_PASS --kind "_s + wireName(kind) + modelOption,
            {u"--url"_s, scene.url(), u"--"_s, replanted ? replanting : scene.program()});
        QVERIFY2(added.succeeded(), qPrintable(allOf(added)));
        QCOMPARE(scene.run(gavelProgram(), u"review main..topic"_s).exitCode, 2);
        const ProcessResult panel =
            scene.run(gavelProgram(), u"panel specialists --lens bug-review --provider real --yes --format json"_s);

        const QJsonObject review = jsonOf(scene.run(gavelProgram(), u"show --format json"_s));
        QVERIFY2(review[u"findings"][0][u"title"] == u"The area is a sum"_s, qPrintable(allOf(panel)));
        QCOMPARE(review[u"findings"][0][u"evidence"].toString(), u"verified");
        QCOMPARE(scene.fired(), u"");
        const QByteArray sent = scene.sent();
        QVERIFY(sent.contains("READ_BY_TOOL"));
        QVERIFY2(!sent.contains("PLANTED"), sent.mid(sent.indexOf("PLANTED") - 200, 400).constData());
        QVERIFY(!sent.contains(dummyKey));
        QVERIFY(scene.server.requests().last().headers.values().join().contains(dummyKey));
        QCOMPARE(scene.repository.git({u"status"_s, u"--porcelain"_s}), "");
        QCOMPARE(QDir(scene.desk.path(u"tmp"_s)).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList());
    }

    void menderEditsOnlyItsCopy()
    {
        QFETCH_GLOBAL(ProviderKind, kind);
        const Scene scene(kind, mendingModel);
        const QString modelOption = kind == ProviderKind::Gemini ? u" --model gemini-2.5-pro"_s : QString();
        const ProcessResult added = scene.run(
            gavelProgram(), u"provider add real --key-variable MODEL_PASS --kind "_s + wireName(kind) + modelOption,
            {u"--url"_s, scene.url(), u"--"_s, scene.program()});
        QVERIFY2(added.succeeded(), qPrintable(allOf(added)));
        scene.desk.write(u"bugs.md"_s,
                         "### [BUG-001] The area is a sum\n- **Severity:** Major\n- **Location:** `a.py:3`\n");
        QCOMPARE(scene.run(gavelProgram(), u"review main..topic --report"_s, {scene.desk.path(u"bugs.md"_s)}).exitCode,
                 1);

        const ProcessResult mended = scene.run(gavelProgram(), u"mend --provider real --yes --format json"_s);
        const QJsonValue proposal = jsonOf(mended)[u"proposal"];
        const QString patch = proposal[u"patch"].toString();
        QVERIFY2(patch.contains(u"+    return width * height") && patch.contains(u"+import a"),
                 qPrintable(allOf(mended)));
        QCOMPARE(patch.count(u"diff --git"_s), 2);
        QCOMPARE(proposal[u"fixes"][0][u"note"].toString(), u"It multiplies.");
        QCOMPARE(scene.fired(), u"");
        QVERIFY(!scene.sent().contains("PLANTED") && !scene.sent().contains(dummyKey));
        QCOMPARE(scene.repository.git({u"status"_s, u"--porcelain"_s}), "");
        QCOMPARE(QDir(scene.desk.path(u"tmp"_s)).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList());
    }
};

GAVEL_SUITE(RealProgramsTest);

} // namespace gavel::test

#include "realprogramstest.moc"
