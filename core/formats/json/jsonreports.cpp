// SPDX-License-Identifier: MIT
#include "formats/json/jsonreports.h"

#include "formats/claims.h"
#include "model/limits.h"

namespace gavel::formats {
namespace {

enum class Shape {
    Unknown,
    Sarif,
    Rdjson,
    Diagnostic,
    CodeClimate,
    Comment,
    Cargo,
    Eslint,
    GavelReport,
    GavelFinding,
    Threads
};

Shape shapeOf(Json value)
{
    if (value["runs"].isArray() || value["$schema"].text().contains(u"sarif", Qt::CaseInsensitive))
        return Shape::Sarif;
    if (value["diagnostics"].isArray() || (value["source"]["name"].exists() && !value["message"].exists()))
        return Shape::Rdjson;
    if (value["reason"].exists() && value.firstOf({"package_id", "success"}).exists())
        return Shape::Cargo;
    if (value["filePath"].exists() && value["messages"].isArray())
        return Shape::Eslint;
    if (value["schema"].view() == "gavel.threads/1")
        return Shape::Threads;
    if (value["findings"].isArray())
        return Shape::GavelReport;
    if (value["body"].exists() && value.firstOf({"diff_hunk", "user", "pull_request_review_id"}).exists())
        return Shape::Comment;
    if (value["check_name"].exists() || (value["description"].exists() && value["location"]["path"].exists()))
        return Shape::CodeClimate;
    if (value["message"].exists() && value["location"]["path"].exists())
        return Shape::Diagnostic;
    const bool says = value.firstOf({"title", "message", "description", "body", "comment", "issue"}).exists();
    if (value["persona_objection"].exists() || (says && value.firstOf({"path", "file", "filename"}).exists()))
        return Shape::GavelFinding;
    return Shape::Unknown;
}

/// How many findings the value would give at most, without reading them.
qsizetype resultsIn(Json value)
{
    if (!value.isArray()) {
        qsizetype count = value.firstOf({"results", "diagnostics", "findings", "messages", "threads"}).itemCount();
        if (const Json runs = value["runs"]; runs.isArray())
            count += resultsIn(runs);
        return std::max<qsizetype>(count, 1);
    }
    qsizetype count = value.itemCount();
    for (const Json &item : count > limits::findingsInReport ? QList<Json>() : value.items())
        count += resultsIn(item) - 1;
    return std::max<qsizetype>(count, 1);
}

/// Sorts the values of a file by their shape, and hands each to its reader.
class Dispatcher {
public:
    QList<ParsedReport> read(Json root)
    {
        takeDocument(root);
        readGitHubComments(m_comments, m_reports);
        if (m_reports.isEmpty())
            return {};
        for (const qsizetype number : std::as_const(m_strays))
            addProblem(m_reports.first(), Tr::tr("Result %1 is in no known form, and was left out.").arg(number));
        for (const QString &tool : std::as_const(m_linters))
            markIfAnalyser(reportOf(m_reports, tool));
        return std::move(m_reports);
    }

private:
    /// What stands beside a report may be a log record, but what stands in a list of results is meant as one.
    void takeDocument(Json document)
    {
        const QList<Json> values = document.isArray() ? document.items() : QList{document};
        QList<qsizetype> strays;
        for (const Json &value : values) {
            if (value.isArray())
                takeDocument(value);
            else if (!take(value) && !value.firstOf({"level", "msg", "time", "timestamp"}).exists())
                strays.append(m_count);
        }
        if (strays.size() < values.size())
            m_strays += strays;
    }

    bool take(Json value)
    {
        ++m_count;
        switch (shapeOf(value)) {
        case Shape::Sarif: readSarif(value, m_reports); break;
        case Shape::Rdjson: readRdjson(value, m_reports); break;
        case Shape::GavelReport: readGavelReport(value, m_reports); break;
        case Shape::Threads: readThreads(value, m_reports); break;
        case Shape::Cargo: readCargoRecord(value, m_reports); break;
        case Shape::Eslint: readEslintFile(value, m_reports); break;
        case Shape::Comment: m_comments.append(value); break;
        case Shape::Diagnostic: addLint(value["source"]["name"].text(), readRdjsonDiagnostic(value)); break;
        case Shape::CodeClimate: addLint(value["engine_name"].text(), readCodeClimateIssue(value)); break;
        case Shape::GavelFinding: addLint({}, readGavelFinding(value)); break;
        case Shape::Unknown: return false;
        }
        return true;
    }

    void addLint(const QString &tool, Claim claim)
    {
        if (!m_linters.contains(tool))
            m_linters.append(tool);
        addResult(reportOf(m_reports, tool), std::move(claim), m_count);
    }

    QList<ParsedReport> m_reports;
    QList<Json> m_comments;
    QStringList m_linters;
    QList<qsizetype> m_strays;
    qsizetype m_count = 0;
};

} // namespace

QList<ParsedReport> readJsonReports(Json root)
{
    return resultsIn(root) > limits::findingsInReport ? QList{reportWithTooManyFindings()} : Dispatcher().read(root);
}

} // namespace gavel::formats
