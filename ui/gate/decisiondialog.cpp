// SPDX-License-Identifier: MIT
#include "ui/gate/decisiondialog.h"

#include "model/text.h"
#include "model/tr.h"
#include "ui/session/actdialog.h"
#include "ui/session/lookup.h"
#include "ui/widgets/form.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/workbench/workbench.h"
#include "workflow/registry/registry.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace gavel {
namespace {

class DecisionDialog : public ActDialog {
public:
    DecisionDialog(Workbench &bench, QWidget *parent, const RegistryOffer &offer)
        : ActDialog(bench.session, parent, Tr::tr("Record a decision"), Tr::tr("Propose"), 720),
          m_drafts(offer.suggestions + QList{offer.blank}),
          m_create(offer.exists ? nullptr
                                : tickBox(Tr::tr("Create %1, which this project does not have").arg(registryPath)))
    {
        auto *form = new Form;
        if (!offer.suggestions.isEmpty())
            form->add(startingPoints(offer));
        m_interest->addItems({Tr::tr("Mid"), Tr::tr("High"), Tr::tr("Breaking")});
        for (QWidget *field : std::initializer_list<QWidget *>{m_title, m_interest, m_context, m_decision, m_rationale,
                                                               m_avoid, m_source, m_why})
            form->add(field);
        setBody(column({note(Tr::tr("Later reviewers get the registry as constraints, so record only what will matter "
                                    "again. The entry becomes a patch, which you approve like any other.")),
                        offer.warning.isEmpty() ? nullptr : paragraph(offer.warning, Face::Body, Tone::Warning),
                        m_create, form},
                       12));
        fill(m_drafts.constFirst());
        m_title->setFocus();

        if (m_create) {
            setSubmittable(false);
            connect(m_create, &QCheckBox::toggled, this, &ActDialog::setSubmittable);
        }
        onSubmit([this, &bench] {
            run(
                Tr::tr("Drafting the entry…"),
                [request = DecisionRequest{entry(), m_create != nullptr}](Workspace &workspace, const Job &) {
                    return proposeDecision(workspace, request);
                },
                [&bench](const ProposedDecision &) { emit bench.pageWanted(PageId::Mender); });
        });
    }

private:
    /// Each keeps what was typed into it.
    QComboBox *startingPoints(const RegistryOffer &offer)
    {
        QComboBox *choice = choiceInput(Tr::tr("Start from"));
        for (const RegistryEntry &suggestion : offer.suggestions)
            choice->addItem(visibleText(suggestion.title));
        choice->addItem(Tr::tr("An empty entry"));
        connect(choice, &QComboBox::currentIndexChanged, this, [this](int index) {
            m_drafts[std::exchange(m_shown, index)] = entry();
            fill(m_drafts.at(index));
        });
        return choice;
    }

    void fill(const RegistryEntry &draft)
    {
        m_title->setText(draft.title);
        m_interest->setCurrentIndex(static_cast<int>(draft.interest));
        m_context->setPlainText(draft.context);
        m_decision->setPlainText(draft.decision);
        m_rationale->setPlainText(draft.rationale);
        m_avoid->setText(draft.avoid);
        m_source->setText(draft.source);
        m_why->setText(draft.why);
    }

    [[nodiscard]] RegistryEntry entry() const
    {
        return {m_title->text(),     static_cast<Interest>(m_interest->currentIndex()),
                m_context->text(),   m_decision->text(),
                m_rationale->text(), m_avoid->text(),
                m_source->text(),    m_why->text()};
    }

    QList<RegistryEntry> m_drafts;
    int m_shown = 0;
    QCheckBox *m_create;
    QLineEdit *m_title = lineInput(Tr::tr("Title"));
    QComboBox *m_interest = choiceInput(Tr::tr("Interest level"));
    TextBox *m_context = new TextBox(Tr::tr("Context"), Tr::tr("What led to it?"), 3);
    TextBox *m_decision = new TextBox(Tr::tr("Decision"), Tr::tr("What was decided or learned?"), 2);
    TextBox *m_rationale = new TextBox(Tr::tr("Rationale"), Tr::tr("Why?"), 2);
    QLineEdit *m_avoid = lineInput(Tr::tr("Avoid repeating"));
    QLineEdit *m_source = lineInput(Tr::tr("Source"));
    QLineEdit *m_why = lineInput(Tr::tr("Changelog"), Tr::tr("Created because…"));
};

} // namespace

void editDecision(Workbench &bench, QWidget *parent)
{
    lookUp(bench.session, &offerDecision, parent,
           [&bench, parent](const RegistryOffer &offer) { (new DecisionDialog(bench, parent, offer))->open(); });
}

} // namespace gavel
