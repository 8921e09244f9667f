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
        {QRegularExpression(u"^cargo$"_s), {u"vendor"_s, u"Cargo.lock"_s}},
        {QRegularExpression(u"^(go$|php|composer|bundle)"_s), {u"vendor"_s}},
        {QRegularExpression(u"^(cmake|ctest)$"_s), {u"vcpkg_installed"_s}},
        {QRegularExpression(u"^g?make$"_s), {u"node_modules"_s, u".venv"_s, u"venv"_s, u"env"_s, u"vendor"_s}},
    };
    for (const auto &[programs, names] : kinds) {
        if (nameOf(program).contains(programs))
            return names;
    }
    return {};
}

FoundCheck found(const ProjectFacts &project, const QString &id, const QStringList &argv, const QString &reason)
{
    return {{id, {argv, unlentPaths({argv}, project.lendable)}}, reason, argv.first()};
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

QList<FoundCheck> makeChecks(const ProjectFacts &project)
{
    for (const QString &file : {u"GNUmakefile"_s, u"makefile"_s, u"Makefile"_s}) {
        if (!project.paths.contains(file))
            continue;
        for (const QString &target : {u"test"_s, u"check"_s, u"tests"_s}) {
            const QRegularExpression rule(uR"(^([\w./-]+ +)*%1( +[\w./-]+)* *:(?!:?=))"_s.arg(target),
                                          QRegularExpression::MultilineOption);
            if (textOf(project, file).contains(rule))
                return {found(project, u"make-"_s + target, {u"make"_s, target},
                              Tr::tr("%1 has the target %2.").arg(file, target))};
        }
        break; // make reads only the first
    }
    return {};
}

QList<FoundCheck> npmChecks(const ProjectFacts &project)
{
    const auto packageOf = [&](const QString &path) {
        return QJsonDocument::fromJson(textOf(project, path).toUtf8()).object();
    };
    const auto scriptOf = [&](const QString &path) {
        return packageOf(path).value(u"scripts").toObject().value(u"test").toString();
    };
    const auto hasTests = [&](const QString &path) {
        const QString script = scriptOf(path);
        return !script.isEmpty() && !script.contains(u"no test specified");
    };
    QList<FoundCheck> checks;
    for (const QString &path : manifests(project, u"package.json"_s, hasTests)) {
        FoundCheck check =
            found(project, idFor(u"npm-test"_s, path),
                  QStringList{u"npm"_s, u"test"_s} + onlyBelowRoot(path, {u"--prefix"_s, u"./"_s + folderOf(path)}),
                  Tr::tr("%1 has the test script \"%2\".").arg(path, scriptOf(path)));
        const QJsonObject package = packageOf(path);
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
    return pythonChecks(project) + npmChecks(project) + cargoAndGoChecks(project) + cmakeChecks(project)
           + makeChecks(project);
}

QStringList unlentPaths(const Command &command, const QStringList &lendable)
{
    const QStringList names = installedBy(command.argv.value(0));
    QStringList paths = lendable;
    paths.removeIf([&](const QString &path) { return !names.contains(nameOf(path)) || command.lend.contains(path); });
    return paths;
}

} // namespace gavel
