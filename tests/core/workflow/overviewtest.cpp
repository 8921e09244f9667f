// SPDX-License-Identifier: MIT
#include "workflow/overview.h"
#include "fixture.h"
#include "system/files.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/gatekeeper/waivers.h"

#include <QDir>
#include <QTemporaryDir>

namespace gavel::test {
namespace {

ScratchRepository::Files criticalFinding()
{
    return {{u"bot"_s, "## Files reviewed\n- `a.py`\n\n"
                           + markdown("A-1", "Critical", "a.py:2", "Overflow", "return width * height")}};
}

QStringList waitingIn(const ReviewOverview &overview)
{
    QStringList steps;
    for (const NextStep &next : overview.waiting)
        steps.append(u"%1 %2"_s.arg(wireName(next.step)).arg(next.count));
    return steps;
}

void ruleOnIt(const Project &project, RulingKind kind)
{
    must(rule(project.workspace(), {labelled(project.current(), u"A-1"_s).finding.id}, {kind, u"Because"_s}));
}

/// Makes the cache say what no replay would, which shows whether it is used.
void doctorCache(const Project &project, const QByteArray &before = "\"cycle\":1",
                 const QByteArray &after = "\"cycle\":7")
{
    const QString path = project.workspace().location().storeDirectory + u"/overviews.json"_s;
    must(writeFile(path, must(readFile(path)).replace(before, after)));
}

} // namespace

class OverviewTest : public QObject {
    Q_OBJECT

private slots:
    void saysWhatWaitsForAPerson()
    {
        const Project project;
        const auto waiting = [&] { return waitingIn(must(overviews(project.workspace())).first()); };
        project.review(criticalFinding());
        QCOMPARE(waiting(), {u"triage-findings 1"_s});
        ruleOnIt(project, RulingKind::Dispute);
        QCOMPARE(waiting(), {u"rule-on-disputes 1"_s});
        must(closeReview(project.workspace(), {}));
        QCOMPARE(waiting(), QStringList());
    }

    void countsFindingsAsTheNextStepDoes()
    {
        const Project project;
        ScratchRepository::Files reports = criticalFinding();
        reports[u"bot"_s] += markdown("A-2", "Minor", "a.py:1", "Vague name", "def area(width, height):");
        project.review(reports);
        QCOMPARE(std::ranges::count_if(project.current().clusters, &Cluster::stands), 2);
        const ReviewOverview overview = must(overviews(project.workspace())).first();
        QCOMPARE(overview.next.step, Step::TriageFindings);
        QCOMPARE(waitingIn(overview), {u"triage-findings %1"_s.arg(overview.next.count)});
    }

    void anApprovedChangeWaitsOnlyForTheGate()
    {
        const Project project;
        project.review(criticalFinding());
        QVERIFY(!isDueAtGate(project.current()));
        ruleOnIt(project, RulingKind::Dismiss);
        QVERIFY(isDueAtGate(project.current()));
        QCOMPARE(waitingIn(must(overviews(project.workspace())).first()), QStringList());
    }

    void replaysOnlyWhatMayHaveChanged()
    {
        const Project project;
        const auto cycleOfTopic = [&] { return must(overviews(project.workspace())).last().summary.cycle; };
        project.review(criticalFinding());
        must(noteOverview(project.workspace()));
        doctorCache(project);
        QCOMPARE(cycleOfTopic(), 7);

        project.workspace().select(u"other"_s);
        project.review(criticalFinding());
        QCOMPARE(cycleOfTopic(), 7);
        QCOMPARE(project.workspace().selectedName(), u"other"_s);

        ruleOnIt(project, RulingKind::Dismiss);
        QCOMPARE(cycleOfTopic(), 1);
        QCOMPARE(must(overviews(project.workspace())).last().summary.verdict, VerdictState::Approve);
    }

    void distrustsACacheThatIsOldOrDamaged_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("another day") << QByteArray("\"day\":\"2") << QByteArray("\"day\":\"1");
        QTest::newRow("another ledger") << QByteArray("\"last_entry\":\"") << QByteArray("\"last_entry\":\"ff");
        QTest::newRow("a longer ledger") << QByteArray("\"length\":") << QByteArray("\"length\":99");
        QTest::newRow("an unknown step") << QByteArray("triage-findings") << QByteArray("dance");
        QTest::newRow("no JSON") << QByteArray("{") << QByteArray("<");
    }

    void distrustsACacheThatIsOldOrDamaged()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const Project project;
        project.review(criticalFinding());
        must(noteOverview(project.workspace()));
        doctorCache(project);
        doctorCache(project, before, after);
        QCOMPARE(must(overviews(project.workspace())).first().summary.cycle, 1);
    }

    void surveysFollowTheStore()
    {
        const Project project;
        Survey survey = resurvey({.directory = project.root()});
        QVERIFY(!survey.error && survey.reviews.isEmpty());
        project.review(criticalFinding());
        survey = resurvey(survey);
        QCOMPARE(waitingIn(survey.reviews.value(0)), {u"triage-findings 1"_s});

        const QTemporaryDir plain;
        QVERIFY(resurvey({.directory = plain.path()}).error);
        QVERIFY(QDir(plain.path()).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
        QVERIFY(resurvey({.directory = plain.filePath(u"gone"_s)}).isMissing);
    }
};

GAVEL_SUITE(OverviewTest);

} // namespace gavel::test

#include "overviewtest.moc"
