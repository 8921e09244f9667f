// SPDX-License-Identifier: MIT
#include "ui/mender/checkviews.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/session/actdialog.h"
#include "ui/theme/pills.h"
#include "ui/widgets/button.h"
#include "ui/widgets/form.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QCheckBox>
#include <QLocale>

namespace gavel {
namespace {

QWidget *commandCard(const NamedCommand &named)
{
    QList<Pill> pills{{named.isCheck ? Tr::tr("Check") : Tr::tr("Analyser")}};
    if (named.command.network)
        pills.prepend({Tr::tr("Uses the network"), Tone::Warning});
    const QStringList &lent = named.command.lend;
    // A label would clip a long word, and nothing of a command may stay unseen.
    QPlainTextEdit *command = outputBox(Tr::tr("Command of %1").arg(named.name), commandText(named.command.argv));
    return boxed(column(
        {row({{new Label(named.name, Face::Strong), 1}, pillRow(pills)}), command,
         lent.isEmpty() ? nullptr : note(Tr::tr("It also sees these from your work tree: %1").arg(lent.join(u", "_s)))},
        4));
}

QBoxLayout *outputView(const QString &name, const QString &link, const QString &text, bool shown)
{
    QPlainTextEdit *output = outputBox(name, text);
    output->moveCursor(QTextCursor::End);
    if (shown)
        return column({output});
    output->hide();
    return column(
        {row({new Button(link, ButtonKind::Link, [output] { output->setVisible(output->isHidden()); }), spring()}),
         output},
        3);
}

/// The output of a run that went badly is shown at once.
QBoxLayout *runView(const QString &title, const Pill &result, QStringList facts, const CheckResult &check)
{
    if (check.outcome != CheckOutcome::NotRun)
        facts << Tr::tr("%1 s").arg(QLocale().toString(check.milliseconds / 1000.0, 'f', 1))
              << (check.sandboxed ? Tr::tr("sandboxed") : Tr::tr("not sandboxed"));
    const QString output = check.output.trimmed();
    return column({row({{paragraph(title, Face::Strong), 1}, column({new PillLabel(result), spring()}, 0)}),
                   paragraph(commandText(check.argv), Face::SmallCode, Tone::Muted),
                   facts.isEmpty() ? nullptr : note(dotted(facts)),
                   check.note.isEmpty() || result.tone == Tone::Good ? nullptr : paragraph(check.note, Face::Small),
                   output.isEmpty() ? nullptr
                                    : outputView(Tr::tr("Output of %1").arg(title), Tr::tr("Output"), output,
                                                 result.tone == Tone::Bad)},
                  1);
}

} // namespace

QBoxLayout *checkView(const CheckResult &check)
{
    QStringList facts;
    if (!check.blocking)
        facts.append(Tr::tr("does not block"));
    if (check.unpatched)
        facts.append(Tr::tr("without the patch: %1").arg(label(*check.unpatched)));
    return runView(check.id, pillFor(check.outcome), facts, check);
}

QBoxLayout *trialView(const Trial &trial, const QString &findings)
{
    Pill result = pillFor(trial.result.outcome);
    if (trial.phase == TrialPhase::Red && trial.result.outcome != CheckOutcome::NotRun)
        result = trial.asExpected ? Pill{Tr::tr("Fails, as it should"), Tone::Good}
                                  : Pill{Tr::tr("Proves nothing"), Tone::Bad};
    return runView(label(trial.phase), result, {findings}, trial.result);
}

QBoxLayout *evidenceView(const QString &evidence)
{
    constexpr qsizetype longestShown = 240;
    if (evidence.size() <= longestShown)
        return column({note(evidence)});
    return outputView(Tr::tr("Evidence"), Tr::tr("Evidence"), evidence, false);
}

ActDialog *offersDialog(Session &session, QWidget *parent, const CheckOffers &offers, const std::function<void()> &then)
{
    auto *dialog = new ActDialog(session, parent, Tr::tr("Checks for this review"), Tr::tr("Use these checks"), 680);
    QBoxLayout *body =
        column({paragraph(offers.checks.isEmpty() ? Tr::tr("Gavel has no check to suggest. Checks are declared in %1, "
                                                           "and suggested only where that has none.")
                                                        .arg(policyFileName)
                                                  : Tr::tr("The policy declares no checks, and the project's files "
                                                           "suggest these. Nothing runs before you trust it."))},
               12);
    QMap<QString, QCheckBox *> boxes;
    const bool chosenBefore = std::ranges::any_of(offers.checks, &CheckOffer::takenUp);
    for (const CheckOffer &offer : offers.checks) {
        const Command &command = offer.check.command;
        boxes.insert(offer.check.id, tickBox(offer.check.id, chosenBefore ? offer.takenUp : offer.problem.isEmpty()));
        append(
            body,
            {column({boxes[offer.check.id], paragraph(commandText(command.argv), Face::SmallCode), note(offer.reason),
                     command.lend.isEmpty()
                         ? nullptr
                         : note(Tr::tr("It also sees these from your work tree: %1").arg(command.lend.join(u", "_s))),
                     offer.problem.isEmpty() ? nullptr : paragraph(offer.problem, Face::Small, Tone::Warning)},
                    3)});
    }
    for (const LendOffer &offer : offers.lend)
        append(body,
               {paragraph(
                   Tr::tr("The check %1 runs in a copy without %2. If it needs that, name it under lend in the policy.")
                       .arg(offer.check, offer.paths.join(u", "_s)))});
    dialog->setBody(body);
    dialog->setSubmittable(!boxes.isEmpty());
    dialog->onSubmit([dialog, boxes, then] {
        QStringList ids = boxes.keys();
        ids.removeIf([&](const QString &id) { return !boxes[id]->isChecked(); });
        dialog->run(
            Tr::tr("Taking up the checks…"),
            [ids](Workspace &workspace, const Job &) { return takeUpChecks(workspace, ids); },
            [then](const Review &) { then(); });
    });
    return dialog;
}

ActDialog *trustDialog(Session &session, QWidget *parent, const TrustRequest &request, const QString &verb)
{
    auto *dialog = new ActDialog(session, parent, Tr::tr("Run this repository's commands?"), verb, 680);
    QBoxLayout *body =
        column({paragraph(Tr::tr("These programs run the code under review, each in a scratch copy."))}, 12);
    for (const NamedCommand &command : request.commands)
        append(body, {commandCard(command)});
    append(body, {request.sandboxed
                      ? paragraph(Tr::tr(
                            "They run in a sandbox, where your files are read-only and your credentials are hidden."))
                      : paragraph(Tr::tr("No sandbox works on this machine. They can do whatever you can."),
                                  Face::Strong, Tone::Warning),
                  note(request.ownWork
                           ? Tr::tr("This is your own work, so your trust lasts until the commands change.")
                           : Tr::tr("This change came from elsewhere, so your trust is for this revision only."))});
    dialog->setBody(body);
    return dialog;
}

} // namespace gavel
