// SPDX-License-Identifier: MIT
#include "rules/lensdomains.h"

#include "model/tr.h"
#include "rules/committee.h"
#include "rules/filekinds.h"
#include "rules/sensitivepaths.h"

#include <QHash>
#include <QLocale>
#include <QMap>

#include <algorithm>

namespace gavel {
namespace {

/// Glue builds or starts the rest, and is no domain of its own.
enum class Area { Application, Web, Database, Infrastructure, Glue };

struct Language {
    QString name;
    Area area = Area::Application;
};

std::optional<Language> languageOf(const ChangedFile &file)
{
    static const QHash<QString, Language> bySuffix = [] {
        const QList<std::pair<Area, QString>> table{
            {Area::Application,
             u"Python:py,pyi,pyx C:c C++:cc,cpp,cxx,hh,hpp,hxx,cu C/C++:h C#:cs F#:fs Go:go Rust:rs Java:java "
             u"Kotlin:kt Scala:scala Groovy:groovy Swift:swift Objective-C:mm Ruby:rb PHP:php Perl:pl,pm Lua:lua "
             u"Dart:dart Elixir:ex,exs Erlang:erl Haskell:hs OCaml:ml,mli Clojure:clj,cljs R:r Julia:jl Zig:zig "
             u"Nim:nim Fortran:f90 Solidity:sol QML:qml Protobuf:proto"_s},
            {Area::Web, u"JavaScript:js,jsx,mjs,cjs TypeScript:ts,tsx,mts,cts Vue:vue Svelte:svelte Astro:astro "
                        u"HTML:html,htm CSS:css,scss,sass,less"_s},
            {Area::Database, u"SQL:sql Prisma:prisma"_s},
            {Area::Infrastructure, u"Terraform:tf,tfvars,hcl Docker:dockerfile,containerfile Nix:nix Bicep:bicep"_s},
            {Area::Glue, u"Shell:sh,bash,zsh PowerShell:ps1 CMake:cmake Make:makefile,mk Gradle:gradle,kts"_s},
        };
        QHash<QString, Language> languages;
        for (const auto &[area, entries] : table) {
            for (const QString &entry : entries.split(u' ')) {
                for (const QString &suffix : entry.section(u':', 1).split(u','))
                    languages.insert(suffix, {entry.section(u':', 0, 0), area});
            }
        }
        return languages;
    }();
    if (file.path.section(u'/', -1) == u"CMakeLists.txt")
        return bySuffix.value(u"cmake"_s);
    if (!isCode(file) || !bySuffix.contains(suffixOrNameOf(file.path)))
        return std::nullopt;
    return bySuffix.value(suffixOrNameOf(file.path));
}

/// Those with the most changed lines first. Glue counts only where there is nothing else.
QList<Language> languagesOf(const ChangeFacts &facts)
{
    QList<Language> languages;
    QHash<QString, qsizetype> lines;
    for (const TouchedFile &touched : facts.files) {
        if (const std::optional<Language> language = languageOf(touched.file)) {
            if (!lines.contains(language->name))
                languages.append(*language);
            lines[language->name] += touched.file.added() + touched.file.removed();
        }
    }
    const auto isGlue = [](const Language &language) { return language.area == Area::Glue; };
    if (!std::ranges::all_of(languages, isGlue))
        languages.removeIf(isGlue);

    const QString header = u"C/C++"_s;
    if (const QString source = lines.contains(u"C++"_s) ? u"C++"_s : u"C"_s; lines.contains(source)) {
        lines[source] += lines.value(header);
        languages.removeIf([&](const Language &language) { return language.name == header; });
    }
    std::ranges::stable_sort(languages, std::greater(), [&](const Language &each) { return lines.value(each.name); });
    return languages;
}

QString listed(const QList<Language> &languages)
{
    QStringList names;
    for (const Language &language : languages)
        names.append(language.name);
    return QLocale(QLocale::English, QLocale::UnitedKingdom).createSeparatedList(names);
}

} // namespace

CommitteeSize committeeSizeFor(const ChangeFacts &facts)
{
    constexpr int mostRoutineLines = 1000;
    if (facts.touchesAlwaysHuman)
        return {largeCommittee, Tr::tr("The change touches a path that always needs a person.")};
    int lines = 0;
    for (const TouchedFile &touched : facts.files) {
        const ChangedFile &file = touched.file;
        if ((isCode(file) && hasHighStakesName(file.path)) || isReservedPath(file.path))
            return {largeCommittee, Tr::tr("A mistake in %1 would be costly.").arg(file.path)};
        lines += isCode(file) ? file.added() + file.removed() : 0;
    }
    if (lines > mostRoutineLines)
        return {largeCommittee, Tr::tr("More than %L1 lines of code changed.").arg(mostRoutineLines)};

    QList<Language> leading;
    for (const Language &language : languagesOf(facts)) {
        if (std::ranges::find(leading, language.area, &Language::area) == leading.end())
            leading.append(language);
    }
    if (leading.size() > 1)
        return {largeCommittee, Tr::tr("The change spans several domains: %1.").arg(listed(leading))};
    return {smallCommittee, Tr::tr("The change is routine, and stays within one domain.")};
}

QString guardDomainFor(const ChangeFacts &facts)
{
    constexpr qsizetype mostNamed = 3;
    return listed(languagesOf(facts).mid(0, mostNamed));
}

} // namespace gavel
