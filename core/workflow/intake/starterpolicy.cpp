// SPDX-License-Identifier: MIT
#include "workflow/intake/starterpolicy.h"

#include "model/tr.h"
#include "rules/glob.h"
#include "system/files.h"
#include "workflow/checks/projectfacts.h"
#include "workflow/context.h"
#include "workflow/intake/recipes.h"

#include <QDir>
#include <QRegularExpression>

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

    [[nodiscard]] QString root() const { return m_root.path(); }

private:
    QDir m_root;
    QStringList m_files;
};

/// The items of a YAML list, quoted where they need it.
QString listed(QStringList words)
{
    static const QRegularExpression plain(uR"(^(?!-$)[\w./=-]+\z)"_s);
    for (QString &word : words) {
        if (!word.contains(plain))
            word = u'\'' + word.replace(u'\'', u"''"_s) + u'\'';
    }
    return words.join(u", ");
}

/// The `run` and `lend` keys. A policy is shared, so a program outside the project goes by its name alone.
QString commandKeys(const QString &name, Command command)
{
    if (QDir::isAbsolutePath(command.argv.first()))
        command.argv.first() = name;
    const QString run = u"run: [%1]"_s.arg(listed(command.argv));
    return command.lend.isEmpty() ? run : u"%1, lend: [%2]"_s.arg(run, listed(command.lend));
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

QStringList checksFor(const ProjectFacts &facts)
{
    QStringList checks;
    QList<CheckKind> kinds;
    for (const FoundCheck &found : discoverChecks(facts)) {
        // A Makefile's target mostly runs what has been found already.
        const bool repeats = found.program == u"make" && kinds.contains(found.kind);
        // As a reviewer, an analyser is held to the changed lines. As a check, its old findings would block.
        const bool isAnalyser = std::ranges::count(recipes(), found.check.id, &Recipe::name) > 0;
        if (repeats || (found.kind != CheckKind::Tests && (isAnalyser || !obstacleTo(found).isEmpty())))
            continue;
        kinds.append(found.kind);
        checks.append(u"{id: %1, %2}"_s.arg(found.check.id, commandKeys(found.program, found.check.command)));
    }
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
    const ProjectFacts facts = factsOf(repository, decodePaths(listing), [&](const QString &file) {
        return readFile(repository.workTree() + u'/' + file).value_or(QByteArray());
    });
    const QString text =
        u"review:\n  # Start with \"shadow\", which blocks nothing, until `gavel calibration` says that it can end.\n"
        "  mode: enabled\n"_s
        + section(u"reviewers"_s, reviewersFor(survey), u"{name: lint, run: [my-linter, --format, sarif]}"_s)
        + section(u"checks"_s, checksFor(facts), u"{id: tests, run: [make, test]}"_s);
    GAVEL_TRY(writeFile(path, text.toUtf8()));
    return StarterPolicy{path, text};
}

} // namespace gavel
