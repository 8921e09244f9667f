// SPDX-License-Identifier: MIT
#include "ui/settings/rolesview.h"

#include "model/labels.h"
#include "model/text.h"
#include "model/tr.h"
#include "ui/widgets/button.h"
#include "ui/widgets/form.h"
#include "ui/widgets/labels.h"
#include "workflow/providers/duties.h"

#include <QComboBox>
#include <QLineEdit>

namespace gavel {
namespace {

constexpr int roleWidth = 200;

} // namespace

QComboBox *providerInput(const QString &name, const ProviderBook &book, const QString &unset, const QString &chosen)
{
    QComboBox *box = choiceInput(name);
    if (!unset.isEmpty())
        box->addItem(unset, QString());
    for (const ProviderSettings &provider : book.providers)
        box->addItem(visibleText(dotted({provider.name, provider.model})), provider.name);
    box->setCurrentIndex(chosen.isEmpty() && !unset.isEmpty() ? 0 : box->findData(chosen));
    return box;
}

RolesView::RolesView(const ProviderBook &book, const QStringList &seats) : m_book(book), m_seats(new Form(roleWidth))
{
    auto *panels = new Form(roleWidth);
    panels->add(Tr::tr("Default"), row({roleInput(defaultRole.toString(), {})}));
    for (const PanelKind kind : allPanels)
        panels->add(label(kind), row({roleInput(wireName(kind), Tr::tr("As the default"))}));
    for (const Duty duty : allDuties)
        panels->add(label(duty), row({roleInput(wireName(duty), Tr::tr("Only when I ask"))}));
    for (const QString &role : book.roles.keys()) {
        if (!m_inputs.contains(role))
            addSeat(role);
    }
    setLayout(column({panels, m_seats, seatAdder(seats)}));
}

QComboBox *RolesView::roleInput(const QString &role, const QString &unset)
{
    QComboBox *box = providerInput(Tr::tr("Provider of %1").arg(role), m_book, unset, m_book.roles.value(role));
    connect(box, &QComboBox::currentIndexChanged, this,
            [this, box, role] { emit assigned(role, box->currentData().toString()); });
    m_inputs.insert(role, box);
    return box;
}

void RolesView::addSeat(const QString &seat)
{
    m_seats->add(seat, row({roleInput(seat, Tr::tr("As its panel"))}));
}

QBoxLayout *RolesView::seatAdder(const QStringList &seats)
{
    QComboBox *seat = choiceInput(Tr::tr("Seat"));
    seat->setEditable(true);
    seat->addItems(seats);
    seat->setCurrentIndex(-1);
    seat->lineEdit()->setPlaceholderText(Tr::tr("A seat, such as committee/guard"));

    const auto add = [this, seat] {
        const QString name = seat->currentText().trimmed();
        if (name.isEmpty())
            return seat->setFocus();
        if (!m_inputs.contains(name))
            addSeat(name);
        seat->clearEditText();
        m_inputs[name]->setFocus();
    };
    connect(seat->lineEdit(), &QLineEdit::returnPressed, this, add);
    return row({{seat, 1}, new Button(Tr::tr("Give it its own provider"), ButtonKind::Plain, add)});
}

} // namespace gavel
