// SPDX-License-Identifier: MIT
#include "formats/cvssreader.h"

#include "formats/claims.h"

namespace gavel::formats {
namespace {

const QRegularExpression &vectorPattern()
{
    static const QRegularExpression vector(
        uR"(\b(?:CVSS:\d\.\d/[A-Za-z]+:[A-Za-z]+|AV:[A-Z]+/AC:[A-Z]+)(?:/[A-Za-z]+:[A-Za-z]+)*)"_s);
    return vector;
}

std::optional<int> scoreIn(const QString &text)
{
    static const auto version =
        anyCase(uR"((?<=CVSS)(?: ?\(?v(?:ersion )?\d(?:\.\d)?\)?|[ -]?[34]\.[01](?!\d)|[34](?![\d.])))"_s);
    static const auto afterName = anyCase(
        uR"(CVSS(?:[^\p{L}\d\n]|base|temporal|environmental|overall|score|rating|vector|of|is|now|to|critical|high|medium|low|estimated?|approx){0,24}+(10|\d)(?:[.,](\d))?(?![\d.]\d|\d))"_s);
    static const auto beforeName =
        anyCase(uR"((?<![\d.])(10|\d)\.(\d)(?: ?/ ?10)?(?:[^\p{L}\d\n]|critical|high|medium|low){0,8}CVSS)"_s);
    const QString plain = QString(text).replace(vectorPattern(), u"CVSS"_s).remove(version);
    QRegularExpressionMatch match = afterName.match(plain);
    if (!match.hasMatch())
        match = beforeName.match(plain);
    return match.hasMatch() ? std::optional(10 * match.captured(1).toInt() + match.captured(2).toInt()) : std::nullopt;
}

} // namespace

std::optional<Cvss> readCvss(const QString &text)
{
    static const auto version2 = anyCase(uR"(CVSS ?\(?v2|CVSS2|CVSS[ :]2\.0\W*[:/]|/Au:)"_s);
    if ((!text.contains(u"CVSS", Qt::CaseInsensitive) && !text.contains(u"/AC:")) || text.contains(version2))
        return std::nullopt;
    const Cvss cvss{vectorPattern().match(text).captured(), scoreIn(text)};
    return cvss.vector.isEmpty() && !cvss.tenths ? std::nullopt : std::optional(cvss);
}

QString linesOnCvss(const QString &prose)
{
    static const auto opening = anyCase(uR"((?:^|\|)[^\p{L}\d]*CVSS)"_s);
    if (!prose.contains(u"CVSS", Qt::CaseInsensitive) && !prose.contains(u"/AC:"))
        return {};
    QStringList lines = prose.split(u'\n');
    lines.removeIf([](const QString &line) { return !line.contains(opening) && !line.contains(vectorPattern()); });
    return lines.join(u'\n');
}

} // namespace gavel::formats
