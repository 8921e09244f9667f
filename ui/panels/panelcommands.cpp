// SPDX-License-Identifier: MIT
#include "ui/panels/panelcommands.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/panels/panelssheet.h"
#include "ui/panels/rundialog.h"
#include "ui/panels/validationcommands.h"
#include "ui/session/lookup.h"
#include "ui/settings/providerspage.h"
#include "ui/settings/rolesview.h"
#include "ui/theme/pills.h"
#include "ui/workbench/workbench.h"

namespace gavel {
namespace {

struct Offer {
    RunDialog::Choices choices;
    ProviderBook book;
};

Result<Offer> offerFor(Workspace &workspace)
{
    Offer offer;
    GAVEL_LET(offer.book, loadProviders());
    for (const PanelKind kind : allPanels) {
        // One panel's broken lens must not keep the others from sitting.
        const Result<PanelChoices> choices = panelChoices(workspace, kind);
        offer.choices[kind] =
            choices ? *choices : PanelChoices{.options = {.kind = kind}, .unavailable = choices.error().text()};
    }
    return offer;
}

PanelOptions firstToOffer(const Review &review, const RunDialog::Choices &choices)
{
    for (const PanelState &panel : review.panels) {
        if (panel.required && panel.due)
            return panel.options;
    }
    if (const auto due = std::ranges::find_if(review.panels, &PanelState::due); due != review.panels.end())
        return due->options;
    if (review.settings.change.kind == ChangeKind::Document)
        return choices[PanelKind::Persona].options;
    const auto able =
        std::ranges::find_if(choices, [](const PanelChoices &kind) { return kind.unavailable.isEmpty(); });
    return (able == choices.end() ? choices.first() : *able).options;
}

QSet<QString> recipientsOf(const PanelPlan &plan)
{
    QSet<QString> recipients;
    for (const PlannedSeat &seat : plan.seats)
        recipients.insert(dotted({seat.seat.name, seat.model, seat.destination}));
    return recipients;
}

} // namespace

PanelCommands::PanelCommands(Workbench &bench, QWidget *window)
    : QObject(window), m_bench(bench), m_window(window), m_runner(new PanelRunner(bench.session, this))
{
    const auto hasReview = [&bench] { return bench.session.hasReview(); };
    const auto showFirst = [this] {
        const QList<PanelState> &panels = m_bench.review().panels;
        const auto blocked = std::ranges::find(panels, PersonaOutcome::Blocked, &PanelState::outcome);
        if (blocked != panels.end())
            showPanels(blocked->options.name());
        else
            showPanels(m_runner->latest() ? m_runner->latest()->plan.options.name() : QString());
    };
    bench.actions.add({u"review.run-panel"_s, ActionGroup::Review, Tr::tr("Run a panel…"), Qt::CTRL | Qt::Key_P,
                       [this] { chooseRun({}); }, hasReview});
    bench.actions.add(
        {u"review.panels"_s, ActionGroup::Review, Tr::tr("See the panels…"), Qt::Key_B, showFirst, hasReview});
    addValidationCommands(bench, window);
    bench.actions.add({u"review.providers"_s, ActionGroup::Review, Tr::tr("Model providers…"), {}, [&bench] {
                           emit bench.settingsWanted(u"providers"_s);
                       }});
    bench.fittings.settingsPages.append(
        {u"providers"_s, Tr::tr("Model providers"), [&bench] { return new ProvidersPage(bench); }});
    connect(&bench, &Workbench::panelWanted, this, &PanelCommands::showPanels);
    connect(m_runner, &PanelRunner::ended, this, &PanelCommands::announceEnding);
}

bool PanelCommands::hasSheetOpen() const
{
    return m_sheet && m_sheet->isVisible();
}

void PanelCommands::chooseRun(const std::optional<PanelRequest> &request)
{
    if (m_runner->isRunning())
        return showPanels({});
    if (m_bench.stillWorking())
        return;
    lookUp(m_bench.session, &offerFor, this, [this, request](const Offer &offer) {
        if (hasSheetOpen())
            return;
        const PanelRequest first{.options = firstToOffer(m_bench.review(), offer.choices)};
        auto *dialog = new RunDialog(m_bench, m_window, offer.choices, offer.book, request.value_or(first));
        connect(dialog, &RunDialog::approved, this, &PanelCommands::start);
        m_sheet = dialog;
        dialog->open();
    });
}

void PanelCommands::start(const PanelRequest &request, const PanelPlan &plan)
{
    m_runner->start(request, plan);
    emit m_bench.panelRunning(panelTitle(plan.options));
    showPanels({});
}

void PanelCommands::resume()
{
    const PanelRequest request = m_runner->resumption();
    m_bench.session.ask([request](Workspace &workspace) { return planPanel(workspace, request); }, this,
                        [this, request](const Result<PanelPlan> &plan) {
                            if (!m_runner->canResume())
                                return;
                            if (plan && recipientsOf(*plan) == recipientsOf(m_runner->latest()->plan))
                                return start(request, *plan);
                            // The providers have changed, so this is no longer the plan that the user saw.
                            if (m_sheet)
                                m_sheet->reject();
                            chooseRun(request);
                        });
}

void PanelCommands::showPanels(const QString &panel)
{
    if (hasSheetOpen())
        return;
    auto *sheet = new PanelsSheet(m_bench, *m_runner, m_window, panel);
    connect(sheet, &PanelsSheet::resumeWanted, this, &PanelCommands::resume);
    connect(sheet, &PanelsSheet::runWanted, this, &PanelCommands::chooseRun);
    m_sheet = sheet;
    sheet->open();
}

void PanelCommands::announceEnding()
{
    emit m_bench.panelRunning({});
    const PanelRunner::Run &run = *m_runner->latest();
    const Result<RunEnding> &ending = *run.ending;
    if (ending && *ending == RunEnding::Finished && run.snapshot == m_bench.review().snapshot.id)
        validateAfterPanel(m_bench, run.request.budget.after(run.spent()));
    if (hasSheetOpen())
        return;
    if (!ending) {
        emit m_bench.session.failed(ending.error());
    } else if (m_runner->canResume()) {
        emit m_bench.reported(Tr::tr("%1: not every seat finished.").arg(panelTitle(run.plan.options)),
                              Tr::tr("Open the panel from the header to see why, and to resume it."));
    } else if (const PanelState *panel = m_bench.review().panel(run.plan.options.name())) {
        emit m_bench.noticed(Tr::tr("%1: %2").arg(panelTitle(panel->options), resultText(*panel)));
    }
}

} // namespace gavel
