// SPDX-License-Identifier: MIT
#include "ui/gate/answerform.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/hub/guard.h"
#include "ui/session/drafts.h"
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
      m_error(new Banner), m_record(new Button(Tr::tr("Record answer"), ButtonKind::Primary, [this] { record(); })),
      m_reasonDraft(new Draft(session, m_reason)),
      m_choiceDraft(new Draft(session, this, [this](const QString &kept) { choose(fromWireName<GateDecision>(kept)); }))
{
    QBoxLayout *choices = row({}, 12);
    for (const auto &[decision, effect] :
         {std::pair(GateDecision::Proceed, Tr::tr("This artifact may move on, unless something new speaks against it")),
          std::pair(GateDecision::Revise, Tr::tr("It goes back to its author, who may revise it twice more"))}) {
        m_choices[decision] =
            new Button(label(decision), ButtonKind::Choice, [this, chosen = decision] { pick(chosen); });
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
    m_verdict = verdict;
    m_reasonDraft->setKey(u"answer:"_s + verdict.hex);
    m_choiceDraft->setKey(u"decision:"_s + verdict.hex);
}

void AnswerForm::pick(GateDecision decision)
{
    if (!isVisible())
        return;
    choose(decision);
    m_choiceDraft->typed(wireName(decision));
    m_reason->setFocus();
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
    guardGateAnswer(this, m_verdict, [this, verdict = m_verdict, decision = *m_decision, reason = m_reason->text()] {
        m_record->setEnabled(false);
        m_error->hide();
        m_session.act(
            Tr::tr("Recording…"),
            [verdict, decision, reason](Workspace &workspace, const Job &) {
                return answerGate(workspace, verdict, decision, reason);
            },
            this,
            [this, verdict](const Result<GateVerdict> &answered) {
                m_record->setEnabled(true);
                if (!answered)
                    return m_error->showError(answered.error());
                m_reasonDraft->discard(u"answer:"_s + verdict.hex);
                m_choiceDraft->discard(u"decision:"_s + verdict.hex);
            });
    });
}

} // namespace gavel
