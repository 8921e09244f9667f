// SPDX-License-Identifier: MIT
#include "workflow/intake/starterpolicy.h"

#include "model/tr.h"
#include "rules/glob.h"
#include "system/files.h"
#include "workflow/context.h"
#include "workflow/intake/recipes.h"

#include <QDir>

#include <algorithm>

namespace gavel {
namespace {

class Survey {
public:
    Survey(const QString &root, QStringList files) : m_root(root), m_files(std::move(files)) {}

    [[nodiscard]] bool has(const QString &glob) const
    {
        const Globs globs({glob});
        return std::ranges::any_of(m_files, [&](const QString &path) { return globs.match(path); });
    }

    [[nodiscard]] bool mentions(const QString &path, const QByteArray &text) const
    {
        return readFile(m_root.filePath(path)).value_or(QByteArray()).contains(text);
    }

    [[nodiscard]] QString root() const { return m_root.path(); }

private:
    QDir m_root;
    QStringList m_files;
};

/// The `run` and `lend` keys. A policy is shared, so a program outside the project goes by its name alone.
QString commandKeys(const QString &name, Command command)
{
    if (QDir::isAbsolutePath(command.argv.first()))
        command.argv.first() = name;
    const QString run = u"run: [%1]"_s.arg(command.argv.join(u", "));
    return command.lend.isEmpty() ? run : u"%1, lend: [%2]"_s.arg(run, command.lend.join(u", "));
}

QStringList reviewersFor(const Survey &survey)
{
    QStringList reviewers;
    for (const Recipe &recipe : recipes()) {
        const Result<ReviewerPolicy> reviewer = reviewerFrom(recipe, survey.root());
        const bool hasFiles = recipe.covers.isEmpty() || survey.has(recipe.covers.first());
        if (recipe.takesChangedFiles || !hasFiles || !reviewer || !reviewer->command)
            continue;
        QStringList keys{u"name: "_s + recipe.name, commandKeys(recipe.name, *reviewer->command)};
        QStringList levels;
        for (auto level = recipe.severities.cbegin(); level != recipe.severities.cend(); ++level)
            levels.append(level.key() + u": "_s + wireName(level.value()));
        if (!levels.isEmpty())
            keys.append(u"severity: {%1}"_s.arg(levels.join(u", ")));
        reviewers.append(u'{' + keys.join(u", ") + u'}');
    }
    return reviewers;
}

QStringList checksFor(const Survey &survey)
{
    QStringList checks;
    const QString pytest = u"pytest"_s;
    if (const auto found = findProgram(pytest, survey.root()); found && survey.has(u"**/{test_*,*_test}.py"_s))
        checks.append(u"{id: pytest, %1}"_s.arg(commandKeys(pytest, {{found->inCommand, u"-q"_s}, found->lend})));
    if (survey.mentions(u"package.json"_s, "\"test\""))
        checks.append(u"{id: npm-test, run: [npm, test], lend: [node_modules]}"_s);
    if (survey.has(u"Cargo.toml"_s))
        checks.append(u"{id: cargo-test, run: [cargo, test, --offline]}"_s);
    if (survey.has(u"go.mod"_s))
        checks.append(u"{id: go-test, run: [go, test, ./...]}"_s);
    if (checks.isEmpty() && survey.mentions(u"Makefile"_s, "\ntest:"))
        checks.append(u"{id: make-test, run: [make, test]}"_s);
    return checks;
}

QString section(const QString &key, const QStringList &items, const QString &example)
{
    if (items.isEmpty())
        return u"  # %1:\n  #   - %2\n"_s.arg(key, example);
    return u"  %1:\n    - %2\n"_s.arg(key, items.join(u"\n    - "_s));
}

} // namespace

Result<StarterPolicy> writeStarterPolicy(Workspace &workspace)
{
    const Repository &repository = workspace.context().repository();
    const QString path = QDir(repository.workTree()).filePath(policyFileName.toString());
    if (QFileInfo::exists(path) || QFileInfo(path).isSymLink())
        return fail(Tr::tr("%1 exists already.").arg(path), Tr::tr("Edit it, or remove it to start again."));

    GAVEL_LET(const QByteArray listing, repository.run({u"ls-files"_s, u"-z"_s}));
    const Survey survey(repository.workTree(), decodePaths(listing));
    const QString text =
        u"review:\n  mode: enabled\n"_s
        + section(u"reviewers"_s, reviewersFor(survey), u"{name: lint, run: [my-linter, --format, sarif]}"_s)
        + section(u"checks"_s, checksFor(survey), u"{id: tests, run: [make, test]}"_s);
    GAVEL_TRY(writeFile(path, text.toUtf8()));
    return StarterPolicy{path, text};
}

} // namespace gavel
