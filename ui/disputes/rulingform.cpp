// SPDX-License-Identifier: MIT
#include "ui/disputes/rulingform.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/findings/rulingdialogs.h"
#include "ui/session/session.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/button.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "workflow/gatekeeper/rulings.h"

namespace gavel {
namespace {

QString effectOf(const Review &after)
{
    const int serious = after.standingClusters(Severity::Critical) + after.standingClusters(Severity::Major);
    return Tr::tr("%n major or worse will stand", nullptr, serious) + u'\n'
           + Tr::tr("Change: %1").arg(label(after.verdict.state));
}

} // namespace

RulingForm::RulingForm(Session &session)
    : m_session(session), m_fields(new DecisionFields(2)), m_error(new Banner),
      m_remark(new Label({}, Face::Small, Tone::Muted)),
      m_record(new Button(Tr::tr("Record ruling"), ButtonKind::Primary, [this] { record(); }))
{
    QBoxLayout *choices = row({}, 12);
    for (const RulingKind kind :
         {RulingKind::Uphold, RulingKind::Dismiss, RulingKind::Regrade, RulingKind::AcceptRisk}) {
        m_choices[kind] = new Button(verbFor(kind), ButtonKind::Choice, [this, kind] {
            choose(kind);
            m_fields->setFocus();
        });
        m_choices[kind]->setAutoExclusive(false);
        choices->addWidget(m_choices[kind], 1);
    }
    m_record->setDetail(submitKeyText());
    m_remark->setContentsMargins(0, 12, 0, 0);
    setLayout(column({row({caption(Tr::tr("Your ruling")), spring(), m_remark}, 16), choices, m_error,
                      row({{m_fields, 1}, column({spring(), m_record})}, 12)}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    onSubmitKey(this, [this] { record(); });
    connect(m_fields, &DecisionFields::severityChanged, this, [this] { preview(RulingKind::Regrade); });
}

void RulingForm::setCase(const Case &shown)
{
    if (shown.key() != m_key) {
        m_drafts[m_key] = {m_kind, m_fields->reason()->toPlainText()};
        m_key = shown.key();
        const Draft draft = m_drafts.value(m_key);
        m_fields->reason()->setPlainText(draft.reason);
        m_fields->setSeverity(shown.finding.severity == Severity::Minor ? Severity::Info : Severity::Minor);
        choose(draft.kind);
    }
    m_targets = rulingTargets(m_session.review(), shown.finding.cluster);
    m_remark->setPlainText(describeTargets(m_session.review(), m_targets));
    for (const RulingKind kind : m_choices.keys())
        preview(kind);
}

void RulingForm::choose(std::optional<RulingKind> kind)
{
    m_kind = kind;
    for (auto choice = m_choices.cbegin(); choice != m_choices.cend(); ++choice)
        choice.value()->setChecked(choice.key() == kind);
    m_fields->setKind(kind.value_or(RulingKind::Uphold));
    m_error->hide();
}

void RulingForm::preview(RulingKind kind)
{
    const Decision decision = m_fields->decision(kind);
    if (decision.severity)
        m_choices[kind]->setText(Tr::tr("Regrade to %1").arg(label(*decision.severity)));
    m_choices[kind]->setDetail({});
    m_session.ask(
        [targets = m_targets, decision](Workspace &workspace) { return previewRuling(workspace, targets, decision); },
        this,
        [this, kind, key = m_key](const Result<Review> &after) {
            if (key == m_key)
                m_choices[kind]->setDetail(after ? effectOf(*after) : after.error().message);
        });
}

void RulingForm::record()
{
    if (!m_record->isEnabled())
        return;
    if (!m_kind) {
        m_error->showError({Tr::tr("No ruling is chosen."), Tr::tr("Choose one of the four above.")});
        return;
    }
    m_record->setEnabled(false);
    m_session.act(
        Tr::tr("Recording…"),
        [targets = m_targets, decision = m_fields->decision(*m_kind)](Workspace &workspace, const Job &) {
            return rule(workspace, targets, decision);
        },
        this,
        [this](const Result<Review> &ruled) {
            m_record->setEnabled(true);
            if (!ruled)
                m_error->showError(ruled.error());
        });
}

} // namespace gavel
