// SPDX-License-Identifier: MIT
#include "fixture.h"
#include "system/process.h"
#include "workflow/gatekeeper/delegation.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/reports/calibration.h"

#include <QJsonDocument>

namespace gavel::test {

class CalibrationFlowTest : public QObject {
    Q_OBJECT

private slots:
    void addsUpReviewsAndCycles()
    {
        const Project project;
        Workspace &workspace = project.workspace();
        project.review({{u"bot"_s, markdown("B-1", "Major", "a.py:2", "Divides", "return width / height")
                                       + markdown("B-2", "Major", "a.py:1", "Subtracts", "return width - height")}});
        must(respond(workspace, response("B-1", "corrected",
                                         "Misquoted\nAmended Finding: a.py:2 `return width * height` overflows")
                                    + response("B-2", "withdrawn", "Misread")));
        must(rule(workspace, {labelled(project.current(), u"B-1"_s).finding.id}, {RulingKind::Uphold}));
        project.commit({{u"a.py"_s, "def area(w, h):\n    return checked(w, h)\n"}});
        project.review(
            {{u"bot"_s, markdown("B-3", "Minor", "a.py:1", "Names say little", "def area(width, height):")}});

        workspace.select(u"trial"_s);
        const Review trial = must(runReview(workspace, {.change = parseRange(u"main..topic"_s),
                                                        .reports = {{u"lint"_s, u"lint"_s, sarif({{}})}},
                                                        .modes = {Mode::Shadow}}));
        must(rule(workspace, {trial.findings.first().finding.id}, {RulingKind::Dismiss, u"Noise"_s}));

        const qint64 length = must(workspace.ledgerLength());
        const CalibrationReport report = must(calibrate(workspace));
        QCOMPARE(must(workspace.ledgerLength()), length);
        QCOMPARE(workspace.selectedName(), u"trial");
        QCOMPARE(report.reviews, 2);
        const Tally bot = report.reviewers.first().tally;
        QCOMPARE((QList{bot.findings, bot.cited, bot.refuted, bot.upheld, bot.withdrawn}), (QList{3, 2, 2, 1, 1}));
        QCOMPARE(report.acceptance.accepted(), 2);
        QCOMPARE(report.shadow.wrongBlocks, 1);

        const QJsonValue lint =
            QJsonDocument::fromJson(gavel(project, u"calibration --format json"_s).output)[u"reviewers"][1];
        QCOMPARE(lint[u"rules"][0][u"dismissed"][u"count"], 1);
        QVERIFY(lint[u"cost"].isNull() && lint[u"alone"][u"share"].isNull());
        GAVEL_VERIFY_SAYS(QString::fromUtf8(gavel(project, u"calibration"_s).output), u"█████ 100% 2/2");
        GAVEL_VERIFY_SAYS(QString::fromUtf8(gavel(project, u"calibration lint"_s).output), u"    R1 ");
        GAVEL_VERIFY_SAYS(QString::fromUtf8(gavel(project, u"calibration lnit"_s).errors), u"Choose from: bot, lint.");
    }

    void canBeCancelled()
    {
        const Project project;
        QCOMPARE(must(calibrate(project.workspace())).reviews, 0);
        const Job job;
        job.cancel();
        GAVEL_VERIFY_SAYS(errorOf(calibrate(project.workspace(), job)), u"Cancelled");
    }
};

GAVEL_SUITE(CalibrationFlowTest);

} // namespace gavel::test

#include "calibrationflowtest.moc"
