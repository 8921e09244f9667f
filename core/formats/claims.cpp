// SPDX-License-Identifier: MIT
#include "formats/claims.h"

#include "model/limits.h"
#include "rules/severity.h"

#include <QUrl>

#include <algorithm>

namespace gavel::formats {

QRegularExpression anyCase(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

void setMessage(Claim &claim, const QString &message)
{
    const QString text = message.trimmed();
    const qsizetype end = text.indexOf(u'\n');
    claim.title = end < 0 ? text : text.first(end).trimmed();
    claim.body = end < 0 ? QString() : text.sliced(end).trimmed();
}

void setSeverity(Claim &claim, const QString &label)
{
    claim.sourceSeverity = label;
    claim.severity = severityOfWord(label);
}

void addCwes(QList<int> &cwes, const QString &text)
{
    static const auto cwe = anyCase(uR"(\bCWE[-_ :]{0,2}(\d{1,5})\b)"_s);
    if (!text.contains(u"cwe", Qt::CaseInsensitive))
        return;
    for (const QRegularExpressionMatch &match : cwe.globalMatch(text)) {
        if (const int number = match.capturedView(1).toInt(); !cwes.contains(number))
            cwes.append(number);
    }
}

Place makePlace(QString path, int line, int endLine)
{
    return line > 0 ? Place{std::move(path), line, std::max(line, endLine)} : Place{std::move(path)};
}

QString pathOfUri(QString uri)
{
    static const auto scheme =
        anyCase(uR"(^file:(?://localhost(?=/)|/*(?=[a-z](?::|%3A)[/\\])|/+(?=/)(?<=///)|//)?)"_s);
    static const auto strayPercent = anyCase(u"%(?![0-9a-f]{2})"_s);
    if (uri.startsWith(u"file:", Qt::CaseInsensitive))
        uri.remove(scheme);
    return uri.contains(u'%') && !uri.contains(strayPercent) ? QUrl::fromPercentEncoding(uri.toUtf8()) : uri;
}

TextEdit replaceLines(const Place &place, const QStringList &lines)
{
    const int last = std::max(place.line, place.endLine);
    if (lines.isEmpty())
        return {.path = place.path, .startLine = place.line, .endLine = last + 1, .endColumn = 1};
    return {.path = place.path, .startLine = place.line, .endLine = last, .text = lines.join(u'\n')};
}

ParsedReport failedReport(const QString &cause)
{
    return {.state = ReportState::Failed, .problems = {cause}};
}

ParsedReport reportWithTooManyFindings()
{
    return failedReport(
        Tr::tr("The report has more than %1 findings, which is the most that Gavel reads. Split it, or turn "
               "off its noisiest rules.")
            .arg(limits::findingsInReport));
}

void addProblem(ParsedReport &report, const QString &problem)
{
    constexpr qsizetype listedProblems = 50;
    if (report.state == ReportState::Complete)
        report.state = ReportState::Partial;
    if (report.problems.size() < listedProblems)
        report.problems.append(problem);
    else if (report.problems.size() == listedProblems)
        report.problems.append(Tr::tr("There are more problems than are listed here."));
}

void addResult(ParsedReport &report, Claim claim, qsizetype number)
{
    if (claim.title.isEmpty())
        claim.title = claim.ruleId;
    if (claim.title.isEmpty())
        addProblem(report, Tr::tr("Result %1 has neither a message nor a rule, and was left out.").arg(number));
    else
        report.claims.append(std::move(claim));
}

ParsedReport &reportOf(QList<ParsedReport> &reports, const QString &toolName)
{
    const auto found = std::ranges::find(reports, toolName, &ParsedReport::toolName);
    return found != reports.end() ? *found : reports.emplace_back(ParsedReport{.toolName = toolName});
}

void markIfAnalyser(ParsedReport &report)
{
    const auto hasRule = [](const Claim &claim) { return !claim.ruleId.isEmpty(); };
    report.analyser = report.claims.isEmpty() || std::ranges::any_of(std::as_const(report.claims), hasRule);
}

} // namespace gavel::formats
