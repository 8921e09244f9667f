// SPDX-License-Identifier: MIT
#include "formats/markdown/places.h"

#include "formats/claims.h"
#include "formats/markdown/inlinetext.h"

#include <QSet>

namespace gavel::formats {
namespace {

constexpr QStringView range =
    uR"(~?L?(?<line>\d{1,7})(?!\d)(?:[:C]\d+)?(?: ?(?:[-–—~]|\.\.|to) ?L?(?<end>\d{1,7})\b)?)";

bool isKnownFile(const QString &name)
{
    static const QSet<QString> known = [] {
        const QStringList words =
            u"adoc asm astro bash bat bazel bzl c cc cfg cjs clj cmake cmd conf cpp cs cshtml csproj css csv cts cu "
            u"cxx dart dockerfile ejs el elm erb erl ex exs f90 fs gd gemspec glsl go gql gradle graphql groovy h "
            u"hbs hcl hh hpp hrl hs htm html hxx ini ipynb j2 java jl js json jsonc jsp jsx kt kts less lock lua m md "
            u"mdx mjs mk ml mm mod mts nim nix php pl plist pm prisma properties proto ps1 psm1 py pyi qml r rake "
            u"razor rb rs rst sass scala scss sh sol sql sv svelte svg swift tex tf tfvars tmpl toml tpl ts tsx twig "
            u"txt vb vhd vim vue wgsl xaml xml yaml yml zig zsh"_s.split(u' ');
        return QSet(words.begin(), words.end());
    }();
    static const QRegularExpression bare(
        uR"(^(?:(?:Docker|Make|Gem|Rake|Jenkins|Proc|Vagrant|Just|Container|Caddy)file(?:\.\w+)?|CODEOWNERS|)"
        uR"(\.(?:env(?:\.\w+)?|\w+(?:ignore|rc|config)|gitattributes|htaccess))$)"_s);
    const qsizetype dot = name.lastIndexOf(u'.');
    return (dot > 0 && (known.contains(name.sliced(dot + 1)) || name.endsWith(u".R"))) || name.contains(bare);
}

bool isPath(const QString &path, bool hasLine, Reading reading)
{
    static const QRegularExpression separator(uR"([/\\])"_s);
    static const QRegularExpression suffix(uR"(\.[a-z][a-z0-9]{0,9}$)"_s);
    static const QRegularExpression identifier(uR"(^[A-Za-z][\w-]*[a-z][A-Z_-]\w+$)"_s);
    static const auto notAFile = anyCase(
        uR"(^(?:(?:node|next|nuxt|vue|react|three|d3|express|chart|nest)\.js|(?:res|req|resp|response|request|self|this))"
        uR"(\.\w+|[\w.-]+\.(?:com|org|net|io|dev|local|internal)(?:/.*)?|e\.g|i\.e)$|\*|\.\.\.|^//)"_s);
    const QString name = path.sliced(path.lastIndexOf(separator) + 1);
    const bool inFolder = name.size() < path.size();
    if (path.contains(notAFile))
        return false;
    if (isKnownFile(name))
        return true;
    if (hasLine && (name.contains(suffix) || (inFolder && !wordsOf(name).isEmpty())))
        return true;
    return reading == Reading::Location && (hasLine ? name.contains(identifier) : inFolder && name.contains(suffix));
}

Place placeOf(const QString &path, const QRegularExpressionMatch &lines)
{
    return makePlace(path, lines.capturedView(u"line").toInt(), lines.capturedView(u"end").toInt());
}

/// The lines that follow a path: ":3", "#L3", "(3,5)", " (lines 3-5)", ", in `load()` at line 3".
QRegularExpressionMatch linesAfter(const QString &text, qsizetype offset)
{
    static const auto lines = anyCase(
        uR"(^(?:[`*]{0,3}(?::|#(?=L)|\((?=\d+(?:,\d+)?\)))|: (?=\d+(?:-\d+)?(?:[`,)]|$))|)"
        uR"((?:::?[a-z_][\w.]*(?:\(\))?)?[`*]{0,3}(?:[ ,:(\[—–-]{1,4}(?:in |function |method )*`[^`]{1,60}`)?)"
        uR"([\s,:(\[@—–*`-]{1,6}(?:(?:at|on|around|near|approx\.?|~) ?){0,2}(?:(?:lines?|ln\.?)[:*\s`]{0,5}|(?=L\d))))"_s
        + range.toString());
    constexpr qsizetype reach = 120;
    return lines.match(text.mid(offset, reach));
}

QRegularExpressionMatch linesBefore(const QString &text, qsizetype offset)
{
    static const auto lines = anyCase(uR"(\blines? )"_s + range.toString() + uR"([`*]* (?:of|in) [`*]*$)"_s);
    constexpr qsizetype reach = 40;
    return lines.match(text.mid(offset - reach, reach));
}

/// A link's target is the fuller account of a place, unless it leads to some other site.
std::optional<Place> placeOfLink(const QString &label, QString target, Reading reading)
{
    static const QRegularExpression forge(uR"(^https?://.+?/blob/[^/]+/|\?plain=1)"_s);
    static const QRegularExpression ending(uR"((?::|#)"_s + u')' + range.toString() + u'$');
    const Place shown = placesIn(label, reading).value(0);
    target.remove(forge);
    const QRegularExpressionMatch lines = ending.match(target);
    const QString path = pathOfUri(target.left(lines.capturedStart()));
    if (path.contains(u"://") || !isPath(path, lines.hasMatch(), reading))
        return shown.path.isEmpty() ? std::nullopt : std::optional(shown);
    const QString &name = path.startsWith(u'/') && shown.path.contains(u'/') ? shown.path : path;
    const Place written = shown.line > 0 ? shown : linesMentioned(label).value_or(Place{});
    return written.line > 0 ? makePlace(name, written.line, written.endLine) : placeOf(name, lines);
}

std::optional<Citation> citationAt(const QString &text, const QRegularExpressionMatch &token, Reading reading)
{
    Citation citation{.start = token.capturedStart(), .end = token.capturedEnd()};
    const QString target = token.captured(u"target") + token.captured(u"url");
    QString path = QString(token.captured(u"path") + token.captured(u"spaced")).replace(u"\\_"_s, u"_"_s);
    if (!target.isEmpty()) {
        const std::optional<Place> linked = placeOfLink(token.captured(u"label"), target, reading);
        if (!linked)
            return std::nullopt;
        citation.place = *linked;
        path = linked->path;
        if (linked->line > 0)
            return citation;
    }
    QRegularExpressionMatch lines = linesAfter(text, citation.end);
    if (!isPath(path, lines.hasMatch(), reading) || (!lines.hasMatch() && text.mid(citation.end, 1) == u"("))
        return std::nullopt;
    if (lines.hasMatch()) {
        citation.end += lines.capturedLength();
    } else {
        lines = linesBefore(text, citation.start);
        citation.start -= lines.capturedLength();
    }
    citation.place = placeOf(path, lines);
    return citation;
}

} // namespace

QList<Citation> citationsIn(const QString &markdown, Reading reading)
{
    // A path may hold brackets, as routes do: app/(shop)/[id]/page.tsx. One with spaces must fill a code span.
    static const QRegularExpression token(
        uR"(\[(?<label>(?:[^\[\]]|\[[^\[\]]*+\]){1,300}+)\]\(<?(?<target>(?:[^()\s>]|\([^()]*+\))++)>?\))"
        uR"(|(?<url>\b[a-z]{3,5}://[^\s<>()`]*[\w/]))"
        uR"(|(?<=`)(?<spaced>[\w.-]++/[\w./-]*+(?: [\w./-]++){1,3}+(?=:\d)|)"
        uR"((?!(?i:at|in|on|see|file|from|near|line|error|warning|note|high|medium|low) ))"
        uR"((?:[\p{L}\d_][\p{L}\d_-]*+ ){1,3}+[\p{L}\d_./-]++(?=:\d[\d:-]*+`)))"
        uR"(|(?<![\w.@/\\-])(?<path>(?:[A-Za-z]:[/\\]|(?:\[[\w.]+\]|\(\w+\))/)?)"
        uR"((?:[\w.@$+/\\-]|[^\P{Latin}\w]|\p{Cyrillic}|(?<=/)(?:\[{1,2}[\w.]+\]{1,2}|\(\w+\)|\*+)){1,400}+(?<!\.)|)"
        uR"([\w.@$+/\\-]{1,400}\w))"_s,
        QRegularExpression::DontCaptureOption);
    QList<Citation> citations;
    for (const QRegularExpressionMatch &match : token.globalMatch(markdown)) {
        const QStringView word = match.capturedView();
        const bool plainWord =
            !word.contains(u'.') && !word.contains(u'/') && !word.endsWith(u"file") && reading == Reading::Prose;
        if (plainWord || (!citations.isEmpty() && match.capturedStart() < citations.last().end))
            continue;
        if (const std::optional<Citation> citation = citationAt(markdown, match, reading))
            citations.append(*citation);
    }
    return citations;
}

QList<Place> placesIn(const QString &markdown, Reading reading)
{
    QList<Place> places;
    for (const Citation &citation : citationsIn(markdown, reading))
        places.append(citation.place);
    return places;
}

std::optional<Citation> leadingCitation(const QString &markdown)
{
    static const auto filler = anyCase(uR"(^[^\p{L}\d]*(?:(?:in|at|file):? )?[^\p{L}\d]*$)"_s);
    constexpr qsizetype reach = 600;
    const QList<Citation> citations = citationsIn(markdown.left(reach), Reading::Prose);
    if (citations.isEmpty() || !markdown.left(citations.first().start).contains(filler))
        return std::nullopt;
    return citations.first();
}

bool isOnlyPlaces(const QString &markdown)
{
    static const QStringList fillers{u"and"_s, u"in"_s, u"at"_s, u"file"_s, u"line"_s, u"lines"_s, u"l"_s, u"vs"_s};
    const QList<Citation> citations = citationsIn(markdown, Reading::Location);
    QString rest;
    qsizetype done = 0;
    for (const Citation &citation : citations) {
        rest += markdown.mid(done, std::max<qsizetype>(citation.start - done, 0)) + u' ';
        done = citation.end;
    }
    const auto isFiller = [](const QString &word) { return fillers.contains(word); };
    return !citations.isEmpty() && std::ranges::all_of(wordsOf(rest + markdown.mid(done)), isFiller);
}

std::optional<Place> linesMentioned(const QString &markdown)
{
    static const QRegularExpression mention(
        uR"((?:\b[Ll]ines?[:*`\s]{1,5}|\b(?=L\d{2})|^\W*(?=L\d)|^`(?=[\d-]+`:)|第 ?(?=[\d -]+行)))"_s
        + range.toString());
    const QRegularExpressionMatch match = mention.match(markdown);
    return match.hasMatch() ? std::optional(placeOf({}, match)) : std::nullopt;
}

std::optional<Place> linesGiven(const QString &markdown)
{
    static const QRegularExpression number(uR"(^\W*)"_s + range.toString());
    const QRegularExpressionMatch match = number.match(markdown);
    return match.hasMatch() ? std::optional(placeOf({}, match)) : linesMentioned(markdown);
}

} // namespace gavel::formats
