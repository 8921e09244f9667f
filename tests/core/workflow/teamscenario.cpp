// SPDX-License-Identifier: MIT
#include "teamscenario.h"

#include <QJsonArray>

namespace gavel::test {

namespace {

int runCi(Team &team, const TeamRoute &route, int run, int shift)
{
    const QString range = u"origin/main..HEAD"_s;
    team.ci.git(u"fetch -q"_s);
    team.ci.git(u"switch -q --detach origin/topic"_s);
    team.ci.dropStore();
    route.ciTakes(range);
    const QString report = team.origin.saveOutside(u"lint.sarif"_s, shapesReport(run, shift));
    const ProcessResult reviewed = team.ci.run(
        {u"review"_s, range, u"--review"_s, u"topic"_s, u"--report"_s, report, u"--covers"_s, u"lint=**/*.py"_s});
    route.ciSends();
    return reviewed.exitCode;
}

void ruleAt(const Clone &desk, const QString &kind, const QString &title)
{
    desk.json(u"rule %1 %2 --reason Because --review topic"_s.arg(kind, titled(desk.current(), title).finding.id.hex));
}

} // namespace

QByteArray shapesReport(int run, int shift)
{
    return sarif({{.line = 2 + shift, .message = u"Area"_s, .rule = u"R1"_s},
                  {.line = 6 + shift, .message = u"Perimeter"_s, .rule = u"R2"_s},
                  {.line = 10 + shift, .message = u"Volume"_s, .rule = u"R3"_s}})
           + QByteArray(run, '\n');
}

Origin::Origin()
{
    git({u"config"_s, u"user.email"_s, u"author@example.invalid"_s});
    const QByteArray policy = "review:\n  team:\n" + memberLine(*this, u"author"_s) + memberLine(*this, u"reviewer"_s)
                              + memberLine(*this, u"lead"_s, true);
    branchOff({{u".gavel.yml"_s, policy}}, {{u"a.py"_s, shapesCode}});
}

void Origin::revise() const
{
    commit({{u"a.py"_s, "import math\n\n" + read(u"a.py"_s)}});
}

void playTeam(Team &team, const TeamRoute &route)
{
    QCOMPARE(runCi(team, route, 1, 0), 1);

    route.deskTakes(team.reviewer);
    route.deskTakes(team.lead);
    ruleAt(team.reviewer, u"dismiss"_s, u"Area"_s);
    ruleAt(team.reviewer, u"dismiss"_s, u"Perimeter"_s);
    ruleAt(team.reviewer, u"dispute"_s, u"Volume"_s);
    ruleAt(team.lead, u"uphold"_s, u"Perimeter"_s);
    route.deskSends(team.reviewer);

    route.deskTakes(team.lead);
    QCOMPARE(team.lead.current().disputes.size(), 2);
    ruleAt(team.lead, u"dismiss"_s, u"Perimeter"_s);
    ruleAt(team.lead, u"accept-risk"_s, u"Volume"_s);
    route.deskSends(team.lead);

    team.origin.revise();
    QCOMPARE(runCi(team, route, 2, 2), 0);
    const Review inCi = team.ci.current();
    QCOMPARE(inCi.readiness.state, ReadinessState::Ready);
    QCOMPARE(titled(inCi, u"Area"_s).status, Status::Dismissed);
    QCOMPARE(titled(inCi, u"Perimeter"_s).status, Status::Dismissed);
    QCOMPARE(titled(inCi, u"Volume"_s).status, Status::AcceptedRisk);

    for (const Clone *desk : {&team.reviewer, &team.lead}) {
        route.deskTakes(*desk);
        QCOMPARE(answersOf(desk->current()), answersOf(inCi));
    }
    for (const Clone *clone : {&team.ci, &team.reviewer, &team.lead})
        QVERIFY(clone->json(u"ledger verify"_s)[u"valid"].toBool());
}

} // namespace gavel::test
