// SPDX-License-Identifier: MIT
#include "workflow/gatekeeper/corrections.h"
#include "fixture.h"
#include "model/labels.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/history.h"
#include "workflow/undo.h"

namespace gavel::test {

class CorrectionsTest : public QObject {
    Q_OBJECT

private slots:
    void correctedPlaceClosesTheChallengeAndLasts()
    {
        const Project project;
        const QByteArray report =
            markdown("BUG-1", "Major", "a.py:1", "The area can overflow", "return width / height");
        const FindingId id = project.review({{u"bot"_s, report}}).findings.first().finding.id;
        GAVEL_VERIFY_SAYS(errorOf(placeFinding(project.workspace(), id, parseAnchor(u"a.py:90"_s))),
                          u"ends before line 90");

        Review review = must(placeFinding(project.workspace(), id, parseAnchor(u"a.py:2"_s)));
        QCOMPARE(review.readiness.state, ReadinessState::Ready);
        QVERIFY(review.finding(id)->stands);

        project.commit({{u"a.py"_s, "# Shapes\n"_ba + areaCode}});
        review = project.review({{u"bot"_s, report}});
        QCOMPARE(placeText(review.finding(id)->finding), u"a.py:3");
        QCOMPARE(review.finding(id)->status, Status::Open);
    }

    void ownFindingStandsUntilRuledOnOrUndone()
    {
        const Project project({{u"a.py"_s, areaCode}}, {{u"old.py"_s, areaCode}});
        project.review();
        Review review = must(addFinding(project.workspace(), {parseAnchor(u"old.py:1-2"_s), u"Now a duplicate"_s}));
        QVERIFY(review.findings.first().stands);
        QCOMPARE(review.findings.first().finding.reviewer, u"Tester");
        QCOMPARE(std::ranges::count(review.verdict.reasons, Rule::NoReviewer, &Reason::rule), 1);

        project.commit({{u"b.txt"_s, "more\n"}});
        QVERIFY(project.review({{u"Tester"_s, sarif({})}}).findings.first().stands);
        must(undo(project.workspace())); // the report
        must(undo(project.workspace()));
        QVERIFY(project.current().findings.isEmpty());
    }

    void ownFindingCanBeOnRemovedLines()
    {
        const Project project(
            {{u"a.py"_s, areaCode}},
            {{u"a.py"_s, "def area(width, height):\n    assert width > 0\n    return width * height\n"}});
        project.review();
        const Review review =
            must(addFinding(project.workspace(), {{u"a.py"_s, Side::Old, 2, 2}, u"The guard is gone"_s}));
        QCOMPARE(review.findings.first().finding.evidence.anchor->side, Side::Old);
        QCOMPARE(review.findings.first().finding.evidence.code.trimmed(), u"assert width > 0");
    }

    void joiningAndSplittingLastThroughCycles()
    {
        const Project project;
        const QByteArray report = sarif({{.line = 1, .rule = u"R1"_s}, {.line = 2, .rule = u"R2"_s}});
        const PagedList<FindingState> findings = project.review({{u"lint"_s, report}}).findings;
        const QList<FindingId> both{findings[0].finding.id, findings[1].finding.id};
        GAVEL_VERIFY_SAYS(errorOf(splitFindings(project.workspace(), both)), u"of its own already");
        must(joinFindings(project.workspace(), both));

        project.commit({{u"b.txt"_s, "more\n"}});
        QCOMPARE(project.review({{u"lint"_s, report}}).clusters.size(), 1);
        QCOMPARE(must(splitFindings(project.workspace(), {both.first()})).clusters.size(), 2);
    }

    void dismissalHoldsInOtherReviewsUntilUndone()
    {
        const Project project;
        const FindingId id = project.review({{u"lint"_s, sarif({{}})}}).findings.first().finding.id;
        must(rule(project.workspace(), {id}, {RulingKind::Dismiss, u"Intended"_s}));

        project.workspace().select(u"release"_s);
        project.commit({{u"a.py"_s, "# Shapes\n"_ba + areaCode}});
        const PagedList<FindingState> findings =
            project.review({{u"lint"_s, sarif({{.line = 3}, {.line = 2}})}}).findings;
        QCOMPARE(findings[0].status, Status::Dismissed);
        QCOMPARE(findings[0].rulings.first().elsewhere, u"topic");
        QCOMPARE(findings[1].status, Status::Open);

        must(undo(*must(Workspace::open(project.root(), Channel::Script).map([](auto other) {
            other->select(u"topic"_s);
            return other;
        }))));
        QCOMPARE(project.current().findings.first().status, Status::Open);
    }

    void cycleCountsNewSurvivingReopenedAndFixed()
    {
        const Project project({{u"a.py"_s, "stays = load(1)\nedited = load(2)\nrepaired = load(3)\n"}});
        const auto at = [](int line) { return Lint{.line = line, .rule = u"R%1"_s.arg(line)}; };
        const FindingId edited = project.review({{u"lint"_s, sarif({at(1), at(2), at(3)})}}).findings.at(1).finding.id;
        must(rule(project.workspace(), {edited}, {RulingKind::Dismiss, u"Intended"_s}));

        project.commit({{u"a.py"_s, "stays = load(1)\nedited = load(20)\nrepaired = check(3)\nadded = load(4)\n"}});
        const QByteArray report = sarif({at(1), at(2), at(4)});
        const Review review = project.review({{u"lint"_s, report}});
        QCOMPARE(label(review.tally), u"1 new, 1 surviving, 1 reopened, 1 fixed");
        QVERIFY(review.finding(edited)->reopened);

        project.commit({{u"b.txt"_s, "more\n"}});
        QCOMPARE(label(project.review({{u"lint"_s, report}}).tally), u"0 new, 3 surviving, 0 reopened, 0 fixed");
    }
};

GAVEL_SUITE(CorrectionsTest);

} // namespace gavel::test

#include "correctionstest.moc"
