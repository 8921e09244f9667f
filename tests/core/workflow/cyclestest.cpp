// SPDX-License-Identifier: MIT
#include "fixture.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/gatekeeper/waivers.h"
#include "workflow/history.h"
#include "workflow/intake/notices.h"
#include "workflow/undo.h"

namespace gavel::test {

class CyclesTest : public QObject {
    Q_OBJECT

private slots:
    void sameReportAgainChangesNothing()
    {
        const Project project;
        project.review({{u"lint"_s, sarif({{}})}});
        const qint64 length = must(project.workspace().ledgerLength());
        project.review({{u"lint"_s, sarif({{}})}});
        QCOMPARE(must(project.workspace().ledgerLength()), length);
    }

    void unreadableReportIsFailedAndTakesNothingBack()
    {
        const Project project;
        project.review({{u"lint"_s, sarif({{}})}});
        Review review = project.review({{u"lint"_s, sarif({}).left(40)}});
        QCOMPARE(review.reviewers.first().report.state, ReportState::Failed);
        QCOMPARE(review.readiness.state, ReadinessState::NotReady);

        review = must(excludeReport(project.workspace(), u"lint"_s, u"Cut short"_s));
        QVERIFY(review.findings.first().stands);
    }

    void repairedFileReplacesItsFailedSelf()
    {
        const Project project;
        project.review();
        must(addReports(project.workspace(), {{.path = project.saveOutside(u"out.sarif"_s, sarif({}).left(20))}}));
        const Review review =
            must(addReports(project.workspace(), {{.path = project.saveOutside(u"out.sarif"_s, sarif({{}}))}}));
        QCOMPARE(review.reviewers.size(), 1);
        QCOMPARE(review.reviewers.first().report.reviewer, u"lint");
    }

    void twoFilesOfOneToolBothCount()
    {
        const Project project;
        project.review();
        const Review review =
            must(addReports(project.workspace(), {{.path = project.saveOutside(u"1.sarif"_s, sarif({{.line = 1}}))},
                                                  {.path = project.saveOutside(u"2.sarif"_s, sarif({{.line = 2}}))}}));
        QCOMPARE(review.findings.size(), 2);
    }

    void rulingFollowsItsCodeUntilThatChanges()
    {
        Project project;
        const FindingId id = project.review({{u"lint"_s, sarif({{}})}}).findings.first().finding.id;
        must(rule(project.workspace(), {id}, {RulingKind::Dismiss, u"Intended"_s}));

        project.commit({{u"a.py"_s, "# Shapes\n"_ba + areaCode}});
        project.reopen();
        Review review = project.review({{u"lint"_s, sarif({{.line = 3}})}});
        QCOMPARE(review.cycle, 2);
        QCOMPARE(review.finding(id)->status, Status::Dismissed);

        project.commit({{u"a.py"_s, "# Shapes\ndef area(width, height):\n    return width * height * 2\n"}});
        review = project.review({{u"lint"_s, sarif({{.line = 3}})}});
        QCOMPARE(review.finding(id)->status, Status::Open);
        QVERIFY(!review.finding(id)->rulings.first().holds);
    }

    void rulingSurvivesRewordingAndALongerQuote()
    {
        const Project project;
        const FindingId id =
            project
                .review({{u"bot"_s, markdown("B-1", "Major", "a.py:2", "A negative width gives a negative area",
                                             "return width * height")}})
                .findings.first()
                .finding.id;
        must(rule(project.workspace(), {id}, {RulingKind::Dismiss, u"Intended"_s}));
        project.commit({{u"b.txt"_s, "more\n"}});
        const QByteArray again = markdown("B-7", "High", "a.py:1", "The area is negative when the width is negative",
                                          "def area(width, height):\n      return width * height");
        QCOMPARE(project.review({{u"bot"_s, again}}).finding(id)->status, Status::Dismissed);
    }

    void rulingDoesNotJumpToTheSameKeywordElsewhere()
    {
        const auto branching = [](const QByteArray &name, const QByteArray &keyword) {
            return "def " + name + "(x):\n    if x:\n        return " + name + "_one\n    " + keyword
                   + ":\n        return " + name + "_two\n";
        };
        const Project project({{u"a.py"_s, branching("get", "else")}, {u"b.py"_s, branching("put", "elif y")}});
        const FindingId id = project.review({{u"lint"_s, sarif({{.line = 4}})}}).findings.first().finding.id;
        must(rule(project.workspace(), {id}, {RulingKind::Dismiss, u"Intended"_s}));
        project.commit({{u"a.py"_s, branching("get", "if z")}, {u"b.py"_s, branching("put", "else")}});
        QCOMPARE(project.review({{u"lint"_s, sarif({{.path = u"b.py"_s, .line = 4}})}}).findings.first().status,
                 Status::Open);
    }

    void onlyAFullRunFixesAFinding()
    {
        const Project project;
        project.review({{u"lint"_s, sarif({{}})}});
        project.commit({{u"a.py"_s, "def area(width, height):\n    return abs(width * height)\n"}});

        Review review = project.review();
        QCOMPARE(review.findings.first().finding.evidence.state, EvidenceState::Outdated);
        QVERIFY(review.findings.first().awaitsConfirmation);
        QVERIFY(project.review({{u"lint"_s, "not a report"}}).findings.first().stands);
        QCOMPARE(project.review({{u"lint"_s, sarif({})}}).findings.first().status, Status::Fixed);
    }

    void undoTakesBackOneActAtATime()
    {
        const Project project({{u"a.py"_s, areaCode}, {u"db/x.sql"_s, "SELECT 1;\n"}});
        const FindingId id = project.review({{u"lint"_s, sarif({{}})}}).findings.first().finding.id;

        GAVEL_VERIFY_SAYS(errorOf(rule(project.workspace(), {id}, {RulingKind::Dismiss})), u"needs a reason");
        GAVEL_VERIFY_SAYS(errorOf(waive(project.workspace(), u"web/**"_s, u"Unused"_s)), u"matches no gap");

        must(rule(project.workspace(), {id}, {RulingKind::Dismiss, u"Intended"_s}));
        QCOMPARE(must(waive(project.workspace(), u"db/**"_s, u"Read by the DBA"_s)).verdict.state,
                 VerdictState::Approve);
        must(undo(project.workspace()));
        QCOMPARE(project.current().matrix.coveragePercent(), 50);
        QCOMPARE(must(undo(project.workspace())).detail, u"Intended");
        QCOMPARE(project.current().finding(id)->status, Status::Open);
        must(undo(project.workspace()));
        QVERIFY(project.current().reviewers.isEmpty());
        GAVEL_VERIFY_SAYS(errorOf(undo(project.workspace())), u"nothing to undo");
    }

    void replacedReportIsAnnouncedAndCanBeBroughtBack()
    {
        const Project project;
        const Review before =
            project.review({{u"bot"_s, markdown("B-1", "Major", "a.py:2", "Divides", "return width / height")}});
        const Review after = project.review({{u"bot"_s, "No issues found.\n"}});
        GAVEL_VERIFY_SAYS(replacementNotices(before, after).join(u' '), u"drops 1 finding");
        must(undo(project.workspace()));
        QCOMPARE(project.current().challenges.size(), 1);
    }

    void filesThatShareANameReplaceOnlyThemselves()
    {
        const Project project;
        project.review();
        const auto add = [&](const QString &name, const QByteArray &text) {
            return must(addReports(project.workspace(), {{.path = project.saveOutside(name, text)}}));
        };
        const QByteArray finding = markdown("B-1", "Major", "a.py:2", "Overflows", "return width * height");
        add(u"a/review.md"_s, finding);
        QCOMPARE(add(u"b/review.md"_s, "No issues found.\n").findings.size(), 1);
        QCOMPARE(add(u"b/review.md"_s, finding + "Thanks.\n").reviewers.size(), 2);
    }

    void previewRecordsNothing()
    {
        const Project project;
        const FindingId id = project.review({{u"lint"_s, sarif({{}})}}).findings.first().finding.id;
        QCOMPARE(must(previewRuling(project.workspace(), {id}, {RulingKind::Dismiss})).verdict.state,
                 VerdictState::Approve);
        QCOMPARE(project.current().verdict.state, VerdictState::RequestChanges);
    }

    void anotherProgramsActsAreSeen()
    {
        const Project project;
        const FindingId id = project.review({{u"lint"_s, sarif({{}})}}).findings.first().finding.id;
        must(rule(*must(Workspace::open(project.root(), Channel::Terminal)), {id}, {RulingKind::Uphold}));
        QCOMPARE(project.current().finding(id)->rulings.first().signature.channel, Channel::Terminal);
    }

    void closedReviewReopensWhenReviewedAgain()
    {
        const Project project;
        project.review();
        QVERIFY(must(closeReview(project.workspace(), {})).closed);
        QVERIFY(!project.review().closed);
    }
};

GAVEL_SUITE(CyclesTest);

} // namespace gavel::test

#include "cyclestest.moc"
