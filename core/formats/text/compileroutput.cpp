// SPDX-License-Identifier: MIT
#include "formats/text/compileroutput.h"

#include "formats/claims.h"
#include "formats/text/annotations.h"

namespace gavel::formats {
namespace {

/// Takes the level and the rule id out of a message, wherever its tool puts them.
Claim claimOf(QString message, const Place &place, qsizetype index)
{
    static const auto level =
        anyCase(uR"(^\[?(?:fatal )?(error|warning|note|info|style|critical|major|minor|high|medium|low|nit))"
                uR"((?:\[([\w:-]+)\]:|\]:?| ([A-Z]+\d+):|:| -) *)"_s);
    static const QRegularExpression leadingRule(uR"(^([A-Z]{1,5}\d{3,5}):? (?:\[\*\] )?)"_s);
    static const QRegularExpression trailingRule(uR"( (?:\[([\w@/=+.,-]+)\]|\(([a-z]+(?:[-/][a-z]+)*)\))$)"_s);
    Claim claim{.places = {place}, .reportLine = static_cast<int>(index) + 1};
    if (const auto match = level.match(message); match.hasMatch()) {
        setSeverity(claim, match.captured(1));
        claim.ruleId = match.captured(2) + match.captured(3);
        message.remove(0, match.capturedLength());
    }
    for (const QRegularExpression *rule : {&leadingRule, &trailingRule}) {
        if (const auto match = rule->match(message); match.hasMatch() && claim.ruleId.isEmpty()) {
            claim.ruleId = match.captured(match.lastCapturedIndex());
            message.remove(match.capturedStart(), match.capturedLength());
        }
    }
    claim.title = message.trimmed().isEmpty() ? claim.ruleId : message.trimmed();
    return claim;
}

/// `a.c:3:5: message` and `a.cs(3,5): message`, after a build tool's tag if there is one.
std::optional<Claim> readOneLine(const QStringList &lines, qsizetype index)
{
    static const QRegularExpression diagnostic(
        uR"(^(?:\[(?<tag>[A-Z]+)\] |\d+>)?(?<path>(?:[A-Za-z]:)?[^\s:*`#>|\[-][^:*`|]{0,400}?))"
        uR"((?::(?<line>\d+)(?:-\d+:|[:.]\d+(?:-\d+)?:?|:)|\((?<row>\d+)(?:,\d+)*\) ?:|:\[(?<maven>\d+),\d+\]) +(?:- )?(?<text>\S.*))"_s);
    static const QRegularExpression fileName(
        uR"(^(?:\S*|\S*[/\\].*|\S+ \S+)(?:\.[A-Za-z]\w*|file)$|^\S*[/\\]\S*[A-Za-z]\S*$)"_s);
    static const QRegularExpression context(uR"(^(?:required (?:from|by)|in |instantiated from))"_s);
    const QRegularExpressionMatch match = diagnostic.match(lines[index]);
    if (!match.hasMatch() || !match.captured(u"path").contains(fileName) || match.captured(u"text").contains(context))
        return std::nullopt;
    const int line = (match.captured(u"line") + match.captured(u"row") + match.captured(u"maven")).toInt();
    Claim claim = claimOf(match.captured(u"text"), makePlace(match.captured(u"path"), line), index);
    if (claim.sourceSeverity.isEmpty())
        setSeverity(claim, match.captured(u"tag"));
    return claim;
}

/// A message with ` --> a.rs:3:5` on the line below, as rustc and ruff print it.
std::optional<Claim> readArrow(const QStringList &lines, qsizetype index)
{
    static const QRegularExpression arrow(uR"(^ *--> (.+?):(\d+):\d+$)"_s);
    const QRegularExpressionMatch match = arrow.match(lines.value(index + 1));
    if (!match.hasMatch())
        return std::nullopt;
    return claimOf(lines[index], makePlace(match.captured(1), match.capturedView(2).toInt()), index);
}

/// `  3:5  error  message  rule` under a line that names the file, as ESLint prints it.
std::optional<Claim> readIndented(const QStringList &lines, qsizetype index, const QString &path)
{
    static const QRegularExpression entry(uR"(^ ++(\d+):\d+ ++(error|warning) ++(.+?)(?:  ++(\S+))?$)"_s);
    const QRegularExpressionMatch match = entry.match(lines[index]);
    if (!match.hasMatch() || path.isEmpty())
        return std::nullopt;
    Claim claim{.ruleId = match.captured(4),
                .title = match.captured(3),
                .places = {makePlace(path, match.capturedView(1).toInt())},
                .reportLine = static_cast<int>(index) + 1};
    setSeverity(claim, match.captured(2));
    return claim;
}

/// A note that follows a warning or an error explains it, and is no finding of its own.
void add(Claim claim, QList<Claim> &claims)
{
    if (claim.sourceSeverity != u"note" || claims.isEmpty() || claims.last().sourceSeverity == u"note") {
        claims.append(std::move(claim));
        return;
    }
    if (claims.last().trails.isEmpty())
        claims.last().trails.append(Trail{});
    claims.last().trails.first().steps.append({claim.places.first(), claim.title});
}

} // namespace

std::optional<ParsedReport> readCompilerOutput(const QStringList &lines)
{
    ParsedReport report;
    QString heading;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        std::optional<Claim> claim = readAnnotation(lines[index], static_cast<int>(index) + 1);
        if (!claim)
            claim = readArrow(lines, index);
        if (!claim)
            claim = lines[index].startsWith(u' ') ? readIndented(lines, index, heading) : readOneLine(lines, index);
        if (claim && !claim->title.isEmpty())
            add(std::move(*claim), report.claims);
        else if (!lines[index].startsWith(u' '))
            heading = lines[index].trimmed();
    }
    if (report.claims.isEmpty())
        return std::nullopt;
    markIfAnalyser(report);
    return report;
}

} // namespace gavel::formats
