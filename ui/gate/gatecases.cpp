// SPDX-License-Identifier: MIT
#include "ui/gate/gatecases.h"

#include "model/tr.h"
#include "ui/gate/answerform.h"
#include "ui/gate/verdictview.h"
#include "ui/widgets/button.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/scrollkeys.h"
#include "ui/workbench/workbench.h"

namespace gavel {

QList<ListItem> gateItems(const Review &review)
{
    QList<ListItem> items;
    for (const GateVerdict &verdict : review.gate.waiting())
        items.append(verdictItem(verdict));
    return items;
}

GateCaseView::GateCaseView(Workbench &bench, int margin)
    : m_bench(bench), m_margin(margin), m_record(new ScrollPane), m_form(new AnswerForm(bench.session))
{
    QBoxLayout *form = row({m_form});
    form->setContentsMargins(margin, 0, margin, 12);
    m_formBand = new Strip(form, Tone::Background, Qt::TopEdge);
    m_record->setAccessibleName(Tr::tr("The gate's record"));
    addScrollKeys(m_record);
    setLayout(column({{m_record, 1}, m_formBand}, 0));
}

void GateCaseView::setCase(const QString &key)
{
    const GateState &gate = m_bench.review().gate;
    for (const GateVerdict &verdict : gate.verdicts + gate.files) {
        if (caseKey(verdict) == key)
            setVerdict(verdict);
    }
}

void GateCaseView::setVerdict(const GateVerdict &verdict)
{
    QBoxLayout *view = verdictView(m_bench, this, verdict);
    if (verdict.answer && verdict.inForce)
        view->insertLayout(
            view->count() - 1,
            row({new Button(Tr::tr("Answer again"), ButtonKind::Link, [this] { m_formBand->show(); }), spring()}));
    m_record->setContent(padded(column({view, spring()}), m_margin, 18), caseKey(verdict));
    m_form->setVerdict(verdict.entry);
    m_formBand->setVisible(verdict.waitsForLead || (verdict.inForce && verdict.decision == GateDecision::Escalate));
}

} // namespace gavel
