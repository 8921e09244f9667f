// SPDX-License-Identifier: MIT
#include "ui/panels/validationcommands.h"

#include "model/text.h"
#include "model/tr.h"
#include "ui/session/lookup.h"
#include "ui/widgets/form.h"
#include "ui/workbench/sendingdialog.h"
#include "ui/workbench/workbench.h"
#include "workflow/gatekeeper/validation.h"

#include <QCheckBox>
#include <QComboBox>

namespace gavel {
namespace {

void announce(Workbench &bench, const Validation &run)
{
    constexpr qsizetype mostProblems = 2;
    if (!run.problems.isEmpty())
        emit bench.reported(Tr::tr("The validation is not finished. Validating again takes up what is left."),
                            (run.problems.mid(0, mostProblems) << run.summary).join(u'\n').trimmed());
    else if (run.outcomes.isEmpty())
        emit bench.noticed(Tr::tr("No model has anything to do."));
    else
        emit bench.reported(Tr::tr("The validation is done, for %1.").arg(label(run.usage)), run.summary);
}

void start(Workbench &bench, const ValidationRequest &request)
{
    bench.session.actAside(
        Tr::tr("Validating the reports"),
        [request](Workspace &workspace, const Job &job) { return validate(workspace, request, job); }, &bench,
        bench.session.orBanner([&bench](const Validation &run) { announce(bench, run); }));
}

ValidationRequest withGatekeeper(ValidationRequest request, const std::optional<ModelChoice> &choice)
{
    request.gatekeeper = choice.value_or(ModelChoice());
    request.withoutGatekeeper = !choice;
    return request;
}

SendingDialog::Plan planOf(const ValidationRequest &request)
{
    return [request](Workspace &workspace, const std::optional<ModelChoice> &choice) {
        return planValidation(workspace, withGatekeeper(request, choice));
    };
}

/// Those on lesser findings only when no others wait.
QList<ChallengeId> challengesForStandIn(const Review &review)
{
    QList<ChallengeId> delegated;
    QList<ChallengeId> lesser;
    for (const ChallengeState &state : review.challenges) {
        if (canStandIn(review, state))
            (state.delegated ? delegated : lesser).append(state.challenge.id);
    }
    return delegated.isEmpty() ? lesser : delegated;
}

QComboBox *reportChoice(const Review &review)
{
    QComboBox *reports = choiceInput(Tr::tr("Reports"));
    reports->addItem(Tr::tr("All reports, and compare them"), QStringList());
    for (const ReviewerState &reviewer : review.reviewers) {
        const Report &report = reviewer.report;
        if (!report.analyser && !report.byPerson && !reviewer.exclusion)
            reports->addItem(visibleText(Tr::tr("Only %1").arg(report.reviewer)), QStringList{report.reviewer});
    }
    return reports;
}

/// Shows what would be sent to examine the reports, and to have their seats answer; then runs it.
void askToValidate(Workbench &bench, QWidget *parent)
{
    QComboBox *reports = reportChoice(bench.review());
    QCheckBox *minor = tickBox(Tr::tr("Have the challenges to minor findings answered too"));
    const auto request = std::make_shared<ValidationRequest>();
    auto *dialog = new SendingDialog(
        bench, parent,
        {.title = Tr::tr("Validate with models"),
         .explanation = Tr::tr("The gatekeeper's model examines each report, compares them, and weighs defences. Panel "
                               "seats answer their own challenges, for two rounds at most."),
         .verb = Tr::tr("Validate"),
         .duty = Duty::Gatekeeper,
         .withoutModel = Tr::tr("None: only let the seats answer")},
        planOf(*request), [&bench, request](const std::optional<ModelChoice> &choice) {
            start(bench, withGatekeeper(*request, choice));
        });
    const auto replan = [=] {
        request->reviewers = reports->currentData().toStringList();
        request->includeMinor = minor->isChecked();
        dialog->setPlan(planOf(*request));
    };
    auto *form = new Form;
    form->add(reports);
    dialog->addField(boxed(form));
    dialog->addField(minor);
    QObject::connect(reports, &QComboBox::currentIndexChanged, dialog, replan);
    QObject::connect(minor, &QCheckBox::toggled, dialog, replan);
    dialog->open();
}

} // namespace

void addValidationCommands(Workbench &bench, QWidget *window)
{
    bench.actions.add({u"review.validate"_s,
                       ActionGroup::Review,
                       Tr::tr("Validate with models…"),
                       {},
                       [&bench, window] { askToValidate(bench, window); },
                       [&bench] { return !bench.review().reviewers.isEmpty(); }});
    bench.actions.add({u"review.stand-in"_s,
                       ActionGroup::Review,
                       Tr::tr("Let a model stand in…"),
                       {},
                       [&bench, window] { askForStandIn(bench, window); },
                       [&bench] { return !challengesForStandIn(bench.review()).isEmpty(); }});
}

void askForStandIn(Workbench &bench, QWidget *parent, QList<ChallengeId> challenges)
{
    if (challenges.isEmpty())
        challenges = challengesForStandIn(bench.review());
    if (challenges.isEmpty()) {
        emit bench.noticed(Tr::tr("No challenge waits for the author of an imported report."));
        return;
    }
    const auto requestWith = [challenges](const std::optional<ModelChoice> &choice) {
        return ValidationRequest{.challenges = challenges, .standIn = choice};
    };
    auto *dialog = new SendingDialog(
        bench, parent,
        {.title = Tr::tr("Let a model stand in"),
         .explanation = Tr::tr("A model answers %n challenge(s) in the reviewer's place. It may defend, correct or "
                               "withdraw a finding, and each answer is labelled as a stand-in's.",
                               nullptr, challenges.size()),
         .verb = Tr::tr("Ask the stand-in"),
         .duty = Duty::StandIn},
        [requestWith](Workspace &workspace, const std::optional<ModelChoice> &choice) {
            return planValidation(workspace, requestWith(choice));
        },
        [&bench, requestWith](const std::optional<ModelChoice> &choice) { start(bench, requestWith(choice)); });
    dialog->open();
}

void validateAfterPanel(Workbench &bench, const Budget &budget)
{
    const ValidationRequest request{.gatekeeper = {.budget = budget}};
    lookUp(
        bench.session, [request](Workspace &workspace) { return planValidation(workspace, request); }, &bench,
        [&bench, request](const Disclosure &disclosure) {
            if (!disclosure.calls.isEmpty())
                start(bench, request);
        });
}

} // namespace gavel
