// SPDX-License-Identifier: MIT
#include "formats/reportreader.h"

#include "formats/claims.h"
#include "formats/json/embeddedjson.h"
#include "formats/json/jsonreports.h"
#include "formats/markdown/markdownreport.h"
#include "formats/markdown/outcome.h"
#include "formats/text/checkstyle.h"
#include "formats/text/compileroutput.h"
#include "formats/unpack.h"
#include "model/limits.h"

namespace gavel {
namespace {

using namespace formats;

/// An empty list is how Code Climate and GitHub say that they have nothing.
ParsedReport emptyList()
{
    return {.analyser = true};
}

/// Empty unless the whole text is one JSON value.
QList<ParsedReport> readWholeJson(const QByteArray &utf8)
{
    JsonDocument document;
    const Result<Json> root = document.parse(utf8);
    if (document.isTooDeep())
        return {failedReport(
            Tr::tr("The JSON is nested more than %1 levels deep, which no report is.").arg(limits::jsonNesting))};
    if (!root)
        return {};
    if (root->isArray() && root->items().isEmpty())
        return {emptyList()};
    if (QList<ParsedReport> reports = readJsonReports(*root); !reports.isEmpty())
        return reports;
    return {failedReport(Tr::tr("The file is JSON, but in no format that Gavel reads. Have the tool write SARIF."))};
}

/// Empty if no JSON in the text is a report, or the beginning of one.
QList<ParsedReport> readEmbeddedJson(const EmbeddedJson &json, qsizetype textSize)
{
    static const auto alarm = anyCase(uR"(\b(?:error|fatal|failed|exception|unable|cannot|could not)\b|\w\.\w+:\d)"_s);
    JsonDocument document;
    QList<ParsedReport> reports = readJsonReports(document.parse(json.array).value_or(Json()));
    if (reports.isEmpty() && json.array == "[[]]" && !json.rest.contains(alarm))
        reports.append(emptyList());
    if (reports.isEmpty() && !json.problems.isEmpty() && json.rest.size() < textSize / 2)
        reports.append(ParsedReport{});
    for (ParsedReport &report : reports) {
        for (const QString &problem : json.problems)
            addProblem(report, problem);
    }
    return reports;
}

/// Not the HTML that Markdown may hold, nor XML that a review quotes.
bool isXml(const QString &text)
{
    static const QRegularExpression opening(
        uR"((?m)^<(?:\?xml|testsuites?)\b|\A\s*+<(?!(?:a|blockquote|details|div|h\d|ol|p|table|ul)\b)\w[^<>]*+>\s*+<\w)"_s);
    return text.contains(opening) && !text.contains(u"```");
}

/// Empty if it is within the limits for what is not one JSON document.
std::optional<ParsedReport> refusalOfText(const QByteArray &utf8)
{
    if (utf8.size() > limits::textReportBytes) {
        return failedReport(Tr::tr("The report is not valid JSON, and Gavel reads other reports only up to %1 MB.")
                                .arg(limits::textReportBytes / limits::megabyte));
    }
    // A large log with a flaw in its JSON can still be repaired.
    if (utf8.count('\n') > limits::linesInReport && !utf8.contains("\":")) {
        return failedReport(Tr::tr("The report has more than %1 lines. Split it, or have the tool write SARIF.")
                                .arg(limits::linesInReport));
    }
    if (utf8.count("<error") > limits::findingsInReport)
        return reportWithTooManyFindings();
    return std::nullopt;
}

/// A review in prose may quote any of the machine formats, and a machine's output may have prose around it.
QList<ParsedReport> readText(const QString &text)
{
    static const QRegularExpression markup(uR"((?m)^(?:#{1,6} \S+ \S|#{2,6} \S|(?:[-*] |\d+\. )?\*\*\w|\| ?:?-{3}))"_s);
    const EmbeddedJson json = findEmbeddedJson(text);
    QList<ParsedReport> machine = readEmbeddedJson(json, text.size());
    const bool hasClaims = std::ranges::any_of(machine, [](const auto &report) { return !report.claims.isEmpty(); });
    if (hasClaims && !json.rest.contains(markup))
        return machine;
    std::optional<ParsedReport> listing = readCheckstyle(text);
    if (!listing && isXml(text) && !text.contains(markup))
        return {failedReport(Tr::tr("The file is XML, but in no format that Gavel reads. Have the tool write SARIF."))};
    if (!listing)
        listing = readCompilerOutput(text.split(u'\n'));
    if (machine.isEmpty() && listing && !text.contains(markup))
        return {*listing};
    const ParsedReport prose = readMarkdown(text);
    if (!machine.isEmpty() && machine.first().claims.size() >= prose.claims.size()
        && (hasClaims || excuseIn(json.rest).isEmpty()))
        return machine;
    return {listing && prose.claims.isEmpty() ? *listing : prose};
}

} // namespace

QList<ParsedReport> readReports(const QByteArray &bytes)
{
    const Result<QByteArray> utf8 = unpackText(bytes);
    if (!utf8)
        return {failedReport(utf8.error().text())};
    if (QByteArrayView(*utf8).trimmed().isEmpty())
        return {failedReport(Tr::tr("The report is empty, so nothing shows that a review took place."))};
    QList<ParsedReport> reports = readWholeJson(*utf8);
    if (reports.isEmpty()) {
        const std::optional<ParsedReport> refusal = refusalOfText(*utf8);
        reports = refusal ? QList{*refusal} : readText(cleanText(*utf8));
    }
    for (ParsedReport &report : reports) {
        if (report.claims.size() > limits::findingsInReport)
            report = reportWithTooManyFindings();
        if (report.state == ReportState::Partial && report.claims.isEmpty())
            report.state = ReportState::Failed;
    }
    return reports;
}

} // namespace gavel
