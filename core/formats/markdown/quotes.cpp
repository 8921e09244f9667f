// SPDX-License-Identifier: MIT
#include "formats/markdown/quotes.h"

#include "formats/claims.h"
#include "formats/markdown/inlinetext.h"
#include "formats/markdown/places.h"

namespace gavel::formats {
namespace {

bool proposes(const QString &prose)
{
    static const auto cue = anyCase(
        uR"(\b(?:should|could|would|might|must|consider|suggest\w*|recommend\w*|propos\w+|instead|replace\w*|rewrite|)"
        uR"(change (?:\w+ )?to|use|add|try|fix(?:ed)?|prefer|better|needs?|expected|missing|lacks?|absent|without|)"
        uR"(no|not|nothing|never|like|such as|e\.g|example|imagine|suppose|if|repro\w*|run(?:ning)?|outputs?|prints?|)"
        uR"(produces?|yields?|gives?|results?|fails?|throws?|raises?|payload|attacker|equivalent|effectively|)"
        uR"(essentially|simplified|roughly|pseudo\w*)\b|n[’']t\b)"_s);
    static const QRegularExpression code(u"`[^`]*`"_s);
    return QString(prose).remove(code).contains(cue);
}

QString lastSentence(const QString &prose)
{
    static const QRegularExpression gap(uR"([.!?;]\*{0,2}\s)"_s);
    constexpr qsizetype reach = 300;
    return prose.right(reach).section(gap, -1, -1, QString::SectionSkipEmpty);
}

bool presents(const QString &sentence)
{
    static const auto cue = anyCase(
        uR"((?:\b(?:current(?:ly)?|existing|offending|vulnerable|problematic)\b[^:]{0,40}|)"
        uR"(\b(?:code|lines?(?: \d[\d–-]*)?|file|function|method) (?:is|are|reads?|has|contains|says))\W*:\W*$)"_s);
    static const auto atLine = anyCase(uR"((?:\blines? |:)\d[\d–-]*\W+(?:(?:of|in) \S+ )?you (?:have|wrote):\W*$)"_s);
    return sentence.contains(cue) || sentence.contains(atLine);
}

/// A block that names no language may as well be a message, a trace or a sketch.
bool readsAsSource(const QString &code)
{
    static const QRegularExpression syntax(uR"((?m)\w\(|\w [-+:]?= \S|[;{]$)"_s);
    static const auto other =
        anyCase(uR"((?m)\.\w+:\d|[→←⇒─│]| -+> | => |(?:\b[a-z]+ ){4}|^\s*\w[\w ]*: |\b(?:expected|got|returns)\b)"_s);
    return code.contains(syntax) && !code.contains(other);
}

bool isOutput(const Node &code, const QString &path)
{
    static const auto terminal = anyCase(uR"(^(?:console|text|txt|plain\w*|output|log|http|mermaid|shell-session)$)"_s);
    static const auto shell = anyCase(uR"(^(?:(?:ba|z)?sh|shell|powershell|cmd)$)"_s);
    static const auto script = anyCase(uR"((?:\.(?:\w*sh|ps1|bat|ya?ml|md)|file|^[^.]+)$)"_s);
    static const QRegularExpression printed(
        uR"((?m)^\s*(?:\$ |>>> |Traceback|\w*(?:Error|Exception): |error(?:\[\w+\])?: |panic: |FAILED|curl |\S+:\d+:))"_s);
    return code.language.contains(terminal) || (code.language.contains(shell) && !path.contains(script))
           || code.text.contains(printed);
}

/// Where a comment in the block turns from the code as it is to the code as it should be. -1 if none does.
qsizetype turningPoint(const QString &code)
{
    static const auto turn = anyCase(
        uR"((?m)^[ \t]*(?://|#|--|/\*|<!--)\W*(?:✅|(?:(?:proposed|suggested|recommended) ?\w*|fix(?:ed)?|after|)"
        uR"(should (?:be|use)|correct(?:ed)?|good|better|instead|replace with|change to|missing|add|expected)\b))"_s);
    return code.indexOf(turn);
}

/// Data in another language than the file's is an example of input, whatever its label.
bool fitsFile(const QString &language, const QString &path)
{
    static const auto data = anyCase(u"^(?:json|sql|xml|html|ya?ml|toml|ini|csv)$"_s);
    return !language.contains(data) || path.endsWith(language.right(2), Qt::CaseInsensitive);
}

std::optional<QuoteKind> kindOf(const Node &code, const Setting &setting)
{
    const QString sentence = lastSentence(setting.intro);
    const bool labelled = setting.field == FieldKind::Code || setting.field == FieldKind::Evidence;
    if (setting.field == FieldKind::Remedy || setting.field == FieldKind::Example || code.language == u"suggestion")
        return std::nullopt;
    if (proposes(sentence) && (sentence.trimmed().endsWith(u':') || labelled))
        return labelled ? std::optional(QuoteKind::Inline) : std::nullopt;
    if (isOutput(code, setting.path))
        return labelled ? std::optional(QuoteKind::Inline) : std::nullopt;
    if (code.language == u"diff" || !fitsFile(code.language, setting.path))
        return QuoteKind::Inline;
    const bool underPlace = setting.field == FieldKind::Location || setting.field == FieldKind::Line;
    const bool straightUnder =
        !setting.afterProse && (labelled || !code.language.isEmpty() || (underPlace && readsAsSource(code.text)));
    const bool afterPlace = labelled && sentence.endsWith(u':') && placesIn(sentence, Reading::Prose).value(0).line > 0;
    return straightUnder || afterPlace || presents(sentence) ? QuoteKind::Block : QuoteKind::Inline;
}

bool isWorthFinding(const QString &code)
{
    static const QRegularExpression name(uR"(^[\w.:$@#/\\-]*(?:\(\))?$)"_s);
    constexpr qsizetype shortest = 6;
    return code.size() >= shortest && !code.contains(name) && !isOnlyPlaces(code);
}

} // namespace

QuotedBlock quoteOfBlock(const Node &code, const Setting &setting)
{
    static const QRegularExpression caption(uR"(^[ \t]*(?://|#|--|/\*|<!--)(.*)\n)"_s);
    static const auto remark =
        anyCase(uR"(^\W*(?:❌|(?:current(?:ly)?|before|wrong|bad|existing|bug|vulnerable|lines?)\b))"_s);
    QuotedBlock block;
    std::optional<QuoteKind> kind = kindOf(code, setting);
    QString text = code.text;
    if (const qsizetype turn = turningPoint(text); turn >= 0) {
        text.truncate(turn);
        kind = kind ? std::optional(QuoteKind::Inline) : std::nullopt;
    }
    const QRegularExpressionMatch first = caption.match(text);
    const std::optional<Citation> cited = leadingCitation(first.captured(1));
    if (cited && kind)
        block.place = cited->place;
    if (cited || first.captured(1).contains(remark))
        text.remove(0, first.capturedLength());
    // Code from a second file would be looked for in the first.
    if (cited && !setting.path.isEmpty() && !setting.path.endsWith(cited->place.path.section(u'/', -1)) && kind)
        kind = QuoteKind::Inline;
    if (kind && !text.trimmed().isEmpty())
        block.quote = Quote{text, *kind};
    return block;
}

QList<Quote> inlineQuotes(const QString &markdown)
{
    QList<Quote> quotes;
    for (const CodeSpan &span : codeSpans(markdown)) {
        if (isWorthFinding(span.code))
            quotes.append({span.code, QuoteKind::Inline});
    }
    return quotes;
}

QList<Quote> evidenceQuotes(const QString &markdown)
{
    static const auto denied =
        anyCase(uR"(^\W*(?:is|are|was) (?:missing|absent|not|never|needed)|^\W*(?:should|would))"_s);
    constexpr qsizetype reach = 300;
    QList<Quote> quotes;
    for (const CodeSpan &span : codeSpans(markdown)) {
        const QString before = lastSentence(markdown.mid(span.start - reach, reach));
        const bool doubted = proposes(before) || markdown.mid(span.end, reach).contains(denied);
        if (isWorthFinding(span.code))
            quotes.append({span.code, doubted ? QuoteKind::Inline : QuoteKind::Block});
    }
    return quotes;
}

} // namespace gavel::formats
