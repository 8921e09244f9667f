// SPDX-License-Identifier: MIT
#include "fixture.h"

#include "workflow/gatekeeper/rulings.h"
#include "workflow/history.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gavel::test {
namespace {

QJsonObject resultOf(const Lint &lint)
{
    const QJsonObject artifact{{u"uri"_s, lint.path}};
    const QJsonObject place{{u"artifactLocation"_s, artifact}, {u"region"_s, QJsonObject{{u"startLine"_s, lint.line}}}};
    QJsonObject result{{u"ruleId"_s, lint.rule},
                       {u"level"_s, u"error"_s},
                       {u"message"_s, QJsonObject{{u"text"_s, lint.message}}},
                       {u"locations"_s, QJsonArray{QJsonObject{{u"physicalLocation"_s, place}}}}};
    if (!lint.replacement.isNull()) {
        const QJsonObject region{
            {u"startLine"_s, lint.line}, {u"startColumn"_s, lint.fromColumn}, {u"endColumn"_s, lint.toColumn}};
        const QJsonObject replacement{{u"deletedRegion"_s, region},
                                      {u"insertedContent"_s, QJsonObject{{u"text"_s, lint.replacement}}}};
        const QJsonObject change{{u"artifactLocation"_s, artifact}, {u"replacements"_s, QJsonArray{replacement}}};
        result.insert(u"fixes", QJsonArray{QJsonObject{{u"artifactChanges"_s, QJsonArray{change}}}});
    }
    return result;
}

} // namespace

QByteArray sarif(const QList<Lint> &results)
{
    QJsonArray array;
    for (const Lint &lint : results)
        array.append(resultOf(lint));
    return R"({"version": "2.1.0", "runs": [{"tool": {"driver": {"name": "lint"}}, "results": )"
           + QJsonDocument(array).toJson() + "}]}";
}

QByteArray markdown(const QByteArray &id, const QByteArray &severity, const QByteArray &place, const QByteArray &title,
                    const QByteArray &quote)
{
    return "### [" + id + "] " + title + "\n- **Severity:** " + severity + "\n- **Location:** `" + place
           + "`\n- **Evidence:**\n  ```\n  " + quote + "\n  ```\n\n";
}

QByteArray response(const QByteArray &id, const QByteArray &resolution, const QByteArray &evidence)
{
    return "DELEGATION RESPONSE\nFinding ID: " + id + "\nResolution: " + resolution + "\nEvidence: " + evidence
           + "\n\n";
}

Project::Project(const Files &head, const Files &base)
{
    branchOff(base, head);
    reopen();
}

void Project::reopen()
{
    m_workspace = must(Workspace::open(root(), Channel::Script));
}

Review Project::review(const Files &reports, bool trust) const
{
    ReviewRequest request{.change = parseRange(u"main..topic"_s), .trust = trust};
    for (auto report = reports.begin(); report != reports.end(); ++report)
        request.reports.append({.path = saveOutside(report.key(), report.value()), .reviewer = report.key()});
    return must(runReview(*m_workspace, request));
}

const FindingState &labelled(const Review &review, const QString &label)
{
    return *must(resolveFinding(review, label));
}

Result<qint64> verifyLedger(const Workspace &workspace)
{
    GAVEL_LET(const LedgerAudit audit, auditLedger(workspace.location()));
    if (audit.fault)
        return tl::unexpected(audit.fault->error);
    return audit.entries;
}

ProcessSpec gavelIn(const QString &directory, const QStringList &arguments)
{
    return {.argv = QStringList{gavelProgram()} + arguments, .directory = directory};
}

ProcessResult gavel(const QString &directory, const QString &words, const QByteArray &input)
{
    ProcessSpec spec = gavelIn(directory, words.split(u' '));
    spec.input = input;
    return runProcess(spec);
}

ProcessResult gavel(const Project &project, const QString &words, const QByteArray &input)
{
    return gavel(project.root(), words, input);
}

ProcessResult gavel(const Project &project, const QStringList &arguments)
{
    return runProcess(gavelIn(project.root(), arguments));
}

} // namespace gavel::test
