// SPDX-License-Identifier: MIT
#include "rules/checkdiscovery.h"

#include "model/text.h"
#include "model/tr.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace gavel {
namespace {

QString nameOf(const QString &path)
{
    return path.section(u'/', -1);
}

QString folderOf(const QString &path)
{
    return path.section(u'/', 0, -2);
}

QString textOf(const ProjectFacts &project, const QString &path)
{
    return decodeText(project.read(path)).text;
}

/// What each tool installs, by the start of its program's name.
QStringList installedBy(const QString &program)
{
    static const QList<std::pair<QRegularExpression, QStringList>> kinds{
        {QRegularExpression(u"^(npm|npx|pnpm|yarn|node|bun|jest|vitest|tsc|eslint)"_s), {u"node_modules"_s}},
        {QRegularExpression(u"^(py|mypy|tox|uv$|poetry)"_s), {u".venv"_s, u"venv"_s, u"env"_s}},
        {QRegularExpression(u"^cargo(-clippy)?$"_s), {u"vendor"_s, u"Cargo.lock"_s}},
        {QRegularExpression(u"^(go$|golangci|php|composer|bundle)"_s), {u"vendor"_s}},
        {QRegularExpression(u"^(cmake|ctest)$"_s), {u"vcpkg_installed"_s}},
        {QRegularExpression(u"^g?make$"_s), {u"node_modules"_s, u".venv"_s, u"venv"_s, u"env"_s, u"vendor"_s}},
    };
    for (const auto &[programs, names] : kinds) {
        if (nameOf(program).contains(programs))
            return names;
    }
    return {};
}

FoundCheck found(const ProjectFacts &project, const QString &id, const QStringList &argv, const QString &reason,
                 CheckKind kind = CheckKind::Tests)
{
    return {{id, {argv, unlentPaths({argv}, project.lendable)}}, reason, argv.first(), {}, kind};
}

/// The root's file of that name, or else those one folder down.
QStringList manifests(const ProjectFacts &project, const QString &name,
                      const std::function<bool(const QString &)> &counts = {})
{
    const auto isOne = [&](const QString &path) { return nameOf(path) == name && (!counts || counts(path)); };
    if (project.paths.contains(name) && isOne(name))
        return {name};
    QStringList below = project.paths;
    below.removeIf([&](const QString &path) { return path.count(u'/') != 1 || !isOne(path); });
    return below;
}

QString idFor(const QString &id, const QString &manifest)
{
    static const QRegularExpression other(uR"([^\w.-])"_s);
    return manifest.contains(u'/') ? id + u'-' + folderOf(manifest).replace(other, u"-"_s) : id;
}

QStringList onlyBelowRoot(const QString &manifest, const QStringList &arguments)
{
    return manifest.contains(u'/') ? arguments : QStringList();
}

QList<FoundCheck> cmakeChecks(const ProjectFacts &project)
{
    const QString root = u"CMakeLists.txt"_s;
    if (!project.paths.contains(root))
        return {};
    static const QRegularExpression testing(uR"(^\s*(enable_testing\s*\(|include\s*\(\s*CTest\b))"_s,
                                            QRegularExpression::CaseInsensitiveOption
                                                | QRegularExpression::MultilineOption);
    const bool hasTests = textOf(project, root).contains(testing);
    QString script = u"cmake -S . -B gavel-build && cmake --build gavel-build -j $(nproc)"_s;
    if (hasTests)
        script += u" && cd gavel-build && ctest --output-on-failure"_s;
    return {{{hasTests ? u"cmake-test"_s : u"cmake-build"_s,
              {{u"sh"_s, u"-c"_s, script}, unlentPaths({{u"cmake"_s}}, project.lendable)}},
             hasTests ? Tr::tr("CMakeLists.txt enables testing.")
                      : Tr::tr("CMakeLists.txt enables no tests, so this only builds."),
             u"cmake"_s}};
}

/// What projects call their make targets and npm scripts of that kind, the likeliest first.
QStringList taskNames(CheckKind kind)
{
    switch (kind) {
    case CheckKind::Lint: return {u"lint"_s};
    case CheckKind::Types: return {u"typecheck"_s, u"type-check"_s, u"check-types"_s};
    case CheckKind::Documents: return {u"lint:docs"_s, u"lint:md"_s, u"lint-docs"_s, u"check-docs"_s};
    case CheckKind::Tests: break;
    }
    return {u"test"_s, u"check"_s, u"tests"_s};
}

QList<FoundCheck> makeChecks(const ProjectFacts &project, CheckKind kind)
{
    for (const QString &file : {u"GNUmakefile"_s, u"makefile"_s, u"Makefile"_s}) {
        if (!project.paths.contains(file))
            continue;
        for (const QString &target : taskNames(kind)) {
            const QRegularExpression rule(uR"(^([\w./-]+ +)*%1( +[\w./-]+)* *:(?!:?=))"_s.arg(target),
                                          QRegularExpression::MultilineOption);
            if (!target.contains(u':') && textOf(project, file).contains(rule))
                return {found(project, u"make-"_s + target, {u"make"_s, target},
                              Tr::tr("%1 has the target %2.").arg(file, target), kind)};
        }
        break; // make reads only the first
    }
    return {};
}

QJsonObject packageOf(const ProjectFacts &project, const QString &path)
{
    return QJsonDocument::fromJson(textOf(project, path).toUtf8()).object();
}

struct NpmScript {
    QString name;
    QString text;
};

/// Not one that repairs what it finds, since that passes on code which is still at fault.
std::optional<NpmScript> npmScriptOf(const ProjectFacts &project, const QString &path, CheckKind kind)
{
    static const QRegularExpression repairs(uR"(\s--(fix|write)(\s|$))"_s);
    const QJsonObject scripts = packageOf(project, path).value(u"scripts").toObject();
    const bool runsTests = kind == CheckKind::Tests;
    for (const QString &name : runsTests ? QStringList{u"test"_s} : taskNames(kind)) {
        const QString text = scripts.value(name).toString();
        if (!text.isEmpty() && !(runsTests ? text.contains(u"no test specified") : text.contains(repairs)))
            return NpmScript{name, text};
    }
    return std::nullopt;
}

QList<FoundCheck> npmChecks(const ProjectFacts &project, CheckKind kind)
{
    const auto hasScript = [&](const QString &path) { return npmScriptOf(project, path, kind).has_value(); };
    const bool runsTests = kind == CheckKind::Tests;
    QList<FoundCheck> checks;
    for (const QString &path : manifests(project, u"package.json"_s, hasScript)) {
        const NpmScript script = npmScriptOf(project, path, kind).value_or(NpmScript());
        const QStringList start =
            runsTests ? QStringList{u"npm"_s, script.name} : QStringList{u"npm"_s, u"run"_s, script.name};
        FoundCheck check = found(project, idFor(u"npm-"_s + QString(script.name).replace(u':', u'-'), path),
                                 start + onlyBelowRoot(path, {u"--prefix"_s, u"./"_s + folderOf(path)}),
                                 Tr::tr("%1 has the %2 script \"%3\".").arg(path, script.name, script.text), kind);
        const QJsonObject package = packageOf(project, path);
        const bool needsPackages =
            !package[u"dependencies"].toObject().isEmpty() || !package[u"devDependencies"].toObject().isEmpty();
        const auto isInstalled = [](const QString &file) { return file.contains(u"node_modules/"); };
        if (needsPackages && check.check.command.lend.isEmpty() && std::ranges::none_of(project.paths, isInstalled))
            check.problem = Tr::tr("Its packages are not installed: there is no node_modules.");
        checks.append(check);
    }
    return checks;
}

QList<FoundCheck> cargoAndGoChecks(const ProjectFacts &project)
{
    QList<FoundCheck> checks;
    for (const QString &path : manifests(project, u"Cargo.toml"_s))
        checks.append(found(project, idFor(u"cargo-test"_s, path),
                            QStringList{u"cargo"_s, u"test"_s, u"--offline"_s}
                                + onlyBelowRoot(path, {u"--manifest-path"_s, u"./"_s + path}),
                            Tr::tr("The project has %1.").arg(path)));
    for (const QString &path : manifests(project, u"go.mod"_s))
        checks.append(found(project, idFor(u"go-test"_s, path),
                            QStringList{u"go"_s} + onlyBelowRoot(path, {u"-C"_s, u"./"_s + folderOf(path)})
                                + QStringList{u"test"_s, u"./..."_s},
                            Tr::tr("The project has %1.").arg(path)));
    return checks;
}

/// unittest looks only through packages, so it has to start in the nearest folder that is none.
QStringList unittestStart(const ProjectFacts &project, const QString &test)
{
    QString folder = folderOf(test);
    while (!folder.isEmpty() && project.paths.contains(folder + u"/__init__.py"_s))
        folder = folderOf(folder);
    return folder.isEmpty() ? QStringList() : QStringList{u"-s"_s, u"./"_s + folder};
}

QList<FoundCheck> pythonChecks(const ProjectFacts &project)
{
    static const QRegularExpression testFile(uR"((^|/)(test_[^/]*|tests?|[^/]*_test)\.py$)"_s);
    static const QRegularExpression pytestFile(uR"((^|/)(test_[^/]*|[^/]*_test)\.py$)"_s);
    static const QRegularExpression usesUnittest(uR"(^class .*\bTestCase\b)"_s, QRegularExpression::MultilineOption);
    const QStringList tests = project.paths.filter(testFile);
    const QStringList forPytest = tests.filter(pytestFile);
    const auto classic =
        project.pytest.isEmpty() || forPytest.isEmpty()
            ? std::ranges::find_if(tests,
                                   [&](const QString &path) { return textOf(project, path).contains(usesUnittest); })
            : tests.end();
    if (classic != tests.end()) {
        QStringList argv =
            project.python + QStringList{u"-m"_s, u"unittest"_s, u"discover"_s} + unittestStart(project, *classic);
        if (!nameOf(*classic).startsWith(u"test"))
            argv << u"-p"_s << u"*_test.py"_s;
        return {found(project, u"unittest"_s, argv, Tr::tr("%1 has a unittest test case.").arg(*classic))};
    }
    if (forPytest.isEmpty())
        return {};
    const QStringList start =
        project.pytest.isEmpty() ? project.python + QStringList{u"-m"_s, u"pytest"_s} : project.pytest;
    FoundCheck check =
        found(project, u"pytest"_s, start + QStringList{u"-q"_s}, Tr::tr("The project has %1.").arg(forPytest.first()));
    if (project.pytest.isEmpty())
        check.problem = Tr::tr("pytest is not installed for %1.").arg(start.first());
    return {check};
}

/// A program that checks code or documents without running them.
struct StaticTool {
    CheckKind kind;
    const char *id;
    const char *command;
    const char *ownFiles;          ///< a pattern for the paths that set it up
    const char *section = nullptr; ///< a pattern for its heading in a file that tools share
};

constexpr std::array staticTools{
    StaticTool{CheckKind::Lint, "ruff", "ruff check --no-fix .", R"(\.?ruff\.toml)", R"(tool\.ruff)"},
    StaticTool{CheckKind::Lint, "flake8", "flake8", R"(\.flake8)", "flake8"},
    StaticTool{CheckKind::Lint, "eslint", "eslint .", R"(eslint\.config\.\w+|\.eslintrc(\.\w+)?)"},
    StaticTool{CheckKind::Lint, "clippy", "cargo-clippy clippy --offline", R"(\.?clippy\.toml)",
               R"((workspace\.)?lints\.clippy)"},
    StaticTool{CheckKind::Lint, "go-vet", "go vet ./...", R"(go\.mod)"},
    StaticTool{CheckKind::Lint, "golangci-lint", "golangci-lint run", R"(\.golangci\.(ya?ml|toml|json))"},
    StaticTool{CheckKind::Types, "mypy", "mypy .", R"(\.?mypy\.ini)", R"((tool\.)?mypy)"},
    StaticTool{CheckKind::Types, "pyright", "pyright", R"(pyrightconfig\.json)", R"(tool\.pyright)"},
    StaticTool{CheckKind::Types, "tsc", "tsc --noEmit", R"(tsconfig\.json)"},
    StaticTool{CheckKind::Documents, "markdownlint", "markdownlint .", R"(\.markdownlint\.(jsonc?|ya?ml))"},
    StaticTool{CheckKind::Documents, "markdownlint-cli2", "markdownlint-cli2 **/*.md #node_modules",
               R"(\.markdownlint-cli2\.\w+)"},
    StaticTool{CheckKind::Documents, "mkdocs", "mkdocs build --strict", R"(mkdocs\.ya?ml)"},
    StaticTool{CheckKind::Documents, "sphinx", "sphinx-build -W docs gavel-build/docs", R"(docs/conf\.py)"},
};

/// Empty if no file does.
QString fileSettingUp(const StaticTool &tool, const ProjectFacts &project)
{
    const QRegularExpression own(QString::fromLatin1(tool.ownFiles));
    if (const qsizetype index = project.paths.indexOf(own); index >= 0)
        return project.paths.at(index);
    if (!tool.section)
        return {};
    const QRegularExpression heading(uR"(^\[%1[\].])"_s.arg(QLatin1StringView(tool.section)),
                                     QRegularExpression::MultilineOption);
    for (const QString &shared : {u"pyproject.toml"_s, u"setup.cfg"_s, u"tox.ini"_s, u"Cargo.toml"_s}) {
        if (project.paths.contains(shared) && textOf(project, shared).contains(heading))
            return shared;
    }
    return {};
}

/// The project's own copy of a tool is the version that its settings were written for.
QList<FoundCheck> toolChecks(const ProjectFacts &project, CheckKind kind)
{
    const QString package = u"package.json"_s;
    const QString script =
        project.paths.contains(package) ? npmScriptOf(project, package, kind).value_or(NpmScript()).text : QString();
    QList<FoundCheck> checks;
    for (const StaticTool &tool : staticTools) {
        QStringList argv = QString::fromLatin1(tool.command).split(u' ');
        const QString file = tool.kind == kind ? fileSettingUp(tool, project) : QString();
        if (file.isEmpty() || script.split(u' ').contains(argv.first()))
            continue;
        if (const auto own = std::ranges::find(project.programs, argv.first(), nameOf); own != project.programs.end())
            argv.first() = *own;
        FoundCheck check = found(project, QString::fromLatin1(tool.id), argv,
                                 Tr::tr("%1 suggests %2.").arg(file, QLatin1StringView(tool.id)), kind);
        if (QStringList &lend = check.check.command.lend; argv.first().contains(u'/'))
            (lend << argv.first().section(u'/', 0, 0)).removeDuplicates();
        checks.append(check);
    }
    return checks;
}

} // namespace

QStringList usualLendPaths(const QStringList &paths)
{
    QStringList usual{u"node_modules"_s, u".venv"_s,      u"venv"_s,           u"env"_s,
                      u"vendor"_s,       u"Cargo.lock"_s, u"vcpkg_installed"_s};
    for (const QString &path : paths) {
        if (path.endsWith(u"/package.json") && !path.contains(u"node_modules/"))
            usual.append(folderOf(path) + u"/node_modules"_s);
        else if (path.endsWith(u"/go.mod") || path.endsWith(u"/composer.json"))
            usual.append(folderOf(path) + u"/vendor"_s);
    }
    usual.removeDuplicates();
    return usual;
}

QList<FoundCheck> discoverChecks(const ProjectFacts &project)
{
    QList<FoundCheck> checks = pythonChecks(project) + npmChecks(project, CheckKind::Tests) + cargoAndGoChecks(project)
                               + cmakeChecks(project) + makeChecks(project, CheckKind::Tests);
    for (const CheckKind kind : {CheckKind::Lint, CheckKind::Types, CheckKind::Documents})
        checks += npmChecks(project, kind) + toolChecks(project, kind) + makeChecks(project, kind);
    return checks;
}

QStringList unlentPaths(const Command &command, const QStringList &lendable)
{
    const QStringList names = installedBy(command.argv.value(0));
    QStringList paths = lendable;
    paths.removeIf([&](const QString &path) { return !names.contains(nameOf(path)) || command.lend.contains(path); });
    return paths;
}

} // namespace gavel
