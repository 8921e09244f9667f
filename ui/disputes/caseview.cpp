// SPDX-License-Identifier: MIT
#include "ui/disputes/caseview.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/diff/codeblock.h"
#include "ui/session/actdialog.h"
#include "ui/session/workbench.h"
#include "ui/theme/pills.h"
#include "ui/widgets/button.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "workflow/gatekeeper/delegation.h"
#include "workflow/gatekeeper/waivers.h"
#include "workflow/input.h"

#include <QClipboard>
#include <QGuiApplication>

namespace gavel {
namespace {

Part position(const QString &title, const QString &text, QWidget *code)
{
    return {new Card(padded(column({new Label(title, Face::Strong), markdown(text), spring(), code}, 6), 14, 12)), 1};
}

QBoxLayout *positions(Workbench &bench, const Case &shown)
{
    const Finding &finding = shown.finding.finding;
    const QString claim = finding.claim.body.isEmpty() ? finding.claim.title : finding.claim.body;
    const std::optional<AnchoredClearance> clearance =
        shown.challenge ? shown.challenge->challenge.clearance : std::nullopt;
    QString opponent = clearance ? clearance->reviewer : QString();
    QString objection = clearance ? clearance->statement : QString();
    if (shown.dispute) {
        opponent = shown.dispute->opponent;
        objection = shown.dispute->opposingPosition;
    } else if (!clearance) {
        objection = shown.challenge->challenge.position;
    }
    return row(
        {position(Tr::tr("The reviewer's position"), shown.dispute ? shown.dispute->reviewerPosition : claim,
                  claimedCode(bench, finding, Tr::tr("What it quoted"))),
         position(opponent.isEmpty() ? Tr::tr("The gatekeeper's position") : Tr::tr("The position of %1").arg(opponent),
                  objection, foundCode(bench, finding, Tr::tr("What is there")))},
        12);
}

QList<Pill> responsePills(const ChallengeRound &round)
{
    const Pill resolution{label(round.response->resolution)};
    if (round.outcome == ResponseOutcome::NeedsPerson)
        return {resolution, {Tr::tr("Yours to judge"), Tone::Person}};
    return {resolution, round.outcome == ResponseOutcome::Failed ? Pill{Tr::tr("Failed"), Tone::Bad, Mark::Cross}
                                                                 : Pill{Tr::tr("Accepted"), Tone::Good, Mark::Check}};
}

QWidget *exchange(const ChallengeState &challenge, const QString &reviewer)
{
    QBoxLayout *turns = column({}, 0);
    const auto addTurn = [turns](const QString &round, const QString &speaker, QWidget *words,
                                 const QList<Pill> &pills) {
        auto *when = new Label(round, Face::Body, Tone::Muted);
        auto *who = new Label(speaker, Face::Strong);
        when->setFixedWidth(textWidth(Tr::tr("Round %1").arg(0), Face::Body) + 6);
        who->setFixedWidth(112);
        QBoxLayout *turn = row(
            {column({when, spring()}), column({who, spring()}), {words, 1}, column({pillRow(pills), spring()})}, 12);
        turns->addWidget(
            new Strip(padded(turn, 8, 8), Tone::Background, turns->count() == 0 ? Qt::Edges() : Qt::TopEdge));
    };
    const QString gatekeeper = Tr::tr("Gatekeeper");
    int number = 0;
    for (const ChallengeRound &round : challenge.rounds) {
        addTurn(Tr::tr("Round %1").arg(++number), gatekeeper, markdown(round.question), {});
        if (round.response)
            addTurn({}, reviewer, markdown(round.response->evidence + u"\n\n"_s + round.response->amended),
                    responsePills(round));
        else if (challenge.status == ChallengeStatus::Open)
            addTurn({}, reviewer, paragraph(Tr::tr("No answer yet."), Face::Body, Tone::Muted), {});
        // The next round's question may repeat the rebuttal.
        if (!round.rebuttal.isEmpty() && !challenge.rounds.value(number).question.contains(round.rebuttal))
            addTurn({}, gatekeeper, markdown(round.rebuttal), {});
    }
    return new Card(padded(turns, 6, 2));
}

QBoxLayout *challengeButtons(Workbench &bench, QWidget *page, const Case &shown)
{
    const ChallengeId id = shown.challenge->challenge.id;
    QBoxLayout *buttons = row({});
    if (const std::optional<DelegationRequest> request = requestFor(bench.review(), id)) {
        append(buttons, {new Button(Tr::tr("Copy the request"), ButtonKind::Plain,
                                    [&bench, request] { copyRequests(bench, {*request}); }),
                         new Button(Tr::tr("Bring the response…"), ButtonKind::Plain,
                                    [&bench, page] { takeResponses(bench, page); })});
    }
    if (canRebut(*shown.challenge)) {
        append(
            buttons, {new Button(Tr::tr("Rebut the defence…"), ButtonKind::Plain, [&bench, page, id] {
                askReason(
                    bench.session, page,
                    {Tr::tr("Rebut the defence"),
                     Tr::tr("Your reason goes back to the reviewer. After the second round, the finding is disputed."),
                     Tr::tr("Rebut")},
                    [id](Workspace &workspace, const QString &reason) { return rebut(workspace, id, reason); });
            })});
    }
    append(buttons, {new Button(Tr::tr("Waive the challenge…"), ButtonKind::Plain, [&bench, page, id] {
               askReason(
                   bench.session, page,
                   {Tr::tr("Waive the challenge"), Tr::tr("The challenge is closed without a ruling on the finding."),
                    Tr::tr("Waive")},
                   [id](Workspace &workspace, const QString &reason) { return waiveChallenge(workspace, id, reason); });
           })});
    return buttons;
}

Result<ResponsesTaken> respondFromFile(Workspace &workspace, const QString &path)
{
    GAVEL_LET(const QByteArray records, readInput(path));
    return respond(workspace, records);
}

} // namespace

QBoxLayout *caseView(Workbench &bench, QWidget *page, const Case &shown)
{
    const Finding &finding = shown.finding.finding;
    const QString kind =
        shown.challenge ? Tr::tr("%1 challenge").arg(label(shown.challenge->challenge.type)) : QString();
    auto *toCode = new Button(Tr::tr("Show in diff"), ButtonKind::Link,
                              [&bench, id = finding.id] { emit bench.findingWanted(id); });
    QBoxLayout *view =
        column({column({row({{titleLine(finding.claim.title, Face::Title), 1},
                             pillRow({pillFor(shown.finding.severity), pillFor(finding.evidence.state)})}),
                        row({new Label(dotted({Tr::tr("%1 by %2").arg(shown.finding.label, finding.reviewer), kind,
                                               placeText(finding)}),
                                       Face::Small, Tone::Muted),
                             toCode, spring()},
                            12)},
                       2),
                positions(bench, shown)},
               10);
    if (shown.challenge)
        append(view, {row({{caption(Tr::tr("The exchange")), 1}, challengeButtons(bench, page, shown)}),
                      exchange(*shown.challenge, finding.reviewer)});
    return view;
}

void copyRequests(Workbench &bench, const QList<DelegationRequest> &requests)
{
    QGuiApplication::clipboard()->setText(requestsText(requests));
    emit bench.noticed(
        Tr::tr("Copied %n request(s). Paste to the reviewer, then bring the response here.", nullptr, requests.size()));
}

void takeResponses(Workbench &bench, QWidget *parent)
{
    auto *dialog = new ActDialog(bench.session, parent, Tr::tr("Bring the response"), Tr::tr("Take it in"), 680);
    auto *text = new TextBox(Tr::tr("Response"), Tr::tr("Paste one or more DELEGATION RESPONSE records."), 14);
    text->setFont(fontFor(Face::SmallCode));
    const auto report = [&bench](const ResponsesTaken &taken) {
        emit bench.reported(Tr::tr("Took in %n response(s).", nullptr, taken.outcomes.size()),
                            taken.outcomes.join(u'\n'));
    };
    const QString activity = Tr::tr("Checking the response…");
    dialog->buttons()->insertWidget(
        0, new Button(Tr::tr("Load a file…"), ButtonKind::Plain, [=] {
            chooseFile(dialog, Tr::tr("Load a response"), [=](const QString &path) {
                dialog->run(
                    activity, [path](Workspace &workspace, const Job &) { return respondFromFile(workspace, path); },
                    report);
            });
        }));
    dialog->setBody(column({note(Tr::tr("Any code that a response quotes is checked against the change.")), text}));
    dialog->onSubmit([=] {
        dialog->run(
            activity,
            [records = text->toPlainText().toUtf8()](Workspace &workspace, const Job &) {
                return respond(workspace, records);
            },
            report);
    });
    text->setFocus();
    dialog->open();
}

} // namespace gavel
