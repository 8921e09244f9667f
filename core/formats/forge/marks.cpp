// SPDX-License-Identifier: MIT
#include "formats/forge/marks.h"

#include "model/tr.h"

#include <QRegularExpression>

namespace gavel {

namespace {

constexpr QStringView opening = u"<!-- gavel/1 ";
constexpr QStringView closing = u" -->";

} // namespace

QString writeMarks(const PostMarks &marks)
{
    QStringList items;
    if (marks.summary)
        items.append(u"summary=%1:%2"_s.arg(marks.summary->outcome, marks.summary->findings));
    for (const FindingMark &mark : marks.findings)
        items.append(
            u"finding=%1:%2:%3:%4"_s.arg(mark.keys.join(u','), mark.stance, mark.basis, QString::number(mark.time)));
    return opening.toString() + items.join(u' ') + closing.toString();
}

std::optional<PostMarks> readMarks(const QString &text)
{
    static const QRegularExpression summary(uR"(\Asummary=(\w+):(\w+)\z)"_s);
    static const QRegularExpression finding(uR"(\Afinding=(\w+(?:,\w+)*):(\w*):(\w*):(\d+)\z)"_s);
    const QString line = text.trimmed().section(u'\n', -1);
    if (!line.startsWith(opening) || !line.endsWith(closing))
        return std::nullopt;
    PostMarks marks;
    for (const QString &item : line.split(u' ')) {
        if (const QRegularExpressionMatch match = summary.match(item); match.hasMatch())
            marks.summary = {match.captured(1), match.captured(2)};
        if (const QRegularExpressionMatch match = finding.match(item); match.hasMatch())
            marks.findings.append(
                {match.captured(1).split(u','), match.captured(2), match.captured(3), match.captured(4).toLongLong()});
    }
    return marks;
}

} // namespace gavel
