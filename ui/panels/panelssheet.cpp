// SPDX-License-Identifier: MIT
#include "ui/panels/panelssheet.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/panels/panelrunner.h"
#include "ui/panels/personadialogs.h"
#include "ui/panels/progressview.h"
#include "ui/panels/resultview.h"
#include "ui/theme/pills.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/workbench/workbench.h"

namespace gavel {

PanelsSheet::PanelsSheet(Workbench &bench, PanelRunner &runner, QWidget *parent, QString panel)
    : Sheet(parent, Tr::tr("Panels"), 820), m_bench(bench), m_runner(runner), m_panel(std::move(panel)),
      m_banner(new Banner)
{
    addFooter(m_banner);
    addButtons();

    // Seats report as their replies stream in, far more often than is worth drawing.
    m_redraw.setSingleShot(true);
    m_redraw.setInterval(100);
    connect(&m_redraw, &QTimer::timeout, this, &PanelsSheet::refresh);
    connect(&runner, &PanelRunner::progressed, this, [this] {
        if (!m_redraw.isActive())
            m_redraw.start();
    });
    connect(&runner, &PanelRunner::ended, this, &PanelsSheet::refresh);
    connect(&bench.session, &Session::reviewChanged, this, &PanelsSheet::refresh);
    connect(&bench.session, &Session::failed, m_banner, &Banner::showError);
    refresh();
    m_close->setFocus();
}

void PanelsSheet::addButtons()
{
    Session &session = m_bench.session;
    const auto add = [this](const QString &text, ButtonKind kind, const std::function<void()> &run) {
        auto *button = new Button(text, kind, run);
        buttons()->addWidget(button);
        return button;
    };
    m_notes = new Button(Tr::tr("Notes…"), ButtonKind::Plain,
                         [this, &session] { showPersonaNotes(session, this, shownPanel()->options.persona); });
    m_run = new Button({}, ButtonKind::Plain, [this] { chooseNextRun(); });
    buttons()->insertWidget(0, m_run);
    buttons()->insertWidget(1, m_notes);
    m_abort = add(Tr::tr("Abort…"), ButtonKind::Plain, [this, &session] { askToAbort(session, this); });
    m_forcePass = add(Tr::tr("Force-pass…"), ButtonKind::Plain, [this, &session] { askToForcePass(session, this); });
    m_cancel = add({}, ButtonKind::Plain, [this] { m_runner.cancel(); });
    m_close = add({}, ButtonKind::Plain, [this] { reject(); });
    m_resume = add(Tr::tr("Resume"), ButtonKind::Primary, [this] { emit resumeWanted(); });
    m_close->setDefault(true);
}

const PanelState *PanelsSheet::shownPanel() const
{
    return m_bench.review().panel(m_panel);
}

bool PanelsSheet::isResumable() const
{
    return m_runner.canResume() && m_runner.latest()->plan.options.name() == m_panel;
}

void PanelsSheet::chooseNextRun()
{
    std::optional<PanelRequest> request;
    if (isResumable())
        request = m_runner.resumption();
    else if (const PanelState *panel = shownPanel(); panel && panel->due)
        request = PanelRequest{.options = panel->options};
    accept();
    emit runWanted(request);
}

void PanelsSheet::refresh()
{
    m_redraw.stop();
    const bool running = m_runner.isRunning();
    if (running) {
        m_panel = m_runner.latest()->plan.options.name();
        setBody(progressView(*m_runner.latest()));
    } else {
        showResults();
    }
    showEnding();

    const PanelState *panel = running ? nullptr : shownPanel();
    const bool blocked = panel && panel->outcome == PersonaOutcome::Blocked;
    const bool cancelling = running && m_runner.latest()->cancelling;
    m_notes->setVisible(panel && panel->options.kind == PanelKind::Persona);
    m_abort->setVisible(blocked);
    m_forcePass->setVisible(blocked);
    m_resume->setVisible(isResumable());
    m_run->setVisible(!running);
    m_run->setText(isResumable()                           ? Tr::tr("Change the run…")
                   : panel && panel->due && panel->current ? Tr::tr("Resume…")
                                                           : Tr::tr("Run a panel…"));
    m_cancel->setVisible(running);
    m_cancel->setEnabled(!cancelling);
    m_cancel->setText(cancelling ? Tr::tr("Cancelling…") : Tr::tr("Cancel the run"));
    m_close->setText(running ? Tr::tr("Hide") : Tr::tr("Close"));
}

void PanelsSheet::showResults()
{
    const QList<PanelState> &panels = m_bench.review().panels;
    if (!shownPanel() && !isResumable() && !panels.isEmpty())
        m_panel = panels.constFirst().options.name();

    QLayout *tabs = flow({}, 4);
    for (const PanelState &panel : panels) {
        auto *tab = new Button(panelTitle(panel.options), ButtonKind::Segment, [this, name = panel.options.name()] {
            m_panel = name;
            refresh();
        });
        tab->setChecked(&panel == shownPanel());
        tabs->addWidget(tab);
    }

    if (const PanelState *panel = shownPanel())
        setBody(column({tabs, resultView(m_bench, this, *panel)}, 12));
    else
        setBody(column({tabs, paragraph(Tr::tr("Nothing has been reported yet."), Face::Body, Tone::Muted)}));
}

void PanelsSheet::showEnding()
{
    if (!isResumable()) {
        m_banner->hide();
        return;
    }
    const PanelRunner::Run &run = *m_runner.latest();
    const Result<RunEnding> &ending = *run.ending;
    if (!ending) {
        m_banner->showError(ending.error());
        return;
    }
    const QString advice =
        *ending == RunEnding::OverBudget
            ? Tr::tr("Resume sends what is left, and may spend the cap again. Change the run to raise it.")
            : Tr::tr("Resume sends only what has no answer yet.");
    m_banner->showMessage(*ending == RunEnding::Finished ? Tr::tr("Not every seat finished") : label(*ending),
                          Tr::tr("This run took %1. %2").arg(label(run.spent()), advice), Tone::Warning);
}

} // namespace gavel
