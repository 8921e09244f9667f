// SPDX-License-Identifier: MIT
#include "formats/forge/defusing.h"

#include "model/tr.h"

#include <QRegularExpression>

namespace gavel {

namespace {

QString brokenAfter(QString text, const QRegularExpression &pattern)
{
    return text.replace(pattern, u"\\1\u200B"_s);
}

} // namespace

QString defusedCode(QString code)
{
    static const QRegularExpression live(
        uR"(((?<![\w/.:<)\]~}])/(?=[a-z])|@(?=\\?\w)|[#!](?=\d)|\bGH-(?=\d)|<(?=!--)))"_s,
        QRegularExpression::CaseInsensitiveOption);
    return brokenAfter(std::move(code), live);
}

QString defusedMarkdown(QString markdown)
{
    static const QRegularExpression inProse(
        uR"((?s)(?|\\[\\`](*SKIP)(*F)|(`++).*?(?<!`)\1(?!`)(*SKIP)(*F)|((?<!\w)[%&$~](?=[\w"])|\b[A-Z][A-Z\d]+-(?=\d))))"_s);
    return defusedCode(brokenAfter(std::move(markdown), inProse));
}

} // namespace gavel
