// SPDX-License-Identifier: MIT
#include "workflow/intake/starterpolicy.h"

#include "model/tr.h"
#include "rules/glob.h"
#include "system/files.h"
#include "workflow/context.h"

#include <QDir>
#include <QStandardPaths>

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

    /// The `run` and `lend` keys for a Python tool, from the project's virtual environment if it is there.
    [[nodiscard]] std::optional<QString> pythonTool(const QString &name, const QString &arguments) const
    {
        for (const QString &environment : {u".venv"_s, u"venv"_s}) {
            if (m_root.exists(environment + u"/bin/"_s + name))
                return u"run: [%1/bin/%2, %3], lend: [%1]"_s.arg(environment, name, arguments);
        }
        return QStandardPaths::findExecutable(name).isEmpty() ? std::nullopt
                                                              : std::optional(u"run: [%1, %2]"_s.arg(name, arguments));
    }

private:
    QDir m_root;
    QStringList m_files;
};

QStringList reviewersFor(const Survey &survey)
{
    const auto ruff = survey.pythonTool(u"ruff"_s, u"check, --no-fix, --output-format, sarif, ."_s);
    if (!ruff || !survey.has(u"**/*.py"_s))
        return {};
    return {u"{name: ruff, %1, severity: {error: minor}}"_s.arg(*ruff)};
}

QStringList checksFor(const Survey &survey)
{
    QStringList checks;
    if (const auto pytest = survey.pythonTool(u"pytest"_s, u"-q"_s); pytest && survey.has(u"**/{test_*,*_test}.py"_s))
        checks.append(u"{id: pytest, %1}"_s.arg(*pytest));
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
