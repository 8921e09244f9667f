// SPDX-License-Identifier: MIT
#include "driver.h"
#include "inspection.h"
#include "sample.h"
#include "support/postgres.h"
#include "support/suite.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/hub/joining.h"
#include "workflow/intake/intake.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonDocument>

namespace gavel::test {

using namespace Qt::StringLiterals;

namespace {

/// A hub with the review of a lead, who works outside the window, and a reviewer's clone that has not joined.
struct SharedReview : Sample {
    explicit SharedReview(Postgres &running)
        : server(running), database(server.newDatabase()),
          lead(Workspace::open(repository.root(), Channel::Script).value())
    {
        setUpHub(access(u"owner"_s)).value();
        for (const HubMember &member : {HubMember{u"lead"_s, HubRole::Lead}, HubMember{u"reviewer"_s}})
            addHubMember(access(u"owner"_s), member, Postgres::passwordOf(member.login))
                .map([] { return true; })
                .value();
        const Review review =
            runReview(*lead, {.change = parseRange(u"main..topic"_s), .reports = {{bugReview}}}).value();
        finding = resolveFinding(review, u"BUG-001"_s).value()->finding.id;
        std::ignore = syncLead();
        repository.git({u"clone"_s, u"-q"_s, u"-c"_s, u"user.name=reviewer"_s, u"."_s, clone});
    }

    [[nodiscard]] HubAccess access(const QString &login) const
    {
        return {server.url(login, database), Postgres::passwordOf(login)};
    }

    /// In another program, whose hub is not in this user's settings. Gives the number of entries that came.
    [[nodiscard]] int syncLead() const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"GAVEL_HUB_URL"_s, access(u"lead"_s).url);
        environment.insert(u"GAVEL_HUB_PASSWORD"_s, access(u"lead"_s).password);
        environment.insert(u"GAVEL_HUB_REPOSITORY"_s, u"shop"_s);
        QProcess sync;
        sync.setProcessEnvironment(environment);
        sync.start(gavelProgram(), {u"sync"_s, u"--format"_s, u"json"_s, u"--repo"_s, repository.root()});
        if (!sync.waitForFinished(patience) || sync.exitCode() != 0)
            qFatal("gavel sync: %s", sync.readAllStandardError().constData());
        return QJsonDocument::fromJson(sync.readAllStandardOutput())[u"received"].toInt();
    }

    [[nodiscard]] std::unique_ptr<Workspace> joinAsReviewer() const
    {
        auto desk = Workspace::open(clone, Channel::Script).value();
        joinHub(*desk, access(u"reviewer"_s), u"shop"_s).value();
        return desk;
    }

    [[nodiscard]] Status statusAtLead() const
    {
        std::ignore = syncLead();
        return lead->review().value().finding(finding)->status;
    }

    [[nodiscard]] Status statusIn(Driver &user) const
    {
        return user.window().session().review().finding(finding)->status;
    }

    Postgres &server;
    QString database;
    std::unique_ptr<Workspace> lead;
    FindingId finding;
    QString clone = repository.root() + u"-clone"_s;
};

bool pickFinding(Driver &user)
{
    return user.press(Qt::Key_1, Qt::ControlModifier) && user.clickItem(u"Findings"_s, u"negative"_s);
}

bool showsSign(Driver &user, const QString &text)
{
    return user.find(u"Team hub: "_s + text) != nullptr;
}

} // namespace

class HubWindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Postgres> m_server;

private slots:
    void initTestCase() { m_server = std::make_unique<Postgres>(); }
    void cleanupTestCase() { m_server.reset(); }

    void aReviewerJoinsAndWorksLiveThroughAnOutage()
    {
        const SharedReview team(*m_server);
        const HubAccess access = team.access(u"reviewer"_s);
        Driver user;
        Session &session = user.window().session();
        session.open(team.clone);
        SOON(session.isOpen() && !session.isBusy());
        if (!user.isIdle())
            DO(user.press(Qt::Key_Escape));

        DO(user.command(u"Join a team hub"_s) && user.paste(u"URL"_s, access.url));
        DO(user.fill(u"Repository"_s, u"shop"_s) && user.fill(u"Password"_s, u"wrong"_s) && user.press(Qt::Key_Return));
        SOON(user.sees(u"password authentication failed"_s));
        DO(user.paste(u"Password"_s, access.password) && user.click(u"Join"_s));
        SOON(user.sees(u"has joined as reviewer"_s));
        QCOMPARE(inspect(user.front()), QStringList());
        DO(user.press(Qt::Key_Escape));
        SOON(session.hasReview() && showsSign(user, u"Synced"_s));

        m_server->crash();
        SOON(showsSign(user, u"Offline"_s));
        DO(pickFinding(user) && user.press(Qt::Key_Y));
        DO(user.click(u"Offline, 1 to send"_s));
        SOON(user.sees(u"1 entry will be sent later"_s));
        QCOMPARE(inspect(user.front()), QStringList());
        m_server->start();
        DO(user.click(u"Sync with the hub now"_s));
        SOON(user.isIdle() && showsSign(user, u"Synced"_s));
        QCOMPARE(team.statusAtLead(), Status::Upheld);

        GAVEL_VERIFY_OK(rule(*team.lead, {team.finding}, {RulingKind::Dismiss, u"Capped upstream"_s}));
        std::ignore = team.syncLead();
        SOON(team.statusIn(user) == Status::Dismissed);

        DO(user.click(u"Synced"_s) && user.click(u"Settings"_s) && user.click(u"Leave the hub"_s));
        SOON(user.sees(u"has not joined a hub"_s));
    }

    void theStartPageListsWhatWaitsAndARefusalIsExplained()
    {
        const SharedReview team(*m_server);
        std::ignore = team.joinAsReviewer();
        Driver user;
        SOON(user.sees(u"Your team waits on you"_s));
        QCOMPARE(inspect(user.front()), QStringList());
        DO(user.click(u"topic, waiting in shop"_s));
        SOON(user.window().session().hasReview());

        DO(pickFinding(user));
        GAVEL_VERIFY_OK(runCommands(*team.lead, true));
        GAVEL_VERIFY_OK(rule(*team.lead, {team.finding}, {RulingKind::Dispute, u"Not sure"_s}));
        std::ignore = team.syncLead();
        SOON(team.statusIn(user) == Status::Disputed && user.sees(u"Waits for a lead"_s));
        DO(pickFinding(user) && user.press(Qt::Key_Y));
        SOON(user.sees(u"Only a lead can end a dispute."_s));
        QCOMPARE(inspect(user.front()), QStringList());
        DO(user.click(u"Go on anyway"_s) && user.click(u"1 refused"_s));
        SOON(user.sees(u"Upheld: BUG-001"_s));
        QCOMPARE(inspect(user.front()), QStringList());
        DO(user.press(Qt::Key_Escape));
        SOON(team.statusIn(user) == Status::Disputed && showsSign(user, u"Synced"_s));
        QCOMPARE(team.statusAtLead(), Status::Disputed);
    }

    void uncommittedWorkIsListedBeforeItIsShared()
    {
        const SharedReview team(*m_server);
        const auto desk = team.joinAsReviewer();
        QFile note(team.clone + u"/notes.py"_s);
        QVERIFY(note.open(QIODevice::WriteOnly) && note.write("secret = 1\n") > 0 && note.flush());
        desk->select(u"scratch"_s);
        GAVEL_VERIFY_OK(runReview(*desk, {.change = ChangeSpec{ChangeKind::WorkTree}}));

        Driver user;
        user.window().session().open(team.clone, u"scratch"_s);
        DO(user.click(u"Private review"_s) && user.click(u"Share this review"_s));
        SOON(user.sees(u"notes.py"_s) && user.canClick(u"Share"_s));
        QCOMPARE(inspect(user.front()), QStringList());
        QCOMPARE(team.syncLead(), 0);
        DO(user.click(u"Share"_s));
        SOON(showsSign(user, u"Synced"_s));
        QVERIFY(team.syncLead() > 0);
        team.lead->select(u"scratch"_s);
        QVERIFY(team.lead->review().value().change.find(u"notes.py"_s));
    }
};

GAVEL_SUITE(HubWindowTest);

} // namespace gavel::test

#include "hubtest.moc"
