// SPDX-License-Identifier: MIT
#include "tools.h"

#include "../output/json.h"
#include "model/tr.h"
#include "views.h"
#include "workflow/agent/agentwork.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/workspace.h"

#include <QFile>
#include <QJsonDocument>
#include <QRegularExpression>

namespace gavel::cli::mcp {
namespace {

struct Call {
    Workspace &workspace;
    const Setup &setup;
    Agent agent;
    QJsonObject arguments;

    [[nodiscard]] QString text(QStringView name) const { return arguments[name].toString(); }
};

/// The client's name, made fit to be a reviewer's.
QString plainName(QString client)
{
    static const QRegularExpression others(u"[^A-Za-z0-9_.-]+"_s);
    static const QRegularExpression margins(u"^[_.-]+|[_.-]+$"_s);
    client = client.replace(others, u"-"_s).left(64).remove(margins);
    return client.isEmpty() ? u"agent"_s : client;
}

/// Worst first, and then in the order of the code.
QString keyOf(const FindingState &state)
{
    const Anchor place = state.finding.evidence.anchor.value_or(Anchor());
    const int rank = static_cast<int>(Severity::Critical) - static_cast<int>(state.severity);
    return QStringList{QString::number(rank), place.path, QString::number(place.line).rightJustified(9, u'0'),
                       state.finding.id.hex}
        .join(u'\n');
}

Result<QJsonObject> getReview(const Call &call)
{
    GAVEL_LET(const Review review, call.workspace.review());
    return reviewView(review, reviewersOfAgent(review, call.agent));
}

Result<QJsonObject> takeSnapshot(const Call &call)
{
    GAVEL_TRY(snapshotForAgent(call.workspace, !call.setup.review.isEmpty(), call.setup.job));
    return getReview(call);
}

Result<QJsonObject> submitReport(const Call &call)
{
    const bool isText = call.arguments.contains(u"text");
    if (isText == call.arguments.contains(u"findings") || (isText && call.arguments.contains(u"files")))
        return fail(u"Give either `findings` with `files`, or a whole report in `text`."_s,
                    u"If you found nothing, `findings` is an empty list."_s);
    QString reviewer = call.text(u"reviewer");
    if (reviewer.isEmpty())
        reviewer = call.agent.granted.value(0, call.agent.program);
    QJsonObject structured = call.arguments;
    structured.insert(u"schema", u"gavel.report/1"_s);
    structured.insert(u"reviewer", reviewer);
    const QByteArray bytes = isText ? call.text(u"text").toUtf8() : QJsonDocument(structured).toJson();
    GAVEL_LET(const Review review, submitAgentReport(call.workspace, call.agent, reviewer, bytes, call.setup.job));

    QJsonObject byEvidence;
    for (const FindingState &state : review.findings) {
        if (state.finding.reviewer == reviewer && !state.carried) {
            const QString evidence = wireName(state.finding.evidence.state);
            byEvidence.insert(evidence, byEvidence.value(evidence).toInt() + 1);
        }
    }
    const ReviewerState *taken = review.reviewer(reviewer);
    const Report report = taken ? taken->report : Report();
    return QJsonObject{{u"reviewer"_s, reviewer},
                       {u"state"_s, wireName(report.state)},
                       {u"problems"_s, strings(report.problems)},
                       {u"evidence"_s, byEvidence},
                       {u"open_challenges"_s, requestsForAgent(review, call.agent).size()},
                       {u"answers"_s, answersView(review)}};
}

Result<QJsonObject> listFindings(const Call &call)
{
    GAVEL_LET(const Review review, call.workspace.review());
    const QString reviewer = call.text(u"reviewer");
    if (!reviewer.isEmpty() && !review.reviewer(reviewer))
        return fail(u"This review has no reviewer called \"%1\"."_s.arg(reviewer), u"get_review lists them."_s);
    const Severity least = fromWireName<Severity>(call.text(u"min_severity")).value_or(Severity::Info);
    const bool withAll = call.arguments[u"all"].toBool();
    const QString path = call.text(u"path");
    QList<Keyed> entries;
    for (const FindingState &state : review.findings) {
        if ((withAll || state.stands) && state.severity >= least
            && (reviewer.isEmpty() || state.finding.reviewer == reviewer)
            && (path.isEmpty() || state.finding.evidence.place().value_or(Anchor()).path.startsWith(path)))
            entries.append({keyOf(state), [&state] { return findingView(state); }});
    }
    GAVEL_LET(QJsonObject page, pageOf(entries, u"findings"_s, call.arguments));
    page.insert(u"hidden", review.findings.size() - entries.size());
    return page;
}

Result<QJsonObject> getFinding(const Call &call)
{
    GAVEL_LET(const Review review, call.workspace.review());
    const Result<const FindingState *> state = resolveFinding(review, call.text(u"id"));
    if (!state)
        return fail(state.error().message, u"list_findings has the ids."_s);
    return withNotice({{u"finding"_s, fullFindingView(**state, review)}});
}

Result<QJsonObject> listChallenges(const Call &call)
{
    GAVEL_LET(const Review review, call.workspace.review());
    const QList<DelegationRequest> requests = requestsForAgent(review, call.agent);
    QList<Keyed> entries;
    for (const DelegationRequest &request : requests) {
        const FindingState *state = review.finding(request.finding);
        entries.append(
            {(state ? keyOf(*state) : u"gap"_s) + request.challenge.hex, [&request] { return requestView(request); }});
    }
    return pageOf(entries, u"challenges"_s, call.arguments);
}

Result<QJsonObject> answerChallenge(const Call &call)
{
    const AgentAnswer answer{call.text(u"challenge"),
                             fromWireName<Resolution>(call.text(u"resolution")).value_or(Resolution::Defended),
                             call.text(u"evidence"), call.text(u"amended")};
    GAVEL_LET(const ResponsesTaken taken, answerAsAgent(call.workspace, call.agent, answer));
    return QJsonObject{{u"outcome"_s, taken.outcomes.join(u' ')},
                       {u"open_challenges"_s, requestsForAgent(taken.review, call.agent).size()},
                       {u"answers"_s, answersView(taken.review)}};
}

/// Some programs make their model give null for every argument that it would leave out.
QJsonValue withoutNulls(const QJsonValue &value)
{
    if (value.isArray()) {
        QJsonArray items;
        for (const QJsonValue item : value.toArray())
            items.append(withoutNulls(item));
        return items;
    }
    if (!value.isObject())
        return value;
    QJsonObject object;
    for (const QString &key : value.toObject().keys()) {
        if (!value[key].isNull())
            object.insert(key, withoutNulls(value[key]));
    }
    return object;
}

/// Writes out each {"$ref": name}, since not every client follows references.
QJsonObject withShapes(QJsonObject schema, const QJsonObject &shapes)
{
    if (schema.contains(u"$ref"))
        return withShapes(shapes[schema.value(u"$ref").toString()].toObject(), shapes);
    for (const QString &key : schema.keys()) {
        if (const QJsonValue inner = schema.value(key); inner.isObject())
            schema.insert(key, withShapes(inner.toObject(), shapes));
    }
    return schema;
}

Result<QJsonObject> runTool(const Setup &setup, const QJsonObject &tool, const QJsonObject &given,
                            const QString &client)
{
    static const QHash<QString, Result<QJsonObject> (*)(const Call &)> tools{{u"get_review"_s, getReview},
                                                                             {u"take_snapshot"_s, takeSnapshot},
                                                                             {u"submit_report"_s, submitReport},
                                                                             {u"list_findings"_s, listFindings},
                                                                             {u"get_finding"_s, getFinding},
                                                                             {u"list_challenges"_s, listChallenges},
                                                                             {u"answer_challenge"_s, answerChallenge}};
    const auto run = tools.value(tool[u"name"].toString());
    GAVEL_LET(const QJsonObject arguments,
              fittedArguments(withoutNulls(given).toObject(), tool[u"inputSchema"].toObject()));
    GAVEL_LET(const auto workspace, Workspace::open(setup.repository, Channel::Script));
    if (!setup.review.isEmpty())
        workspace->select(setup.review);
    GAVEL_LET(const bool exists, workspace->hasReview());
    if (!exists && run != takeSnapshot)
        return fail(u"There is no review called \"%1\" yet."_s.arg(workspace->selectedName()),
                    u"Start it with take_snapshot."_s);
    return run({*workspace, setup, {plainName(client), setup.granted}, arguments});
}

} // namespace

Offer offerFor(const Setup &setup)
{
    QFile file(u":/mcp/tools.json"_s);
    const QJsonDocument described =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    Offer offer{.instructions = described[u"instructions"].toString(), .call = std::bind_front(runTool, setup)};
    for (const QJsonValue tool : described[u"tools"].toArray())
        offer.tools.append(withShapes(tool.toObject(), described[u"shapes"].toObject()));
    return offer;
}

} // namespace gavel::cli::mcp
