// SPDX-License-Identifier: MIT
#include "clone.h"
#include "patchfixture.h"
#include "rules/mending.h"
#include "store/database.h"
#include "system/files.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/mender/mender.h"
#include "workflow/mender/rounds.h"
#include "workflow/timeline.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gavel::test {
namespace {

constexpr auto releasedCode = "def area(width, height):\n    return width + height\n\n\ndef perimeter(width, "
                              "height):\n    return width * 2 + height\n";

/// The repository in which store-1-early.sql was written, with its patch in the work tree.
std::unique_ptr<Workspace> openReleased(const ScratchRepository &repository, const QString &rows)
{
    repository.branchOff({{u"README.md"_s, "# Shapes\n"}}, {{u"a.py"_s, releasedCode}});
    shell(repository.root(), u"sed -i '2s/+/*/' a.py; git add a.py; git write-tree; git reset -q; mkdir .git/gavel"_s);
    const auto database = must(Database::open(repository.root() + u"/.git/gavel/store.sqlite"_s));
    for (const QString &line : QString::fromUtf8(must(readFile(rows))).split(u'\n', Qt::SkipEmptyParts).mid(1))
        must(database->query(line));
    return must(Workspace::open(repository.root(), Channel::Script));
}

QStringList titlesOf(const QList<Milestone> &timeline)
{
    QStringList titles;
    for (const Milestone &milestone : timeline)
        titles.append(milestone.title);
    return titles;
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void aReleasedStoreOpensWhole()
    {
        const ScratchRepository repository;
        const auto workspace = openReleased(repository, QFINDTESTDATA("../../fixtures/store-1-early.sql"));
        QCOMPARE(must(verifyLedger(*workspace)), 14);
        const Review review = must(workspace->review());
        QCOMPARE(review.cycle, 2);
        QCOMPARE(review.findings.size(), 4);
        QCOMPARE(labelled(review, u"BUG-001"_s).status, Status::Upheld);
        QCOMPARE(labelled(review, u"BUG-001"_s).rulings.first().decision.reason, u"The height counts twice");
        QCOMPARE(labelled(review, u"BUG-002"_s).status, Status::Withdrawn);
        const ChallengeState *challenge = review.challengeOf(labelled(review, u"BUG-003"_s).finding.id);
        QCOMPARE(challenge->status, ChallengeStatus::Open);
        QCOMPARE(challenge->rounds.size(), 2);
        QCOMPARE(review.mender.proposals.first().status, ProposalStatus::Applied);
        QCOMPARE(review.mender.proposals.first().note, u"Read it");
        QCOMPARE(hashOfProposal(review.mender.proposals.first().proposal),
                 review.mender.proposals.first().proposal.hash);
        QCOMPARE(review.verdict.state, VerdictState::RequestChanges);

        const QList<Milestone> timeline = timelineOf(review, must(history(*workspace)));
        QCOMPARE(titlesOf(timeline), (QStringList{u"Cycle 1"_s, u"Round 1"_s, u"Cycle 2"_s}));
        QVERIFY(!timeline.first().summary);
        QCOMPARE(timeline.last().summary.value_or(CycleSummary()).majors, 2);

        QCOMPARE(must(undoRound(*workspace)).cycle, 1);
        QCOMPARE(repository.read(u"a.py"_s), releasedCode);
        GAVEL_VERIFY_OK(verifyLedger(*workspace));
    }

    void aReleasedStoreTravelsAsAFile()
    {
        const ScratchRepository repository;
        const auto workspace = openReleased(repository, QFINDTESTDATA("../../fixtures/store-1-early.sql"));
        const Review received = sentAsFile(*workspace);
        QCOMPARE(answersOf(received), answersOf(must(workspace->review())));
        QCOMPARE(received.mender.proposals.first().status, ProposalStatus::Applied);
    }

    void searchNeedsEveryWord()
    {
        const ScratchRepository repository;
        const QList<HistoryItem> items =
            must(history(*openReleased(repository, QFINDTESTDATA("../../fixtures/store-1-early.sql"))));
        const auto count = [&](const QString &query) { return searchHistory(items, query).size(); };
        QCOMPARE(count(u" "_s), 14);
        QCOMPARE(count(u"bug-00"_s), 3);
        QCOMPARE(count(u"TWICE  tester"_s), 1);
        QCOMPARE(count(u"twice misread"_s), 0);
        QCOMPARE(count(u"report-taken"_s), 2);
        QCOMPARE(count(items[3].id.hex.left(12)), 1);
        QCOMPARE(count(u".*"_s), 0);
    }

    void theTimelineHasEveryDraftInItsCycle()
    {
        const Project project;
        project.review({{u"lint"_s, sarif({{}})}});
        must(reject(project.workspace(), record(project, proposalBy(project, u"echo 1 >> a.py"_s)), u"No"_s));
        must(approve(project.workspace(), {.proposal = record(project, proposalBy(project, u"echo 2 >> a.py"_s))}));
        record(project, proposalBy(project, u"echo 3 >> a.py"_s));
        const QList<Milestone> timeline = timelineOf(project.current(), must(history(project.workspace())));
        QCOMPARE(titlesOf(timeline).join(u';'), u"Cycle 1;Draft for round 1;Round 1;Cycle 2;Draft for round 2");
        QCOMPARE(standingText(timeline.first().summary), u"1 standing: 1 major");

        const auto json = [&](const QString &words) {
            return QJsonDocument::fromJson(gavel(project, words + u" --format=json"_s).output);
        };
        QCOMPARE(json(u"history --timeline"_s)[u"timeline"][0][u"standing"][u"major"].toInt(), 1);
        QCOMPARE(json(u"history --timeline --cycle 2"_s)[u"timeline"].toArray().size(), 2);
        QCOMPARE(json(u"history --people rejected"_s)[u"entries"].toArray().size(), 1);
        QCOMPARE(json(u"undo --round --dry-run"_s)[u"paths"][0].toString(), u"a.py");
        QCOMPARE(project.current().cycle, 2);
        QVERIFY(json(u"ledger verify"_s)[u"valid"].toBool());
        QCOMPARE(json(u"ledger verify --expect 0123456789abcdef"_s)[u"valid"], QJsonValue(false));
    }
};

GAVEL_SUITE(HistoryTest);

} // namespace gavel::test

#include "historytest.moc"
