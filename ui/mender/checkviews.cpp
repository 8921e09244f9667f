// SPDX-License-Identifier: MIT
#include "ui/mender/checkviews.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/session/actdialog.h"
#include "ui/theme/pills.h"
#include "ui/widgets/button.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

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

} // namespace

QBoxLayout *checkView(const CheckResult &check)
{
    QStringList facts;
    if (check.outcome != CheckOutcome::NotRun)
        facts = {Tr::tr("%1 s").arg(QLocale().toString(check.milliseconds / 1000.0, 'f', 1)),
                 check.sandboxed ? Tr::tr("sandboxed") : Tr::tr("not sandboxed")};
    if (!check.blocking)
        facts.append(Tr::tr("does not block"));
    if (check.unpatched)
        facts.append(Tr::tr("without the patch: %1").arg(label(*check.unpatched)));
    QBoxLayout *view = column({row({{new Label(check.id, Face::Strong), 1}, new PillLabel(pillFor(check.outcome))}),
                               paragraph(commandText(check.argv), Face::SmallCode, Tone::Muted),
                               facts.isEmpty() ? nullptr : note(dotted(facts)),
                               check.note.isEmpty() ? nullptr : paragraph(check.note, Face::Small)},
                              3);
    if (check.output.trimmed().isEmpty())
        return view;
    QPlainTextEdit *output = outputBox(Tr::tr("Output of %1").arg(check.id), check.output.trimmed());
    output->moveCursor(QTextCursor::End);
    if (check.outcome != CheckOutcome::Fail) {
        output->hide();
        append(view,
               {new Button(Tr::tr("Output"), ButtonKind::Link, [output] { output->setVisible(output->isHidden()); })});
    }
    append(view, {output});
    return view;
}

ActDialog *trustDialog(Session &session, QWidget *parent, const TrustRequest &request, const QString &verb)
{
    auto *dialog = new ActDialog(session, parent, Tr::tr("Run this repository's commands?"), verb, 680);
    QBoxLayout *body =
        column({paragraph(Tr::tr("Its policy names these programs. They run the code under review, each in "
                                 "a scratch copy."))},
               12);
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
