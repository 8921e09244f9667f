// SPDX-License-Identifier: MIT
#include "rules/changetopics.h"

#include "model/tr.h"
#include "rules/filekinds.h"
#include "rules/glob.h"
#include "rules/wording.h"

namespace gavel {
namespace {

/// A manifest also holds scripts, settings and the project's own version.
bool changesDependencies(const TouchedFile &touched)
{
    static const Globs lists(
        {u"**/{requirements*.txt,requirements*.in,constraints*.txt,requirements/*.txt,pipfile}"_s,
         u"**/{go.mod,gemfile,podfile,conanfile.txt,packages.config,libs.versions.toml,.gitmodules}"_s});
    static const Globs manifests(
        {u"**/{package.json,deno.json,composer.json,vcpkg.json,pyproject.toml,setup.py,setup.cfg}"_s,
         u"**/{cargo.toml,pom.xml,mix.exs,pubspec.yaml,package.swift,conanfile.py,environment.yml}"_s,
         u"**/{*.gradle,*.gradle.kts,*.csproj,*.gemspec,directory.packages.props}"_s});
    static const QRegularExpression requirement(
        uR"((?im)^(?!\W*(?:[\w.]+-)?version\W*[\d.]+[\w.+-]*\W*$|\W*(?:requires-python|python|node)\W*[\d.]).*(?:\d\.[\dx*]|[\^~>=]\d|dependenc|install_requires|artifactId|github:|git\+)|^\s*"[\w.@/\[\]-]+",?\s*$)"_s);
    const QString path = touched.file.path.toLower();
    return touched.file.content == FileContent::Submodule || isLockFile(path) || lists.match(path)
           || (manifests.match(path) && touched.changedLines.contains(requirement));
}

bool callsModels(const TouchedFile &touched)
{
    static const QRegularExpression call = wordsLike(
        uR"((?:azure|async|chat)?(?:openai|anthropic)\w*|langchain\w*|langgraph|llama_?index|litellm|ollama|mistralai|huggingface\w*|)"
        uR"(generativeai|genai|vertexai|bedrock.runtime|(?:from|import) (?:transformers|cohere)|modelcontextprotocol|)"
        uR"(chat[./]completions|system_?prompt|llm(?=[._(]\w)\w*)"_s);
    static const QRegularExpression comment(uR"((?m)^\s*(?:#(?!include|import)|//|/?\*|--).*)"_s);
    return isCode(touched.file) && touched.changedLines.contains(call)
           && QString(touched.changedLines).remove(comment).contains(call);
}

} // namespace

bool isFrontEndPath(const QString &path)
{
    static const Globs frontEnd(
        {u"**/*.{jsx,tsx,vue,svelte,astro,html,htm,css,scss,sass,less,hbs,ejs,erb,twig,njk,cshtml,razor}"_s,
         u"**/*.component.{js,ts}"_s,
         u"**/{frontend,front-end,web,webapp,ui,components,hooks,composables,static,public}/**/*.{js,mjs,ts}"_s});
    return frontEnd.match(path);
}

ChangeTopics topicsOf(const QList<TouchedFile> &files)
{
    ChangeTopics topics;
    for (const TouchedFile &touched : files) {
        const ChangedFile &file = touched.file;
        if (file.status == FileStatus::Deleted || (file.hunks.isEmpty() && file.content == FileContent::Text))
            continue;
        if (changesDependencies(touched))
            topics.dependencies.append(file.path);
        if (callsModels(touched))
            topics.ai.append(file.path);
        if (isCode(file) && isFrontEndPath(file.path))
            topics.frontEnd.append(file.path);
    }
    return topics;
}

} // namespace gavel
