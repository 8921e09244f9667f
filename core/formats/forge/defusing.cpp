// SPDX-License-Identifier: MIT
#include "formats/forge/defusing.h"

#include "model/tr.h"
#include "model/unicode.h"

#include <QRegularExpression>

namespace gavel {

namespace {

QString brokenAfter(const QString &text, const QRegularExpression &pattern)
{
    return wellFormed(text).replace(pattern, u"\\1\u200B"_s);
}

} // namespace

QString defusedCode(const QString &code)
{
    static const QRegularExpression live(
        uR"(((?<![\w/.:<)\]~}])/(?=[a-z])|@(?=\\?\w)|[#!](?=\d)|\bGH-(?=\d)|<(?=!--)))"_s,
        QRegularExpression::CaseInsensitiveOption);
    return brokenAfter(code, live);
}

QString defusedMarkdown(const QString &markdown)
{
    static const QRegularExpression inProse(
        uR"((?s)(?|\\[\\`](*SKIP)(*F)|(`++).*?(?<!`)\1(?!`)(*SKIP)(*F)|((?<!\w)[%&$~](?=[\w"])|\b[A-Z][A-Z\d]+-(?=\d))))"_s);
    return defusedCode(brokenAfter(markdown, inProse));
}

} // namespace gavel
