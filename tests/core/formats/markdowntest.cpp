// SPDX-License-Identifier: MIT
#include "digest.h"
#include "support/suite.h"
#include "table.h"

using namespace gavel;
using namespace gavel::test;

class MarkdownTest : public QObject {
    Q_OBJECT

private slots:
    void findings_data()
    {
        addCases({
            {"fields under a heading", "#### [BUG-1] Lost update\n- **Severity:** High\n- **Location:** `a.py:3`\n",
             "major a.py:3 Lost update"},
            {"severity from the section",
             "## Critical issues\n### 1. Leak - a.c:9\nNever freed.\n## Nits\n- Typo in `b.c:2`\n",
             "critical a.c:9 Leak\ninfo b.c:2 Typo in `b.c:2`"},
            {"the field beats the heading",
             "### CRITICAL: Race\n**File:** `a.go`\n**Line 7**\n**Severity:** Low - rare\n", "minor a.go:7 Race"},
            {"tagged bullets", "- [P1] Token is logged — src/a.ts:4-6\n- **Low:** `b.ts:1` — Unused import. Drop it.\n",
             "major src/a.ts:4 Token is logged\nminor b.ts:1 Unused import."},
            {"bold run-ins",
             "**Must fix:**\n\n1. **Query is built by hand** (`db.rb`, line 12). Bind it.\n**Nits:**\n- Long line\n",
             "major db.rb:12 Query is built by hand\ninfo - Long line"},
            {"paragraphs", "HIGH - [a.rs:5](/home/u/p/a.rs:5): Index can overflow.\nLOW - Name is vague, see b.rs:8.\n",
             "major /home/u/p/a.rs:5 Index can overflow.\nminor b.rs:8 Name is vague, see b.rs:8."},
            {"table", "| Sev | File | Line | Issue |\n|--|--|--|--|\n| 🔴 High | `a.py` | 3 | No timeout |\n",
             "major a.py:3 No timeout"},
            {"table of one finding", "### Stale cache\n\n| | |\n|--|--|\n| Severity | Low |\n| File | a.py:3 |\n",
             "minor a.py:3 Stale cache"},
            {"summary table repeats",
             "## Findings\n| # | Severity | Issue |\n|--|--|--|\n| 1 | Low | Cache never expires |\n\n"
             "### 1. The cache never expires\nSee `a.py:3`.\n",
             "minor a.py:3 The cache never expires"},
            {"details", "<details>\n<summary><b>High</b>: Lock is kept</summary>\n\nIn `a.cpp:8`.\n</details>\n",
             "major a.cpp:8 Lock is kept"},
            {"grouped by file", "## `src/a.py`\n- Line 4: The file stays open.\n- L9-11: Sleeps in a loop.\n",
             "- src/a.py:4 The file stays open.\n- src/a.py:9 Sleeps in a loop."},
            {"runs of fields",
             "File: a.py\nLine: 2\nSeverity: low\nIssue: Slow\n\nFile: b.py\nLine: 5\nSeverity: high\nIssue: Wrong\n",
             "minor a.py:2 Slow\nmajor b.py:5 Wrong"},
            {"praise and plans",
             "## Strengths\n- Neat `a.py:1`\n## Issues\n- Leak at a.py:2\n## Next steps\n1. **HIGH:** Fix a.py:2\n",
             "- a.py:2 Leak at a.py:2"},
            {"route with brackets", "### [Low] Slow\n**File:** `app/(shop)/[id]/page.tsx:4`\n",
             "minor app/(shop)/[id]/page.tsx:4 Slow"},
            {"names that are no files", "## Issues\n- Node.js drops `res.json` and `tests/new.py` is missing\n",
             "- - Node.js drops `res.json` and `tests/new.py` is missing"},
            {"in a fence", "Here it is:\n```markdown\n## Low\n- Slow at a.py:2\n```\n", "minor a.py:2 Slow at a.py:2"},
            {"committee",
             "CONFIDENCE: LOW\n\nSUMMARY:\nRisky.\n\nTOP FINDINGS:\n1. [Guard] No rollback — Blocker\n"
             "2. [Cost] Chatty — Severity: Info\n\nRECOMMENDED ACTION:\nBlock — remediate before resubmit\n",
             "critical - [Guard] No rollback\ninfo - [Cost] Chatty"},
            {"persona",
             "## Findings\n### severity:high\n- **AR-H-001**\n  - claim_in_artifact: \"Sales double\"\n"
             "  - persona_objection: Show the pilot\n  - recommended_fix: Cite it\n### severity:low\nNo severity:low "
             "findings.\n",
             "major - Show the pilot"},
            {"link under an item",
             "Found 1 issue in two files:\n\n1. State leaks\n\nhttps://example.org/o/r/blob/abc/src/a.ts#L8-L9\n",
             "- src/a.ts:8 State leaks"},
            {"announced list", "There are two problems.\n\n1. `a.py:3` never ends.\n2. A handle leaks.\n",
             "- a.py:3 `a.py:3` never ends.\n- - A handle leaks."},
            {"fields as headings",
             "## [H-01] Reentry\n### Description\nIn `V.sol#L12` the call is first.\n### Impact\nLoss.\n",
             "- V.sol:12 Reentry"},
            {"items made of fields",
             "## Security\n- **Severity:** High\n  **File:** a.rs:3\n  **Issue:** Overflow\n- **Severity:** Low\n  "
             "**File:** b.rs:4\n  **Issue:** Vague\n",
             "major a.rs:3 Overflow\nminor b.rs:4 Vague"},
            {"summary row in other words",
             "| Severity | File | Issue |\n|--|--|--|\n| Low | a.py:3 | Weak hash |\n\n### [Low] MD5 for "
             "passwords\n`a.py:3`\n",
             "minor a.py:3 MD5 for passwords"},
            {"section with a deadline", "## Should fix before launch\n1. **Error handling**\n   - Some are ignored\n",
             "minor - Error handling"},
            {"similar is not the same",
             "## High\n### Weak error handling\nSee below.\n## Low\n- No error handling at z.ts:4\n",
             "major - Weak error handling\nminor z.ts:4 No error handling at z.ts:4"},
            {"severity field runs on",
             "## Findings\n- **Severity: Low** — `a.rs:3` is slow\n- **Severity: High** — `b.rs:4` panics\n",
             "minor a.rs:3 `a.rs:3` is slow\nmajor b.rs:4 `b.rs:4` panics"},
            {"comments under bare places",
             "I generated no comments.\n\n<details>\n<summary>Comments suppressed due to low confidence "
             "(2)</summary>\n\n"
             "**a.py:3**\n* The lock is kept.\n```\nlock()\n```\n**b.py:4**\n* [nitpick] Vague name.\n</details>\n",
             "- a.py:3 The lock is kept.\ninfo b.py:4 Vague name."},
            {"badges above a bold title",
             "<details>\n<summary>a.py (2)</summary>\n\n`3-4`: _⚠️ Potential issue_ | _🟠 Major_\n\n**Lock is "
             "kept.**\n\n"
             "Free it.\n\n---\n\n`8-8`: _🛠️ Refactor suggestion_\n\n**Split the loop.**\n\nIt is long.\n</details>\n",
             "major a.py:3 Lock is kept.\n- a.py:8 Split the loop."},
            {"short titles in nested details",
             "<details>\n<summary>Nitpick comments (2)</summary>\n<details>\n<summary>a.py (2)</summary>\n\n"
             "`3-4`: **Rename it.**\n\nVague.\n\n---\n\n`8-9`: **Drop it.**\n\nUnused.\n</details>\n</details>\n",
             "info a.py:3 Rename it.\ninfo a.py:8 Drop it."},
            {"list of files", "## Comments\n- Leak at a.c:2\n- `a.c` (2 hunks)\n", "- a.c:2 Leak at a.c:2"},
            {"space in a file's name", "- **High** `to do.py:1` — Slow\n- **Low** Vague, `see b.py:2`\n",
             "major to do.py:1 Slow\nminor b.py:2 Vague, `see b.py:2`"},
            {"no-break spaces", "##\u00A0High\n###\u00A01.\u00A0Leak\n`a.c:2`\n", "major a.c:2 Leak"},
            {"title ends in its place",
             "- [P1] Close it — /ci/a.py:3-3\n  `f` stays open.\n\n## [Low] Slow loop: `b.py:4`\nText.\n",
             "major /ci/a.py:3 Close it\nminor b.py:4 Slow loop"},
            {"clean, however", "No issues found in `a.c`.\n\nHowever, b.py logs the token.\n", "failed"},
            {"clean, with a demand", "LGTM.\n\nThe token in the log must be fixed.\n", "failed"},
            {"clean, with a remark", "No issues found.\n\nThe loop at a.py:3 never ends.\n",
             "- a.py:3 The loop at a.py:3 never ends."},
            {"clean, with a line in the summary", "## Summary\nNo issues found. The loop at a.py:3 never ends.\n",
             "failed"},
            {"clean after a search", "I looked for races but found no issues. Nothing needs to be fixed.\n", ""},
            {"clean, with what was checked", "LGTM\n\nWhat I checked:\n- `a.py:3` waits, but not for long.\n", ""},
            {"declared clean", "---\nstatus: clean\n---\nThe one caller is at a.py:3.\n", ""},
            {"clean", "# Review\n\nI traced `a.py:3`. No issues found.\n", ""},
            {"none in the section", "## Findings\n- None.\n", ""},
            {"says nothing", "Thanks for the patch.\n", "failed"},
            {"says the opposite", "Verdict: FAIL\n\nNo style issues.\n", "failed"},
            {"could not look", "I could not open the diff.\n\nNo issues found.\n", "failed"},
            {"looked at some", "I was unable to read two files.\n\n- High: Leak at a.c:2\n",
             "partial\nmajor a.c:2 Leak at a.c:2"},
            {"quotes a compiler", "### [Low] Unused\n`a.c:3`\n```\na.c:3:1: warning: unused\n```\n",
             "minor a.c:3 Unused"},
        });
    }

    void findings()
    {
        QFETCH(QByteArray, input);
        QTEST(digest(input), "expected");
    }

    void onlyExistingCodeCanRefute_data()
    {
        addCases({
            {"evidence", "**Evidence:**\n```py\nx = f(1)\n```\n", "x = f(1)"},
            {"under the place", "```py\n# a.py:3\nx = f(1)\n```\n", "x = f(1)"},
            {"introduced", "It overflows. The current code is:\n```py\nx = f(1)\n```\n", "x = f(1)"},
            {"no language", "```\nx = f(1)\n```\n", "x = f(1)"},
            {"message with no language", "```\ncall to f(1) timed out after a minute\n```\n", ""},
            {"you have", "On line 3, you have:\n```py\nx = f(1)\n```\n", "x = f(1)"},
            {"you would have", "Inline it and you have:\n```py\nx = f(1)\n```\n", ""},
            {"no-break space in code", "```py\nx = '\u00A0'\n```\n", "x = '\u00A0'"},
            {"fix", "**Fix:**\n```py\nx = f(2)\n```\n", ""},
            {"code of a fix", "**Fix:** Pass two.\n**Code:**\n```py\nx = f(2)\n```\n", ""},
            {"proposed", "It should be:\n```py\nx = f(2)\n```\n", ""},
            {"before and after", "```py\n# Before\nx = f(1)\n# After\nx = f(2)\n```\n", ""},
            {"output", "**Evidence:**\n```\n$ pytest\nFAILED\n```\n", ""},
            {"reproduction", "**Repro:**\n```py\nf(None)\n```\n", ""},
            {"after mere prose", "It overflows.\n```py\nx = f(1)\n```\n", ""},
            {"span", "Nothing like `if x < 0: raise` comes first.\n", ""},
        });
    }

    void onlyExistingCodeCanRefute()
    {
        QFETCH(QByteArray, input);
        const Claim claim = firstClaim("### 1. Overflow\n**Location:** `a.py:3`\n\n" + input);
        QCOMPARE(claim.title, u"Overflow"_s);
        QTEST(blockQuotes(claim), "expected");
    }

    void specialistReport()
    {
        const ParsedReport report =
            readReports("## Bug Review Report\n### Files reviewed\n- `a.py`\n- b.py\n### Findings\n"
                        "#### [BUG-003] Off by one\n- **Location:** a.py:3-4\n\nSee CWE-193.\n"
                        "```suggestion\nx = 1\n```\n### Checked and safe\n- `b.py:7` is escaped\n"
                        "### Checklist Coverage\n- Logging: applied\n- Concurrency: skipped, one thread\n")
                .first();
        QCOMPARE(report.toolName, u"bug-review"_s);
        QCOMPARE(report.listedPaths, (QStringList{u"a.py"_s, u"b.py"_s}));
        QCOMPARE(report.claims.size(), 1);
        const Claim &claim = report.claims.first();
        QCOMPARE(claim.sourceId, u"BUG-003"_s);
        QCOMPARE(claim.reportLine, 6);
        QCOMPARE(claim.cwes, QList{193});
        QVERIFY(claim.body.startsWith(u"See CWE-193."));
        const TextEdit edit{.path = u"a.py"_s, .startLine = 3, .endLine = 4, .text = u"x = 1"_s};
        QCOMPARE(claim.fix.value_or(Fix{}).edits, QList{edit});
        QCOMPARE(report.clearances.value(0).place.line, 7);
        QCOMPARE(report.checklist.size(), 2);
        QVERIFY(report.checklist[0].applied && !report.checklist[1].applied);
        QCOMPARE(report.checklist[1].note, u"one thread"_s);
    }
};

GAVEL_SUITE(MarkdownTest);
#include "markdowntest.moc"
