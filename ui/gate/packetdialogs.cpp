// SPDX-License-Identifier: MIT
#include "ui/gate/packetdialogs.h"

#include "model/labels.h"
#include "model/text.h"
#include "model/tr.h"
#include "ui/session/lookup.h"
#include "ui/theme/painting.h"
#include "ui/widgets/button.h"
#include "ui/widgets/filedialogs.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/workbench/sendingdialog.h"
#include "ui/workbench/workbench.h"
#include "workflow/gate/notary.h"

#include <QDir>
#include <QRadioButton>

namespace gavel {
namespace {

constexpr int readingWidth = 900;

QString textOf(const GateFile &file)
{
    constexpr qsizetype mostShown = 300'000;
    if (looksBinary(file.bytes))
        return Tr::tr("This file is not text. Write it to a folder to open it.");
    const QString text = splitLines(decodeText(file.bytes).text).join(u'\n');
    return visibleText(text.left(mostShown))
           + (text.size() > mostShown
                  ? u"\n\n"_s + Tr::tr("The rest is not shown. Write the files to a folder to read it.")
                  : QString());
}

/// A tab for each file, and a button that writes them all into a new folder of that name.
QBoxLayout *filesView(Workbench &bench, const QList<GateFile> &files, const QString &folderName, int height)
{
    QPlainTextEdit *text = outputBox(Tr::tr("File"), {});
    text->setFixedHeight(height);
    QBoxLayout *tabs = row({}, 2);
    for (const GateFile &file : files) {
        auto *tab = new Button(file.name, ButtonKind::Segment, [text, file] { text->setPlainText(textOf(file)); });
        tabs->addWidget(tab);
        if (tabs->count() == 1)
            tab->click();
    }
    auto *written = new Label({}, Face::Small, Tone::Muted);
    const auto write = [&bench, files, folderName, written](const QString &parent) {
        const QString folder = QDir(parent).filePath(folderName);
        bench.errands.inTurn([files, folder] { return writeGateFiles(files, folder); }, written,
                             [written, folder](const Result<void> &done) {
                                 written->setPlainText(done ? Tr::tr("Written to %1").arg(folder)
                                                            : done.error().text());
                                 written->setTone(done ? Tone::Muted : Tone::Bad);
                             });
    };
    append(tabs, {spring(), new Button(Tr::tr("Write to a folder…"), ButtonKind::Link, [text, write] {
                      chooseFolder(text->window(), Tr::tr("Where to put the files"), write);
                  })});
    return column({tabs, text, written}, 4);
}

void showPacket(Workbench &bench, QWidget *parent, const EntryId &verdict, const Packet &packet)
{
    auto *dialog =
        new ActDialog(bench.session, parent, Tr::tr("The Notary's packet"), Tr::tr("Record opinion"), readingWidth);
    auto *reason =
        new TextBox(Tr::tr("Reasoning"), Tr::tr("What did you check? If you hold the work back, say why."), 2);
    const auto chosen = std::make_shared<GateDecision>();
    QBoxLayout *choices = row({new Label(Tr::tr("What should happen to this work?"), Face::Strong)}, 20);
    for (const GateDecision decision : {GateDecision::Proceed, GateDecision::Revise, GateDecision::Escalate}) {
        auto *choice = new QRadioButton(label(decision));
        QObject::connect(choice, &QRadioButton::clicked, dialog, [=] {
            *chosen = decision;
            dialog->setSubmittable(true);
        });
        choices->addWidget(choice);
    }
    append(choices, {spring()});

    constexpr int restOfBody = 190;
    dialog->setBody(
        column({filesView(bench, packet.files, u"packet-"_s + verdict.brief(), dialog->roomForBody() - restOfBody),
                boxed(choices), reason}));
    dialog->setSubmittable(false);
    if (!packet.flaw.isEmpty())
        dialog->showError({Tr::tr("The packet is void."), packet.flaw});
    dialog->onSubmit([=] {
        dialog->run(Tr::tr("Recording…"),
                    [verdict, statement = NotaryStatement{*chosen, reason->text()}](Workspace &workspace, const Job &) {
                        return notarise(workspace, verdict, statement);
                    });
    });
    dialog->open();
}

} // namespace

void showStagedFiles(Workbench &bench, QWidget *parent, const GateVerdict &verdict)
{
    lookUp(
        bench.session, [verdict](Workspace &workspace) { return stagedFiles(workspace, verdict); }, parent,
        [&bench, parent, verdict](const QList<GateFile> &files) {
            constexpr int restOfBody = 90;
            auto *sheet = new Sheet(parent, Tr::tr("All that the gate saw"), readingWidth);
            sheet->setBody(
                filesView(bench, files, u"gate-"_s + verdict.entry.brief(), sheet->roomForBody() - restOfBody));
            sheet->openWithCloseButton();
        });
}

void actAsNotary(Workbench &bench, QWidget *parent, const EntryId &verdict)
{
    lookUp(
        bench.session, [verdict](Workspace &workspace) { return openPacket(workspace, verdict); }, parent,
        [&bench, parent, verdict](const Packet &packet) { showPacket(bench, parent, verdict, packet); });
}

void askNotaryModel(Workbench &bench, QWidget *parent, const EntryId &verdict)
{
    const SendingPrompt prompt{.title = Tr::tr("Ask the Notary"),
                               .explanation = Tr::tr("A model judges the sealed packet without seeing the verdict. "
                                                     "Choose another than the gate's, or it checks itself."),
                               .verb = Tr::tr("Send"),
                               .duty = Duty::Notary};
    const auto plan = [verdict](Workspace &workspace, const std::optional<ModelChoice> &model) {
        return planNotary(workspace, verdict, model.value_or(ModelChoice()));
    };
    const auto send = [&bench, verdict](const std::optional<ModelChoice> &model) {
        bench.session.actAside(
            Tr::tr("Asking the Notary…"),
            [verdict, model](Workspace &workspace, const Job &job) {
                return askNotary(workspace, verdict, model.value_or(ModelChoice()), job);
            },
            &bench, bench.session.orBanner([&bench](const GateVerdict &notarised) {
                if (notarised.notary)
                    emit bench.noticed(Tr::tr("The Notary: %1").arg(label(notarised.notary->outcome)));
            }));
    };
    (new SendingDialog(bench, parent, prompt, plan, send))->open();
}

} // namespace gavel
