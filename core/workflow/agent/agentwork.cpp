// SPDX-License-Identifier: MIT
#include "workflow/agent/agentwork.h"

#include "agents/schema.h"
#include "formats/delegationrecords.h"
#include "model/labels.h"
#include "model/tr.h"
#include "rules/agentlimits.h"
#include "workflow/context.h"
#include "workflow/gatekeeper/crossvalidation.h"
#include "workflow/gatekeeper/responses.h"
#include "workflow/intake/choices.h"
#include "workflow/intake/cycles.h"
#include "workflow/intake/deliveries.h"
#include "workflow/intake/reportintake.h"
#include "workflow/intake/settings.h"
#include "workflow/loop/cycleplanning.h"
#include "workflow/workspace.h"

#include <QJsonObject>

namespace gavel {
namespace {

constexpr qsizetype mostProblems = 10;

Result<ChangeSpec> changeUnderReview(Context &context)
{
    GAVEL_LET(const std::optional<Review> review, context.findReview());
    return review ? review->settings.change : ChangeSpec{.kind = ChangeKind::WorkTree};
}

/// Without these the snapshot would look as if the policy asked for no analyser, and could be approved without one.
QList<Delivery> analysersNotRun(const Review &review)
{
    QList<Delivery> deliveries;
    for (const ReviewerPolicy &reviewer : review.settings.policy.reviewers) {
        const ReviewerState *state = review.reviewer(reviewer.name);
        if (!reviewer.command || (state && state->presence == Presence::Current))
            continue;
        deliveries.append(notRun(reviewer, Tr::tr("An agent took this snapshot, and agents run no commands.")));
    }
    return deliveries;
}

Result<void> openCycleFor(Context &context, const ChangeSpec &change, const Snapshot &snapshot, const Job &job)
{
    GAVEL_LET(const std::optional<Review> previous, context.findReview());
    if (previous && previous->snapshot.id == snapshot.id)
        return {};
    if (previous)
        GAVEL_TRY(checkOpenToAgents(*previous));
    const auto before = previous ? std::optional(previous->settings) : std::nullopt;
    GAVEL_LET(const ReviewSettings settings, settingsFor(context.repository(), snapshot, {.change = change}, before));
    GAVEL_TRY(openCycle(context, snapshot, {}, job));
    if (settings != before)
        GAVEL_TRY(context.append(act::Configured{settings}));
    GAVEL_TRY(planCycle(context, previous, {}));
    GAVEL_LET(const Review opened, context.review());
    GAVEL_TRY(takeReports(context, analysersNotRun(opened), job));
    return crossValidate(context, job);
}

Result<void> checkAnswerable(const Review &review, const Agent &agent, const QString &name)
{
    GAVEL_LET(const QString label, labelAnswered(review, name));
    for (const ChallengeState &state : review.challenges) {
        if (state.label != label)
            continue;
        if (!speaksFor(agent, state.reviewer, review))
            return fail(u"That challenge is put to %1, and only its own reviewer can answer it."_s.arg(state.reviewer),
                        u"list_challenges has yours."_s);
    }
    return {};
}

} // namespace

Result<Review> snapshotForAgent(Workspace &workspace, bool keepName, const Job &job)
{
    const InEnglish english;
    Context &context = workspace.context();
    if (!keepName)
        GAVEL_TRY(changeUnderReview(context).and_then(
            [&](const auto &change) { return selectReviewFor(workspace, change); }));
    GAVEL_LET(const ChangeSpec change, changeUnderReview(context));
    GAVEL_LET(const Snapshot snapshot, snapshotWithoutReports(context, change, {}));
    GAVEL_TRY(context.transact([&] { return openCycleFor(context, change, snapshot, job); }));
    return context.review();
}

Result<Review> submitAgentReport(Workspace &workspace, const Agent &agent, const QString &reviewer,
                                 const QByteArray &report, const Job &job)
{
    const InEnglish english;
    Context &context = workspace.context();
    GAVEL_LET(QList<Delivery> deliveries,
              readDeliveries({{.path = reviewer, .reviewer = reviewer, .content = report}}, job));
    for (Delivery &delivery : deliveries) {
        if (delivery.parsed.state == ReportState::Failed)
            return fail(u"The report was not taken. "_s + delivery.parsed.problems.join(u' '),
                        u"Give your findings in `findings`."_s);
        delivery.origin = originOf(agent);
    }
    return context.change([&](const Review &before) -> Result<void> {
        GAVEL_TRY(checkReportName(agent, reviewer, before));
        if (before.closed)
            return checkOpenToAgents(before);
        GAVEL_TRY(takeReports(context, deliveries, job));
        GAVEL_TRY(crossValidate(context, job));
        return context.review().and_then(
            [&](const Review &after) { return checkReportEffect(before, after, reviewer); });
    });
}

QStringList reviewersOfAgent(const Review &review, const Agent &agent)
{
    QStringList names;
    for (const ReviewerState &reviewer : review.reviewers) {
        if (speaksFor(agent, reviewer.report.reviewer, review))
            names.append(reviewer.report.reviewer);
    }
    return names;
}

QList<DelegationRequest> requestsForAgent(const Review &review, const Agent &agent)
{
    QList<DelegationRequest> requests;
    for (const QString &name : reviewersOfAgent(review, agent))
        requests += openRequests(review, true, name);
    return requests;
}

Result<ResponsesTaken> answerAsAgent(Workspace &workspace, const Agent &agent, const AgentAnswer &answer)
{
    const InEnglish english;
    Context &context = workspace.context();
    if (answer.evidence.trimmed().isEmpty())
        return fail(u"The answer has no evidence."_s, u"Say why, and quote the code that shows it."_s);
    ResponsesTaken taken;
    const auto take = [&](const Review &review) -> Result<void> {
        if (review.closed)
            return checkOpenToAgents(review);
        GAVEL_TRY(checkAnswerable(review, agent, answer.label));
        const GivenResponse given{makeResponse(answer.label, answer.resolution, answer.evidence, answer.amended)};
        GAVEL_LET(const QList<ResponseNote> notes, recordResponses(context, {given}));
        taken.outcomes = {notes.first().sentence};
        return notes.first().counted ? Result<void>() : fail(notes.first().sentence);
    };
    GAVEL_LET(taken.review, context.change(take));
    return taken;
}

Result<QJsonObject> fittedArguments(const QJsonObject &arguments, const QJsonObject &schema)
{
    // Under a name, so that the problems speak of `arguments`.
    const QString name = u"arguments"_s;
    const Fitting fitting =
        fitToSchema(QJsonObject{{name, arguments}}, {{u"properties"_s, QJsonObject{{name, schema}}}});
    if (!fitting.problems.isEmpty())
        return fail(fitting.problems.mid(0, mostProblems).join(u' '), u"Nothing was done."_s);
    return fitting.value[name].toObject();
}

} // namespace gavel
