// SPDX-License-Identifier: MIT
#include "workflow/intake/analysers.h"
#include "fixture.h"
#include "system/files.h"
#include "workflow/checks/trust.h"
#include "workflow/intake/starterpolicy.h"

#include <QStandardPaths>

namespace gavel::test {
namespace {

using Files = ScratchRepository::Files;

/// Puts a shell script in a program's place.
void install(const QString &path, const QByteArray &script)
{
    must(writeFile(path, "#!/bin/sh\n" + script + '\n'));
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

QByteArray printing(const QByteArray &output)
{
    return "/bin/cat <<'END'\n" + output + "\nEND";
}

Result<Review> reviewWith(const Project &project, const QStringList &analysers, const QString &policyFile = {})
{
    return runReview(project.workspace(),
                     {.change = parseRange(u"main..topic"_s), .policyFile = policyFile, .analysers = analysers});
}

void commitAsStranger(const Project &project)
{
    project.git({u"commit"_s, u"-q"_s, u"--amend"_s, u"--no-edit"_s, u"--author=Other <other@example.org>"_s});
}

ReportState reportNamed(const Review &review, const QString &name)
{
    const ReviewerState *reviewer = review.reviewer(name);
    if (!reviewer || reviewer->presence != Presence::Current)
        qFatal("%s has no report on this snapshot", qPrintable(name));
    return reviewer->report.state;
}

} // namespace

class AnalysersTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QString onPath(const QString &name) const { return m_tools->filePath(u"bin/"_s + name); }

    QByteArray m_path = qgetenv("PATH");
    std::unique_ptr<QTemporaryDir> m_tools;

private slots:
    /// A PATH with no analyser on it, whatever this machine has.
    void init()
    {
        m_tools = std::make_unique<QTemporaryDir>();
        QDir().mkpath(onPath({}));
        for (const QString &name : u"git sh cat true bwrap"_s.split(u' '))
            QFile::link(QStandardPaths::findExecutable(name), onPath(name));
        qputenv("PATH", onPath({}).toUtf8());
    }

    void cleanup() { qputenv("PATH", m_path); }

    void theChoiceIsRememberedUntilCleared()
    {
        install(onPath(u"ruff"_s), printing(sarif({{}})));
        const Project project;
        const QString policy = project.saveOutside(u"policy.yml"_s, "review: {scope: all}\n");
        const Review first = must(reviewWith(project, {u"ruff"_s, u"ruff"_s}, policy));
        QCOMPARE(first.findings.first().finding.claim.severity, Severity::Major);
        QCOMPARE(first.findings.first().severity, Severity::Minor);
        QCOMPARE(project.review().settings, first.settings);

        project.commit({{u"b.py"_s, "b = 1\n"}});
        QCOMPARE(reportNamed(project.review(), u"ruff"_s), ReportState::Complete);
        project.commit({{u"b.py"_s, "b = 2\n"}});
        QFile::remove(onPath(u"ruff"_s));
        QCOMPARE(reportNamed(project.review(), u"ruff"_s), ReportState::Failed);
        project.commit({{u"b.py"_s, "b = 3\n"}});
        const Review cleared = must(reviewWith(project, {}));
        QVERIFY(cleared.settings.policy.reviewers.isEmpty());
        QCOMPARE(cleared.reviewer(u"ruff"_s)->presence, Presence::Absent);
    }

    void oneThatCannotRunIsRefusedBeforeAnythingIsRecorded()
    {
        install(onPath(u"semgrep"_s), "true");
        install(onPath(u"eslint"_s), "true");
        const Project project;
        GAVEL_VERIFY_SAYS(errorOf(reviewWith(project, {u"rough"_s})), u"Choose from ruff, cppcheck");
        GAVEL_VERIFY_SAYS(errorOf(reviewWith(project, {u"ruff"_s})), u"ruff is not installed");
        GAVEL_VERIFY_SAYS(errorOf(reviewWith(project, {u"semgrep"_s})), u"no rules in this project");
        GAVEL_VERIFY_SAYS(errorOf(reviewWith(project, {u"eslint"_s})), u"no configuration");
        QVERIFY(!must(project.workspace().hasReview()));
        const QList<ReadyAnalyser> installed = installedAnalysers(project.root());
        QCOMPARE(installed.size(), 2);
        GAVEL_VERIFY_SAYS(installed.last().obstacle, u"no rules in this project");
    }

    void semgrepGetsLocalRulesOnly()
    {
        install(onPath(u"semgrep"_s), printing(sarif({})));
        const Project project({{u"a.py"_s, areaCode}}, {{u".semgrep/a.yml"_s, "rules: []\n"}});
        const Report report = must(reviewWith(project, {u"semgrep"_s})).reviewers.first().report;
        GAVEL_VERIFY_SAYS(report.origin, u"--metrics=off --disable-version-check");
        GAVEL_VERIFY_SAYS(report.origin, u"--config .semgrep .");
        GAVEL_VERIFY_SAYS(must(writeStarterPolicy(project.workspace())).text, u"{name: semgrep, run: [semgrep, scan,");
    }

    void aStrangersCodeWaitsForTrust_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("folder"); // in the project, or else outside
        QTest::addColumn<bool>("waits");
        QTest::newRow("only reads") << u"ruff"_s << QString() << false;
        QTest::newRow("its configuration is code") << u"eslint"_s << QString() << true;
        QTest::newRow("the project's copy") << u"ruff"_s << u".venv/bin"_s << true;
        QTest::newRow("a PATH into the project") << u"ruff"_s << u"tools"_s << true;
    }

    void aStrangersCodeWaitsForTrust()
    {
        QFETCH(QString, name);
        QFETCH(QString, folder);
        QFETCH(bool, waits);
        const Project project({{u"a.py"_s, areaCode}},
                              {{u"eslint.config.js"_s, ""}, {u".gitignore"_s, ".venv\ntools\n"}});
        qputenv("PATH", qgetenv("PATH") + ':' + project.root().toUtf8() + "/tools");
        install(folder.isEmpty() ? onPath(name) : QStringList{project.root(), folder, name}.join(u'/'),
                printing(sarif({})));
        QCOMPARE(reportNamed(must(reviewWith(project, {name})), name), ReportState::Complete);

        project.commit({{u"b.py"_s, "b = 1\n"}});
        commitAsStranger(project);
        QCOMPARE(reportNamed(project.review(), name), waits ? ReportState::NotRun : ReportState::Complete);
        QCOMPARE(must(trustRequest(project.workspace())).trusted, !waits);
        QCOMPARE(reportNamed(must(runCommands(project.workspace(), true)), name), ReportState::Complete);

        project.commit({{u"b.py"_s, "b = 2\n"}});
        QCOMPARE(project.review().next.step == Step::RunCommands, waits);
        QVERIFY(must(reviewWith(project, {})).next.step != Step::RunCommands);
    }

    void choosingANameDoesNotTrustThePolicysCommand()
    {
        install(onPath(u"ruff"_s), printing(sarif({})));
        const Project project({{u"a.py"_s, areaCode}},
                              {{u".gavel.yml"_s, "review: {reviewers: [{name: ruff, run: [ruff]}]}"}});
        QCOMPARE(reportNamed(must(reviewWith(project, {u"ruff"_s})), u"ruff"_s), ReportState::NotRun);
    }

    void changedFilesAreHandedOverAsFiles()
    {
        install(onPath(u"cppcheck"_s),
                R"(for file; do case $file in ./*) echo "$file:1:1: error: Bad [bad]";; esac; done)");
        const Project project({{u"--help.c"_s, "int a;\n"}, {u"x/a b.cpp"_s, "int b;\n"}, {u"a.py"_s, areaCode}},
                              {{u"old.c"_s, "int c;\n"}});
        QCOMPARE(must(reviewWith(project, {u"cppcheck"_s})).reviewers.first().report.examinedPaths,
                 QStringList({u"--help.c"_s, u"x/a b.cpp"_s}));
        QCOMPARE(project.current().findings.size(), 2);
    }

    void onlyARealSuccessIsClean_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("changed");
        QTest::addColumn<ReportState>("state");
        QTest::newRow("silence") << QByteArray("true") << u"a.c"_s << ReportState::Complete;
        QTest::newRow("silent failure") << QByteArray("exit 1") << u"a.c"_s << ReportState::Failed;
        QTest::newRow("nothing for it") << QByteArray("exit 1") << u"a.py"_s << ReportState::Complete;
        QTest::newRow("gave up") << printing("a.c:1:1: error: A macro [unknownMacro]") << u"a.c"_s
                                 << ReportState::Partial;
    }

    void onlyARealSuccessIsClean()
    {
        QFETCH(QByteArray, script);
        QFETCH(QString, changed);
        install(onPath(u"cppcheck"_s), script);
        const Project project({{changed, "int a;\n"}});
        const Review review = must(reviewWith(project, {u"cppcheck"_s}));
        QTEST(reportNamed(review, u"cppcheck"_s), "state");
        QVERIFY(review.findings.isEmpty());
    }

    void eslintsOwnJsonIsRead()
    {
        const Project project({{u"a.js"_s, "let a = 1;\n"}, {u"b.js"_s, "b();\n"}});
        const Review review = project.review({{u"eslint"_s, R"([{"filePath": "/ci/b.js", "messages": []},
            {"filePath": "/ci/a.js", "messages": [{"ruleId": "prefer-const", "severity": 1, "message": "Use const.",
            "line": 1, "fix": {"range": [0, 3], "text": "const"}}]}])"}});
        QCOMPARE(review.reviewers.first().report.examinedPaths, QStringList({u"a.js"_s, u"b.js"_s}));
        const Claim claim = review.findings.first().finding.claim;
        QCOMPARE(claim.ruleId + u' ' + claim.sourceSeverity, u"prefer-const warning"_s);
        QCOMPARE(claim.fix.value_or(Fix()).edits,
                 QList<TextEdit>({{.path = u"a.js"_s, .length = 3, .text = u"const"_s}}));
    }
};

GAVEL_SUITE(AnalysersTest);

} // namespace gavel::test

#include "analyserstest.moc"
