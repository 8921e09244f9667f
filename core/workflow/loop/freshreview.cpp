// SPDX-License-Identifier: MIT
#include "workflow/loop/freshreview.h"

#include "model/labels.h"
#include "model/tr.h"
#include "rules/loop.h"
#include "rules/seating.h"
#include "workflow/context.h"
#include "workflow/gatekeeper/validation.h"
#include "workflow/loop/verifier.h"
#include "workflow/workspace.h"

namespace gavel {
namespace {

VerifyRequest verifying(const FreshReviewRequest &request)
{
    return {.model = request.verifier, .seatsOnly = request.seatsOnly, .unasked = true};
}

QString notRunNote(const PanelRequest &panel, const Error &error)
{
    return Tr::tr("The panel %1 has not run. %2").arg(panel.options.name(), error.text());
}

Result<QList<PanelRequest>> panelsToSit(Workspace &workspace, const FreshReviewRequest &request)
{
    GAVEL_LET(const Review review, workspace.review());
    GAVEL_LET(const QList<Entry> entries, workspace.context().entries());
    const Record record(entries);
    QList<PanelRequest> requests;
    for (const PanelState &panel : review.panels) {
        if (!mustSit(panel, record, review))
            continue;
        PanelRequest &next =
            requests.emplace_back(PanelRequest{.options = panel.options, .providers = request.panelProviders});
        // Whoever kept a panel on a local model must not have the next revision go to their usual provider.
        for (const auto &convened : record.all<act::PanelConvened>()) {
            if (request.panelProviders.isEmpty() && convened->options.name() == panel.options.name())
                next.providers = convened->providers;
        }
    }
    return requests;
}

Disclosure disclosureOf(const PanelPlan &plan)
{
    Disclosure disclosure{.estimate = plan.estimate, .untracked = plan.untracked, .notes = plan.notes};
    for (const PlannedSeat &seat : plan.seats) {
        const QString model = seat.model.isEmpty() ? seat.provider : u"%1 (%2)"_s.arg(seat.provider, seat.model);
        for (const PlannedCall &call : seat.calls) {
            if (!call.answered)
                disclosure.calls.append({seat.seat.name, model, seat.destination, call.text});
        }
    }
    return disclosure.calls.isEmpty() ? Disclosure() : disclosure;
}

Result<Disclosure> planSteps(Workspace &workspace, const FreshReviewRequest &request)
{
    const auto orNote = [](const Result<Disclosure> &plan) {
        return plan ? *plan : Disclosure{.notes = {plan.error().text()}};
    };
    Disclosure disclosure = orNote(planVerification(workspace, verifying(request)));
    const bool verifies = !disclosure.calls.isEmpty();
    GAVEL_LET(const Review review, workspace.review());
    GAVEL_LET(const QList<PanelRequest> panels, panelsToSit(workspace, request));
    for (const PanelRequest &panel : panels) {
        const Result<PanelPlan> plan = planPanel(workspace, panel);
        disclosure += plan ? disclosureOf(*plan) : Disclosure{.notes = {notRunNote(panel, plan.error())}};
    }
    if (verifies && !review.loop.cycles.last().plan.resting.isEmpty())
        disclosure.notes.append(Tr::tr("A seat whose findings the verifier finds fixed is not asked after all."));
    const Disclosure validation = orNote(planValidation(workspace, {}));
    if (!validation.calls.isEmpty())
        disclosure += validation;
    return disclosure;
}

/// An entry for the decisions registry changes no code.
bool staysIdle(const Review &review)
{
    return review.loop.halted || review.closed || isOpenedByDecision(review.loop.cycles.last(), review);
}

Result<void> sitPanels(Workspace &workspace, const FreshReviewRequest &request, FreshReview &done, const Job &job,
                       const SeatSink &sink)
{
    GAVEL_LET(QList<PanelRequest> panels, panelsToSit(workspace, request));
    for (PanelRequest &panel : panels) {
        GAVEL_TRY(stopIfCancelled(job));
        panel.budget = request.verifier.budget.after(done.usage);
        const Result<PanelRun> run = runPanel(workspace, panel, job, sink);
        if (!run) {
            done.problems.append(notRunNote(panel, run.error()));
            continue;
        }
        done.usage += run->usage;
        if (run->ending == RunEnding::OverBudget)
            done.problems.append(Tr::tr("The panel %1 stopped at the cap. Its answers so far are kept, and running it "
                                        "again goes on from there.")
                                     .arg(panel.options.name()));
        else if (const PanelState *state = run->review.panel(panel.options.name()))
            done.outcomes.append(Tr::tr("The panel %1: %2.").arg(panel.options.name(), resultText(*state)));
    }
    return stopIfCancelled(job);
}

} // namespace

Result<Disclosure> planFreshReview(Workspace &workspace, const FreshReviewRequest &request)
{
    GAVEL_LET(const Review review, workspace.review());
    return staysIdle(review) ? Disclosure() : planSteps(workspace, request);
}

Result<FreshReview> runFreshReview(Workspace &workspace, const FreshReviewRequest &request, const Job &job,
                                   const SeatSink &sink)
{
    FreshReview done;
    GAVEL_LET(done.review, workspace.review());
    if (staysIdle(done.review))
        return done;

    if (const Result<Verification> verified = verifyFindings(workspace, verifying(request), job)) {
        done.usage += verified->usage;
        done.problems += verified->problems;
        if (!verified->rereadings.isEmpty())
            done.outcomes.append(Tr::tr("The verifier: %1.").arg(sightingsText(verified->rereadings)));
    } else {
        done.problems.append(verified.error().text());
    }
    GAVEL_TRY(sitPanels(workspace, request, done, job, sink));
    const ValidationRequest validating{.gatekeeper = {.budget = request.verifier.budget.after(done.usage)}};
    if (const Result<Validation> validated = validate(workspace, validating, job)) {
        done.usage += validated->usage;
        done.outcomes += validated->outcomes;
        done.problems += validated->problems;
    } else {
        done.problems.append(validated.error().text());
    }
    GAVEL_TRY(stopIfCancelled(job));
    done.problems.removeDuplicates();
    GAVEL_LET(done.review, workspace.review());
    return done;
}

} // namespace gavel
