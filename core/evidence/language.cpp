// SPDX-License-Identifier: MIT
#include "evidence/language.h"

#include <QHash>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace gavel::evidence {
namespace {

const QHash<QString, Language> &languagesBySuffix()
{
    static const QHash<QString, Language> table = [] {
        QHash<QString, Language> languages;
        const auto add = [&](const QString &suffixes, const Language &language) {
            for (const QString &suffix : suffixes.split(u' '))
                languages.insert(suffix, language);
        };
        add(u"c h cc cpp cxx hh hpp hxx mm cs java kt kts scala groovy gradle go rs swift dart zig js jsx mjs cjs ts "
            "tsx mts json jsonc proto sol scss less qml v sv cu"_s,
            {{u"//", u"/*"}});
        add(u"py pyi rb rake pl pm sh bash zsh ps1 r jl ex exs nim cr nix yml yaml toml cmake mk conf cfg properties "
            "graphql"_s,
            {{u"#"}});
        add(u"php tf hcl"_s, {{u"//", u"/*", u"#"}});
        add(u"css"_s, {{u"/*"}});
        add(u"sql"_s, {{u"--", u"/*"}});
        add(u"lua hs elm adb ads vhd"_s, {{u"--"}});
        add(u"clj cljs el lisp scm rkt asm ini"_s, {{u";"}});
        add(u"erl hrl tex"_s, {{u"%"}});
        add(u"m"_s, {{u"//", u"/*", u"% "}});
        add(u"ml mli fs pas"_s, {{u"(*", u"//"}});
        add(u"f90 f95"_s, {{u"!"}});
        add(u"vb bas vbs"_s, {{u"'"}});
        add(u"html htm xml svg vue svelte"_s, {{u"<!--", u"//", u"/*"}});
        add(u"md markdown mdx rst txt adoc"_s, {{u"<!--"}, true});
        return languages;
    }();
    return table;
}

QStringView markerAt(QStringView line, qsizetype index, const QList<QStringView> &markers)
{
    for (const QStringView marker : markers) {
        if (line[index] != marker.front() || !line.sliced(index).startsWith(marker))
            continue;
        const QChar before = index > 0 ? line[index - 1] : u' ';
        const bool isCode = (marker == u"//" && before == u':') || (marker == u"#" && !before.isSpace());
        if (!isCode)
            return marker;
    }
    return {};
}

/// The index of the mark that closes the literal, or `start` if none does: then it was an apostrophe.
qsizetype endOfLiteral(QStringView line, qsizetype start)
{
    for (qsizetype index = start + 1; index < line.size(); ++index) {
        if (line[index] == u'\\')
            ++index;
        else if (line[index] == line[start])
            return index;
    }
    return start;
}

} // namespace

const Language &Language::of(const QString &path)
{
    static const Language unknown{{u"//", u"/*", u"#"}};
    const auto found = languagesBySuffix().constFind(suffixOf(path));
    return found == languagesBySuffix().constEnd() ? unknown : *found;
}

bool isKnownSuffix(const QString &suffix)
{
    return languagesBySuffix().contains(suffix);
}

QString suffixOf(const QString &path)
{
    const qsizetype dot = path.lastIndexOf(u'.');
    return dot > path.lastIndexOf(u'/') ? path.sliced(dot + 1).toLower() : QString();
}

qsizetype findMarker(QStringView line, const QList<QStringView> &markers, qsizetype from)
{
    for (qsizetype index = from; index < line.size(); ++index) {
        if (!markerAt(line, index, markers).isEmpty())
            return index;
        if (line[index] == u'"' || line[index] == u'\'' || line[index] == u'`')
            index = endOfLiteral(line, index);
    }
    return -1;
}

QString withoutComments(QStringView line, const Language &language)
{
    QString code;
    for (qsizetype start = 0; (start = findMarker(line, language.commentMarkers)) >= 0;) {
        code += line.first(start);
        const qsizetype end = line.sliced(start).startsWith(u"/*") ? line.indexOf(u"*/", start + 2) : -1;
        if (end < 0)
            return code;
        code += u' ';
        line = line.sliced(end + 2);
    }
    return code.append(line);
}

} // namespace gavel::evidence
