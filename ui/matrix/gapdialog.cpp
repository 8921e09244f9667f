// SPDX-License-Identifier: MIT
#include "ui/matrix/gapdialog.h"

#include "model/tr.h"
#include "ui/session/actdialog.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "workflow/gatekeeper/waivers.h"

namespace gavel {

void askToExplainGaps(Session &session, QWidget *parent, const QStringList &paths)
{
    auto *dialog =
        new ActDialog(session, parent, Tr::tr("Explain %n gap(s)", nullptr, paths.size()), Tr::tr("Explain"));
    auto *files = new TextBox(Tr::tr("Files"), u"db/**"_s, std::clamp<int>(paths.size(), 2, 8));
    files->setLineWrapMode(QPlainTextEdit::NoWrap);
    files->setPlainText(paths.join(u'\n'));
    auto *reason = new TextBox(Tr::tr("Reason"), Tr::tr("Why does this need no reviewer?"));
    dialog->setBody(
        column({note(Tr::tr("A file or a glob, such as db/**, on each line. The files then count as covered.")), files,
                reason}));
    dialog->onSubmit([=] {
        QStringList globs;
        for (const QString &line : files->text().split(u'\n'))
            globs.append(line.trimmed());
        globs.removeAll(QString());
        dialog->run(Tr::tr("Recording…"), [globs, why = reason->text()](Workspace &workspace, const Job &) {
            return explainGaps(workspace, globs, why);
        });
    });
    reason->setFocus();
    dialog->open();
}

} // namespace gavel
