// SPDX-License-Identifier: MIT
#include "ui/intake/coveragedialog.h"

#include "model/tr.h"
#include "ui/session/actdialog.h"
#include "ui/widgets/button.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "workflow/intake/intake.h"

#include <QLineEdit>

namespace gavel {

void askCoverage(Session &session, QWidget *parent, const QStringList &reviewers)
{
    auto *dialog = new ActDialog(session, parent, Tr::tr("What did these reviewers look at?"), Tr::tr("Save"));
    QBoxLayout *body = column({paragraph(
        Tr::tr("A file counts as clean only if a reviewer is known to have read it. Give "
               "globs, such as src/** **/*.py, or ** for every file. Leave a line empty if you do not know."),
        Face::Body, Tone::Muted)});
    QList<QLineEdit *> inputs;
    for (const QString &reviewer : reviewers) {
        inputs.append(lineInput(Tr::tr("What %1 looks at").arg(reviewer), Tr::tr("unknown")));
        auto *name = new Label(reviewer, Face::Strong);
        name->setFixedWidth(140);
        append(body, {row({name,
                           {inputs.constLast(), 1},
                           new Button(Tr::tr("Every file"), ButtonKind::Link,
                                      [input = inputs.constLast()] { input->setText(u"**"_s); })})});
    }
    dialog->setBody(body);
    dialog->submitOnEnter();
    dialog->onSubmit([=] {
        QList<Coverage> covers;
        for (qsizetype index = 0; index < inputs.size(); ++index) {
            if (const QStringList globs = inputs[index]->text().split(u' ', Qt::SkipEmptyParts); !globs.isEmpty())
                covers.append({reviewers[index], globs});
        }
        if (covers.isEmpty())
            dialog->accept();
        else
            dialog->run(Tr::tr("Recording…"), [covers](Workspace &workspace, const Job &job) {
                return addReports(workspace, {}, covers, job);
            });
    });
    inputs.constFirst()->setFocus();
    dialog->open();
}

} // namespace gavel
