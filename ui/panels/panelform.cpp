// SPDX-License-Identifier: MIT
#include "ui/panels/panelform.h"

#include "model/text.h"
#include "model/tr.h"
#include "ui/panels/seattable.h"
#include "ui/widgets/button.h"
#include "ui/widgets/filedialogs.h"
#include "ui/widgets/form.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace gavel {
namespace {

Label *remark(const QString &text)
{
    return new Label(text, Face::Small, Tone::Muted);
}

std::optional<double> unlessZero(double value)
{
    return value > 0 ? std::optional(value) : std::nullopt;
}

} // namespace

PanelForm::PanelForm(const PanelChoices &choices, const ProviderBook &book, const PanelRequest &start)
    : m_options(start.options),
      m_seats(new SeatTable(m_options.kind == PanelKind::Persona ? QList<LensChoice>() : choices.lenses, book, start))
{
    auto *form = new Form(104);
    switch (m_options.kind) {
    case PanelKind::Committee: addCommitteeFields(form, choices); break;
    case PanelKind::Council: addCouncilFields(form); break;
    case PanelKind::Persona: addPersonaFields(form, choices); break;
    case PanelKind::Specialists: break;
    }
    addSpendingFields(form, start);
    setLayout(column({form, caption(Tr::tr("Seats")), m_seats, spring()}, 4));

    connect(m_seats, &SeatTable::providerChosen, this, &PanelForm::changed);
    connect(m_seats, &SeatTable::ticked, this, [this] {
        m_ticksAreOwn = true;
        m_options.lenses = m_seats->tickedLenses();
        m_options.size = 0;
        if (m_size)
            m_size->setCurrentIndex(0);
        emit changed();
    });
}

QLineEdit *PanelForm::optionInput(QString PanelOptions::*option, const QString &name, const QString &placeholder)
{
    QLineEdit *input = lineInput(name, placeholder);
    input->setText(m_options.*option);
    connect(input, &QLineEdit::textChanged, this, [this, option](const QString &text) {
        m_options.*option = text.trimmed();
        emit changed();
    });
    return input;
}

void PanelForm::addCommitteeFields(Form *form, const PanelChoices &choices)
{
    m_size = choiceInput(Tr::tr("Size"));
    m_size->addItem(Tr::tr("As the change calls for, or as ticked"), 0);
    for (const int size : {3, 5})
        m_size->addItem(Tr::tr("%n member(s) and the guard", nullptr, size), size);
    m_size->setCurrentIndex(std::max(0, m_size->findData(m_options.size)));
    connect(m_size, &QComboBox::activated, this, [this] {
        m_options.size = m_size->currentData().toInt();
        m_options.lenses.clear();
        m_ticksAreOwn = false;
        m_seats->forgetProviders();
        emit changed();
    });
    form->add(m_size);
    form->add(optionInput(&PanelOptions::domain, Tr::tr("Guard's domain"),
                          choices.suggestedDomain.isEmpty() ? Tr::tr("What the guard is an expert in, such as payments")
                                                            : visibleText(choices.suggestedDomain)));
}

void PanelForm::addCouncilFields(Form *form)
{
    QComboBox *least = choiceInput(Tr::tr("Min. confidence"));
    for (int confidence = 1; confidence <= 10; ++confidence)
        least->addItem(Tr::tr("%1 of 10").arg(confidence), confidence);
    least->setCurrentIndex(least->findData(m_options.minConfidence));
    least->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(least, &QComboBox::currentIndexChanged, this, [this, least] {
        m_options.minConfidence = least->currentData().toInt();
        emit changed();
    });
    Label *effect = note(Tr::tr("A finding below it is kept, but suppressed"));
    effect->setAlignment(Qt::AlignVCenter);
    form->add(least->accessibleName(), row({least, {effect, 1}}));
}

void PanelForm::addPersonaFields(Form *form, const PanelChoices &choices)
{
    QComboBox *persona = choiceInput(Tr::tr("Persona"));
    for (const LensChoice &choice : choices.lenses)
        persona->addItem(visibleText(choice.title), choice.id);
    const auto select = [persona](const QString &idOrPath) {
        if (persona->findData(idOrPath) < 0)
            persona->addItem(visibleText(idOrPath), idOrPath);
        persona->setCurrentIndex(persona->findData(idOrPath));
    };
    if (!m_options.persona.isEmpty())
        select(m_options.persona);
    m_options.persona = persona->currentData().toString();
    connect(persona, &QComboBox::currentIndexChanged, this, [this, persona] {
        m_options.persona = persona->currentData().toString();
        m_seats->forgetProviders();
        emit changed();
    });
    const auto browse = [this, select] { chooseFile(this, Tr::tr("Choose a persona's file"), select); };
    form->add(persona->accessibleName(),
              row({{persona, 1}, new Button(Tr::tr("From a file…"), ButtonKind::Link, browse)}));
    form->add(
        optionInput(&PanelOptions::phase, Tr::tr("Phase"), Tr::tr("Optional. Iterations are counted for each phase")));
}

void PanelForm::addSpendingFields(Form *form, const PanelRequest &start)
{
    m_tokenCap =
        numberInput(Tr::tr("Cap in tokens"), unlessZero(static_cast<double>(start.budget.tokens)), Tr::tr("none"));
    m_dollarCap = numberInput(Tr::tr("Cap in dollars"), unlessZero(start.budget.dollars), Tr::tr("none"));
    m_fresh = tickBox(Tr::tr("Ask again"), start.fresh);
    m_fresh->setToolTip(Tr::tr("Sends, and pays for, what has already been answered on this code."));
    form->add(Tr::tr("Budget cap"), flow({row({m_tokenCap, remark(Tr::tr("tokens"))}),
                                          row({m_dollarCap, remark(Tr::tr("dollars"))}), m_fresh},
                                         12));
    for (const QLineEdit *cap : {m_tokenCap, m_dollarCap})
        connect(cap, &QLineEdit::textChanged, this, &PanelForm::changed);
    connect(m_fresh, &QCheckBox::toggled, this, &PanelForm::changed);
}

Result<PanelRequest> PanelForm::request() const
{
    // The engine reads no lenses as its own choice, and a cap of zero as none: the opposite of what was meant.
    if (m_ticksAreOwn && m_options.lenses.isEmpty())
        return fail(Tr::tr("No seat is ticked."), Tr::tr("Tick those that should sit."));
    GAVEL_LET(const std::optional<int> tokens, countIn(m_tokenCap));
    GAVEL_LET(const std::optional<double> dollars, amountIn(m_dollarCap));
    if (dollars == 0.0)
        return fail(Tr::tr("A cap of $0 allows no call."), Tr::tr("Raise it, or leave it empty for no cap."));
    return PanelRequest{
        m_options, m_seats->providers(), {tokens.value_or(0), dollars.value_or(0)}, m_fresh->isChecked()};
}

void PanelForm::showPlan(const PanelPlan &plan)
{
    m_seats->showPlan(plan, !m_ticksAreOwn);
}

} // namespace gavel
