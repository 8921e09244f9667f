// SPDX-License-Identifier: MIT
#include "evidence/quotelines.h"

#include <QRegularExpression>

#include <algorithm>
#include <optional>

using namespace Qt::StringLiterals;

namespace gavel::evidence {
namespace {

struct RawLine {
    QStringList spellings; ///< none for a line that stands for skipped code
    QChar sign;            ///< '+' or '-', if it may be a line of a diff
};

/// Fences, diff headers, a compiler's carets, and the ways of saying "more code here".
bool standsForSkippedCode(const QString &line)
{
    static const QRegularExpression filler(
        uR"(^(?:(?:```|~~~)[\w+#-]*$|@@ .*@@|diff --git |index [0-9a-f]+\.\.|(?:\+\+\+|---) (?:[ab]/|/dev/null|\S+\.\w+$))"
        uR"(|\\ No newline|[|\s]*[~-]*\^[\^~-]*(?:$|(?<=[\^~-]{2})\s)|[|:\x{22EE}]$|\. \. \.$)"
        uR"(|(?://|#|--|/\*|<!--|[\[(<{])?\s*(?:\.{3}|\x{2026})(?:\s[\w\s(),'-]*(?:\.{3}|\x{2026})?)?\s*(?:\*/|-->|[\])>}])?$)"
        uR"(|[\[(<][\w\s.]*\b(?:snip|snipped|omitted|truncated|elided|more lines|unchanged)\b[\w\s.]*[\])>]$))"_s);
    return filler.match(line).hasMatch();
}

QString withoutEntities(QString text)
{
    static const QRegularExpression apostrophe(u"&(?:apos|#0?39|#x27);"_s);
    text.replace(apostrophe, u"'"_s).replace(u"&quot;"_s, u"\""_s).replace(u"&lt;"_s, u"<"_s);
    return text.replace(u"&gt;"_s, u">"_s).replace(u"&amp;"_s, u"&"_s);
}

/// As JSON and Markdown leave them.
QString withoutEscapes(QString text)
{
    static const QRegularExpression escape(uR"(\\(["|_*`\\]))"_s);
    return text.replace(escape, u"\\1"_s);
}

RawLine readLine(const QString &line)
{
    static const QRegularExpression prefix(
        uR"(^(?:(?:[\w./\\-]+\.\w+[:-]|[Ll]ines? ?|L)?\d+(?:[-:]\d+)?(?:[:|\x{2502}\x{2192}]|[.)](?=\s)|-|(?=[\s+])|$))"
        uR"(|[\[(]\d+[\])]|>>>|[-=]+>|\+(?![+=])|-(?!=|-\S)|>(?!=)|\|(?!\|)|[:!*](?=\s|$))"
        uR"(|[\x{2502}\x{2192}\x{25BA}\x{25B6}])\s*)"_s);
    constexpr int mostPrefixes = 4;
    RawLine raw{{line}, {}};
    QString rest = line;
    for (int count = 0; count < mostPrefixes; ++count) {
        const QRegularExpressionMatch match = prefix.match(rest);
        if (!match.hasMatch())
            break;
        if (raw.sign.isNull() && (rest.front() == u'+' || rest.front() == u'-'))
            raw.sign = rest.front();
        rest = rest.sliced(match.capturedEnd());
        raw.spellings.append(rest);
    }
    if (std::ranges::any_of(raw.spellings, standsForSkippedCode))
        return {};
    if (rest.size() > 2 && rest.startsWith(u'`') && rest.endsWith(u'`'))
        raw.spellings.append(rest.sliced(1, rest.size() - 2));
    if (rest.contains(u'&'))
        raw.spellings.append(withoutEntities(rest));
    if (rest.contains(u'\\'))
        raw.spellings.append(withoutEscapes(rest));
    raw.spellings.removeDuplicates();
    return raw;
}

/// Splits at ellipses and at the marks that hide a secret. Prefixes concern only the first part.
void appendParts(QuoteLines &lines, const QStringList &spellings, bool &afterEllipsis)
{
    static const QRegularExpression ellipsis(
        uR"((?:,\s*)?(?:/\*\s*(?:\.{3}|\x{2026})[^*]*\*/|\[(?:\.{3}|\x{2026})\]|\.{3,}|\x{2026}|\*{4,})"
        uR"(|(?<=["'])\*{3}(?=["'])|[<\[](?i:redacted)[>\]]|\bREDACTED\b)(?:\s*,)?)"_s);
    static const QRegularExpression remark(uR"(\s(?://|#|--|/\*|<-+)\s)"_s);
    const auto split = [](const QString &text) {
        QStringList parts = text.split(ellipsis);
        // What follows an ellipsis inside a trailing comment is no code.
        for (qsizetype index = 0; index + 1 < parts.size(); ++index) {
            if (parts[index].contains(remark))
                parts.resize(index + 1);
        }
        return parts;
    };
    QStringList parts = split(spellings.front());
    QStringList firsts{parts.front()};
    for (const QString &spelling : spellings.sliced(1))
        firsts.append(split(spelling).constFirst());
    const bool wasCut = parts.size() == 1 && parts.front().size() < spellings.front().size();
    for (qsizetype index = 0; index < parts.size(); ++index) {
        afterEllipsis = afterEllipsis || index > 0;
        if (parts[index].trimmed().isEmpty())
            continue;
        lines.append({.spellings = index == 0 ? firsts : QStringList{parts[index]},
                      .afterEllipsis = afterEllipsis,
                      .beforeEllipsis = wasCut || index + 1 < parts.size()});
        afterEllipsis = wasCut;
    }
}

QuoteLines readingWithout(const QList<RawLine> &raw, std::optional<QChar> sign)
{
    QuoteLines lines;
    bool afterEllipsis = false;
    for (const RawLine &line : raw) {
        if (line.spellings.isEmpty())
            afterEllipsis = true;
        else if (line.sign != sign)
            appendParts(lines, line.spellings, afterEllipsis);
    }
    return lines;
}

} // namespace

QList<QuoteLines> readingsOf(const QString &quote)
{
    QList<RawLine> raw;
    for (const QStringView line : QStringView(quote).split(u'\n')) {
        if (!line.trimmed().isEmpty())
            raw.append(readLine(line.trimmed().toString()));
    }
    const auto hasSign = [&](QChar sign) { return std::ranges::count(raw, sign, &RawLine::sign) > 0; };
    QList<QuoteLines> readings{readingWithout(raw, std::nullopt)};
    if (hasSign(u'-') && hasSign(u'+'))
        readings << readingWithout(raw, u'-') << readingWithout(raw, u'+');
    // A quote that went through JSON once too often has its line breaks spelled out.
    if (raw.size() == 1 && quote.contains(u"\\n"))
        readings << readingsOf(QString(quote).replace(u"\\n"_s, u"\n"_s).replace(u"\\t"_s, u" "_s));
    readings.removeIf([](const QuoteLines &lines) { return lines.isEmpty(); });
    return readings;
}

} // namespace gavel::evidence
