// SPDX-License-Identifier: MIT
#include "rules/testfirst.h"

#include "model/text.h"
#include "model/tr.h"

#include <algorithm>
#include <ranges>

namespace gavel {
namespace {

/// The lines in which common runners and compilers name a failure. Their totals are left out.
QStringList failureLines(const QString &output)
{
    static const QRegularExpression naming(
        uR"(^\W*(FAIL(ED)?!?|ERROR|not ok)\b(?! \()|^\s*[✕✗×●] |\.\.\. (FAILED|FAIL|ERROR)$|\*\*\*Failed|<<< (FAILURE|ERROR)|: error\b|^error(\[\w+\])?:|^rspec )"_s);
    QStringList lines = splitLines(output);
    lines.removeIf([](const QString &line) { return !naming.match(line).hasMatch(); });
    return lines;
}

/// Without what differs between two runs of one test: times, addresses, line numbers and scratch folders.
QSet<QString> failuresIn(const QString &output)
{
    static const QRegularExpression noise(uR"(gavel-scratch-\w+|\b0x\w+|\b\d[\d.]*(m?s)?\b)"_s);
    QSet<QString> failures;
    for (QString line : failureLines(output))
        failures.insert(line.remove(noise).simplified());
    return failures;
}

} // namespace

TestPaths::TestPaths(const MenderPolicy &policy) : m_declared(policy.tests) {}

bool TestPaths::match(const QString &path) const
{
    static const Globs usual({u"**/{test,tests,Tests,spec,__tests__,testdata,e2e,*.Tests}/**"_s,
                              u"**/{test_*,tst_*,*_test.*,*_tests.*,*_unittest.*,*_spec.*,*.test.*,*.spec.*}"_s,
                              u"**/{*Test.*,*Tests.*,test.*,tests.*,conftest.py}"_s});
    return usual.match(path) || m_declared.match(path);
}

bool isTestOf(const QString &test, const QString &code)
{
    static const QStringList namedByFolder{u"index"_s, u"__init__"_s, u"mod"_s, u"lib"_s, u"main"_s};
    QString stem = code.section(u'/', -1).section(u'.', 0, 0);
    if (namedByFolder.contains(stem) && code.contains(u'/'))
        stem = code.section(u'/', -2, -2);
    const QRegularExpression naming(
        u"(^|[^a-z]|test)%1(tests?|spec)?([^a-z]|$)"_s.arg(QRegularExpression::escape(stem)),
        QRegularExpression::CaseInsensitiveOption);
    return !stem.isEmpty() && naming.match(test).hasMatch();
}

QStringList weakeningIn(const QByteArray &patch, const QString &path)
{
    static const QRegularExpression assertion(
        uR"(assert|expect|verify|compare|should|raises|\b(?:require|check)[.(_]|\bt\.(?:error|fatal))"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression skip(
        uR"(\b(?:Q?SKIP|[sS]kip(?:Test|[iI]f|Now|f)?|xfail|xit|xdescribe)\s*\(|@\S*(?:skip|xfail|Disabled|Ignore|expectedFailure)|#\[ignore)"_s);
    QStringList removed;
    QStringList added;
    bool isInFile = false;
    for (const QString &line : QString::fromUtf8(patch).split(u'\n')) {
        if (line.startsWith(u"diff --git "))
            isInFile = false;
        else if (!isInFile)
            isInFile = line.trimmed() == u"+++ b/"_s + path;
        else if (line.startsWith(u'-') || line.startsWith(u'+'))
            (line.startsWith(u'-') ? removed : added).append(line.mid(1).simplified());
    }
    QStringList weakening;
    for (const QString &line : std::as_const(removed)) {
        if (!added.removeOne(line) && line.contains(assertion))
            weakening.append(u"- "_s + line);
    }
    for (const QString &line : added.filter(skip))
        weakening.append(u"+ "_s + line);
    return weakening;
}

QList<CheckPolicy> testChecks(const QList<CheckPolicy> &checks)
{
    static const QRegularExpression runner(uR"(test|spec|\b(jest|mocha|tox|nox|phpunit|unit|e2e|bats|prove)\b)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    QList<CheckPolicy> chosen = checks;
    chosen.removeIf([](const CheckPolicy &check) {
        // Later words are paths, and a linter is often pointed at the tests too.
        const QStringList &argv = check.command.argv;
        const QString program = argv.value(0).section(u'/', -1);
        const bool startsAnother = argv.value(1) == u"-m" || argv.value(1) == u"run" || argv.value(1) == u"exec";
        const QString verb = argv.value(startsAnother ? 2 : 1);
        return !runner.match(QStringList{check.id, program, verb == u"tests" ? QString() : verb}.join(u' ')).hasMatch();
    });
    return chosen.isEmpty() ? checks : chosen;
}

bool failsAnew(const CheckResult &run, const CheckResult &before)
{
    if (run.outcome != CheckOutcome::Fail)
        return false;
    return before.outcome != CheckOutcome::Fail || !failuresIn(before.output).contains(failuresIn(run.output));
}

bool wentAsExpected(TrialPhase phase, const CheckResult &run, const CheckResult &before)
{
    return run.outcome != CheckOutcome::NotRun && failsAnew(run, before) == (phase == TrialPhase::Red);
}

QString gistOfFailure(const CheckResult &check)
{
    constexpr qsizetype shown = 5;
    if (const QStringList named = failureLines(check.output); !named.isEmpty())
        return named.mid(0, shown).join(u'\n');
    const QStringList lines = splitLines(check.output);
    return lines.isEmpty() ? check.note : lines.last(std::min(lines.size(), shown)).join(u'\n');
}

const Trial *lastTrial(const Proposal &proposal, TrialPhase phase, const FindingId &finding)
{
    for (const Trial &trial : std::views::reverse(proposal.trials)) {
        if (trial.phase == phase && trial.findings.contains(finding))
            return &trial;
    }
    return nullptr;
}

} // namespace gavel
