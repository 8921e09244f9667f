// SPDX-License-Identifier: MIT
#include "hubfixture.h"
#include "support/suite.h"
#include "workflow/context.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/history.h"

#include <QScopeGuard>
#include <QTest>

#include <future>
#include <latch>

namespace gavel::test {
namespace {

constexpr int writers = 20;
constexpr int findingsEach = 25;

/// GAVEL_RULINGS sets another total.
int rulingsEach()
{
    const int chosen = qEnvironmentVariableIntValue("GAVEL_RULINGS");
    const int usual = isSanitized() ? 1000 : 10'000;
    return (chosen > 0 ? chosen : usual) / writers;
}

/// Each writer has findings of its own, on which it keeps changing its mind.
Result<QList<EntryId>> ruleAway(Workspace &desk, int writer, const std::function<Result<void>(int made)> &afterEach)
{
    GAVEL_LET(const Review review, desk.review());
    QList<EntryId> made;
    for (int count = 0; count < rulingsEach(); ++count) {
        const FindingId finding = review.findings.at((writer * findingsEach) + (count % findingsEach)).finding.id;
        const RulingKind kind = (count / findingsEach) % 2 == 0 ? RulingKind::Uphold : RulingKind::Dismiss;
        GAVEL_LET(made.emplace_back(), recordRuling(desk, {finding}, {kind, u"Considered."_s}));
        GAVEL_TRY(afterEach(count + 1));
    }
    return made;
}

/// Runs the writers on a thread and a connection each, all at once. Gives what they were told had been recorded.
Result<QSet<EntryId>> atOnce(const QStringList &folders,
                             const std::function<Result<QList<EntryId>>(Workspace &, int)> &write)
{
    std::latch start(writers);
    std::vector<std::future<Result<QList<EntryId>>>> outcomes;
    outcomes.reserve(writers);
    for (int writer = 0; writer < writers; ++writer) {
        outcomes.push_back(std::async(std::launch::async, [&, writer] {
            const auto desk = Workspace::open(folders.at(writer), Channel::Script);
            start.arrive_and_wait();
            return desk.and_then([&](const auto &opened) { return write(*opened, writer); });
        }));
    }
    QSet<EntryId> ids;
    for (auto &outcome : outcomes) {
        GAVEL_LET(const QList<EntryId> made, outcome.get());
        ids.unite({made.begin(), made.end()});
    }
    return ids;
}

QSet<EntryId> rulingsAt(Workspace &desk)
{
    QSet<EntryId> ids;
    const Review review = must(desk.review());
    for (const FindingState &state : review.findings) {
        for (const Ruling &ruling : state.rulings)
            ids.insert(ruling.entry);
    }
    return ids;
}

} // namespace

class ManyWritersTest : public QObject {
    Q_OBJECT

private slots:
    void oneStoreLosesNoRuling()
    {
        QByteArray code;
        QList<Lint> results;
        for (int line = 1; line <= writers * findingsEach; ++line) {
            code += "value = " + QByteArray::number(line) + '\n';
            results.append(Lint{.line = line});
        }
        const Project project({{u"a.py"_s, code}});
        project.review({{u"lint"_s, sarif(results)}});
        const qint64 before = must(verifyLedger(project.workspace()));

        const auto made = atOnce(QStringList(writers, project.root()), [](Workspace &desk, int writer) {
            return ruleAway(desk, writer, [](int) { return Result<void>(); });
        });
        GAVEL_VERIFY_OK(made);
        QCOMPARE(made->size(), writers * rulingsEach());
        QVERIFY(rulingsAt(project.workspace()) == *made);
        QCOMPARE(must(verifyLedger(project.workspace())), before + made->size());
    }

    void oneHubLosesNoRuling()
    {
        // The server shares this machine with all the writers, so its silence means nothing.
        qputenv("GAVEL_HUB_TIMEOUT", "900");
        const auto restore = qScopeGuard([] { qunsetenv("GAVEL_HUB_TIMEOUT"); });
        Postgres server;
        HubTeam team(server, writers * findingsEach);
        team.review(team[u"ci"_s]);
        team.sync({u"ci"_s});
        QStringList folders;
        for (int writer = 0; writer < writers; ++writer) {
            const QString login = u"writer%1"_s.arg(writer);
            team.admit({login});
            team.sync({login});
            folders.append(team[login].location().workTree);
        }

        const auto made = atOnce(folders, [](Workspace &desk, int writer) {
            return ruleAway(desk, writer, [&](int count) -> Result<void> {
                if (count == rulingsEach() || count % std::max(1, rulingsEach() / 4) == 0)
                    GAVEL_TRY(syncWithHub(desk));
                return {};
            });
        });
        GAVEL_VERIFY_OK(made);
        QCOMPARE(made->size(), writers * rulingsEach());
        QCOMPARE(
            server.sql(u"SELECT count(*) = max(position) AND count(refusal) = 0 FROM gavel.entries"_s, team.database()),
            u"t");

        // A newcomer, and two whose marks moved while the others wrote.
        const QStringList readers{u"lead"_s, u"writer0"_s, u"writer19"_s};
        team.sync(readers);
        for (const QString &login : readers) {
            QVERIFY(rulingsAt(team[login]) == *made);
            QCOMPARE(answersAt(team[login]), answersAt(team[readers.first()]));
            GAVEL_VERIFY_OK(verifyLedger(team[login]));
        }
    }
};

GAVEL_SUITE(ManyWritersTest);

} // namespace gavel::test

#include "manywriterstest.moc"
