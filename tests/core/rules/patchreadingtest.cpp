// SPDX-License-Identifier: MIT
#include "ledgerbuilder.h"
#include "model/tr.h"
#include "rules/anonymity.h"
#include "rules/hunkties.h"
#include "rules/publicapi.h"
#include "rules/testfirst.h"
#include "support/suite.h"

#include <QTest>

namespace gavel::test {
namespace {

Change changeOf(const QList<Hunk> &hunks)
{
    return {{{.path = u"a.py"_s, .oldPath = u"a.py"_s, .hunks = hunks}}};
}

QString namesIn(const QList<HunkTie> &ties)
{
    QStringList hunks;
    for (const HunkTie &tie : ties) {
        QString &names = hunks.emplace_back();
        for (const FindingId &id : tie.findings)
            names += id.hex;
        std::ranges::sort(names);
    }
    return hunks.join(u' ');
}

} // namespace

/// What code can tell about a patch and its tests.
class PatchReadingTest : public QObject {
    Q_OBJECT

private slots:
    void publicApi_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<bool>("breaks");
        const auto row = [](const char *name, const char *path, const char *before, const char *after, bool breaks) {
            QTest::newRow(name) << QString::fromLatin1(path) << QString::fromLatin1(before)
                                << QString::fromLatin1(after) << breaks;
        };
        row("renamed", "a.py", "def pay(a): pass", "def charge(a): pass", true);
        row("private", "a.py", "def _pay(a): pass", "def _charge(a): pass", false);
        row("new argument", "a.py", "def pay(a): pass", "def pay(a, b): pass", true);
        row("optional argument", "a.py", "def pay(a): pass", "def pay(a,\n b=(1, 2)): pass", false);
        row("keyword renamed", "a.py", "def pay(a): pass", "def pay(b): pass", true);
        row("annotation", "a.py", "def pay(a: Dict[str, int] = {}): pass", "def pay(a: dict | None = None): pass",
            false);
        row("method", "a.py", "class A:\n  def pay(self): pass", "class A:\n  pass", true);
        row("nested function", "a.py", "def f():\n  def g(): pass", "def f(): pass", false);
        row("in a docstring", "a.py", "'''\ndef f(): pass\n'''", "", false);
        row("re-export", "p/__init__.py", "from .a import (x,\n y)", "from .a import x", true);
        row("import", "p/a.py", "from .a import x, y", "from .a import x", false);
        row("export", "a.ts", "export const a = 1", "const a = 1", true);
        row("export list", "a.js", "export { a, b as c }", "export { a, d as c }", false);
        row("optional in TypeScript", "a.ts", "export function f(a: Map<A, B>) {}",
            "export function f(a: Map<A, B>, b?: () => void) {}", false);
        row("callback in TypeScript", "a.ts", "export function f() {}", "export function f(b: () => void) {}", true);
        row("Go", "a.go", "func (s *S) Pay(a int) {}", "func (s *S) Pay(c Context, a int) {}", true);
        row("Go, unexported", "a.go", "func pay(a int) {}", "", false);
        row("Rust", "a.rs", "pub fn pay() {}", "pub(crate) fn pay() {}", true);
        row("Java overload", "A.java", "  public void f(int a) {}", "  public void f(int a) {}\n  public void f() {}",
            false);
        row("Java", "A.java", "  public void f(int a) {}", "  private void f(int a) {}", true);
        row("header", "a.h", "int *pay(void);", "int *pay(int amount);", true);
        row("source file", "a.c", "int pay(void) {}", "", false);
    }

    void publicApi()
    {
        QFETCH(QString, path);
        QFETCH(QString, before);
        QFETCH(QString, after);
        QTEST(!apiBreaksIn(path, before, after).isEmpty(), "breaks");
    }

    void redNeedsANewFailure()
    {
        const CheckResult passing{.outcome = CheckOutcome::Pass};
        const CheckResult one{.outcome = CheckOutcome::Fail,
                              .output = u"FAIL: test_a (m.T)\nRan 2 tests in 0.1s\nFAILED (failures=1)"_s};
        const CheckResult same{.outcome = CheckOutcome::Fail,
                               .output = u"FAIL: test_a (m.T)\nRan 3 tests in 0.2s\nFAILED (failures=1)"_s};
        const CheckResult two{.outcome = CheckOutcome::Fail, .output = u"FAIL: test_a (m.T)\nERROR: test_b (m.T)"_s};
        QVERIFY(wentAsExpected(TrialPhase::Red, one, passing));
        QVERIFY(wentAsExpected(TrialPhase::Red, two, one));
        QVERIFY(!wentAsExpected(TrialPhase::Red, same, one));
        QVERIFY(!wentAsExpected(TrialPhase::Red, passing, passing));
        QVERIFY(wentAsExpected(TrialPhase::Green, same, one));
        QVERIFY(!wentAsExpected(TrialPhase::Green, two, one));
        QVERIFY(!wentAsExpected(TrialPhase::Green, {}, passing));
    }

    void trialsRunTheChecksThatTest()
    {
        const CheckPolicy lint{u"lint"_s, {{u"ruff"_s, u"check"_s, u"tests"_s}}};
        const CheckPolicy suite{u"all"_s, {{u"python3"_s, u"-m"_s, u"pytest"_s}}};
        QCOMPARE(testChecks({lint, suite}), QList{suite});
        QCOMPARE(testChecks({lint}), QList{lint});
    }

    void hunksAreTiedThroughShiftedLines()
    {
        const QList<DraftStep> steps{stepFor(changeOf({{20, 1, 20, 1}}), {{u"A"_s}}),
                                     stepFor(changeOf({{2, 0, 2, 5}, {30, 2, 35, 0}}), {{u"B"_s}}),
                                     stepFor(changeOf({{25, 1, 25, 2}, {50, 0, 51, 1}}), {{u"C"_s}})};
        QCOMPARE(namesIn(tiesOf(changeOf({{2, 0, 2, 5}, {20, 1, 25, 2}, {30, 2, 36, 0}, {47, 0, 51, 1}}), steps)),
                 u"B AC B C");
    }

    void fixesAppliedTogetherAreTiedByTheirLines()
    {
        const Change change = changeOf({{3, 2, 3, 2}, {9, 0, 9, 1}});
        const DraftStep step = stepOfFixes(change, {{{u"A"_s}, {u"a.py"_s, 3, 3}},
                                                    {{u"B"_s}, {u"a.py"_s, 4, 4}},
                                                    {{u"C"_s}, {u"a.py"_s, 8, 8}},
                                                    {{u"D"_s}, {u"b.py"_s, 9, 9}}});
        QCOMPARE(namesIn(tiesOf(change, {step})), u"AB C");
    }

    void editsMayTouchButNotOverlap()
    {
        const auto lines = [](const QString &text) { return text.split(u' '); };
        // The base is "a x y": x and y came from a step that is left out.
        const QList<Hunk> withoutXY{{2, 2, 2, 0}};
        QCOMPARE(transplant(lines(u"a x y z"_s), {{4, 0, 4, 1}}, {u"a"_s}, withoutXY), lines(u"a z"_s));
        QCOMPARE(transplant(lines(u"A x y"_s), {{1, 1, 1, 1}}, {u"a"_s}, withoutXY), QStringList{u"A"_s});
        QVERIFY(!transplant(lines(u"a x z y"_s), {{3, 0, 3, 1}}, {u"a"_s}, withoutXY));
        QVERIFY(!transplant(lines(u"a x Y"_s), {{3, 1, 3, 1}}, {u"a"_s}, withoutXY));
    }

    void namesGoUnlessTheCodeUsesThem()
    {
        const Review review =
            LedgerBuilder().report({finding(u"SEC-001"_s, Severity::Major)}, {.reviewer = u"frontier"_s}).review();
        const QString said = u"As Frontier says in SEC-001, and @frontier: SHA-256"_s;
        QCOMPARE(Anonymiser(review, {})(said), u"As [a reviewer] says in [a finding], and [a reviewer]: SHA-256");
        QCOMPARE(Anonymiser(review, u"frontier.pop()"_s)(said),
                 u"As Frontier says in [a finding], and [a reviewer]: SHA-256");
    }

    void aFailureInAnotherScratchFolderIsNotNew()
    {
        const auto failed = [](const QString &output) {
            return CheckResult{.outcome = CheckOutcome::Fail, .output = output};
        };
        const CheckResult before = failed(u"/tmp/gavel-scratch-aBcDeF/a.c:3: error: no x"_s);
        QVERIFY(!failsAnew(failed(u"/tmp/gavel-scratch-uVwXyZ/a.c:4: error: no x"_s), before));
        QVERIFY(failsAnew(failed(u"/tmp/gavel-scratch-uVwXyZ/a.c:4: error: no y"_s), before));
    }
};

GAVEL_SUITE(PatchReadingTest);

} // namespace gavel::test

#include "patchreadingtest.moc"
