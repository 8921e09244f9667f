// SPDX-License-Identifier: MIT
#include "ui/loop/modefields.h"

#include "model/tr.h"
#include "ui/widgets/form.h"
#include "workflow/intake/choices.h"

#include <QComboBox>

namespace gavel {

QComboBox *gatingInput(const Review *review)
{
    QComboBox *field = choiceInput(Tr::tr("Mode"));
    field->addItem(Tr::tr("As the policy says"), QString());
    field->addItem(Tr::tr("Enabled: the verdict gates"), wireName(Mode::Enabled));
    field->addItem(Tr::tr("Shadow: record all, gate nothing"), wireName(Mode::Shadow));
    for (const Mode mode : review ? keptModes(*review) : QList<Mode>())
        field->setCurrentIndex(field->findData(wireName(mode)));
    return field;
}

QComboBox *depthInput(const Review &review)
{
    QComboBox *field = choiceInput(Tr::tr("Depth"));
    field->addItem(Tr::tr("Verifier, unless more than the fixes changed"), wireName(Mode::Verifier));
    field->addItem(Tr::tr("Full: every seat sits again"), wireName(Mode::Full));
    field->setCurrentIndex(review.settings.policy.mode == Mode::Full ? 1 : 0);
    return field;
}

QList<Mode> modesIn(std::initializer_list<const QComboBox *> fields)
{
    QList<Mode> modes;
    for (const QComboBox *field : fields) {
        if (const auto mode = fromWireName<Mode>(field->currentData().toString()))
            modes.append(*mode);
    }
    return modes;
}

} // namespace gavel
