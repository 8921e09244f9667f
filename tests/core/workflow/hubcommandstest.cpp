// SPDX-License-Identifier: MIT
#include "hubfixture.h"
#include "support/suite.h"
#include "system/files.h"
#include "system/process.h"
#include "teamscenario.h"
#include "workflow/hub/duties.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QTest>

namespace gavel::test {
namespace {

QProcessEnvironment environmentOf(const QString &login)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (!login.isEmpty())
        environment.insert(u"GAVEL_HUB_PASSWORD"_s, Postgres::passwordOf(login));
    return environment;
}

/// The exit status, and then all that was printed.
QString gavelAs(const QString &folder, const QString &login, const QString &words, const QString &input = {})
{
    const ProcessResult result = runProcess({.argv = QStringList{gavelProgram()} + words.split(u' '),
                                             .directory = folder,
                                             .environment = environmentOf(login),
                                             .input = input.toUtf8(),
                                             .mergeErrors = true});
    return u"[%1] %2"_s.arg(QString::number(result.exitCode), QString::fromUtf8(result.output));
}

} // namespace

class HubCommandsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Postgres> m_server;

private slots:
    void initTestCase() { m_server = std::make_unique<Postgres>(); }
    void cleanupTestCase() { m_server.reset(); }

    void aUrlIsReadAndWrittenWithoutItsPassword()
    {
        const HubAddress address =
            must(HubAddress::parse(u" postgres://lead%40shop:p@ss/w%3Frd@[::1]:6000/team?sslmode=require\n"_s));
        QCOMPARE(address.user, u"lead@shop");
        QCOMPARE(address.password, u"p@ss/w?rd");
        QCOMPARE(address.url(), u"postgresql://lead%40shop@[::1]:6000/team?sslmode=require");
        const QString socket = u"postgresql://lead@:6000/team?host=/run/a%20b&sslmode=disable"_s;
        QCOMPARE(must(HubAddress::parse(socket + u"&password=sesame"_s)).url(), socket);

        for (const QString &bad :
             {u"mysql://lead:sesame@db/team"_s, u"postgresql://lead:sesame?@db/team"_s,
              u"postgresql://lead:sesame@db"_s, u"postgresql://lead@db/team?options=sesame"_s,
              u"postgresql://lead@db/team?sslmode=sesame"_s, u"postgresql://lead@db/team?sslkey=a;host=sesame"_s}) {
            const QString error = errorOf(HubAddress::parse(bad));
            QVERIFY2(!error.isEmpty() && !error.contains(u"sesame"), qPrintable(bad));
        }
    }

    void anotherMachineMustProveItselfUnlessTheUrlSaysOtherwise()
    {
        const auto modeOf = [](const QString &rest) {
            return must(HubAddress::parse(u"postgresql://lead@"_s + rest)).effectiveTls().value(u"sslmode"_s);
        };
        QCOMPARE(modeOf(u"db.invalid/team"_s), u"verify-full");
        QCOMPARE(modeOf(u"db.invalid/team?sslmode=require"_s), u"require");
        QCOMPARE(modeOf(u"localhost/team"_s), u"prefer");
    }

    void aHubIsSetUpJoinedAndLeft()
    {
        const Project project;
        const QString root = project.root();
        const QString owner = u"owner"_s;
        const QString database = m_server->newDatabase();
        const QString ownersUrl = m_server->url(owner, database);
        const QString url = m_server->url(u"newcomer"_s, database);
        const QString password = Postgres::passwordOf(u"newcomer"_s);
        m_server->sql(u"ALTER DATABASE %1 SET log_statement = 'all'"_s.arg(database));

        GAVEL_VERIFY_SAYS(gavelAs(root, {}, u"sync"_s), u"has not joined");
        GAVEL_VERIFY_SAYS(gavelAs(root, owner, u"hub members --hub "_s + ownersUrl), u"not a hub yet");
        GAVEL_VERIFY_SAYS(gavelAs(root, owner, u"hub init "_s + ownersUrl), u"[0] The hub is ready");
        GAVEL_VERIFY_SAYS(gavelAs(root, owner, u"hub init "_s + ownersUrl), u"[0] The hub is up to date");
        GAVEL_VERIFY_SAYS(
            gavelAs(root, owner, u"hub add newcomer --role lead --password --hub "_s + ownersUrl, password + u"\r\n"_s),
            u"[0]");

        const QString inUrl = gavelAs(root, {}, u"hub join "_s + QString(url).replace(u'@', u":hunter2@"_s));
        QVERIFY2(inUrl.startsWith(u"[3]") && !inUrl.contains(u"hunter2"), qPrintable(inUrl));
        GAVEL_VERIFY_SAYS(gavelAs(root, {}, u"hub join "_s + url, u"wrong"_s), u"password authentication failed");
        GAVEL_VERIFY_SAYS(gavelAs(root, {}, u"hub status"_s), u"has not joined");
        GAVEL_VERIFY_SAYS(gavelAs(root, {}, u"hub join "_s + url, password), u"set GAVEL_HUB_PASSWORD");
        project.review();
        QVERIFY(QJsonDocument::fromJson(gavelAs(root, {}, u"hub status --format json"_s).mid(4).toUtf8())[u"to_send"]
                    .toInt()
                > 0);
        GAVEL_VERIFY_SAYS(gavelAs(root, u"newcomer"_s, u"sync"_s), u"[0] Synced");
        GAVEL_VERIFY_SAYS(gavelAs(root, u"newcomer"_s, u"hub log"_s), u"newcomer  Lead");
        GAVEL_VERIFY_SAYS(gavelAs(root, u"newcomer"_s, u"hub add newcomer --role ci"_s), u"permission denied");
        GAVEL_VERIFY_SAYS(gavelAs(root, u"newcomer"_s, u"hub remove newcomer"_s), u"Give --hub a URL with that login");

        QVERIFY(m_server->log().contains("gavel.admit") && !m_server->log().contains("@:/;\\ newcomer"));
        for (const QString &folder : {root, QDir::homePath()}) {
            for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();)
                QVERIFY2(!readFile(files.next()).value_or(QByteArray()).contains("@:/;"), qPrintable(files.filePath()));
        }

        m_server->sql(u"UPDATE gavel.hub SET version = version + 1"_s, database);
        GAVEL_VERIFY_SAYS(gavelAs(root, u"newcomer"_s, u"sync"_s), u"newer Gavel");
        GAVEL_VERIFY_SAYS(gavelAs(root, owner, u"hub init "_s + ownersUrl), u"newer Gavel");
        GAVEL_VERIFY_SAYS(gavelAs(root, {}, u"hub leave"_s), u"[0]");
        GAVEL_VERIFY_SAYS(gavelAs(root, {}, u"sync"_s), u"has not joined");
    }

    void ciAReviewerAndALeadInThreeClonesEndWithTheSameAnswers()
    {
        const HubTeam hub(*m_server);
        Team team;
        team.ci.environment = environmentOf(u"ci"_s);
        team.ci.environment.insert(u"GAVEL_HUB_URL"_s, hub.access(u"ci"_s).url);
        team.ci.environment.insert(u"GAVEL_HUB_REPOSITORY"_s, hubRepository);
        for (Clone *desk : {&team.reviewer, &team.lead}) {
            const QString login = QDir(desk->root()).dirName();
            desk->environment = environmentOf(login);
            desk->json(u"hub join %1 --as %2"_s.arg(hub.access(login).url, hubRepository));
        }

        const auto sync = [](const Clone &clone, const QString &words) {
            const QJsonObject synced = clone.json(u"sync"_s + words);
            for (const QString &trouble : {u"refused"_s, u"left_out"_s, u"problems"_s})
                QCOMPARE(synced[trouble], QJsonValue(QJsonValue::Array));
        };
        playTeam(team,
                 {.ciTakes =
                      [&](const QString &range) { sync(team.ci, u" %1 --review topic --author author"_s.arg(range)); },
                  .ciSends = [&] { sync(team.ci, u" --review topic"_s); },
                  .deskTakes = [&](const Clone &desk) { sync(desk, {}); },
                  .deskSends = [&](const Clone &desk) { sync(desk, {}); }});
    }

    void thePasswordIsKeptInARealKeychainUntilTheCloneLeaves()
    {
        for (const QString &needed : {u"dbus-run-session"_s, u"gnome-keyring-daemon"_s}) {
            if (QStandardPaths::findExecutable(needed).isEmpty())
                QSKIP("This needs the packages dbus-daemon and gnome-keyring.");
        }
        HubTeam team(*m_server);
        const QTemporaryDir home;
        const HubAccess access = team.access(u"reviewer"_s);
        QProcessEnvironment environment;
        for (const QString &name : {u"PATH"_s, u"LC_ALL"_s})
            environment.insert(name, qEnvironmentVariable(qPrintable(name)));
        for (const QString &name : {u"HOME"_s, u"XDG_RUNTIME_DIR"_s})
            environment.insert(name, home.path());
        const QString script = uR"sh(set -e
            printf password | gnome-keyring-daemon --unlock --components=secrets >/dev/null
            printf %s "$2" | "$0" hub join "$1"
            "$0" sync
            if grep -rlF "$2" "$HOME" .; then exit 1; fi
            "$0" hub leave
            ! "$0" hub join "$1" </dev/null)sh"_s;
        const ProcessResult session = runProcess({.argv = {u"dbus-run-session"_s, u"--"_s, u"sh"_s, u"-c"_s, script,
                                                           gavelProgram(), access.url, access.password},
                                                  .directory = team.clone(u"reviewer"_s),
                                                  .environment = environment,
                                                  .mergeErrors = true});
        QVERIFY2(session.succeeded(), session.output.constData());
        GAVEL_VERIFY_SAYS(QString::fromUtf8(session.output), u"no password supplied");
    }

    void aReviewerIsWarnedFirstAndToldAfterwards()
    {
        const QString reviewer = u"reviewer"_s;
        HubTeam team(*m_server);
        team.review(team[reviewer]);
        ruleOn(team[reviewer], u"F-1"_s, RulingKind::Dispute);
        const QString root = team[reviewer].location().workTree;
        GAVEL_VERIFY_SAYS(gavelAs(root, reviewer, u"rule dismiss F-1 --reason Noise"_s),
                          u"Only a lead can end a dispute");
        QCOMPARE(statusOf(team[reviewer], u"F-1"_s), Status::Disputed);
        GAVEL_VERIFY_SAYS(gavelAs(root, reviewer, u"rule dismiss F-1 --reason Noise --anyway"_s), u"[0]");
        const QString synced = gavelAs(root, reviewer, u"sync"_s);
        GAVEL_VERIFY_SAYS(synced, u"[2]");
        GAVEL_VERIFY_SAYS(synced, u"it is undone: Dismissed: F-1");
        GAVEL_VERIFY_SAYS(gavelAs(root, reviewer, u"history"_s), u"hub (proven as hub)");
        GAVEL_VERIFY_SAYS(gavelAs(root, reviewer, u"sync"_s), u"[0]");
        GAVEL_VERIFY_SAYS(gavelAs(root, reviewer, u"hub waiting --offline"_s), u"shop  topic");
    }

    void aReviewerIsNotToldToEndADispute()
    {
        const QString reviewer = u"reviewer"_s;
        const QString lead = u"lead"_s;
        HubTeam team(*m_server);
        team.review(team[reviewer]);
        ruleOn(team[reviewer], u"F-1"_s, RulingKind::Dispute);
        team.sync({reviewer, lead});
        const auto said = [&](const QString &login, const QString &command) {
            return gavelAs(team[login].location().workTree, login, command + u" --review topic"_s);
        };
        GAVEL_VERIFY_SAYS(said(lead, u"list"_s), u"Rule on 1 dispute");
        GAVEL_VERIFY_SAYS(said(lead, u"show"_s), u"Next: Rule on 1 dispute");
        QVERIFY(!said(reviewer, u"list"_s).contains(u"dispute"));
        GAVEL_VERIFY_SAYS(said(reviewer, u"show"_s), u"Waits for a lead: Rule on 1 dispute");

        must(leaveHub(team[reviewer]));
        GAVEL_VERIFY_SAYS(said(reviewer, u"list"_s), u"Rule on 1 dispute");
        GAVEL_VERIFY_SAYS(said(reviewer, u"show"_s), u"Next: Rule on 1 dispute");
    }

    void aReviewerDraftsALeadApprovesAndTheReviewerApplies()
    {
        const QString reviewer = u"reviewer"_s;
        const QString lead = u"lead"_s;
        HubTeam team(*m_server);
        const QByteArray report = sarif({{.line = 1, .fromColumn = 11, .toColumn = 16, .replacement = u"cost"_s}});
        must(runReview(team[reviewer], {.change = parseRange(u"origin/main..topic"_s),
                                        .reports = {{.path = u"lint"_s, .reviewer = u"lint"_s, .content = report}}}));
        const QString root = team[reviewer].location().workTree;
        GAVEL_VERIFY_SAYS(gavelAs(root, reviewer, u"mend --unattended"_s), u"Only a lead can approve");
        GAVEL_VERIFY_SAYS(gavelAs(root, reviewer, u"mend"_s), u"[0]");
        const QString hash = must(team[reviewer].review()).mender.waiting()->proposal.hash.hex;
        const QString approve = u"approve %1 --accept-risk Unchecked --no-apply"_s.arg(hash);
        GAVEL_VERIFY_SAYS(gavelAs(root, reviewer, approve), u"Only a lead can approve");
        GAVEL_VERIFY_SAYS(gavelAs(root, reviewer, approve + u" --anyway"_s), u"[0]");
        GAVEL_VERIFY_SAYS(gavelAs(root, reviewer, u"sync"_s), u"it is undone: Approved");
        GAVEL_VERIFY_SAYS(gavelAs(root, reviewer, u"apply "_s + hash), u"[3]");

        team.sync({lead});
        QCOMPARE(must(reviewsWaitingOnMe(team[lead])).value(0).step.step, Step::ReviewProposal);
        GAVEL_VERIFY_SAYS(gavelAs(team[lead].location().workTree, lead, approve), u"[0]");
        team.sync({lead, reviewer});
        GAVEL_VERIFY_SAYS(gavelAs(root, reviewer, u"apply "_s + hash), u"proven as lead");
        QVERIFY(must(readFile(root + u"/a.py"_s)).startsWith("total_1 = cost * 1"));
        GAVEL_VERIFY_SAYS(gavelAs(root, reviewer, u"sync"_s), u"[0]");
        team.sync({lead});
        QCOMPARE(must(team[lead].review()).cycle, 2);
        QCOMPARE(answersAt(team[lead]), answersAt(team[reviewer]));
    }

    void watchingFollowsBothWaysThroughARestart()
    {
        constexpr int patience = 45'000; // less than the heartbeat, so only a notification can bring the news
        const QString reviewer = u"reviewer"_s;
        const QString lead = u"lead"_s;
        HubTeam team(*m_server);
        team.review(team[lead]);
        team.sync({lead, reviewer});

        QProcess watcher;
        QString said;
        watcher.setProcessEnvironment(environmentOf(reviewer));
        watcher.setProcessChannelMode(QProcess::MergedChannels);
        connect(&watcher, &QProcess::readyRead, this, [&] { said += QString::fromUtf8(watcher.readAll()); });
        watcher.start(gavelProgram(), {u"sync"_s, u"--watch"_s, u"--repo"_s, team[reviewer].location().workTree});
        QTRY_VERIFY2_WITH_TIMEOUT(said.contains(u"Synced"), qPrintable(said), patience);

        ruleOn(team[lead], u"F-1"_s, RulingKind::Uphold);
        team.sync({lead});
        QTRY_COMPARE_WITH_TIMEOUT(statusOf(team[reviewer], u"F-1"_s), Status::Upheld, patience);

        m_server->crash();
        QTRY_VERIFY2_WITH_TIMEOUT(said.contains(u"Offline"), qPrintable(said), patience);
        ruleOn(team[reviewer], u"F-2"_s, RulingKind::Dismiss);
        m_server->start();
        QTRY_VERIFY2_WITH_TIMEOUT(said.contains(u"sent: 1"), qPrintable(said), patience);
        ruleOn(team[reviewer], u"F-3"_s, RulingKind::Dismiss);
        QTRY_VERIFY2_WITH_TIMEOUT(said.count(u"sent: 1"_s) == 2, qPrintable(said), patience);
        team.sync({lead});
        QCOMPARE(answersAt(team[lead]), answersAt(team[reviewer]));

        watcher.terminate();
        QVERIFY(watcher.waitForFinished());
        QCOMPARE(watcher.exitCode(), 0);

        said.clear();
        watcher.start();
        QTRY_VERIFY2_WITH_TIMEOUT(said.contains(u"Synced"), qPrintable(said), patience);
        must(leaveHub(team[reviewer]));
        ruleOn(team[reviewer], u"F-4"_s, RulingKind::Dismiss);
        QVERIFY(watcher.waitForFinished(patience));
        GAVEL_VERIFY_SAYS(said, u"has not joined");
        QCOMPARE(must(syncWithHub(team[lead])).received(), 0);
    }
};

GAVEL_SUITE(HubCommandsTest);

} // namespace gavel::test

#include "hubcommandstest.moc"
