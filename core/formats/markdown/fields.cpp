// SPDX-License-Identifier: MIT
#include "formats/markdown/fields.h"

#include "formats/claims.h"
#include "formats/markdown/inlinetext.h"

namespace gavel::formats {

bool isOfCritique(const Field &field)
{
    static const auto label = anyCase(u"^(?:claim.in.artifact|persona.objection|recommended_fix)"_s);
    return field.label.contains(label);
}

std::optional<FieldKind> fieldKindOf(const QString &label)
{
    using enum FieldKind;
    static const auto whole = [](const QString &words) { return QRegularExpression(u"^(?:%1)$"_s.arg(words)); };
    static const QList<std::pair<FieldKind, QRegularExpression>> kinds{
        {Id, whole(u"(?:finding |issue |bug )?id|no|nr|编号"_s)},
        {Title, whole(u"title|finding|标题"_s)},
        {Line, whole(u"lines?(?: s| numbers?| range| no)?|行号?"_s)},
        {Location, whole(u"(?:affected |code |source |primary )?(?:files?|locations?|paths?)(?: s)?"
                         u"(?: (?:and )?(?:lines?|locations?|path|name|affected|refs?)(?: s)?)?|where|loc|place|"
                         u"位置|文件|ファイル|場所|파일|위치|datei|fichier|archivo|arquivo|файл"_s)},
        {Severity, whole(u"(?:severity|priority|criticality)(?: level| rating)?|sev|level|risk level|pri|prio|"
                         u"严重(?:程度|性|级别)|级别|优先级|重要度|심각도|schweregrad|sévérité|severidade?"_s)},
        {Score, whole(u"cvss(?: v)?(?: base)?(?: score)?"_s)},
        {Rule, whole(u"rule(?: id)?"_s)},
        {Problem, whole(u"(?:the )?(?:issue|problem|bug|defect|concern|vulnerability|violation|comment|observation)"
                        u"(?: description| summary| found)?|what(?: s| is)?(?: wrong)?|persona objection|问题|問題"_s)},
        {Description, whole(u"description|details?|explanation|message|analysis|描述|说明"_s)},
        {Code,
         whole(u"(?:(?:current|existing|original|vulnerable|problem|problematic|offending|affected|relevant|"
               u"buggy|the) )?(?:code|snippet|excerpt|code snippet|code excerpt)|quote|current implementation"_s)},
        {Evidence, whole(u"(?:code )?evidence|current|before|claim in artifact"_s)},
        {Remedy,
         whole(u"(?!must|should fix)(?:\\w+ )?(?:fix|remediation|solution|mitigation|recommendation|suggestion)"
               u"(?: required| applied| suggestion| example)?|how to fix|(?:suggested|recommended|proposed|"
               u"fixed|corrected|correct|improved|expected|missing)(?: code| change| approach| implementation)?|"
               u"after|should be|better|action|resolution|remedy|patch|建议|修复(?:建议|方案)?"_s)},
        {Example, whole(u"(?:\\w+ ){0,2}(?:scenario|example|output)|repro\\w*(?: steps)?|steps to reproduce|poc|"
                        u"proof of concept|exploit\\w*|test(?: case)?|trigger|actual"_s)},
        {Other, whole(u"(?:\\w+ )?impact|why(?: \\w+){0,4}|risk|category|type|confidence|status|effort|cwe|owasp|note|"
                      u"references?|root cause|cause|rationale|reason|consequence|likelihood|context|function|影响"_s)},
    };
    constexpr qsizetype longestLabel = 40;
    if (label.size() > longestLabel)
        return std::nullopt;
    static const QRegularExpression aside(uR"(\((?!s\))[^)]*\))"_s);
    const QString key = wordsOf(QString(label).remove(aside)).join(u' ');
    for (const auto &[kind, pattern] : kinds) {
        if (key.contains(pattern))
            return kind;
    }
    return label.trimmed() == u"#" ? std::optional(Id) : std::nullopt;
}

std::optional<Field> fieldOf(const QString &markdown)
{
    static const QRegularExpression labelled(
        uR"(^[^\p{L}\d`\[]{0,12}+(?<label>\p{L}[\p{L} _/&'’()-]{0,39}?(?::[Ll]ines?)?(?: v?\d\.\d)?))"
        uR"((?:[*_]{0,2} ?[:：](?!:)(?:[*_]{1,2}(?=\s|$))?|\.?\*\*(?: [—–-]|(?=\n))|[*_]{0,2}$|(?<number> ~?\d[\d, –-]*+):?(?:\*\*:?|$)))"_s);
    const QRegularExpressionMatch match = labelled.match(markdown);
    const std::optional<FieldKind> kind = match.hasMatch() ? fieldKindOf(match.captured(u"label")) : std::nullopt;
    if (!kind || (match.capturedLength(u"number") > 0 && kind != FieldKind::Line))
        return std::nullopt;
    const QString value = match.captured(u"number") + u' ' + markdown.sliced(match.capturedEnd());
    return Field{*kind, match.captured(u"label"), value.trimmed()};
}

QList<Field> fieldsOf(const QString &markdown)
{
    static const QRegularExpression gap(uR"( [|·•] | (?=\*\*\p{L}[\p{L} ()]{1,20}(?::\*\*|\*\*:)))"_s);
    const std::optional<Field> first = fieldOf(markdown);
    if (!first)
        return {};
    if (isOfCritique(*first))
        return {*first};
    QList<Field> fields;
    for (const QString &part : markdown.split(gap)) {
        if (const std::optional<Field> field = fieldOf(part))
            fields.append(*field);
        else if (!fields.isEmpty())
            fields.last().value += u" | "_s + part;
    }
    return fields.size() > 1 ? fields : QList{*first};
}

} // namespace gavel::formats
