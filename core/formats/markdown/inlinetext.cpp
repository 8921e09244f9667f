// SPDX-License-Identifier: MIT
#include "formats/markdown/inlinetext.h"

#include "formats/claims.h"

namespace gavel::formats {
namespace {

/// A pattern that steps over code spans.
QRegularExpression outsideCode(const QString &pattern)
{
    return anyCase(uR"(`[^`]{1,2000}+`(*SKIP)(*F)|)"_s + pattern);
}

} // namespace

QString withoutTags(const QString &markdown)
{
    static const auto lineBreak = outsideCode(uR"(<br ?/?>)"_s);
    static const auto bold = outsideCode(u"</?(?:b|strong)>"_s);
    static const auto code = outsideCode(u"</?code>"_s);
    static const auto layout = outsideCode(
        uR"(<!--[^>]*+>|</?(?:a|blockquote|del|details|div|em|h[1-6]|i|img|kbd|li|ol|p|span|su[bp]|summary|)"
        uR"(t[dhr]|table|tbody|thead|ul)(?:\s[^<>]*+)?/?>)"_s);
    if (!markdown.contains(u'<'))
        return markdown;
    return QString(markdown).replace(lineBreak, u" "_s).replace(bold, u"**"_s).replace(code, u"`"_s).remove(layout);
}

QString withoutLinks(const QString &markdown)
{
    static const auto badge = outsideCode(uR"(!\[([^\]]{0,80}?)(?: badge)?\]\([^()]*+\))"_s);
    static const auto link = outsideCode(uR"(\[((?:[^\[\]]|\[[^\[\]]*+\]){1,300}+)\]\((?:[^()\s]|\([^()]*+\))++\))"_s);
    static const auto struck = outsideCode(u"~~"_s);
    return withoutTags(markdown).replace(badge, u"[\\1]"_s).replace(link, u"\\1"_s).remove(struck);
}

QString plainText(const QString &markdown)
{
    static const auto emphasis =
        outsideCode(uR"(\*\*|(?<![\w*\\])([*_])(?![\s*_])([^*_]{1,200}+)(?<!\s)\1(?![\w*]))"_s);
    static const auto escape = outsideCode(uR"(\\([_*\[\]#|<>]))"_s);
    return withoutLinks(markdown).replace(emphasis, u"\\2"_s).replace(escape, u"\\1"_s).simplified();
}

QList<CodeSpan> codeSpans(const QString &markdown)
{
    static const QRegularExpression span(uR"((?s)(?<!`)(`{1,3}+)(?!`)(.{1,2000}?)(?<!`)\1(?!`))"_s);
    QList<CodeSpan> spans;
    for (const QRegularExpressionMatch &match : span.globalMatch(markdown))
        spans.append({match.captured(2).replace(u'\n', u' ').trimmed(), match.capturedStart(), match.capturedEnd()});
    return spans;
}

QStringList wordsOf(const QString &text)
{
    static const QRegularExpression word(uR"(\b[pP][0-4]\b|\p{L}+)"_s);
    QStringList words;
    for (const QRegularExpressionMatch &match : word.globalMatch(text))
        words.append(match.captured().toLower());
    return words;
}

} // namespace gavel::formats
