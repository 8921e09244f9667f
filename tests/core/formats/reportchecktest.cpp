// SPDX-License-Identifier: MIT
#include "digest.h"
#include "rules/challenges.h"
#include "rules/completeness.h"
#include "rules/specialists.h"
#include "support/suite.h"
#include "table.h"

#include <QTest>

namespace gavel::test {
namespace {

QByteArray rated(const QByteArray &severity, const QByteArray &fields, const QByteArray &title = "The query is open")
{
    return "### [X-1] " + title + "\n- **Severity:** " + severity + "\n- **Location:** `a.py:3`\n" + fields + '\n';
}

QByteArray quality(const QByteArray &rest)
{
    return "# Quality Review Report\n\nNo issues found.\n\n" + rest;
}

TouchedFile touched(const QString &path, const QString &lines)
{
    return {{.path = path, .hunks = {{1, 0, 1, 1}}}, lines};
}

QString omissionsOf(const ParsedReport &parsed, const ChangeTopics &topics = {})
{
    const Report report{
        .reviewer = parsed.toolName, .state = parsed.state, .checklist = parsed.checklist, .sections = parsed.sections};
    QList<Finding> findings;
    for (const Claim &claim : parsed.claims)
        findings.append({.reviewer = report.reviewer, .claim = claim});
    QStringList lines;
    for (const Challenge &challenge :
         completenessChallenges(report, checklistOf(specialistOf(report)), findings, topics))
        lines.append(wireName(challenge.ground) + u": "_s + challenge.categories.join(u", "_s));
    return parsed.state == ReportState::Complete ? lines.join(u"; "_s) : u"unread"_s;
}

} // namespace

/// From a report as it is written to the challenges that code raises on its words.
class ReportCheckTest : public QObject {
    Q_OBJECT

private slots:
    void claims_data()
    {
        const QByteArray worst = "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H";
        const QByteArray four = "CVSS:4.0/AV:N/AC:L/AT:N/PR:N/UI:N/VC:H/VI:H/VA:H/SC:N/SI:N/SA:N";
        addCases({
            {"sound", rated("Critical", "- **CVSS:** 9.8 (" + worst + ")\n- **CWE:** CWE-89"), ""},
            {"score after the vector", rated("Critical", "- **CVSS v3.1:** `" + worst + "` (9.1)"), "cvss"},
            {"two fields", rated("Critical", "- **CVSS 3.1 Score:** 9.3\n- **Vector:** " + worst), "cvss"},
            {"in the severity", rated("High (CVSS 9.8)", ""), "cvss"},
            {"a version is no score", rated("High (CVSS 3.1: 7.5)", ""), ""},
            {"a score like a version", rated("Medium", "- **CVSS:** 3.1"), "cvss"},
            {"Medium at its edge", rated("Medium", "- **CVSS:** 4.0"), ""},
            {"vector alone", rated("Low", "- **CVSS:** " + worst), "cvss"},
            {"temporal score", rated("High", "- **CVSS:** 8.8 " + worst + "/E:P/RL:O/RC:C"), ""},
            {"a scale with no critical", rated("Must fix", "- **CVSS:** 9.8"), ""},
            {"another flaw's score", rated("Low", "\nNothing like Log4Shell (CVSS 10.0)."), ""},
            {"version 2", rated("High", "- **CVSS v2:** 10.0 (AV:N/AC:L/Au:N/C:C/I:C/A:C)"), ""},
            {"4.0", rated("Critical", "- **CVSS 4.0:** 9.3 (" + four + ")"), ""},
            {"4.0 against its label", rated("Medium", "- **CVSS 4.0:** 9.3 (" + four + ")"), "cvss"},
            {"4.0 malformed", rated("Critical", "- **CVSS 4.0:** 9.3 (" + four.chopped(5) + ")"), "cvss"},
            {"a table",
             "## Findings\n| ID | Finding | Severity | CVSS | File |\n|-|-|-|-|-|\n| S-1 | The query is open | High | "
             "5.3 | a.py:3 |\n",
             "cvss"},

            {"drift", rated("Major", "- **Category:** Architecture drift\n\nIt breaks our conventions."), "drift"},
            {"drift in the title", rated("Minor", "", "Architecture drift — The view reads the database"), "drift"},
            {"with an ADR", rated("Major", "- **Category:** Architecture drift\n\nADR-007 forbids it."), ""},
            {"with a convention",
             rated("Major", "- **Category:** Drift\n\nThe convention that views call services is broken."), ""},
            {"clock drift", rated("Major", "", "Clock drift expires tokens early"), ""},

            {"style", rated("Major", "- **Category:** Style"), "inflated"},
            {"style by its title", rated("Critical", "", "Inconsistent naming of helpers"), "inflated"},
            {"style by its section", "## Style issues\n" + rated("Major", ""), "inflated"},
            {"minor style", rated("Minor", "- **Category:** Style"), ""},
            {"looks that do harm", rated("Major", "\nThe server rejects the field.", "camelCase key in the request"),
             ""},

            {"injection", rated("Medium", "- **CWE:** CWE-89"), "deflated"},
            {"major injection", rated("High", "- **CWE:** CWE-78"), ""},
            {"no injection", rated("Low", "- **CWE:** CWE-209"), ""},
            {"several at once", rated("Low", "- **CWE:** CWE-89\n- **CVSS:** 9.8"), "cvss deflated"},
        });
    }

    void claims()
    {
        QFETCH(QByteArray, input);
        Finding finding{.id = {u"1"_s}, .claim = firstClaim(input)};
        QVERIFY(finding.claim.severity);
        QStringList grounds;
        for (const Challenge &challenge : raiseChallenges({finding}, {}, {}, {}))
            grounds.append(wireName(challenge.ground));
        QTEST(grounds.join(u' '), "expected");
        finding.fromAnalyser = true;
        QVERIFY(raiseChallenges({finding}, {}, {}, {}).isEmpty());
    }

    void spreadCountsMediumAsHalfALevel_data()
    {
        addCases({{"critical and low", "Critical Low", "1"},
                  {"critical and medium", "Critical Medium", ""},
                  {"high and low", "High Low", ""},
                  {"major and nit", "Nit Major", "0"},
                  {"one against two", "Minor Critical Low", "1"},
                  {"unrated", "Nit Whatever", ""}});
    }

    void spreadCountsMediumAsHalfALevel()
    {
        QFETCH(QByteArray, input);
        QList<Finding> findings;
        QList<FindingId> cluster;
        for (const QByteArray &label : input.split(' ')) {
            const QString name = QString::number(findings.size());
            findings.append({.id = {name}, .reviewer = name, .claim = firstClaim(rated(label, ""))});
            cluster.append({name});
        }
        QTEST(spreadChallenges(findings, {cluster}, {}).value(0).finding.hex, "expected");
    }

    void checklists_data()
    {
        const QByteArray three =
            "## Checklist Coverage\n- Coding standards: applied\n- Readability: applied\n- Architecture: applied\n";
        addCases({
            {"none at all", quality(""),
             "checklist: standards, maintainability, architecture drift, efficiency, technical debt"},
            {"by meaning", quality(three + "- Performance: applied\n- Tech debt: N/A\n"), ""},
            {"left out", quality(three + "- Performance: applied\n"), "checklist: technical debt"},
            {"skipped", quality(three + "- Efficiency: skipped\n- Debt: skipped, the code is new\n"),
             "checklist: efficiency"},
            {"boxes",
             quality(
                 "## Checklist\n- [x] Standards\n- [x] Maintainability\n- [x] Drift\n- [ ] Efficiency\n- [x] Debt\n"),
             "checklist: efficiency"},
            {"a table",
             quality("## Scores\n| Dimension | Done | Why |\n|-|-|-|\n| Standards | ✅ | |\n| Maintainability | Yes | "
                     "|\n| Architecture | No | one file |\n| Efficiency | No | |\n| Tech debt | ❌ | |\n"),
             "checklist: efficiency, technical debt"},
            {"gathered",
             quality("## Checklist Coverage\nApplied: standards, maintainability, architecture\nSkipped: efficiency "
                     "(no loops), debt\n"),
             "checklist: technical debt"},
            {"in one line", quality("**Checklist coverage:** standards, maintainability, drift, efficiency, debt\n"),
             ""},
            {"sections",
             quality("## Standards\nOK\n## Maintainability\nOK\n## Architecture\nOK\n## Efficiency\nOK\n## Technical "
                     "Debt\nOK\n"),
             ""},
            {"a finding of that kind",
             "# Quality Review Report\n## Findings\n" + rated("Minor", "", "Efficiency — A query for each row") + three,
             "checklist: technical debt"},
            {"no specialist", "Reviewer: bot\n\nNo issues found.\n", ""},
            {"frontier with no front end", "# Frontier Report\n\nNo issues found.\n", ""},
        });
    }

    void checklists()
    {
        QFETCH(QByteArray, input);
        QTEST(omissionsOf(readReports(input).first()), "expected");
    }

    void whatTheChangeCallsForCannotBeWavedAway()
    {
        ParsedReport security{.toolName = u"Security Review"_s, .checklist = {{u"AI"_s, false, u"none here"_s}}};
        security.sections = u"Input,Output,Login,Cookies,Permissions,Logging,Crypto"_s.split(u',');
        QCOMPARE(omissionsOf(security), QString());
        const ChangeTopics topics =
            topicsOf({touched(u"package.json"_s, u"\"left-pad\": \"^1.3.0\","_s),
                      touched(u"ask.py"_s, u"from openai import OpenAI"_s), touched(u"web/App.tsx"_s, {})});
        QCOMPARE(omissionsOf(security, topics), u"unassessed: supply chain; unassessed: AI threats");
        security.checklist = {{u"Prompt injection"_s}, {u"Dependencies"_s}};
        QCOMPARE(omissionsOf(security, topics), QString());
        QVERIFY(omissionsOf({.toolName = u"frontier"_s}, topics).startsWith(u"unassessed: performance"));
        QVERIFY(!isBoundByChecklist({.reviewer = u"bug-review"_s}));
    }

    void aManifestOrACommentAloneCallsForNothing()
    {
        const ChangeTopics topics =
            topicsOf({touched(u"package.json"_s, u"  \"version\": \"1.4.0\",\n  \"test\": \"vitest\"\n"_s),
                      touched(u"a.py"_s, u"# as OpenAI does\nx = 1\n"_s)});
        QVERIFY(topics.dependencies.isEmpty());
        QVERIFY(topics.ai.isEmpty());
    }
};

GAVEL_SUITE(ReportCheckTest);

} // namespace gavel::test

#include "reportchecktest.moc"
