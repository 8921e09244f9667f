// SPDX-License-Identifier: MIT
#include "workflow/intake/recipes.h"

#include "model/tr.h"
#include "system/files.h"

#include <QDir>
#include <QStandardPaths>

namespace gavel {
namespace {

Result<void> addCompileCommands(Command &command, const QDir &workTree)
{
    const QString database = u"compile_commands.json"_s;
    QStringList folders{u"."_s};
    folders += workTree.entryList({u"build*"_s, u"cmake-build-*"_s, u"out"_s}, QDir::Dirs);
    for (const QString &preset : QDir(workTree.filePath(u"build"_s)).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        folders.append(u"build/"_s + preset);

    for (const QString &folder : std::as_const(folders)) {
        const QFileInfo found(workTree.filePath(folder + u'/' + database));
        if (!found.isFile())
            continue;
        // One at the root is usually a link into the build folder, which holds the generated headers too.
        const QString real = QDir(workTree.canonicalPath()).relativeFilePath(found.canonicalPath());
        const QString place = real.startsWith(u"..") ? folder : real;
        command.argv << u"-p"_s << place;
        command.lend << (place == u"." ? database : place);
        return {};
    }
    command.argv << u"--extra-arg=-I."_s << u"--extra-arg=-Iinclude"_s;
    return {};
}

Result<void> requireEslintConfiguration(Command &command, const QDir &workTree)
{
    if (workTree.entryList({u"eslint.config.*"_s, u".eslintrc*"_s}, QDir::Files | QDir::Hidden).isEmpty()
        && !readFile(workTree.filePath(u"package.json"_s)).value_or(QByteArray()).contains("\"eslintConfig\"")) {
        return fail(Tr::tr("ESLint has no configuration in this project."),
                    Tr::tr("Add an eslint.config.js at its root."));
    }
    if (workTree.exists(u"node_modules"_s))
        command.lend << u"node_modules"_s;
    return {};
}

/// Without a --config that names a file, Semgrep would ask its registry for rules.
Result<void> addSemgrepRules(Command &command, const QDir &workTree)
{
    const qsizetype before = command.argv.size();
    for (const QString &rules : u".semgrep.yml .semgrep.yaml .semgrep semgrep.yml semgrep.yaml"_s.split(u' ')) {
        if (workTree.exists(rules))
            command.argv << u"--config"_s << rules;
    }
    if (command.argv.size() == before) {
        return fail(Tr::tr("Semgrep has no rules in this project, and Gavel does not fetch any."),
                    Tr::tr("Put some in .semgrep.yml or in a .semgrep folder."));
    }
    command.argv << u"."_s;
    return {};
}

Program inProject(const QString &relativePath, const QString &workTree)
{
    const QString inCommand = relativePath.contains(u'/') ? relativePath : u"./"_s + relativePath;
    return {QDir(workTree).filePath(relativePath), inCommand, {relativePath.section(u'/', 0, 0)}};
}

} // namespace

QList<Recipe> recipes()
{
    // A header given alone is parsed as C, or without the file that it relies on.
    const QStringList cSources{u"**/*.{c,cc,cpp,cxx}"_s};
    return {
        {.name = u"ruff"_s,
         .title = u"Ruff"_s,
         .note = Tr::tr("Mistakes in Python, by the project's Ruff settings or else the defaults."),
         .covers = {u"**/*.{py,pyi}"_s},
         .severities = {{u"error"_s, Severity::Minor}},
         .arguments = u"check --no-fix --no-fix-only --no-cache --output-format sarif ."_s.split(u' ')},
        {.name = u"cppcheck"_s,
         .title = u"Cppcheck"_s,
         .note = Tr::tr("Undefined behaviour and leaks in the changed C and C++ sources. It needs no build."),
         .covers = cSources,
         .arguments = {u"--quiet"_s, u"--enable=warning"_s, u"--inline-suppr"_s, u"--output-file=/dev/stdout"_s,
                       u"--template={file}:{line}:{column}: {severity}: {message} [{id}]"_s},
         .takesChangedFiles = true,
         .givingUp =
             u"syntaxError unknownMacro preprocessorErrorDirective internalAstError internalError cppcheckError"_s
                 .split(u' ')},
        {.name = u"clang-tidy"_s,
         .title = u"Clang-Tidy"_s,
         .note = Tr::tr("The project's .clang-tidy checks, on the changed C and C++ sources. Most projects need a "
                        "compile_commands.json."),
         .covers = cSources,
         .arguments =
             u"--quiet --warnings-as-errors=-* --extra-arg=-Wno-error --extra-arg=-Wno-unknown-warning-option"_s.split(
                 u' '),
         .adapt = addCompileCommands,
         .takesChangedFiles = true,
         .loadsProjectCode = true,
         .givingUp = {u"clang-diagnostic-error"_s}},
        {.name = u"eslint"_s,
         .title = u"ESLint"_s,
         .note = Tr::tr("Mistakes in JavaScript and TypeScript, by the project's ESLint configuration."),
         .covers = {u"**/*.{js,jsx,mjs,cjs,ts,tsx,mts,cts}"_s},
         .severities = {{u"error"_s, Severity::Minor}, {u"warning"_s, Severity::Info}},
         .arguments = u"--format json ."_s.split(u' '),
         .adapt = requireEslintConfiguration,
         .loadsProjectCode = true},
        {.name = u"shellcheck"_s,
         .title = u"ShellCheck"_s,
         .note = Tr::tr("Quoting and other mistakes in the changed .sh and .bash scripts."),
         .covers = {u"**/*.{sh,bash}"_s},
         .arguments = {u"--format=checkstyle"_s},
         .takesChangedFiles = true},
        {.name = u"semgrep"_s,
         .title = u"Semgrep"_s,
         .note = Tr::tr("The project's own Semgrep rules, offline and with metrics off."),
         .arguments = u"scan --sarif --quiet --metrics=off --disable-version-check --exclude venv"_s.split(u' '),
         .adapt = addSemgrepRules},
    };
}

Result<Recipe> recipeNamed(const QString &name)
{
    QStringList names;
    for (const Recipe &recipe : recipes()) {
        if (recipe.name == name)
            return recipe;
        names.append(recipe.name);
    }
    return fail(Tr::tr("There is no ready-made analyser called “%1”.").arg(name),
                Tr::tr("Choose from %1, or give its command in the policy.").arg(names.join(u", ")));
}

std::optional<Program> findProgram(const QString &name, const QString &workTree)
{
    for (const QString &folder : {u".venv/bin/"_s, u"venv/bin/"_s, u"node_modules/.bin/"_s}) {
        const QFileInfo file(QDir(workTree).filePath(folder + name));
        if (!workTree.isEmpty() && file.isFile() && file.isExecutable())
            return inProject(folder + name, workTree);
    }
    const QString path = QStandardPaths::findExecutable(name);
    if (path.isEmpty())
        return std::nullopt;
    // The PATH can lead into the project, where the change under review decides what the program is.
    const QString root = QDir(workTree).canonicalPath();
    const QFileInfo file(path);
    for (const QString &real : {QString(file.dir().canonicalPath() + u'/' + name), file.canonicalFilePath()}) {
        if (!workTree.isEmpty() && !root.isEmpty() && isWithin(real, root))
            return inProject(QDir(root).relativeFilePath(real), workTree);
    }
    return Program{.path = path, .inCommand = path};
}

Result<ReviewerPolicy> reviewerFrom(const Recipe &recipe, const QString &workTree)
{
    const std::optional<Program> program = findProgram(recipe.name, workTree);
    if (!program) {
        return fail(Tr::tr("%1 is not installed.").arg(recipe.name),
                    Tr::tr("Put it on the PATH, or in the project's .venv or node_modules."));
    }
    Command command{.argv = QStringList{program->inCommand} + recipe.arguments, .lend = program->lend};
    if (recipe.adapt && !workTree.isEmpty())
        GAVEL_TRY(recipe.adapt(command, QDir(workTree)));
    command.lend.removeDuplicates();
    return ReviewerPolicy{
        .name = recipe.name, .command = command, .covers = recipe.covers, .severities = recipe.severities};
}

std::optional<Recipe> recipeOf(const ReviewerPolicy &reviewer, const ReviewSettings &settings)
{
    if (!reviewer.command || !settings.analysers.contains(reviewer.name))
        return std::nullopt;
    const Result<Recipe> recipe = recipeNamed(reviewer.name);
    return recipe ? std::optional(*recipe) : std::nullopt;
}

bool needsTrust(const ReviewerPolicy &reviewer, const ReviewSettings &settings, const Snapshot &snapshot)
{
    if (!reviewer.command)
        return false;
    const std::optional<Recipe> recipe = recipeOf(reviewer, settings);
    if (!recipe || settings.received)
        return true;
    return !snapshot.ownWork && (recipe->loadsProjectCode || QDir::isRelativePath(reviewer.command->argv.first()));
}

} // namespace gavel
