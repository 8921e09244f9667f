// SPDX-License-Identifier: MIT
#include "formats/claims.h"
#include "formats/json/jsonreports.h"
#include "formats/sarif/locations.h"
#include "formats/sarif/ownlog.h"
#include "rules/severity.h"

namespace gavel::formats {
namespace {

using namespace sarif;

bool isProblem(Json result)
{
    const std::string_view kind = result["kind"].view();
    return kind != "pass" && kind != "notApplicable" && result["baselineState"].view() != "absent";
}

bool rateBySecuritySeverity(Claim &claim, Json value)
{
    constexpr double highestScore = 10;
    if (!value.exists())
        return false;
    const QString label = value.text();
    const double score = label.toDouble();
    claim.severity = score > 0 && score <= highestScore ? severityOfScore(score) : severityOfWord(label);
    claim.sourceSeverity = label;
    return claim.severity.has_value();
}

std::optional<QString> suppressionOf(Json result)
{
    std::optional<QString> justification;
    for (const Json &entry : result["suppressions"].items()) {
        const std::string_view status = entry.firstOf({"status", "state"}).view();
        if (status == "rejected" || status == "underReview")
            return std::nullopt;
        if (!justification || justification->isEmpty())
            justification = entry["justification"].text();
    }
    return justification;
}

class RunReader {
public:
    RunReader(Json run, ParsedReport &report) : m_run(run), m_report(report), m_rules(run["tool"]), m_locations(run) {}

    void read()
    {
        for (const Json &invocation : m_run["invocations"].items())
            readInvocation(invocation);
        if (!m_run["results"].isArray())
            addProblem(m_report, Tr::tr("The log has no list of results, which means that the tool analysed nothing."));
        const QList<Json> results = m_run["results"].items();
        if (m_report.claims.isEmpty())
            m_report.claims.reserve(results.size());
        for (qsizetype index = 0; index < results.size(); ++index) {
            if (isProblem(results[index]))
                addResult(m_report, claimOf(results[index]), index + 1);
        }
        m_report.listedPaths += m_locations.analysisTargets();
        for (const Json &source : m_run["versionControlProvenance"].items())
            m_report.revisions += source["revisionId"].texts();
        markIfAnalyser(m_report);
    }

    void readOwn(QList<ParsedReport> &reports)
    {
        QList<Json> results = m_run["results"].items();
        results.removeIf(std::not_fn(isProblem));
        readOwnRun(m_run, results, [this](Json result) { return claimOf(result); }, reports);
    }

private:
    void readInvocation(Json invocation)
    {
        if (invocation["executionSuccessful"].isFalse())
            addProblem(m_report, Tr::tr("The tool says that its run did not succeed."));
        for (const char *key : {"toolConfigurationNotifications", "toolExecutionNotifications"}) {
            for (const Json &notification : invocation[key].items()) {
                if (notification["level"].view() != "error")
                    continue;
                const QString text = messageText(notification["message"], {});
                addProblem(m_report, Tr::tr("The tool reported an error: %1")
                                         .arg(text.isEmpty() ? notification["descriptor"]["id"].text() : text));
            }
        }
        QHash<const Rule *, Json> levels;
        for (const Json &entry : invocation["ruleConfigurationOverrides"].items()) {
            if (const Rule &rule = m_rules.find(entry["descriptor"]); !rule.id.isEmpty())
                levels.insert(&rule, entry["configuration"]["level"]);
        }
        m_overrides.append(levels);
    }

    [[nodiscard]] QString levelOf(Json result, const Rule &rule) const
    {
        if (const Json level = result["level"]; level.exists())
            return level.text();
        if (const Json kind = result["kind"]; kind.exists() && kind.view() != "fail")
            return u"none"_s;
        const int invocation = result["provenance"]["invocationIndex"].toInt(m_overrides.size() == 1 ? 0 : -1);
        if (const Json level = m_overrides.value(invocation).value(&rule); level.exists())
            return level.text();
        return rule.level.exists() ? rule.level.text() : u"warning"_s;
    }

    Claim claimOf(Json result)
    {
        const Json ruleId = result["ruleId"].exists() ? result["ruleId"] : result["rule"]["id"];
        const Rule &rule = m_rules.find(result["rule"], ruleId, result["ruleIndex"]);
        Claim claim{.ruleId = ruleId.exists() ? ruleId.text() : rule.id,
                    .cwes = rule.cwes,
                    .suppression = suppressionOf(result)};
        setMessage(claim, messageText(result["message"], rule));
        if (claim.title.isEmpty())
            setMessage(claim, rule.description);
        if (!rateBySecuritySeverity(claim, result["properties"]["security-severity"])
            && !rateBySecuritySeverity(claim, rule.securitySeverity))
            setSeverity(claim, levelOf(result, rule));
        addTaggedCwes(claim.cwes, result);
        m_locations.read(result, rule, claim);
        return claim;
    }

    Json m_run;
    ParsedReport &m_report;
    Rules m_rules;
    Locations m_locations;
    QList<QHash<const Rule *, Json>> m_overrides; ///< levels, for each invocation
};

} // namespace

void readSarif(Json log, QList<ParsedReport> &reports)
{
    const QList<Json> runs = log["runs"].items();
    if (const QString version = log["version"].text(); version.startsWith(u"1.")) {
        reports.append(failedReport(Tr::tr("The log is in SARIF %1. Have the tool write SARIF 2.1.0.").arg(version)));
        return;
    }
    if (runs.isEmpty())
        reports.append(failedReport(Tr::tr("The log holds no run, which means that no tool analysed anything.")));
    for (const Json &run : runs) {
        if (ParsedReport unused; isOwnRun(run))
            RunReader(run, unused).readOwn(reports);
        else
            RunReader(run, reportOf(reports, run["tool"]["driver"]["name"].text())).read();
    }
}

} // namespace gavel::formats
