// SPDX-License-Identifier: MIT
#include "ui/loop/handbackdialog.h"

#include "model/labels.h"
#include "model/text.h"
#include "model/tr.h"
#include "ui/session/actdialog.h"
#include "ui/widgets/button.h"
#include "ui/widgets/filedialogs.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/workbench/workbench.h"
#include "workflow/loop/handback.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>

namespace gavel {
namespace {

auto handing(const HandBackRequest &request)
{
    return [request](Workspace &workspace, const Job &job) { return handBack(workspace, request, job); };
}

void runCommand(Workbench &bench, QWidget *owner)
{
    static constexpr qsizetype mostLines = 4;
    bench.session.actAside(Tr::tr("Handing the findings back…"), handing({.route = Route::Command}), owner,
                           bench.session.orBanner([&bench](const HandBack &handed) {
                               const QStringList lines = splitLines(handed.reply);
                               emit bench.reported(
                                   Tr::tr("Your command has taken %n finding(s).", nullptr, handed.findingCount),
                                   lines.last(std::min(mostLines, lines.size())).join(u'\n'));
                           }));
}

void askForCommand(Workbench &bench, QWidget *owner, const QStringList &argv)
{
    auto *dialog = new ActDialog(bench.session, owner, Tr::tr("Hand back by a command"), Tr::tr("Run it"));
    auto *words = new TextBox(Tr::tr("Command"), Tr::tr("The program, then each argument on a line of its own"), 5);
    words->setPlainText(argv.join(u'\n'));
    dialog->setBody(
        column({paragraph(Tr::tr("It runs in the work tree with your rights, and reads the findings on its standard "
                                 "input. It is kept in your own settings; no repository can set it."),
                          Face::Body, Tone::Muted),
                words},
               12));
    dialog->setSubmittable(!argv.isEmpty());
    QObject::connect(words, &TextBox::textChanged, dialog, [=] { dialog->setSubmittable(!words->text().isEmpty()); });
    dialog->onSubmit([=, &bench] {
        // An argument may hold a line break, so a command that was left alone is not read back from the field.
        const QStringList typed =
            words->toPlainText() == argv.join(u'\n') ? argv : words->text().split(u'\n', Qt::SkipEmptyParts);
        dialog->setSubmittable(false);
        bench.errands.inTurn([typed] { return setHandBackCommand(typed); }, dialog,
                             [=, &bench](const Result<void> &saved) {
                                 dialog->setSubmittable(true);
                                 if (!saved)
                                     return dialog->showError(saved.error());
                                 dialog->accept();
                                 runCommand(bench, owner);
                             });
    });
    words->setFocus();
    dialog->open();
}

void saveToFile(ActDialog *dialog, const Review &review)
{
    const QString name =
        u"%1-cycle-%2.md"_s.arg(QString(review.name).replace(u'/', u'-'), QString::number(review.cycle));
    chooseWhereToSave(
        dialog, Tr::tr("Save the findings"), {.place = QDir::home().filePath(name)}, [dialog](const QString &path) {
            dialog->run(Tr::tr("Saving…"), handing({.route = Route::File, .file = path, .mayReplaceFile = true}));
        });
}

void openDialog(Workbench &bench, QWidget *owner, const HandBack &draft)
{
    auto *dialog = new ActDialog(bench.session, owner,
                                 draft.findingCount > 0 ? Tr::tr("Hand back %n finding(s)", nullptr, draft.findingCount)
                                                        : Tr::tr("Hand back the failed checks"),
                                 Tr::tr("Copy"), 820);
    constexpr qsizetype mostShown = 100'000;
    const QString rest = draft.text.size() > mostShown
                             ? u"\n\n"_s + Tr::tr("The rest goes back too, but is too long to show here.")
                             : QString();
    QPlainTextEdit *text = outputBox(Tr::tr("What goes back"), draft.text.left(mostShown) + rest);
    text->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    text->setFixedHeight(dialog->roomForBody() - 3 * controlHeight());
    dialog->setBody(column(
        {note(Tr::tr("For whoever wrote the code, word for word. Gavel offers the next cycle when their fix arrives.")),
         text}));

    const auto byCommand = [=, &bench] {
        bench.errands.inTurn(&handBackCommand, dialog, [=, &bench](const Result<QStringList> &argv) {
            if (!argv)
                return dialog->showError(argv.error());
            dialog->accept();
            askForCommand(bench, owner, *argv);
        });
    };
    dialog->buttons()->insertWidget(0, new Button(Tr::tr("Save to a file…"), ButtonKind::Plain,
                                                  [dialog, &bench] { saveToFile(dialog, bench.review()); }));
    dialog->buttons()->insertWidget(1, new Button(Tr::tr("Send to a command…"), ButtonKind::Plain, byCommand));
    dialog->onSubmit([dialog] {
        dialog->run(Tr::tr("Copying…"), handing({.route = Route::Clipboard}),
                    [](const HandBack &handed) { QApplication::clipboard()->setText(handed.text); });
    });
    dialog->open();
}

} // namespace

void offerHandBack(Workbench &bench, QWidget *owner)
{
    bench.session.act(
        Tr::tr("Gathering the findings…"), [](Workspace &workspace, const Job &) { return draftHandBack(workspace); },
        owner, bench.session.orBanner([&bench, owner](const HandBack &draft) { openDialog(bench, owner, draft); }));
}

} // namespace gavel
