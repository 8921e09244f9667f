// SPDX-License-Identifier: MIT
#include "ui/gate/answerform.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/session/session.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/button.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "workflow/gate/gate.h"

namespace gavel {

AnswerForm::AnswerForm(Session &session)
    : m_session(session),
      m_reason(new TextBox(Tr::tr("Reason for the answer"), Tr::tr("Why? This goes on the record."), 2)),
      m_error(new Banner), m_record(new Button(Tr::tr("Record answer"), ButtonKind::Primary, [this] { record(); }))
{
    QBoxLayout *choices = row({}, 12);
    for (const auto &[decision, effect] :
         {std::pair(GateDecision::Proceed,
                    Tr::tr("This artifact may move on,\nunless something new speaks against it")),
          std::pair(GateDecision::Revise, Tr::tr("It goes back to its author,\nwho may revise it twice more"))}) {
        m_choices[decision] = new Button(label(decision), ButtonKind::Choice, [this, chosen = decision] {
            choose(chosen);
            m_reason->setFocus();
        });
        m_choices[decision]->setDetail(effect)->setAutoExclusive(false);
        choices->addWidget(m_choices[decision], 1);
    }
    m_record->setDetail(submitKeyText());
    setLayout(column(
        {caption(Tr::tr("Your answer")), choices, m_error, row({{m_reason, 1}, column({spring(), m_record})}, 12)}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    onSubmitKey(this, [this] { record(); });
}

void AnswerForm::setVerdict(const EntryId &verdict)
{
    if (verdict == m_verdict)
        return;
    m_drafts[m_verdict] = {m_decision, m_reason->toPlainText()};
    m_verdict = verdict;
    const Draft draft = m_drafts.value(verdict);
    m_reason->setPlainText(draft.reason);
    choose(draft.decision);
}

void AnswerForm::choose(std::optional<GateDecision> decision)
{
    m_decision = decision;
    for (auto choice = m_choices.cbegin(); choice != m_choices.cend(); ++choice)
        choice.value()->setChecked(choice.key() == decision);
    m_error->hide();
}

void AnswerForm::record()
{
    if (!m_record->isEnabled())
        return;
    if (!m_decision)
        return m_error->showError({Tr::tr("No answer is chosen."), Tr::tr("Choose one of the two above.")});
    m_record->setEnabled(false);
    m_error->hide();
    m_session.act(
        Tr::tr("Recording…"),
        [verdict = m_verdict, decision = *m_decision, reason = m_reason->text()](Workspace &workspace, const Job &) {
            return answerGate(workspace, verdict, decision, reason);
        },
        this,
        [this](const Result<GateVerdict> &answered) {
            m_record->setEnabled(true);
            if (!answered)
                m_error->showError(answered.error());
        });
}

} // namespace gavel
