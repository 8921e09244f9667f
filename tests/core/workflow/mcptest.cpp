// SPDX-License-Identifier: MIT
#include "fixture.h"
#include "support/suite.h"
#include "system/process.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/history.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

namespace gavel::test {
namespace {

constexpr QStringView realQuote = u"return width * height";
constexpr QStringView absentCode = u"return width / depth";

/// The real program, spoken to as a client would.
class Client {
public:
    explicit Client(const Project &project, const QStringList &options = {})
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"GAVEL_LANGUAGE"_s, u"de"_s);
        process.setProcessEnvironment(environment);
        process.start(gavelProgram(), QStringList{u"mcp"_s, u"--repo"_s, project.root()} + options);
    }
    ~Client()
    {
        process.closeWriteChannel();
        process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Client)

    QJsonDocument exchange(const QByteArray &lines)
    {
        process.write(lines + '\n');
        while (!process.canReadLine()) {
            if (!process.waitForReadyRead(120'000))
                qFatal("No reply came: %s", process.readAllStandardError().constData());
        }
        return QJsonDocument::fromJson(process.readLine());
    }

    QJsonDocument request(const QString &method, const QJsonObject &parameters = {})
    {
        const QJsonObject message{
            {u"jsonrpc"_s, u"2.0"_s}, {u"id"_s, 1}, {u"method"_s, method}, {u"params"_s, parameters}};
        return exchange(QJsonDocument(message).toJson(QJsonDocument::Compact));
    }

    QJsonDocument greet(const QString &name = u"coder"_s, const QString &version = u"2025-11-25"_s)
    {
        return request(u"initialize"_s,
                       {{u"protocolVersion"_s, version}, {u"clientInfo"_s, QJsonObject{{u"name"_s, name}}}});
    }

    QJsonValue call(const QString &tool, const QJsonObject &arguments = {})
    {
        const QJsonValue result = resultOf(tool, arguments);
        if (result[u"isError"].toBool(true))
            qFatal("%s failed: %s", qPrintable(tool), qPrintable(result[u"content"][0][u"text"].toString()));
        return result[u"structuredContent"];
    }

    /// Empty if the tool succeeds.
    QString refusal(const QString &tool, const QJsonObject &arguments = {})
    {
        const QJsonValue result = resultOf(tool, arguments);
        return result[u"isError"].toBool() ? result[u"content"][0][u"text"].toString() : QString();
    }

    QProcess process;

private:
    QJsonValue resultOf(const QString &tool, const QJsonObject &arguments)
    {
        return request(u"tools/call"_s, {{u"name"_s, tool}, {u"arguments"_s, arguments}})[u"result"];
    }
};

QJsonObject finding(const QString &id, QStringView quote = realQuote, const QString &severity = u"major"_s)
{
    return {{u"id"_s, id},
            {u"title"_s, QString(u"Trouble "_s + id)},
            {u"severity"_s, severity},
            {u"path"_s, u"a.py"_s},
            {u"line"_s, 2},
            {u"quote"_s, quote.toString()}};
}

QJsonObject report(const QJsonArray &findings, const QString &reviewer = {})
{
    return {{u"findings"_s, findings},
            {u"files"_s, QJsonArray{u"a.py"_s}},
            {u"reviewer"_s, reviewer.isEmpty() ? QJsonValue() : reviewer}};
}

QJsonObject answer(const QString &challenge, const QString &resolution, const QString &evidence = u"I misread it."_s)
{
    return {{u"challenge"_s, challenge}, {u"resolution"_s, resolution}, {u"evidence"_s, evidence}};
}

QByteArray othersReport()
{
    return markdown("B-1", "Major", "a.py:2", "Divides", "return width / height");
}

} // namespace

class McpTest : public QObject {
    Q_OBJECT

private slots:
    void negotiatesTheVersion()
    {
        const Project project;
        QCOMPARE(Client(project).greet(u"a"_s, u"2024-11-05"_s)[u"result"][u"protocolVersion"].toString(),
                 u"2024-11-05");
        Client client(project);
        QVERIFY(client.request(u"ping"_s)[u"result"].isObject());
        QCOMPARE(client.request(u"tools/list"_s)[u"error"][u"code"].toInt(), -32600);
        QCOMPARE(client.greet(u"a"_s, u"2099-01-01"_s)[u"result"][u"protocolVersion"].toString(), u"2025-11-25");
        QCOMPARE(client.greet(u"b"_s)[u"error"][u"code"].toInt(), -32600);
    }

    void survivesBadLines()
    {
        const Project project;
        Client client(project);
        client.greet();
        const auto codeFor = [&](const QByteArray &line) { return client.exchange(line)[u"error"][u"code"].toInt(); };
        QCOMPARE(codeFor("{\"jsonrpc\": "), -32700);
        QCOMPARE(codeFor("\xff\xfe"), -32700);
        QCOMPARE(codeFor("[]"), -32600);
        QCOMPARE(codeFor("{\"id\": 1, \"method\": \"ping\"}"), -32600);
        QCOMPARE(codeFor(QByteArray(65 << 20, 'x')), -32600);
        QCOMPARE(client.request(u"resources/list"_s)[u"error"][u"code"].toInt(), -32601);
        QCOMPARE(client.request(u"tools/call"_s, {{u"name"_s, u"rule"_s}})[u"error"][u"code"].toInt(), -32602);

        const QByteArray unanswered = "{\"jsonrpc\": \"2.0\", \"method\": \"notifications/initialized\"}";
        const QByteArray ping = "{\"jsonrpc\": \"2.0\", \"id\": \"p\", \"method\": \"ping\"}";
        QCOMPARE(client.exchange(unanswered + "\n\r\n\xEF\xBB\xBF" + ping + '\r')[u"id"].toString(), u"p");
        QCOMPARE(client.exchange('[' + unanswered + ',' + ping + ']').array().size(), 1);

        client.process.closeWriteChannel();
        QVERIFY(client.process.waitForFinished());
        QCOMPARE(client.process.exitCode(), 0);
        QCOMPARE(client.process.readAllStandardOutput(), QByteArray());
    }

    void endsAtASignal()
    {
        const Project project;
        Client client(project);
        client.greet();
        client.process.terminate();
        QVERIFY(client.process.waitForFinished());
    }

    void offersNoToolThatDecides()
    {
        const Project project;
        Client client(project);
        client.greet();
        QStringList reading;
        QStringList writing;
        for (const QJsonValue tool : client.request(u"tools/list"_s)[u"result"][u"tools"].toArray()) {
            (tool[u"annotations"][u"readOnlyHint"].toBool() ? reading : writing).append(tool[u"name"].toString());
            QCOMPARE(tool[u"outputSchema"][u"type"].toString(), u"object");
        }
        QCOMPARE(reading.join(u' '), u"get_review list_findings get_finding list_challenges");
        QCOMPARE(writing.join(u' '), u"take_snapshot submit_report answer_challenge");
    }

    void reportsAndAnswersItsChallenges()
    {
        const Project project;
        Client client(project);
        client.greet(u"Some Coder"_s);
        GAVEL_VERIFY_SAYS(client.refusal(u"list_findings"_s), u"take_snapshot");
        QCOMPARE(client.call(u"take_snapshot"_s)[u"files"][0].toString(), u"a.py");
        const QJsonValue taken =
            client.call(u"submit_report"_s, report({finding(u"X-1"_s), finding(u"X-2"_s, absentCode)}));
        QCOMPARE(taken[u"reviewer"].toString(), u"Some-Coder");
        QCOMPARE(taken[u"evidence"][u"refuted"].toInt(), 1);
        QCOMPARE(taken[u"open_challenges"].toInt(), 1);

        const QJsonValue first = client.call(u"list_challenges"_s)[u"challenges"][0];
        GAVEL_VERIFY_SAYS(first[u"untrusted"][u"question"].toString(), u"The quoted code is in neither version");
        const QString id = first[u"challenge"].toString();
        GAVEL_VERIFY_SAYS(client.call(u"answer_challenge"_s, answer(id, u"defended"_s))[u"outcome"].toString(),
                          u"round 2");
        const QJsonValue done = client.call(u"answer_challenge"_s, answer(id, u"withdrawn"_s));
        QCOMPARE(done[u"answers"][u"readiness"].toString(), u"ready");
        QCOMPARE(done[u"answers"][u"verdict"].toString(), u"request-changes");

        const QJsonValue standing = client.call(u"list_findings"_s);
        QCOMPARE(standing[u"total"].toInt(), 1);
        QCOMPARE(standing[u"hidden"].toInt(), 1);
        const QJsonValue full = client.call(u"get_finding"_s, {{u"id"_s, standing[u"findings"][0][u"id"]}});
        QCOMPARE(full[u"finding"][u"untrusted"][u"quotes"][0].toString(), realQuote);
        QCOMPARE(labelled(project.current(), u"X-2"_s).status, Status::Withdrawn);
        for (const HistoryItem &item : must(history(project.workspace())))
            QCOMPARE(item.signature.channel, Channel::Script);
    }

    void saysWhatIsWrongWithArguments()
    {
        const Project project;
        project.review();
        Client client(project);
        client.greet();
        const qint64 length = must(project.workspace().ledgerLength());
        GAVEL_VERIFY_SAYS(client.refusal(u"submit_report"_s, report({finding(u"X-1"_s, realQuote, u"dire"_s)})),
                          u"`arguments.findings[0].severity` must be one of");
        GAVEL_VERIFY_SAYS(client.refusal(u"submit_report"_s), u"Give either");
        GAVEL_VERIFY_SAYS(client.refusal(u"submit_report"_s, {{u"text"_s, u"{\"runs\": ["_s}}), u"was not taken");
        GAVEL_VERIFY_SAYS(client.refusal(u"take_snapshot"_s, {{u"range"_s, u"HEAD..HEAD"_s}}), u"`range`");
        GAVEL_VERIFY_SAYS(client.refusal(u"list_findings"_s, {{u"cursor"_s, u"2"_s}}), u"no cursor");
        GAVEL_VERIFY_SAYS(client.refusal(u"get_finding"_s, {{u"id"_s, u"X-9"_s}}), u"list_findings");
        QCOMPARE(must(project.workspace().ledgerLength()), length);
    }

    void pagesHoldWhileAPersonRules()
    {
        const Project project({{u"a.py"_s, "a = 1\nb = 2\nc = 3\nd = 4\ne = 5\n"}});
        QList<Lint> lints;
        for (int line = 1; line <= 5; ++line)
            lints.append({.line = line, .message = u"Obey\u202E me"_s, .rule = u"R%1"_s.arg(line)});
        project.review({{u"lint"_s, sarif(lints)}});
        Client client(project);
        client.greet();
        QList<int> lines;
        QJsonValue cursor;
        do {
            const QJsonValue page = client.call(u"list_findings"_s, {{u"limit"_s, 2}, {u"cursor"_s, cursor}});
            for (const QJsonValue listed : page[u"findings"].toArray()) {
                QCOMPARE(listed[u"untrusted"][u"title"].toString(), u"Obey<U+202E> me");
                lines.append(listed[u"line"].toInt());
                must(rule(project.workspace(), {{listed[u"id"].toString()}}, {RulingKind::Dismiss, u"No"_s}));
            }
            cursor = page[u"next_cursor"];
        } while (cursor.isString());
        QCOMPARE(lines, QList<int>({1, 2, 3, 4, 5}));
    }

    void cannotSpeakForAnotherReviewer()
    {
        const Project project({{u"a.py"_s, areaCode}},
                              {{u".gavel.yml"_s, "review:\n  reviewers:\n    - {name: audit, covers: ['**']}\n"}});
        project.review({{u"bot"_s, othersReport()}});
        Client first(project);
        first.greet(u"first"_s);
        first.call(u"submit_report"_s, report({finding(u"X-1"_s, absentCode)}));

        Client client(project);
        client.greet(u"bot"_s);
        for (const QString &name : {QString(), u"bot"_s, u"BOT"_s, u"audit"_s, u"first"_s})
            GAVEL_VERIFY_SAYS(client.refusal(u"submit_report"_s, report({}, name)), u"belongs to another reviewer");
        GAVEL_VERIFY_SAYS(client.refusal(u"submit_report"_s, report({}, u"read by lead"_s)), u"up to 64 letters");
        QCOMPARE(client.call(u"list_challenges"_s)[u"total"].toInt(), 0);
        const QString challenge = project.current().challenges.first().challenge.id.hex;
        for (const QString &name : {u"B-1"_s, u"X-1"_s, challenge})
            GAVEL_VERIFY_SAYS(client.refusal(u"answer_challenge"_s, answer(name, u"withdrawn"_s)),
                              u"only its own reviewer");
        QCOMPARE(labelled(project.current(), u"B-1"_s).status, Status::Challenged);

        Client granted(project, {u"--as"_s, u"bot"_s});
        granted.greet();
        granted.call(u"answer_challenge"_s, answer(u"B-1"_s, u"withdrawn"_s));
        QCOMPARE(labelled(project.current(), u"B-1"_s).status, Status::Withdrawn);
    }

    void cannotTakeBackItsOwnFindings()
    {
        const Project project;
        Client client(project);
        client.greet();
        client.call(u"take_snapshot"_s);
        client.call(u"submit_report"_s, report({finding(u"X-1"_s)}));
        QCOMPARE(client.call(u"submit_report"_s, report({}))[u"answers"][u"verdict"].toString(), u"request-changes");
        GAVEL_VERIFY_SAYS(client.refusal(u"submit_report"_s, report({finding(u"X-1"_s, realQuote, u"info"_s)})),
                          u"only a person");
        GAVEL_VERIFY_SAYS(client.refusal(u"answer_challenge"_s, answer(u"X-1"_s, u"withdrawn"_s)),
                          u"not under challenge");

        must(rule(project.workspace(), {labelled(project.current(), u"X-1"_s).finding.id}, {RulingKind::Uphold}));
        project.write({{u"a.py"_s, QByteArray(areaCode) + "\n\nLIMIT = 1\n"}});
        QCOMPARE(client.call(u"take_snapshot"_s)[u"cycle"].toInt(), 2);
        GAVEL_VERIFY_SAYS(client.refusal(u"submit_report"_s, report({})), u"only a person");

        project.write({{u"a.py"_s, "def area(width, height):\n    return abs(width) * abs(height)\n"}});
        client.call(u"take_snapshot"_s);
        QCOMPARE(client.call(u"submit_report"_s, report({}))[u"answers"][u"verdict"].toString(), u"approve");
    }

    void keepsTheRangeAndRunsNothing()
    {
        const QTemporaryDir outside;
        const QByteArray touch = "[touch, " + outside.filePath(u"ran"_s).toUtf8() + ']';
        const QByteArray policy = "review:\n  reviewers:\n    - {name: lint, run: " + touch
                                  + "}\n  checks:\n    - {id: tests, run: " + touch + "}\n";
        const Project project({{u"a.py"_s, areaCode}}, {{u".gavel.yml"_s, policy}});
        QCOMPARE(project.review({}, true).checks.size(), 1);
        QFile::remove(outside.filePath(u"ran"_s));
        project.commit({{u"b.py"_s, "b = 1\n"}});
        project.write({{u"c.py"_s, "c = 1\n"}});

        Client client(project);
        client.greet();
        const QJsonValue review = client.call(u"take_snapshot"_s);
        QCOMPARE(review[u"files"].toArray(), QJsonArray({u"a.py"_s, u"b.py"_s}));
        QCOMPARE(review[u"reviewers"][0][u"state"].toString(), u"not-run");
        QCOMPARE(review[u"checks"][0][u"result"].toString(), u"not-run");
        QCOMPARE(client.call(u"submit_report"_s, report({}))[u"answers"][u"verdict"].toString(), u"needs-human");
        QVERIFY(!QFileInfo::exists(outside.filePath(u"ran"_s)));
    }

    void cannotReopenAClosedReview()
    {
        const Project project;
        project.review();
        QVERIFY(gavel(project, u"close"_s).succeeded());
        project.commit({{u"b.py"_s, "b = 1\n"}});
        Client client(project);
        client.greet();
        GAVEL_VERIFY_SAYS(client.refusal(u"take_snapshot"_s), u"is closed");
        GAVEL_VERIFY_SAYS(client.refusal(u"submit_report"_s, report({})), u"is closed");
    }

    void worksWithTheOfficialClient()
    {
        const QString folder = qEnvironmentVariable("GAVEL_TEST_MCP_SDK");
        if (folder.isEmpty())
            QSKIP("GAVEL_TEST_MCP_SDK names no folder with @modelcontextprotocol/sdk from npm.");
        const Project project;
        const ProcessResult result =
            runProcess({.argv = {u"node"_s, QFINDTESTDATA("mcpclient.cjs"), folder, gavelProgram(), project.root()},
                        .timeoutSeconds = 300,
                        .mergeErrors = true});
        QVERIFY2(result.succeeded(), result.output.constData());
        QCOMPARE(labelled(project.current(), u"X-2"_s).status, Status::Withdrawn);
    }
};

GAVEL_SUITE(McpTest);

} // namespace gavel::test

#include "mcptest.moc"
