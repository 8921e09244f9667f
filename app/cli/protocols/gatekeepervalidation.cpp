// SPDX-License-Identifier: MIT
#include "../output/console.h"
#include "../output/json.h"
#include "../output/sending.h"
#include "../output/text.h"
#include "gatekeepercommands.h"
#include "model/tr.h"
#include "workflow/gatekeeper/validation.h"
#include "workflow/workspace.h"

namespace gavel::cli {
namespace {

QStringList withUsage(const Validation &run)
{
    QStringList lines = run.outcomes;
    if (!run.summary.isEmpty())
        lines.append(run.summary);
    if (run.usage.tokens() > 0)
        lines.append(Tr::tr("The validation used %1.").arg(label(run.usage)));
    return lines;
}

/// What the user could have asked for as well.
Result<QStringList> hintsOn(const ValidationRequest &request, const Review &review)
{
    QStringList hints;
    GAVEL_LET(const std::optional<ProviderSettings> gatekeeper, providerIfSetUp(Duty::Gatekeeper, request.gatekeeper));
    if (!gatekeeper && !request.withoutGatekeeper)
        hints.append(
            Tr::tr("No provider has the role gatekeeper, so only code examines the reports. Add --provider NAME, "
                   "or set the role with gavel provider use NAME --for gatekeeper."));
    const auto waiting = std::ranges::count_if(review.challenges, [&](const ChallengeState &state) {
        return (state.delegated || request.includeMinor) && canStandIn(review, state)
               && (request.reviewers.isEmpty() || request.reviewers.contains(state.reviewer));
    });
    if (waiting > 0 && !request.standIn)
        hints.append(Tr::tr("Imported reports have %n open challenge(s). Copy the requests with gavel challenges, "
                            "or add --stand-in.",
                            nullptr, static_cast<int>(waiting)));
    return hints;
}

} // namespace

Result<ExitStatus> validateCommand(Workspace &workspace, const Invocation &call, const ValidateArguments &given)
{
    const ValidationRequest request{.reviewers = call.operands,
                                    .gatekeeper = call.model,
                                    .withoutGatekeeper = given.withoutGatekeeper,
                                    .standIn = given.standIn ? std::optional(call.model) : std::nullopt,
                                    .includeMinor = call.all};
    GAVEL_LET(Disclosure disclosure, planValidation(workspace, request));
    if (call.dryRun) {
        GAVEL_LET(const QStringList hints, workspace.review().and_then(std::bind_front(hintsOn, request)));
        disclosure.notes += hints;
    }
    GAVEL_LET(const bool agreed, agreeToSend(disclosure, call));
    if (!agreed)
        return ExitStatus::Success;

    GAVEL_LET(const Validation run, validate(workspace, request, call.job));
    GAVEL_LET(const QStringList hints, hintsOn(request, run.review));
    QStringList done = withUsage(run);
    if (done.isEmpty() && run.problems.isEmpty())
        done.append(Tr::tr("No model has anything to do."));
    if (call.format == Format::Json)
        printReviewJson(run.review, {{u"done"_s, strings(done)}, {u"problems"_s, strings(run.problems)}});
    else
        printLines(done + hints + QStringList{QString()} + answersText(run.review, call));
    if (!run.problems.isEmpty())
        return fail(run.problems.join(u'\n'), Tr::tr("The rest is kept: gavel validate takes up what is left."));
    return ExitStatus::Success;
}

Result<Review> validateUnasked(Workspace &workspace, const Invocation &call)
{
    if (call.panel.skip || call.dryRun)
        return workspace.review();
    const ValidationRequest request{
        .gatekeeper = {.budget = Budget{call.panel.maxTokens, call.panel.maxDollars}.after(*call.spent)}};
    const auto run = [&]() -> Result<Validation> {
        GAVEL_LET(const Disclosure disclosure, planValidation(workspace, request));
        if (disclosure.calls.isEmpty())
            return Validation{.outcomes = disclosure.notes};
        // Whoever agreed to a panel's plan has read there that this follows.
        Invocation consent = call;
        consent.yes |= call.spent->tokens() > 0;
        GAVEL_TRY(agreeToSend(disclosure, consent));
        return validate(workspace, request, call.job);
    }();
    GAVEL_TRY(call.job.isCancelled() ? fail(Tr::tr("The validation was cancelled."),
                                            Tr::tr("The answers so far are kept: gavel validate goes on from there."))
                                     : Result<void>());
    QStringList lines = run ? withUsage(*run) + run->problems : QStringList{run.error().text()};
    if (!run || !run->problems.isEmpty())
        lines.append(Tr::tr("gavel validate takes up what is left."));
    if (!lines.isEmpty())
        printNote(lines.join(u'\n') + u'\n');
    return workspace.review();
}

} // namespace gavel::cli
