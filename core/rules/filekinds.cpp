// SPDX-License-Identifier: MIT
#include "rules/filekinds.h"

#include "model/policy.h"
#include "model/registry.h"
#include "model/tr.h"
#include "rules/glob.h"

#include <QHash>

namespace gavel {

QString suffixOrNameOf(const QString &path)
{
    return path.sliced(std::max(path.lastIndexOf(u'/'), path.lastIndexOf(u'.')) + 1).toLower();
}

bool isLockFile(const QString &path)
{
    static const Globs locks(
        {u"**/{*.lock,*.lockb,*.lockfile,*-lock.json,*-lock.yaml,*.lock.json,npm-shrinkwrap.json,go.sum}"_s});
    return locks.match(path);
}

bool isGenerated(const QString &path)
{
    static const Globs generated(
        {u"**/{vendor,third_party,node_modules,generated,__generated__,__snapshots__}/**"_s,
         u"**/*{.min.js,.min.css,.pb.go,.pb.cc,.pb.h,_pb2.py,.g.dart,.generated.*,.js.map,.css.map}"_s});
    return generated.match(path) || isLockFile(path);
}

bool steersReviews(const QString &path)
{
    static const Globs steering(
        {policyFileName.toString(), u".gavel/{prompts,lenses,personas}/**"_s, u".claude/personas/**"_s});
    return steering.match(path);
}

bool isProse(const QString &path)
{
    static const QStringList suffixes =
        u"md markdown mdx rst txt adoc org tex rtf po pot readme license licence copying "
        u"notice authors changes changelog contributors"_s.split(u' ');
    return suffixes.contains(suffixOrNameOf(path));
}

bool isConfiguration(const QString &path)
{
    static const QStringList suffixes = u"json jsonc yml yaml toml ini cfg conf properties env xml plist"_s.split(u' ');
    return suffixes.contains(suffixOrNameOf(path));
}

bool isCode(const ChangedFile &file)
{
    static const QStringList data =
        u"svg csv tsv jsonl json5 lock sum mod map snap sarif log patch diff codeowners version"_s.split(u' ');
    const QString name = file.path.section(u'/', -1);
    const bool isPlainDotfile = name.lastIndexOf(u'.') == 0;
    return file.content == FileContent::Text && !isPlainDotfile && !isProse(name) && !isConfiguration(name)
           && !data.contains(suffixOrNameOf(name)) && name != u"MANIFEST.in" && !isGenerated(file.path);
}

QStringList suffixesReadBy(const Report &report)
{
    static const QHash<QString, QString> known = [] {
        const QString scripts = u"js jsx mjs cjs ts tsx mts cts"_s;
        const QList<std::pair<QString, QString>> toolsAndSuffixes{
            {u"ruff pylint flake8 mypy pyright bandit"_s, u"py pyi"_s},
            {u"eslint biome oxlint"_s, scripts},
            {u"frontier"_s, scripts + u" vue svelte html css scss"_s},
            {u"stylelint"_s, u"css scss less"_s},
            {u"cppcheck clang-tidy clang gcc"_s, u"c cc cpp cxx h hh hpp hxx"_s},
            {u"shellcheck"_s, u"sh bash"_s},
            {u"gosec golangci-lint staticcheck"_s, u"go"_s},
            {u"clippy"_s, u"rs"_s},
            {u"rubocop brakeman"_s, u"rb"_s},
            {u"checkstyle spotbugs"_s, u"java"_s},
            {u"detekt ktlint"_s, u"kt kts"_s},
            {u"phpstan psalm"_s, u"php"_s},
            {u"tflint"_s, u"tf"_s},
            {u"hadolint"_s, u"dockerfile"_s},
        };
        QHash<QString, QString> byTool;
        for (const auto &[tools, suffixes] : toolsAndSuffixes) {
            for (const QString &tool : tools.split(u' '))
                byTool.insert(tool, suffixes);
        }
        return byTool;
    }();
    const QStringList suffixes = known.value(report.reviewer.toLower()).split(u' ', Qt::SkipEmptyParts);
    return report.analyser ? suffixes + report.suffixes : suffixes;
}

bool isReservedPath(const QString &path)
{
    static const Globs reserved(
        {policyFileName.toString(), u"{.gavel,.github,.gitlab,.circleci,.ci,.buildkite}/**"_s,
         u"{.gitlab-ci.yml,.travis.yml,azure-pipelines.yml,Jenkinsfile,.goreleaser.*,.releaserc*}"_s,
         u"{bitbucket-pipelines.yml,.drone.yml,.woodpecker.yml,appveyor.yml,cloudbuild.yaml,release-please-config.json}"_s,
         u"{.husky,.githooks,.gitea,.forgejo}/**"_s, u"{.pre-commit-config.yaml,.snyk,.trivyignore,.gitleaks.toml}"_s,
         u"**/{CODEOWNERS,SECURITY.md}"_s});
    return reserved.match(path);
}

bool isLitter(const QString &path)
{
    static const Globs litter(
        {u"**/{__pycache__,node_modules,.venv,.pytest_cache,.mypy_cache,.ruff_cache,.tox,*.egg-info,.aider*}/**"_s,
         u"**/{*.pyc,*.o,*.class,*.orig,*.rej,*.bak,*.swp,*~,.DS_Store,.coverage,.aider*}"_s});
    return litter.match(path);
}

bool isFoundation(const QString &path)
{
    static const Globs foundations(
        {u"**/{package.json,pyproject.toml,setup.py,requirements*.txt,Pipfile,go.mod,Cargo.toml,Gemfile}"_s,
         u"**/{pom.xml,build.gradle,build.gradle.kts,composer.json,vcpkg.json,conanfile.*}"_s,
         u"**/{adr,adrs,ADR}/**"_s, u"**/{ARCHITECTURE.md,architecture.md}"_s, registryPath.toString()});
    return foundations.match(path);
}

} // namespace gavel
