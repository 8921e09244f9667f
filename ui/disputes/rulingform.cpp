// SPDX-License-Identifier: MIT
#include "ui/disputes/rulingform.h"

#include "model/english.h"
#include "model/labels.h"
#include "model/tr.h"
#include "ui/disputes/effectbutton.h"
#include "ui/findings/decisionfields.h"
#include "ui/findings/rulingdialogs.h"
#include "ui/hub/guard.h"
#include "ui/session/drafts.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/workbench/workbench.h"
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

/// The buttons that show the action's key also answer to it.
const QAction *choiceAction(Actions &actions, RulingKind kind)
{
    const QString id = u"disputes."_s + wireName(kind);
    if (!actions.find(id))
        actions.add({.id = id,
                     .group = ActionGroup::Finding,
                     .text = verbFor(kind),
                     .keys = keyFor(kind),
                     .run = [] {},
                     .page = PageId::Disputes});
    return actions[id];
}

} // namespace

RulingForm::RulingForm(Workbench &bench)
    : m_session(bench.session), m_waiver(new EffectButton({}, choiceAction(bench.actions, RulingKind::Dismiss),
                                                          [this] {
                                                              m_waiver->setChecked(true);
                                                              m_fields->setFocus();
                                                          })),
      m_waiverNote(note({})), m_fields(new DecisionFields(2)), m_error(new Banner), m_remark(note({})),
      m_record(new Button(Tr::tr("Record ruling"), ButtonKind::Primary, [this] { record(); }))
{
    QBoxLayout *choices = row({}, 8);
    for (const RulingKind kind :
         {RulingKind::Uphold, RulingKind::Dismiss, RulingKind::Regrade, RulingKind::AcceptRisk}) {
        m_choices[kind] = new EffectButton(verbFor(kind), choiceAction(bench.actions, kind), [this, kind] {
            choose(kind);
            noteChoice();
            m_fields->setFocus();
        });
        choices->addWidget(m_choices[kind], 1);
    }

    append(choices, {{m_waiver, 1}, {m_waiverNote, 2}});
    m_waiverNote->setContentsMargins(8, 10, 0, 0);
    m_record->setDetail(submitKeyText());
    m_remark->setAlignment(Qt::AlignRight);
    m_remark->setContentsMargins(0, 12, 0, 0);
    setLayout(column({row({caption(Tr::tr("Your ruling")), {m_remark, 1}}, 16), choices, m_error,
                      row({{m_fields, 1}, column({spring(), m_record})}, 12)}));
    onSubmitKey(this, [this] { record(); });
    m_rested.setSingleShot(true);
    m_rested.setInterval(restMilliseconds);
    connect(&m_rested, &QTimer::timeout, this, &RulingForm::preview);
    connect(m_fields, &DecisionFields::severityChanged, this, &RulingForm::preview);
    keepDrafts();
}

void RulingForm::keepDrafts()
{
    m_reasonDraft = new Draft(m_session, m_fields->findChild<TextBox *>());
    m_choiceDraft = new Draft(m_session, this, [this](const QString &kept) { restoreChoice(kept); });
    connect(m_fields, &DecisionFields::severityChanged, this, &RulingForm::noteChoice);
    connect(m_fields, &DecisionFields::lastDayChanged, this, &RulingForm::noteChoice);
}

void RulingForm::noteChoice()
{
    if (!m_kind)
        return;
    const Decision entered = m_fields->entered();
    m_choiceDraft->typed(QStringList{wireName(*m_kind), wireName(entered.severity.value_or(m_likelyGrade)),
                                     entered.until.toString(Qt::ISODate)}
                             .join(u' '));
}

void RulingForm::restoreChoice(const QString &kept)
{
    const QStringList parts = kept.split(u' ');
    m_kind.reset();
    Decision entered = m_fields->entered();
    entered.severity = fromWireName<Severity>(parts.value(1)).value_or(m_likelyGrade);
    entered.until = QDate::fromString(parts.value(2), Qt::ISODate);
    m_fields->enter(entered);
    choose(fromWireName<RulingKind>(parts.value(0)));
}

void RulingForm::setCase(const Case &shown)
{
    const Review &review = m_session.review();
    m_key = shown.key;
    m_likelyGrade = shown.finding ? likelyGrade(review, *shown.finding) : Severity::Minor;
    m_reasonDraft->setKey(u"ruling:"_s + m_key);
    m_choiceDraft->setKey(u"choice:"_s + m_key);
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
    m_previews.cancel();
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

void RulingForm::forget()
{
    m_key.clear();
    m_rested.stop();
    m_reasonDraft->setKey({});
    m_choiceDraft->setKey({});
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
    std::exchange(m_previews, Job()).cancel();
    const auto showOn = [this, job = m_previews](EffectButton *choice,
                                                 const std::function<Result<Review>(Workspace &)> &act) {
        m_session.ask(
            [job, act](Workspace &workspace) {
                return job.isCancelled() ? Result<Effect>() : act(workspace).map(&effectOf);
            },
            this,
            [this, job, choice](const Result<Effect> &after) {
                if (job.isCancelled())
                    return;
                if (after)
                    choice->showEffect(m_session.review(), *after);
                else
                    choice->showRemark(localised(after.error().message));
            });
    };
    if (!m_challenge.isNull())
        return showOn(m_waiver, [id = m_challenge](Workspace &workspace) { return previewWaiver(workspace, id); });
    for (const auto &[kind, choice] : m_choices.asKeyValueRange()) {
        const Decision decision = m_fields->decision(kind);
        if (decision.severity)
            choice->setText(Tr::tr("Regrade to %1").arg(label(*decision.severity)));
        showOn(choice, [targets = m_targets, decision](Workspace &workspace) {
            return previewRuling(workspace, targets, decision);
        });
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
    // The queue may move on while the guard asks, so all is taken now.
    const Decision decision = m_fields->decision(m_kind.value_or(RulingKind::Uphold));
    const auto go = [this, key = m_key, targets = m_targets, challenge = m_challenge, decision] {
        store(key, [=](Workspace &workspace, const Job &) {
            return challenge.isNull() ? rule(workspace, targets, decision)
                                      : waiveChallenge(workspace, challenge, decision.reason);
        });
    };
    if (m_challenge.isNull())
        guardRuling(this, m_targets, decision.kind, go);
    else
        guardWaiver(this, m_challenge, go);
}

void RulingForm::store(const QString &key, const std::function<Result<Review>(Workspace &, const Job &)> &act)
{
    m_record->setEnabled(false);
    m_session.act(Tr::tr("Recording…"), act, this, [this, key](const Result<Review> &ruled) {
        m_record->setEnabled(true);
        if (!ruled)
            return m_error->showError(ruled.error());
        if (key == m_key) {
            m_fields->enter({});
            restoreChoice({});
        }
        m_reasonDraft->discard(u"ruling:"_s + key);
        m_choiceDraft->discard(u"choice:"_s + key);
    });
}

} // namespace gavel
