// SPDX-License-Identifier: MIT
#include "ui/disputes/exchangeview.h"

#include "model/english.h"
#include "model/labels.h"
#include "model/tr.h"
#include "ui/disputes/effectbutton.h"
#include "ui/disputes/requests.h"
#include "ui/panels/validationcommands.h"
#include "ui/session/actdialog.h"
#include "ui/theme/pills.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/workbench/workbench.h"
#include "workflow/gatekeeper/delegation.h"
#include "workflow/gatekeeper/validation.h"
#include "workflow/gatekeeper/waivers.h"

namespace gavel {
namespace {

struct Turn {
    QString round;
    QString speaker;
    QString voice; ///< who or what spoke for the speaker
    QString words;
    QList<Pill> pills;
};

QList<Pill> responsePills(const ChallengeRound &round, const ChallengeState &state)
{
    QList<Pill> pills{{label(round.response->resolution)}};
    // The clearing side of a contradiction only states its position.
    if (state.challenge.ground == Ground::Cleared)
        return pills;
    if (round.outcome == ResponseOutcome::Failed)
        pills.append({Tr::tr("Failed"), Tone::Bad, Mark::Cross});
    else if (round.outcome == ResponseOutcome::Accepted)
        pills.append({Tr::tr("Accepted"), Tone::Good, Mark::Check});
    else if (state.status == ChallengeStatus::NeedsPerson)
        pills.append({Tr::tr("Yours to judge"), Tone::Person});
    return pills;
}

QString voiceOf(const QString &model)
{
    return model.isEmpty() ? Tr::tr("By code") : model;
}

QList<Turn> turnsOf(const ChallengeState &state)
{
    const QString gatekeeper = Tr::tr("Gatekeeper");
    QList<Turn> turns;
    QString asker = state.challenge.model;
    for (qsizetype at = 0; at < state.rounds.size(); ++at) {
        const ChallengeRound &round = state.rounds[at];
        turns.append({Tr::tr("Round %1").arg(at + 1), gatekeeper, voiceOf(asker), round.question});
        asker = round.judge;
        if (!round.response) {
            if (state.status == ChallengeStatus::Open)
                turns.append({.speaker = state.reviewer, .pills = {{Tr::tr("No answer yet")}}});
            continue;
        }
        const QString &amended = round.response->amended;
        turns.append(
            {{},
             state.reviewer,
             dotted({label(round.responder), round.model}),
             round.response->evidence
                 + (amended.isEmpty() ? QString() : u"\n\n**%1**\n\n%2"_s.arg(Tr::tr("Amended finding"), amended)),
             responsePills(round, state)});
        // The next round's question may repeat the rebuttal.
        const bool repeated = state.rounds.value(at + 1).question.contains(round.rebuttal);
        if (const QString judgment = repeated ? round.acceptance : round.rebuttal; !judgment.isEmpty())
            turns.append({{}, gatekeeper, voiceOf(round.judge), judgment});
    }
    if (state.status == ChallengeStatus::Waived)
        turns.append({.speaker = label(state.status), .words = state.waiver});
    return turns;
}

QWidget *turnsCard(const QList<Turn> &turns)
{
    QList<QBoxLayout *> lines;
    for (const Turn &turn : turns) {
        auto *when = new Label(turn.round, Face::Body, Tone::Muted);
        when->setFixedWidth(textWidth(Tr::tr("Round %1").arg(0), Face::Body) + 4);
        QWidget *who = boxed(column(
            {new Label(turn.speaker, Face::Strong), turn.voice.isEmpty() ? nullptr : note(turn.voice), spring()}, 0));
        who->setFixedWidth(8 * lineHeight(Face::Body));
        who->setToolTip(plainTip(dotted({turn.speaker, turn.voice})));
        lines.append(row(
            {column({when, spring()}), who, {markdown(turn.words), 1}, column({pillRow(turn.pills), spring()})}, 12));
    }
    return ruledCard(lines);
}

struct Ending {
    ReasonPrompt prompt;
    Result<Review> (*preview)(Workspace &, const ChallengeId &);
    Result<Review> (*act)(Workspace &, const ChallengeId &, const QString &reason);
};

/// Asks for the reason, beside what the act would do.
void askToEnd(Session &session, QWidget *page, const ChallengeId &id, const Ending &ending)
{
    auto *dialog = new ActDialog(session, page, ending.prompt.title, ending.prompt.verb);
    auto *reason = new TextBox(Tr::tr("Reason"), Tr::tr("Why? This goes on the record."));
    Label *effect = paragraph(u"\n"_s);
    dialog->keepDraft(reason, u"ending:"_s + id.hex);
    dialog->setBody(column({paragraph(ending.prompt.explanation, Face::Body, Tone::Muted), effect, reason}));
    session.ask(
        [id, preview = ending.preview](Workspace &workspace) { return preview(workspace, id).map(&effectOf); }, effect,
        [&session, effect](const Result<Effect> &after) {
            effect->setPlainText(after ? effectText(session.review(), *after) : localised(after.error().message));
        });
    dialog->onSubmit([=] {
        dialog->run(Tr::tr("Recording…"), [id, act = ending.act, why = reason->text()](
                                              Workspace &workspace, const Job &) { return act(workspace, id, why); });
    });
    reason->setFocus();
    dialog->open();
}

/// Null once the challenge is decided.
QLayout *waysOn(Workbench &bench, QWidget *page, const ChallengeState &state)
{
    if (!state.isUndecided())
        return nullptr;
    const ChallengeId id = state.challenge.id;
    QLayout *buttons = flow({});
    const auto add = [buttons](const QString &text, const std::function<void()> &run) {
        buttons->addWidget(new Button(text, ButtonKind::Plain, run));
    };
    const auto addEnding = [&](const Ending &ending) {
        add(Tr::tr("%1…").arg(ending.prompt.title),
            [&bench, page, id, ending] { askToEnd(bench.session, page, id, ending); });
    };
    if (const std::optional<DelegationRequest> request = requestFor(bench.session.englishReview(), id)) {
        add(Tr::tr("Copy the request"), [&bench, request] { copyRequests(bench, {*request}); });
        add(Tr::tr("Bring the response…"), [&bench, page] { takeResponses(bench, page); });
        if (canStandIn(bench.review(), state))
            add(Tr::tr("Stand-in…"), [&bench, page, id] { askForStandIn(bench, page, {id}); });
    }
    if (canRebut(state)) {
        addEnding({{Tr::tr("Accept the answer"),
                    Tr::tr("The challenge is closed, and any correction in the answer is applied."), Tr::tr("Accept")},
                   &previewWaiver,
                   &waiveChallenge});
        addEnding({{Tr::tr("Rebut the answer"),
                    Tr::tr("Your reason goes back to the reviewer. After the second round, it is disputed."),
                    Tr::tr("Rebut")},
                   &previewRebuttal,
                   &rebut});
    } else if (state.challenge.isOnOwnFinding()) {
        addEnding({{Tr::tr("Waive the challenge"), Tr::tr("The challenge is closed without a ruling on the finding."),
                    Tr::tr("Waive")},
                   &previewWaiver,
                   &waiveChallenge});
    }

    return buttons;
}

} // namespace

QBoxLayout *exchangeView(Workbench &bench, QWidget *page, const ChallengeState &state)
{
    const bool onlyStated = state.challenge.ground == Ground::Cleared && state.rounds.constLast().response;
    QList<Pill> pills{onlyStated ? Pill{Tr::tr("Answered")} : pillFor(state.status)};
    if (state.holdsUp)
        pills.prepend({Tr::tr("Holds the reports up"), Tone::Bad});
    const QString title = Tr::tr("%1 challenge to %2").arg(label(state.challenge.type), state.reviewer);
    return column(
        {row({{caption(dotted({title, state.challenge.ground == Ground::Cleared ? Tr::tr("the side that cleared it")
                                                                                : QString()})),
               1},
              column({spring(), pillRow(pills)})}),
         turnsCard(turnsOf(state)), waysOn(bench, page, state)});
}

} // namespace gavel
