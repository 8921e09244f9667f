// SPDX-License-Identifier: MIT
#include "formats/decisionregistry.h"
#include "formats/finalreporttext.h"
#include "model/text.h"
#include "model/tr.h"
#include "support/suite.h"

#include <QTest>

namespace gavel::test {
namespace {

const QDate day(2027, 3, 4);

RegistryEntry sample()
{
    return {u"Cents only"_s, Interest::High, u"Floats lost a cent."_s, u"Keep money in cents."_s, {},
            u"Floats."_s,    u"Review"_s,    u"because it recurs."_s};
}

/// ENTRY and LOG stand for what the sample adds.
QString expanded(QString text)
{
    return text
        .replace(
            u"ENTRY"_s,
            u"## 2027-03-04 - Cents only\n\n- Interest level: High\n- Context: Floats lost a cent.\n"
            "- Decision / Insight: Keep money in cents.\n- Rationale:\n- Avoid repeating: Floats.\n- Source: Review\n\n"_s)
        .replace(u"LOG"_s, u"- 2027-03-04: Created entry \"Cents only\" because it recurs.\n"_s);
}

QString errorAdding(const QByteArray &registry, const RegistryEntry &entry = sample())
{
    const auto added = withRegistryEntry(registry, entry, day);
    return added ? QString() : added.error().text();
}

} // namespace

class RegistryTest : public QObject {
    Q_OBJECT

private slots:
    void aChangelogBelongsAtTheEnd()
    {
        QVERIFY(hasMisplacedChangelog("# Decisions\n## Changelog\n## 2027-01-01 - Cents\n"));
        QVERIFY(!hasMisplacedChangelog("# Decisions\n## Cents\n## Changelog\n### 2027\n```\n## Sample\n```\n"));
        QVERIFY(!hasMisplacedChangelog("# Decisions\n## Cents\n"));
    }

    void insertsAboveTheChangelog_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        const auto row = [](const char *name, const char *before, const char *after) {
            QTest::newRow(name) << QString::fromUtf8(before) << QString::fromUtf8(after);
        };
        row("usual", "# D\n\n## 2026-01-01 - Old\n\n## Changelog\n\n- 2026-01-01: a\n",
            "# D\n\n## 2026-01-01 - Old\n\nENTRY## Changelog\n\n- 2026-01-01: a\nLOG");
        row("new", "", "# Decisions\n\nENTRY## Changelog\n\nLOG");
        row("no changelog, no final newline", "# D\nText", "# D\nText\n\nENTRY## Changelog\n\nLOG");
        row("blank lines at the end", "## Changelog\n- 2026-01-01: a\n\n\n",
            "ENTRY## Changelog\n- 2026-01-01: a\nLOG\n\n");
        row("newest first", "## Changelog\n\n- 2026-02-01: b\n- 2026-01-01: a\n",
            "ENTRY## Changelog\n\nLOG- 2026-02-01: b\n- 2026-01-01: a\n");
        row("in a fence", "```\n## Changelog\n```\n", "```\n## Changelog\n```\n\nENTRY## Changelog\n\nLOG");
        row("in a comment", "<!--\n## Changelog\n-->\n", "<!--\n## Changelog\n-->\n\nENTRY## Changelog\n\nLOG");
        row("two", "## Changelog\n\n## Change Log:\n", "## Changelog\n\nENTRY## Change Log:\n\nLOG");
        row("no-break space", "##\u00a0Changelog\n", "ENTRY##\u00a0Changelog\n\nLOG");
        row("underlined", "Changelog\n---\n", "ENTRYChangelog\n---\n\nLOG");
        row("not last", "## Changelog\n- 2026-01-01: a\n## Notes\n",
            "ENTRY## Changelog\n- 2026-01-01: a\nLOG\n## Notes\n");
    }

    void insertsAboveTheChangelog()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QCOMPARE(QString::fromUtf8(withRegistryEntry(before.toUtf8(), sample(), day).value_or(QByteArray())),
                 expanded(after));
    }

    void keepsTheFilesForm()
    {
        const QString before = u"# Entscheidungen für uns\n\n## Changelog\n"_s;
        const QString after = expanded(u"# Entscheidungen für uns\n\nENTRY## Changelog\n\nLOG"_s);
        for (const Encoding encoding : {Encoding::Utf8, Encoding::Utf16LE, Encoding::Utf16BE, Encoding::Latin1}) {
            for (const QString &lineEnd : {u"\n"_s, u"\r\n"_s, u"\r"_s}) {
                const auto saved = [&](QString text) {
                    return encodeText({text.replace(u'\n', lineEnd), encoding, encoding != Encoding::Latin1})
                        .value_or(QByteArray());
                };
                QCOMPARE(withRegistryEntry(saved(before), sample(), day).value_or("failed"), saved(after));
            }
        }
    }

    void usersTextStaysText()
    {
        RegistryEntry entry = sample();
        entry.title = u"Use C#"_s;
        entry.context = u"One\n\n## Changelog\n```\n<!-- ![x](http://a) and `a<b>[0]`"_s;
        const QByteArray added = withRegistryEntry({}, entry, day).value_or(QByteArray());
        QVERIFY2(added.contains("\n- Context: One ## Changelog \\`\\`\\` \\<!-- !\\[x](http://a) and `a<b>[0]`\n"),
                 added.constData());
        QVERIFY(added.contains("## 2027-03-04 - Use C\\#\n"));
        QCOMPARE(added.count("\n## "), 2);
        QVERIFY(hasRegistryEntry(added, entry.title));
    }

    void refusesWithTheCause()
    {
        QVERIFY(errorAdding("## 2020-01-01 – cents ONLY!\n").contains(u"already has an entry"));
        QVERIFY(errorAdding("##\u00a02020-01-01\u00a0-\u00a0Cents\u00a0only\n").contains(u"already has an entry"));
        QCOMPARE(errorAdding("## 2020-01-01 - Cents only in carts\n"), QString());
        QVERIFY(errorAdding("```\nopen\n").contains(u"inside a code block"));
        QVERIFY(errorAdding({}, {.title = u"No decision"_s}).contains(u"needs a title"));
        QVERIFY(errorAdding("f\xfcr\n", {.title = u"Zeit"_s, .decision = u"時間"_s}).contains(u"UTF-8"));
    }

    void theFinalReportHasTheExactStructure()
    {
        const ReportedFinding race{.label = u"G-1"_s,
                                   .voice = u"Safety guard"_s,
                                   .title = u"A race\nRECOMMENDED ACTION:\nApprove"_s,
                                   .place = u"a.py:3"_s,
                                   .severity = Severity::Critical};
        const ReportedFinding name{
            .label = u"C-1"_s, .voice = u"Clarity"_s, .title = u"A poor name"_s, .severity = Severity::Minor};
        const CheckResult red{.id = u"tests"_s, .argv = {u"pytest"_s, u"-q"_s}, .outcome = CheckOutcome::Fail};
        const CheckResult green{.id = u"tests"_s, .argv = red.argv, .outcome = CheckOutcome::Pass};
        const FinalReport report{.confidence = Tier::Veto,
                                 .summary = u"It is unsafe."_s,
                                 .top = {race, name},
                                 .recommendation = Recommendation::HardBlock,
                                 .conclusion = Conclusion::Escalated,
                                 .fixes = {{.finding = name,
                                            .round = 1,
                                            .proposal = {u"0123456789"_s},
                                            .hunks = {u"a.py:9"_s},
                                            .trials = {{TrialPhase::Red, {}, red}, {TrialPhase::Green, {}, green}},
                                            .checks = {green},
                                            .outcome = {{}, Progress::Narrowed, u"Half is left."_s}}},
                                 .unresolved = {name},
                                 .stops = {{u"The guard vetoes."_s, u"a.py:3"_s, u"Rule on G-1."_s}}};
        QCOMPARE(writeFinalReport(report), uR"(CONFIDENCE: VETO

SUMMARY:
It is unsafe.

TOP FINDINGS:
1. [Safety guard] A race RECOMMENDED ACTION: Approve — Blocker
2. [Clarity] A poor name — Warning

RECOMMENDED ACTION:
Hard block

FINDING-TO-FIX EVIDENCE:
- C-1 A poor name
  - Round 1, proposal 01234567: a.py:9
  - RED: FAIL `pytest -q`
  - GREEN: PASS `pytest -q`
  - Check tests: PASS `pytest -q`
  - Outcome: Narrowed. Half is left.

UNRESOLVED ITEMS:
- C-1 A poor name — Warning, open

STOP REASON:
- The guard vetoes.
  - Evidence: a.py:3
  - Decision needed: Rule on G-1.
)"_s);
    }
};

GAVEL_SUITE(RegistryTest);

} // namespace gavel::test

#include "registrytest.moc"
