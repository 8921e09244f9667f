// SPDX-License-Identifier: MIT
#include "ui/panels/rundialog.h"

#include "model/english.h"
#include "model/labels.h"
#include "model/tr.h"
#include "ui/panels/panelform.h"
#include "ui/panels/planview.h"
#include "ui/settings/providerspage.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/stateview.h"
#include "ui/workbench/workbench.h"

namespace gavel {
namespace {

QString purposeOf(PanelKind kind)
{
    switch (kind) {
    case PanelKind::Committee: return Tr::tr("Members vote; a guard can veto. Gives a confidence tier.");
    case PanelKind::Council: return Tr::tr("Narrow lenses where they apply, then a pass that tries to refute.");
    case PanelKind::Persona: return Tr::tr("One demanding reader of a document.");
    case PanelKind::Specialists: break;
    }
    return Tr::tr("Each works through a checklist: bugs, design, security and more.");
}

} // namespace

RunDialog::RunDialog(Workbench &bench, QWidget *parent, const Choices &choices, const ProviderBook &book,
                     const PanelRequest &start)
    : ActDialog(bench.session, parent, Tr::tr("Run a panel"), Tr::tr("Send and run"), 990), m_bench(bench),
      m_choices(choices), m_book(book), m_formPane(new ScrollPane), m_planPane(new ScrollPane),
      m_planCard(new Card(padded(row({m_planPane}), 3, 3)))
{
    m_formPane->setFocusPolicy(Qt::NoFocus);
    m_planPane->setAccessibleName(Tr::tr("The plan"));
    m_planCard->setFixedWidth(320);
    QWidget *halves = boxed(row({{m_formPane, 1}, m_planCard}, 10));
    QBoxLayout *kinds = kindButtons(start.options.kind);
    QWidget *chosen = kinds->itemAt(m_choices.keys().indexOf(start.options.kind))->widget();
    QWidget *kindRow = boxed(kinds);
    // One height for all four kinds, so that nothing jumps under the pointer.
    halves->setFixedHeight(std::min(520, roomForBody() - kinds->heightForWidth(width() - 42) - 40));
    setBody(column({kindRow, halves}, 12));
    buttons()->insertWidget(0, new Button(Tr::tr("Model providers…"), ButtonKind::Plain, [this] { setUpProviders(); }));

    m_typing.setSingleShot(true);
    m_typing.setInterval(200);
    connect(&m_typing, &QTimer::timeout, this, &RunDialog::plan);
    connect(&m_session, &Session::reviewChanged, this, &RunDialog::invalidate);
    onSubmit([this] {
        accept();
        emit approved(m_request, m_plan);
    });
    showForm(start);
    chosen->setFocus();
}

QBoxLayout *RunDialog::kindButtons(PanelKind chosen)
{
    QBoxLayout *kinds = row({});
    for (const PanelKind kind : m_choices.keys()) {
        auto *button = new Button(label(kind), ButtonKind::Choice);
        button->setDetail(purposeOf(kind));
        button->setChecked(kind == chosen);
        connect(button, &Button::toggled, this, [this, kind](bool on) {
            if (on)
                choose(kind);
        });
        kinds->addWidget(button, 1);
    }
    return kinds;
}

void RunDialog::choose(PanelKind kind)
{
    showForm({.options = m_choices[kind].options, .budget = m_request.budget});
}

void RunDialog::showForm(const PanelRequest &start)
{
    m_request = start;
    m_form = nullptr;
    invalidate();
    auto *planning = new StateView;
    planning->showLoading(Tr::tr("Working out what would be sent…"));
    m_planPane->setContent(column({planning}));

    const PanelChoices &choices = m_choices[start.options.kind];
    m_planCard->setVisible(choices.unavailable.isEmpty());
    if (!choices.unavailable.isEmpty()) {
        planning->showContent();
        m_formPane->setContent(emptyState(Tr::tr("Not for this review"), choices.unavailable, nullptr, Tone::Muted));
        return;
    }
    m_form = new PanelForm(choices, m_book, start);
    connect(m_form, &PanelForm::changed, this, &RunDialog::invalidate);
    QBoxLayout *content = column({m_form});
    content->setContentsMargins(0, 0, 6, 0);
    m_formPane->setContent(content, wireName(start.options.kind));
    plan();
}

void RunDialog::setUpProviders()
{
    ProvidersPage::openOver(m_bench, this, [this] {
        invalidate();
        m_bench.errands.inTurn(&loadProviders, this, [this](const Result<ProviderBook> &book) {
            m_book = book.value_or(ProviderBook());
            PanelRequest kept = m_form ? m_form->request().value_or(m_request) : m_request;
            kept.providers.removeIf([this](const auto &choice) { return !m_book.find(choice.value()); });
            showForm(kept);
        });
    });
}

void RunDialog::invalidate()
{
    ++m_edits;
    setSubmittable(false);
    m_typing.start();
}

void RunDialog::plan()
{
    m_typing.stop();
    if (!m_form)
        return;
    const Result<PanelRequest> request = m_form->request();
    if (!request)
        return showProblem(request.error());
    m_request = *request;
    m_session.ask([asked = m_request](Workspace &workspace) { return planPanel(workspace, asked); }, this,
                  [this, edits = m_edits](const Result<PanelPlan> &plan) {
                      if (edits != m_edits)
                          return;
                      if (!plan)
                          return showProblem(plan.error());
                      m_plan = *plan;
                      m_form->showPlan(m_plan);
                      m_planPane->setContent(padded(column({planView(m_plan, this), spring()}), 12, 10));
                      setSubmittable(true);
                  });
}

void RunDialog::showProblem(const Error &problem)
{
    if (m_book.providers.isEmpty()) {
        m_planPane->setContent(emptyState(
            Tr::tr("No provider yet"), Tr::tr("A panel needs a model: an API, a local server or an agent program."),
            new Button(Tr::tr("Set up a provider…"), ButtonKind::Primary, [this] { setUpProviders(); })));
        return;
    }
    m_planPane->setContent(padded(column({paragraph(localised(problem.message), Face::Strong, Tone::Bad),
                                          paragraph(localised(problem.remedy)), spring()}),
                                  12, 10));
}

} // namespace gavel
