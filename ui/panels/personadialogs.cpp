// SPDX-License-Identifier: MIT
#include "ui/panels/personadialogs.h"

#include "model/tr.h"
#include "ui/session/actdialog.h"
#include "ui/session/lookup.h"
#include "ui/widgets/button.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "workflow/panels/personas.h"

namespace gavel {
namespace {

void offerNotes(Session &session, QWidget *parent, const QString &persona, const QStringList &notes)
{
    auto *dialog = new ActDialog(session, parent, Tr::tr("Notes for %1").arg(persona), Tr::tr("Add the note"), 620);
    auto *text = new TextBox(Tr::tr("Note"), Tr::tr("Which rule was unclear, and how is it to be read?"));
    QBoxLayout *body = column({paragraph(Tr::tr("How this persona's unclear rules were settled. Its later runs in this "
                                                "repository are shown these."),
                                         Face::Body, Tone::Muted)});
    for (const QString &kept : notes)
        append(body, {new Card(padded(row({paragraph(kept)}), 12, 8))});
    append(body, {notes.isEmpty() ? note(Tr::tr("There are none yet.")) : nullptr, text});
    dialog->setBody(body);

    if (!notes.isEmpty()) {
        dialog->buttons()->insertWidget(0, new Button(Tr::tr("Forget them all"), ButtonKind::Plain, [dialog, persona] {
                                            dialog->run(Tr::tr("Recording…"),
                                                        [persona](Workspace &workspace, const Job &) {
                                                            return forgetPersonaNotes(workspace, persona);
                                                        });
                                        }));
    }
    dialog->setSubmittable(false);
    QObject::connect(text, &TextBox::textChanged, dialog, [=] { dialog->setSubmittable(!text->text().isEmpty()); });
    dialog->onSubmit([=] {
        dialog->run(Tr::tr("Recording…"), [persona, added = text->text()](Workspace &workspace, const Job &) {
            return addPersonaNote(workspace, persona, added);
        });
    });
    text->setFocus();
    dialog->open();
}

} // namespace

void askToForcePass(Session &session, QWidget *parent)
{
    askReason(session, parent,
              {Tr::tr("Force-pass the document"),
               Tr::tr("It passes as it is, and you accept the risk of its high findings under your name."),
               Tr::tr("Force-pass")},
              &forcePass);
}

void askToAbort(Session &session, QWidget *parent)
{
    askReason(session, parent,
              {Tr::tr("Abort the review"), Tr::tr("The document does not pass, and its review is closed."),
               Tr::tr("Abort"), false},
              &abortPersonaReview);
}

void showPersonaNotes(Session &session, QWidget *parent, const QString &persona)
{
    lookUp(
        session, [persona](Workspace &workspace) { return personaNotes(workspace, persona); }, parent,
        [&session, parent, persona](const QStringList &notes) { offerNotes(session, parent, persona, notes); });
}

} // namespace gavel
