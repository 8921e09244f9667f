// SPDX-License-Identifier: MIT
#include "workflow/reports/exports.h"
#include "fixture.h"
#include "model/labels.h"
#include "model/text.h"
#include "system/process.h"
#include "workflow/demo/demo.h"
#include "workflow/gatekeeper/delegation.h"
#include "workflow/gatekeeper/rulings.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gavel::test {
namespace {

const QString oddPath = u"c# dir/ü 100%.py"_s;
const QString oddTitle = u"<img src=x> {0} {{a}} [b](1) [c](http://d.test) | `e` \\ \u202Ef\x1B[2K"_s;

QByteArray exported(Workspace &workspace, ExportFormat format)
{
    return must(exportReview(workspace, format)).bytes;
}

QJsonArray runsIn(const QByteArray &log)
{
    return QJsonDocument::fromJson(log)[u"runs"].toArray();
}

QByteArray ownFormat(const QJsonArray &findings)
{
    return QJsonDocument(QJsonObject{{u"findings"_s, findings}}).toJson();
}

/// Findings with every kind of place, and text that each format would take for its own.
struct Awkward : Project {
    Awkward()
        : Project({{u"a.py"_s, areaCode}, {oddPath, "name = '{x}'\n"}},
                  {{u"a.py"_s, "import os\nos.remove(path_to_drop)\n"}})
    {
        const QByteArray prose = markdown("B-1", "High", "a.py:2", "Overflows", "return width * height")
                                 + markdown("B-2", "Low", "a.py:2", "Cleanup is lost", "os.remove(path_to_drop)")
                                 + markdown("B-3", "Major", "a.py:1", "Divides", "return width / height")
                                 + markdown("B-4", "Minor", "a.py:1", "Badly named", "def area(width, height):")
                                 + "### [B-5] No tests\n- **Severity:** Minor\n\nNothing covers the change.\n";
        review({{u"bot"_s, prose},
                {u"lint"_s, sarif({{.path = u"c%23%20dir/%C3%BC%20100%25.py"_s,
                                    .line = 1,
                                    .message = u"Odd"_s,
                                    .fromColumn = 1,
                                    .toColumn = 5,
                                    .replacement = u"label"_s}})},
                {u"odd"_s, ownFormat({QJsonObject{
                               {u"title"_s, oddTitle}, {u"path"_s, u"a.py"_s}, {u"body"_s, oddTitle.repeated(40)}}})},
                {u"quiet"_s, sarif({})}});
        must(respond(workspace(), response("B-3", "defended", "a.py:2 has `return width * height`")));
        must(rule(workspace(), {labelled(current(), u"B-4"_s).finding.id},
                  {.kind = RulingKind::Regrade, .severity = Severity::Critical}));
    }
};

QStringList standingIn(const Review &review)
{
    QStringList lines;
    for (const FindingState &state : review.findings) {
        const Finding &finding = state.finding;
        if (state.stands)
            lines.append(QStringList{finding.reviewer, finding.claim.sourceId, finding.claim.ruleId,
                                     state.rated ? wireName(state.severity) : u"unrated"_s, placeText(finding),
                                     finding.claim.title, finding.evidence.code}
                             .join(u" ¦ "_s));
    }
    lines.sort();
    return lines;
}

/// A new review of the same change, with the log as its only report.
Review takenBack(Workspace &workspace, const QByteArray &log)
{
    const ChangeSpec change = must(workspace.review()).settings.change;
    workspace.select(u"again"_s);
    return must(runReview(workspace, {.change = change, .reports = {{.path = u"log"_s, .content = log}}}));
}

void verifyGitHubTakes(const QJsonValue &run)
{
    const QJsonValue rules = run[u"tool"][u"driver"][u"rules"];
    QVERIFY(rules.isArray());
    for (const QJsonValue result : run[u"results"].toArray()) {
        const QJsonValue rule = rules[result[u"ruleIndex"].toInt(-1)];
        QCOMPARE(rule[u"id"], result[u"ruleId"]);
        for (const QString &key : {u"shortDescription"_s, u"fullDescription"_s, u"help"_s}) {
            const qsizetype length = rule[key][u"text"].toString().size();
            QVERIFY2(length > 0 && length <= 1024, qPrintable(key));
        }
        const QJsonValue place = result[u"locations"][0][u"physicalLocation"];
        const QUrl uri(place[u"artifactLocation"][u"uri"].toString(), QUrl::StrictMode);
        QVERIFY(uri.isValid() && uri.isRelative() && !uri.hasFragment() && !uri.path().startsWith(u'/'));
        QVERIFY(place[u"region"][u"startLine"].toInt() > 0);
        QVERIFY(!result[u"message"][u"text"].toString().isEmpty());
        QVERIFY(result[u"partialFingerprints"][u"primaryLocationLineHash"].toString().contains(u':'));
    }
}

} // namespace

class ExportsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_demo;

    [[nodiscard]] std::unique_ptr<Workspace> demo() const { return must(Workspace::open(m_demo, Channel::Script)); }

private slots:
    void initTestCase() { m_demo = must(createDemo(m_folder.path(), Channel::Script)); }

    void reportHasTheProtocolsStructure()
    {
        const auto workspace = demo();
        const QString report = QString::fromUtf8(exported(*workspace, ExportFormat::Markdown));
        qsizetype at = 0;
        for (const char *part : {"## Gatekeeper Validation Report\n\n> **",
                                 "this report was exported before",
                                 "\n### Overall Verdict: ",
                                 "\n### Per-Skill Validation\n",
                                 "\n#### bug-review\n",
                                 "\n- Status: ",
                                 "\n- Challenges Issued: ",
                                 "\n- Challenges Resolved: ",
                                 "\n- Amendments Applied: ",
                                 "\n#### mr-robot\n\n- Status: Not in scope",
                                 "\n### Cross-Validation Findings\n",
                                 "\n- Overlaps: ",
                                 "\n- Gaps: ",
                                 "\n- Contradictions: ",
                                 "\n### Disputed Items\n",
                                 "User judgment required",
                                 "Round 2:",
                                 "\n### Confidence Assessment\n",
                                 "\n- Review coverage: ",
                                 "\n- Challenge acceptance rate: ",
                                 "Verdict on the Change: Needs human",
                                 "\n| File/Function | ",
                                 "\n### Findings That Stand\n"}) {
            at = report.indexOf(QLatin1StringView(part), at);
            QVERIFY2(at >= 0, part);
        }
        for (const Dispute &dispute : must(workspace->review()).disputes)
            GAVEL_VERIFY_SAYS(report, u"#### %1: "_s.arg(dispute.label));
    }

    void everyLinkOfThePageLeadsSomewhere()
    {
        const QString page = QString::fromUtf8(exported(*demo(), ExportFormat::Html));
        QVERIFY(page.contains(u"href=\"#finding-"));
        for (const QRegularExpressionMatch &link : QRegularExpression(u"href=\"(.)([^\"]*)"_s).globalMatch(page)) {
            QCOMPARE(link.captured(1), u"#");
            QCOMPARE(page.count(u" id=\"%1\""_s.arg(link.captured(2))), 1);
        }
    }

    void aCorrectionStandsBesideItsOriginal()
    {
        const Project project;
        project.review({{u"bot"_s, markdown("B-1", "Major", "a.py:2", "Wrong", "return width / height")}});
        const auto report = [&] { return QString::fromUtf8(exported(project.workspace(), ExportFormat::Markdown)); };
        GAVEL_VERIFY_SAYS(report().left(120), u"Not ready: this report was exported before");
        GAVEL_VERIFY_SAYS(report(), u"- Status: Requires-rework\n- Challenges Issued: 1 (1 existence)");
        must(respond(
            project.workspace(),
            response("B-1", "corrected", "Misquoted\nAmended Finding: a.py:2 `return width * height` can overflow")));
        QVERIFY(!report().contains(u"exported before"));
        GAVEL_VERIFY_SAYS(report(), u"- Status: Validated-with-amendments");
        const QString amendments = report().section(u"Amendments Applied: 1"_s, 1).section(u"\n#"_s, 0, 0);
        GAVEL_VERIFY_SAYS(amendments, u"return width / height");
        GAVEL_VERIFY_SAYS(amendments, u"can overflow");
        GAVEL_VERIFY_SAYS(report(), u"Challenge acceptance rate: 100%");
    }

    void sarifComesBackWithTheSameFindings()
    {
        const Awkward project;
        const Review before = project.current();
        QCOMPARE(standingIn(before).size(), 7);
        const Review after = takenBack(project.workspace(), exported(project.workspace(), ExportFormat::Sarif));
        QCOMPARE(standingIn(after), standingIn(before));
        QCOMPARE(after.findings.size(), 7);
        QCOMPARE(after.reviewer(u"quiet"_s)->report.state, ReportState::Complete);
        const Claim &claim = labelled(after, u"B-1"_s).finding.claim;
        QCOMPARE(claim.sourceSeverity, u"High");
        QCOMPARE(claim.quotes.value(0).text, labelled(before, u"B-1"_s).finding.claim.quotes.first().text);
        QCOMPARE(labelled(after, u"B-2"_s).finding.evidence.anchor.value_or(Anchor()).side, Side::Old);
        QCOMPARE(std::ranges::count(after.findings, true, &FindingState::fixable), 1);
    }

    void theSameReviewKeepsItsIdsFromItsOwnLog()
    {
        const Awkward project;
        const Review before = project.current();
        const QByteArray log = exported(project.workspace(), ExportFormat::Sarif);
        const Review after = must(addReports(project.workspace(), {{.path = u"log"_s, .content = log}}));
        QCOMPARE(after.findings.size(), before.findings.size());
        for (const FindingState &state : before.findings)
            QVERIFY2(after.finding(state.finding.id), qPrintable(state.label));
    }

    void demoComesBackWithoutWhatIsInDispute()
    {
        const auto workspace = demo();
        const Review before = must(workspace->review());
        const Export log = must(exportReview(*workspace, ExportFormat::Sarif));
        GAVEL_VERIFY_SAYS(log.notes.join(u' '), u"Left out: ");
        const Review after = takenBack(*workspace, log.bytes);
        workspace->select(before.name);
        must(workspace->rememberSelection());
        QCOMPARE(standingIn(after), standingIn(before));
        QCOMPARE(after.findings.size(), standingIn(before).size());
        const auto challengesOn = [](const Review &review, Ground ground) {
            return std::ranges::count(review.challenges, ground,
                                      [](const auto &state) { return state.challenge.ground; });
        };
        QCOMPARE(challengesOn(after, Ground::Checklist), challengesOn(before, Ground::Checklist));
        QCOMPARE(challengesOn(after, Ground::Cleared), 1);
    }

    void sarifFollowsGitHubsRules()
    {
        const Awkward project;
        const QByteArray log = exported(project.workspace(), ExportFormat::Sarif);
        const QJsonArray runs = runsIn(log);
        QCOMPARE(runs.size(), 4);
        for (const QJsonValue run : runs)
            verifyGitHubTakes(run);
        GAVEL_VERIFY_SAYS(runs.at(2)[u"results"][0][u"message"][u"text"].toString(),
                          uR"({{0}} {{{{a}}}} \[b\](1) \[c\](http://d.test) | `e` \\ <U+202E>f<U+001B>)");
    }

    void manyReviewersShareOneRun()
    {
        const Project project;
        Project::Files reports;
        for (int number = 0; number < 21; ++number)
            reports.insert(u"lint-%1"_s.arg(number), sarif({{.rule = u"R%1"_s.arg(number % 3)}}));
        const Review before = project.review(reports);
        const QByteArray log = exported(project.workspace(), ExportFormat::Sarif);
        QCOMPARE(runsIn(log).size(), 1);
        verifyGitHubTakes(runsIn(log).at(0));
        QCOMPARE(standingIn(takenBack(project.workspace(), log)), standingIn(before));
    }

    void aReviewThatDidNotHappenDoesNotComeBackClean_data()
    {
        QTest::addColumn<Project::Files>("reports");
        QTest::newRow("no reviewer") << Project::Files();
        QTest::newRow("unreadable report") << Project::Files{{u"lint"_s, "{\"runs\": ["}};
    }

    void aReviewThatDidNotHappenDoesNotComeBackClean()
    {
        QFETCH(Project::Files, reports);
        const Project project;
        project.review(reports);
        const QByteArray log = exported(project.workspace(), ExportFormat::Sarif);
        QCOMPARE(runsIn(log).at(0)[u"invocations"][0][u"executionSuccessful"], false);
        QCOMPARE(takenBack(project.workspace(), log).reviewers.first().report.state, ReportState::Failed);
    }

    void codeQualityFingerprintsDifferAndOutlastShifts()
    {
        const Project project;
        const auto issuesAt = [&](int line) {
            project.review({{u"lint"_s, sarif({{.line = line}, {.line = line}})}});
            return QJsonDocument::fromJson(exported(project.workspace(), ExportFormat::CodeQuality));
        };
        const QJsonDocument first = issuesAt(2);
        QCOMPARE(first[0][u"check_name"], u"R1"_s);
        QCOMPARE(first[0][u"description"], u"Something is off"_s);
        QCOMPARE(first[0][u"severity"], u"major"_s);
        QCOMPARE(first[0][u"location"][u"path"], u"a.py"_s);
        QVERIFY(first[1][u"fingerprint"].isString() && first[0][u"fingerprint"] != first[1][u"fingerprint"]);
        project.commit({{u"a.py"_s, "import os\n"_ba + areaCode}});
        project.workspace().select(u"later"_s);
        const QJsonDocument second = issuesAt(3);
        QCOMPARE(second[0][u"location"][u"lines"][u"begin"], 3);
        QCOMPARE(second[0][u"fingerprint"], first[0][u"fingerprint"]);
    }

    void showPrintsEachFormatWithNothingHidden()
    {
        const Awkward project;
        QStringList names = allWireNames<ExportFormat>();
        names.removeOne(wireName(ExportFormat::Critique)); // only a document has one
        for (const QString &name : std::as_const(names)) {
            const ProcessResult result = gavel(project, u"show --format "_s + name);
            QVERIFY2(result.succeeded(), result.errors);
            const QByteArray expected =
                exported(project.workspace(), fromWireName<ExportFormat>(name).value_or(ExportFormat::Html));
            QCOMPARE(result.output.count('\n'), expected.count('\n')); // only the program has the plural forms
            QCOMPARE(result.output.left(60), expected.left(60));
            const QString text = QString::fromUtf8(result.output);
            QCOMPARE(visibleText(text), text);
            GAVEL_VERIFY_SAYS(text, u"U+202E");
        }
        QCOMPARE(gavel(project, u"show B-1 --format sarif"_s).exitCode, 3);
        QCOMPARE(gavel(project, u"list --format sarif"_s).exitCode, 3);
    }

    void sarifPassesTheMultitool()
    {
        const QString multitool = qEnvironmentVariable("SARIF_MULTITOOL");
        if (multitool.isEmpty())
            QSKIP("Set SARIF_MULTITOOL to the program of the npm package @microsoft/sarif-multitool.");
        const Awkward project;
        const QStringList logs{project.saveOutside(u"demo.sarif"_s, exported(*demo(), ExportFormat::Sarif)),
                               project.saveOutside(u"odd.sarif"_s, exported(project.workspace(), ExportFormat::Sarif))};
        for (const QString &rules : {u"Sarif"_s, u"Gh"_s}) {
            const ProcessResult result =
                runProcess({.argv = QStringList{multitool, u"validate"_s} << logs << u"--rule-kind"_s << rules,
                            .directory = m_folder.path()});
            // It exits with 0 whatever it finds.
            QVERIFY2(result.succeeded() && result.output.contains("2 files scanned"), result.output + result.errors);
            QVERIFY2(!result.output.contains(": error "), result.output);
            // It is also silent on a log that it cannot load. Its remark that reviewers have no home page shows that it
            // could.
            for (const QString &log : logs)
                QVERIFY2(rules != u"Sarif" || result.output.contains(log.toUtf8()), result.output);
        }
    }
};

GAVEL_SUITE(ExportsTest);

} // namespace gavel::test

#include "exportstest.moc"
