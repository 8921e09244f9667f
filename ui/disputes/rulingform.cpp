// SPDX-License-Identifier: MIT
#include "ui/disputes/rulingform.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/disputes/effectbutton.h"
#include "ui/findings/rulingdialogs.h"
#include "ui/session/session.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/gatekeeper/waivers.h"

namespace gavel {
namespace {

constexpr int restMilliseconds = 60;

/// What the gatekeeper would rate the finding, or else one step down.
Severity likelyGrade(const Review &review, const FindingState &state)
{
    for (const ChallengeState *challenge : review.challengesOf(state.finding.id)) {
        if (const std::optional<Severity> rated = challenge->challenge.severity; rated && rated != state.severity)
            return *rated;
    }
    return state.severity == Severity::Info ? Severity::Minor
                                            : static_cast<Severity>(static_cast<int>(state.severity) - 1);
}

} // namespace

RulingForm::RulingForm(Session &session)
    : m_session(session), m_waiver(new EffectButton({}, keyFor(RulingKind::Dismiss),
                                                    [this] {
                                                        m_waiver->setChecked(true);
                                                        m_fields->setFocus();
                                                    })),
      m_waiverNote(note({})), m_fields(new DecisionFields(2)), m_error(new Banner),
      m_remark(new Label({}, Face::Small, Tone::Muted)),
      m_record(new Button(Tr::tr("Record ruling"), ButtonKind::Primary, [this] { record(); }))
{
    QBoxLayout *choices = row({}, 8);
    for (const RulingKind kind :
         {RulingKind::Uphold, RulingKind::Dismiss, RulingKind::Regrade, RulingKind::AcceptRisk}) {
        m_choices[kind] = new EffectButton(verbFor(kind), keyFor(kind), [this, kind] {
            choose(kind);
            m_fields->setFocus();
        });
        choices->addWidget(m_choices[kind], 1);
    }

    append(choices, {{m_waiver, 1}, {m_waiverNote, 2}});
    m_waiverNote->setContentsMargins(8, 10, 0, 0);
    m_record->setDetail(submitKeyText());
    m_remark->setContentsMargins(0, 12, 0, 0);
    setLayout(column({row({caption(Tr::tr("Your ruling")), spring(), m_remark}, 16), choices, m_error,
                      row({{m_fields, 1}, column({spring(), m_record})}, 12)}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    onSubmitKey(this, [this] { record(); });
    m_rested.setSingleShot(true);
    m_rested.setInterval(restMilliseconds);
    connect(&m_rested, &QTimer::timeout, this, &RulingForm::preview);
    connect(m_fields, &DecisionFields::severityChanged, this, &RulingForm::preview);
}

void RulingForm::setCase(const Case &shown)
{
    const Review &review = m_session.review();
    if (shown.key != m_key) {
        if (!m_key.isEmpty())
            m_drafts[m_key] = {m_kind, m_fields->entered()};
        m_key = shown.key;
        restore(m_drafts.value(
            m_key, {.fields = {.severity = shown.finding ? likelyGrade(review, *shown.finding) : Severity::Minor}}));
    }
    m_targets = shown.finding ? rulingTargets(review, shown.finding->cluster) : QList<FindingId>();
    m_challenge = shown.finding ? ChallengeId() : shown.challenge->challenge.id;
    for (EffectButton *choice : std::as_const(m_choices)) {
        choice->setVisible(shown.finding.has_value());
        choice->showRemark({});
    }
    m_waiver->setVisible(!shown.finding);
    m_waiverNote->setVisible(!shown.finding);
    if (shown.finding)
        m_remark->setPlainText(describeTargets(review, m_targets));
    else
        offerWaiver(*shown.challenge);
    m_remark->setToolTip(plainTip(m_remark->text()));
    ++m_showing;
    m_rested.start();
}

void RulingForm::offerWaiver(const ChallengeState &state)
{
    const bool isGap = state.challenge.ground == Ground::Gap;
    m_waiver->setText(isGap ? Tr::tr("Explain the gap") : Tr::tr("Waive the challenge"));
    m_waiver->setChecked(true);
    m_waiver->showRemark({});
    m_waiverNote->setPlainText(
        isGap
            ? Tr::tr("Your reason explains these files, and they count as covered. A report that covers them does the "
                     "same.")
            : Tr::tr(
                  "The report of %1 is taken as it is. A new report can close this too, and so can excluding this one.")
                  .arg(state.reviewer));
    m_remark->setPlainText(Tr::tr("Recorded under your name. It can be undone."));
}

void RulingForm::forgetDrafts()
{
    m_drafts.clear();
    m_key.clear();
}

void RulingForm::restore(const Draft &draft)
{
    m_fields->enter(draft.fields);
    choose(draft.kind);
}

void RulingForm::choose(std::optional<RulingKind> kind)
{
    m_kind = kind;
    for (auto choice = m_choices.cbegin(); choice != m_choices.cend(); ++choice)
        choice.value()->setChecked(choice.key() == kind);
    m_fields->setKind(kind.value_or(RulingKind::Uphold));
    m_error->hide();
}

void RulingForm::preview()
{
    const auto showOn = [this, showing = ++m_showing](EffectButton *choice) {
        return [this, showing, choice](const Result<Review> &after) {
            if (showing != m_showing)
                return;
            if (after)
                choice->showEffect(m_session.review(), *after);
            else
                choice->showRemark(after.error().message);
        };
    };
    if (!m_challenge.isNull()) {
        m_session.ask([id = m_challenge](Workspace &workspace) { return previewWaiver(workspace, id); }, this,
                      showOn(m_waiver));
        return;
    }
    for (const auto &[kind, choice] : m_choices.asKeyValueRange()) {
        const Decision decision = m_fields->decision(kind);
        if (decision.severity)
            choice->setText(Tr::tr("Regrade to %1").arg(label(*decision.severity)));
        m_session.ask([targets = m_targets,
                       decision](Workspace &workspace) { return previewRuling(workspace, targets, decision); },
                      this, showOn(choice));
    }
}

void RulingForm::record()
{
    if (!m_record->isEnabled())
        return;
    if (!m_kind && m_challenge.isNull()) {
        m_error->showError({Tr::tr("No ruling is chosen."), Tr::tr("Choose one of the four above.")});
        return;
    }
    m_record->setEnabled(false);
    m_session.act(
        Tr::tr("Recording…"),
        [targets = m_targets, challenge = m_challenge,
         decision = m_fields->decision(m_kind.value_or(RulingKind::Uphold))](Workspace &workspace, const Job &) {
            return challenge.isNull() ? rule(workspace, targets, decision)
                                      : waiveChallenge(workspace, challenge, decision.reason);
        },
        this,
        [this, key = m_key](const Result<Review> &ruled) {
            m_record->setEnabled(true);
            if (!ruled)
                return m_error->showError(ruled.error());
            m_drafts.remove(key);
            if (key == m_key)
                restore({.fields = {.severity = m_fields->entered().severity}});
        });
}

} // namespace gavel
