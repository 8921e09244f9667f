// SPDX-License-Identifier: MIT
#include "workflow/checks/discovery.h"
#include "model/labels.h"
#include "patchfixture.h"
#include "rules/checkdiscovery.h"
#include "system/sandbox.h"
#include "workflow/checks/trust.h"
#include "workflow/history.h"
#include "workflow/intake/starterpolicy.h"
#include "workflow/undo.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace gavel::test {
namespace {

using Files = ScratchRepository::Files;

constexpr auto areaTest =
    "import unittest, a\nclass T(unittest.TestCase):\n    def test(self):\n        self.assertEqual(a.area(2, 3), 6)\n";

Files withMakefile(const QByteArray &recipe)
{
    return {{u"Makefile"_s, "test:\n\t" + recipe + '\n'}, {u".gitignore"_s, "vendor/\nfixtures/\nnode_modules/\n"}};
}

CheckResult takeUpAndRun(const Project &project)
{
    project.review();
    must(takeUpChecks(project.workspace(), {must(checkOffers(project.workspace())).checks.first().check.id}));
    return must(runCommands(project.workspace(), true)).checks.first();
}

} // namespace

class DiscoveryTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup()
    {
        qunsetenv("GAVEL_SANDBOX");
        qunsetenv("PYTHONPATH");
    }

    void projectFilesSuggestChecks_data()
    {
        QTest::addColumn<Files>("files");
        QTest::addColumn<QString>("command");
        const QByteArray package = R"({"scripts": {"test": "vitest run"}})";
        QTest::newRow("nothing") << Files{{u"a.py"_s, ""}} << QString();
        QTest::newRow("npm, with a BOM") << Files{{u"package.json"_s, "\xEF\xBB\xBF" + package}} << u"npm test"_s;
        QTest::newRow("npm's placeholder")
            << Files{{u"package.json"_s, R"({"scripts": {"test": "echo no test specified"}})"}} << QString();
        QTest::newRow("broken package") << Files{{u"package.json"_s, "{\"test\""}} << QString();
        QTest::newRow("npm below") << Files{{u"web/package.json"_s, package}} << u"npm test --prefix ./web"_s;
        QTest::newRow("cargo workspace") << Files{{u"Cargo.toml"_s, ""}, {u"x/Cargo.toml"_s, ""}}
                                         << u"cargo test --offline"_s;
        QTest::newRow("go below") << Files{{u"api/go.mod"_s, ""}} << u"go -C ./api test ./..."_s;
        QTest::newRow("make") << Files{{u"Makefile"_s, "all:\r\nlint check: all\r\n"}} << u"make check;make lint"_s;
        QTest::newRow("make's variable") << Files{{u"Makefile"_s, "test := 1\n.PHONY: test\n"}} << QString();
        QTest::newRow("go") << Files{{u"go.mod"_s, ""}} << u"go test ./...;go vet ./..."_s;
        QTest::newRow("Python's checkers")
            << Files{{u"pyproject.toml"_s, "[tool.ruff.lint]\n[tool.mypy]\n[tool.pyrightish]\n"}}
            << u"ruff check --no-fix .;mypy ."_s;
        QTest::newRow("scripts in place of their tools")
            << Files{{u"package.json"_s, R"({"scripts": {"lint": "eslint src", "typecheck": "tsc -b"}})"},
                     {u"eslint.config.js"_s, ""},
                     {u"tsconfig.json"_s, "{}"}}
            << u"npm run lint;npm run typecheck"_s;
        QTest::newRow("a script that repairs")
            << Files{{u"package.json"_s, R"({"scripts": {"lint": "eslint --fix ."}})"}, {u".eslintrc"_s, ""}}
            << u"eslint ."_s;
        QTest::newRow("documents") << Files{{u".markdownlint.json"_s, "{}"}, {u"mkdocs.yml"_s, ""}}
                                   << u"markdownlint .;mkdocs build --strict"_s;
        QTest::newRow("settings below the root") << Files{{u"samples/tsconfig.json"_s, "{}"}} << QString();
        QTest::newRow("pytest") << Files{{u"tests/test_a.py"_s, "def test(): pass"}} << u"python3 -m pytest -q"_s;
        QTest::newRow("unittest") << Files{{u"tests/test_a.py"_s, areaTest}}
                                  << u"python3 -m unittest discover -s ./tests"_s;
        QTest::newRow("unittest in a package")
            << Files{{u"t/test_a.py"_s, areaTest}, {u"t/__init__.py"_s, ""}} << u"python3 -m unittest discover"_s;
    }

    void projectFilesSuggestChecks()
    {
        QFETCH(Files, files);
        QFETCH(QString, command);
        QStringList commands;
        for (const FoundCheck &found :
             discoverChecks({files.keys(), [&](const QString &path) { return files.value(path); }, {}, {u"python3"_s}}))
            commands.append(commandText(found.check.command.argv));
        QCOMPARE(commands.join(u';'), command);
    }

    void anOfferRunsOnlyOnceTakenUpAndTrustedAndThenLasts()
    {
        qputenv("GAVEL_SANDBOX", "off");
        const QTemporaryDir outside;
        const QString mark = outside.filePath(u"ran"_s);
        const Project project({{u"a.py"_s, areaCode}}, withMakefile("touch " + mark.toUtf8()));
        QVERIFY(project.review({}, true).checks.isEmpty());
        GAVEL_VERIFY_SAYS(errorOf(takeUpChecks(project.workspace(), {u"tests"_s})), u"It found: make-test");
        QCOMPARE(must(takeUpChecks(project.workspace(), {u"make-test"_s})).settings.discoveredChecks, {u"make-test"_s});
        GAVEL_VERIFY_SAYS(must(history(project.workspace())).last().summary, u"Took up");
        must(undo(project.workspace()));
        QVERIFY(project.current().checks.isEmpty());
        must(takeUpChecks(project.workspace(), {u"make-test"_s}));
        QCOMPARE(project.review().checks.first().outcome, CheckOutcome::NotRun);
        QVERIFY(!must(trustRequest(project.workspace())).trusted && !QFile::exists(mark));
        QCOMPARE(project.review({}, true).checks.first().outcome, CheckOutcome::Pass);

        project.commit({{u"b.py"_s, "b = 1\n"}});
        QCOMPARE(project.review().checks.first().outcome, CheckOutcome::Pass);
        QVERIFY(must(checkOffers(project.workspace())).checks.first().takenUp);
        QVERIFY(must(takeUpChecks(project.workspace(), {})).checks.isEmpty());
    }

    void declaredChecksTakeOverAndAreLentWhatThePolicyLends()
    {
        const Project project({{u"a.py"_s, areaCode}}, withMakefile("test -f fixtures/x"));
        project.write({{u"vendor/x"_s, ""}, {u"fixtures/x"_s, ""}});
        QCOMPARE(takeUpAndRun(project).outcome, CheckOutcome::Fail);
        project.git({u"switch"_s, u"-q"_s, u"main"_s});
        project.commit(
            {{u".gavel.yml"_s, "review:\n  lend: [fixtures]\n  checks:\n    - {id: own, run: [make, test]}\n"}});
        const Review review = project.review({}, true);
        QCOMPARE(review.checks.size(), 1);
        QCOMPARE(review.checks.first().outcome, CheckOutcome::Pass);
        const CheckOffers offers = must(checkOffers(project.workspace()));
        QVERIFY(offers.checks.isEmpty());
        QCOMPARE(offers.lend.first().paths, {u"vendor"_s});
        GAVEL_VERIFY_SAYS(errorOf(takeUpChecks(project.workspace(), {})), u"policy declares");
    }

    void realProjectsPassAndThenFail_data()
    {
        QTest::addColumn<QString>("program");
        QTest::addColumn<Files>("files");
        QTest::addColumn<QString>("install");
        QTest::newRow("virtual environment")
            << u"python3"_s << Files{{u"a.py"_s, "import unit\n"_ba + areaCode}, {u"tests/test_a.py"_s, areaTest}}
            << u"python3 -m venv --without-pip .venv; cd .venv/lib/python*/site-packages; touch unit.py"_s;
        QTest::newRow("npm") << u"npm"_s
                             << Files{{u"package.json"_s,
                                       R"({"scripts": {"test": "node a.js"}, "dependencies": {"six": "1"}})"},
                                      {u"a.js"_s, "require('assert').equal(2 * 3, require('six'))\n"}}
                             << u"mkdir -p node_modules/six; echo 'module.exports = 6' > node_modules/six/index.js"_s;
        QTest::newRow("CMake") << u"cmake"_s
                               << Files{{u"CMakeLists.txt"_s,
                                         "cmake_minimum_required(VERSION 3.16)\nproject(a NONE)\nenable_testing()\n"
                                         "add_test(NAME six COMMAND sh ${CMAKE_SOURCE_DIR}/a.sh)\n"},
                                        {u"a.sh"_s, "test $((2 * 3)) = 6\n"}}
                               << u"true"_s;
    }

    void realProjectsPassAndThenFail()
    {
        QFETCH(QString, program);
        QFETCH(Files, files);
        QFETCH(QString, install);
        if (QStandardPaths::findExecutable(program).isEmpty())
            QSKIP("its tool is not installed");
        const Project project(files, {{u".gitignore"_s, ".venv/\nnode_modules/\n"}});
        shell(project.root(), install);
        const CheckResult passed = takeUpAndRun(project);
        QVERIFY2(passed.outcome == CheckOutcome::Pass, qPrintable(passed.note + passed.output));
        QCOMPARE(project.git({u"status"_s, u"--porcelain"_s}), "");

        // Only the snapshot is broken, and the work tree is not.
        shell(project.root(), u"sed -i 's/ [*] / + /' a.*; git commit -qam Break; git checkout -q HEAD~ ."_s);
        QCOMPARE(project.review().checks.first().outcome, CheckOutcome::Fail);
    }

    void missingPackagesAreSaidBeforehand()
    {
        if (QStandardPaths::findExecutable(u"npm"_s).isEmpty())
            QSKIP("npm is not installed");
        const Project project(
            {{u"package.json"_s, R"({"scripts": {"test": "jest"}, "devDependencies": {"jest": "29"}})"}});
        project.review();
        GAVEL_VERIFY_SAYS(errorOf(takeUpChecks(project.workspace(), {u"npm-test"_s})), u"no node_modules");
    }

    void pytestIsTheVirtualEnvironmentsOwn()
    {
        const Project project({{u"test_a.py"_s, "def test(): pass\n"}}, {{u".gitignore"_s, ".venv\n"}});
        project.review();
        const auto offer = [&] { return must(checkOffers(project.workspace())).checks.first(); };
        shell(project.root(), u"python3 -m venv --without-pip .venv"_s);
        GAVEL_VERIFY_SAYS(offer().problem, u"not installed for .venv/bin/python");
        project.write({{u".venv/bin/pytest"_s, ""}});
        QCOMPARE(offer().problem, QString());
        QCOMPARE(offer().check.command.argv.join(u' '), u".venv/bin/python -m pytest -q");
    }

    void aTypeCheckerIsTheProjectsOwnAndSeesTheSnapshot()
    {
        const Project project({{u"a.ts"_s, "let a: any\n"}},
                              {{u".gitignore"_s, "node_modules\n"}, {u"tsconfig.json"_s, "{}"}});
        project.write({{u"node_modules/.bin/tsc"_s, "#!/bin/sh\n! grep any a.ts\n"}});
        shell(project.root(), u"chmod +x node_modules/.bin/tsc"_s);
        const CheckResult result = takeUpAndRun(project);
        QCOMPARE(result.argv.join(u' '), u"node_modules/.bin/tsc --noEmit");
        QCOMPARE(result.outcome, CheckOutcome::Fail);
        GAVEL_VERIFY_SAYS(result.output, u"let a: any");
    }

    void lentPackagesTakeACacheAndCannotBeChanged_data()
    {
        QTest::addColumn<bool>("overlays");
        QTest::newRow("as installed") << true;
        QTest::newRow("a bubblewrap without overlays") << false;
    }

    void lentPackagesTakeACacheAndCannotBeChanged()
    {
        QFETCH(bool, overlays);
        if (!isSandboxAvailable())
            QSKIP("bubblewrap does not work here");
        const QTemporaryDir tools;
        const auto restorePath = qScopeGuard([usual = qgetenv("PATH")] { qputenv("PATH", usual); });
        if (!overlays) {
            shell(
                tools.path(),
                uR"(printf 'case "$*" in *--tmp-overlay*) exit 1;; esac\nexec %s "$@"\n' $(command -v bwrap) > body)"_s);
            shell(tools.path(), u"echo '#!/bin/sh' | cat - body > bwrap; chmod +x bwrap"_s);
            qputenv("PATH", tools.path().toUtf8() + ':' + qgetenv("PATH"));
        }
        const Project project(
            {{u"a.py"_s, areaCode}},
            withMakefile("cd node_modules && grep kept link/x && mkdir .vite-temp && (echo spoilt > p/x; true)"));
        project.write({{u"node_modules/p/x"_s, "kept"}});
        shell(project.root(), u"ln -s p node_modules/link"_s);
        const QString before = stateOf(project.root());
        const CheckResult result = takeUpAndRun(project);
        QVERIFY2(result.outcome == CheckOutcome::Pass, qPrintable(result.output));
        QCOMPARE(stateOf(project.root()), before);
    }

    void aSearchPathIntoTheWorkTreeFollowsTheCopy()
    {
        qputenv("GAVEL_SANDBOX", "off");
        const Project project(
            {{u"src/a.py"_s, "def area(width, height):\n    return 0\n"}, {u"test_a.py"_s, areaTest}});
        project.write({{u"src/a.py"_s, areaCode}});
        qputenv("PYTHONPATH", project.root().toUtf8() + "/src");
        GAVEL_VERIFY_SAYS(takeUpAndRun(project).output, u"0 != 6");
    }

    void theStarterPolicyDeclaresWhatIsFound()
    {
        const Project project({{u"CMakeLists.txt"_s, "include(CTest)\n"}, {u"Makefile"_s, "test:\n"}});
        project.review();
        const CheckPolicy offered = must(checkOffers(project.workspace())).checks.first().check;
        const QString path = must(writeStarterPolicy(project.workspace())).path;
        const Review review =
            must(runReview(project.workspace(), {.change = parseRange(u"main..topic"_s), .policyFile = path}));
        QCOMPARE(review.settings.policy.checks, {offered});
    }

    void theStarterPolicyMakesNoCheckOfAnAnalyser()
    {
        const Project project({{u"Makefile"_s, "test:\nlint:\n"}, {u"ruff.toml"_s, ""}, {u"a.py"_s, areaCode}},
                              {{u".gitignore"_s, ".venv\n"}});
        shell(project.root(), u"python3 -m venv --without-pip .venv; install /bin/true .venv/bin/ruff"_s);
        const QString text = must(writeStarterPolicy(project.workspace())).text;
        GAVEL_VERIFY_SAYS(text, u"{name: ruff");
        GAVEL_VERIFY_SAYS(text, u"{id: make-lint");
        QVERIFY(!text.contains(u"{id: ruff"));
    }

    void theCommandLineListsAndTakesUp()
    {
        const Project project({{u"a.py"_s, areaCode}}, withMakefile("true"));
        project.review();
        const auto checks = [&](const QString &words) { return gavel(project, words).output; };
        GAVEL_VERIFY_SAYS(QString::fromUtf8(checks(u"checks"_s)), u"Makefile has the target test");
        GAVEL_VERIFY_SAYS(QString::fromUtf8(checks(u"checks --all"_s)), u"wait to be trusted");
        const QJsonDocument json = QJsonDocument::fromJson(checks(u"checks --trust --format json"_s));
        QCOMPARE(json[u"checks"][0][u"result"].toString(), u"pass");
        QVERIFY(json[u"offers"][0][u"taken_up"].toBool());
    }
};

GAVEL_SUITE(DiscoveryTest);

} // namespace gavel::test

#include "discoverytest.moc"
