// SPDX-License-Identifier: MIT
#include "ui/exchange/exportdialogs.h"

#include "ui/exchange/filefolder.h"
#include "ui/session/actdialog.h"
#include "ui/widgets/button.h"
#include "ui/widgets/filedialogs.h"
#include "ui/widgets/form.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "workflow/exchange/reviewfiles.h"
#include "workflow/exchange/signedrulings.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QFileInfo>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace gavel {

using namespace Qt::StringLiterals;

namespace {

constexpr int nameWidth = 72;

QLineEdit *keyInput(const QString &key)
{
    QLineEdit *input = lineInput(Tr::tr("SSH key"), u"~/.ssh/id_ed25519.pub"_s);
    input->setText(key);
    return input;
}

Button *browseButton(const QString &name, const std::function<void()> &browse)
{
    auto *button = new Button(Tr::tr("Browse…"), ButtonKind::Plain, browse);
    button->setAccessibleName(name);
    button->setAutoDefault(false);
    return button;
}

QBoxLayout *keyRow(QLineEdit *input, QWidget *dialog)
{
    const QString title = Tr::tr("Choose your SSH key");
    return row({{input, 1}, browseButton(title, [=] {
                    chooseFiles(dialog, title, QDir::homePath() + u"/.ssh"_s,
                                [input](const QStringList &files) { input->setText(files.value(0)); });
                })});
}

QLayout *privateFilesPart(const QString &warning, const QString &name, const QStringList &paths)
{
    if (paths.isEmpty())
        return nullptr;
    constexpr qsizetype mostLines = 5;
    QPlainTextEdit *list = outputBox(name, paths.join(u'\n'));
    const int lines = static_cast<int>(std::min(paths.size(), mostLines));
    list->setFixedHeight((lines + 1) * list->fontMetrics().lineSpacing() + 8);
    return column({paragraph(warning, Face::Body, Tone::Warning), list}, 4);
}

QString contentsOf(const FilePlan &plan)
{
    QStringList sentences{Tr::tr("The file holds the history of this review, its reports as they came in, and the code "
                                 "under review. Whoever imports it keeps their own rulings too.")};
    if (plan.fromOtherReviews > 0)
        sentences << Tr::tr("It also holds %n decision(s) on the same findings in your other reviews.", nullptr,
                            plan.fromOtherReviews);
    return sentences.join(u' ');
}

class FileExportDialog : public ActDialog {
public:
    FileExportDialog(Workbench &bench, QWidget *window, const FilePlan &plan)
        : ActDialog(bench.session, window, Tr::tr("Export the review as a file"), Tr::tr("Export", "verb")),
          m_bench(bench), m_path(lineInput(Tr::tr("File"))),
          m_whole(tickBox(Tr::tr("Include all of the code, so that it opens without a clone"), plan.isSmall)),
          m_key(keyInput(plan.key))
    {
        m_path->setText(QDir(reviewFileFolder().get()).filePath(plan.fileName));
        m_key->setPlaceholderText(Tr::tr("None: the file is not signed"));

        auto *form = new Form(nameWidth);
        form->add(Tr::tr("File"),
                  row({{m_path, 1}, browseButton(Tr::tr("Choose where to save"), [this] { browse(); })}));
        form->add(Tr::tr("SSH key"), keyRow(m_key, this));
        const PrivateFiles &files = plan.files;
        setBody(column(
            {paragraph(contentsOf(plan), Face::Body, Tone::Muted),
             privateFilesPart(Tr::tr("%n file(s) that no commit has will go with it:", nullptr, files.untracked.size()),
                              Tr::tr("Untracked files"), files.untracked),
             privateFilesPart(
                 Tr::tr("The uncommitted edits of %n file(s) will go with it:", nullptr, files.edited.size()),
                 Tr::tr("Edited files"), files.edited),
             form, m_whole},
            12));
        connect(m_path, &QLineEdit::textChanged, this, [this] { setSubmittable(!m_path->text().trimmed().isEmpty()); });
        onSubmit([this] { save(); });
        submitOnEnter();
        m_path->setFocus();
    }

private:
    void browse()
    {
        const FileSuggestion start{
            .place = m_path->text(), .suffix = reviewFileSuffix.mid(1).toString(), .filter = reviewFileFilter()};
        chooseWhereToSave(this, windowTitle(), start, [this](const QString &path) { m_path->setText(path); });
    }

    void save()
    {
        QString path = m_path->text().trimmed();
        path = path.startsWith(u"~/") ? QDir::homePath() + path.mid(1) : QDir(reviewFileFolder().get()).filePath(path);
        const FileRequest request{path, m_whole->isChecked() ? CodeExtent::Whole : CodeExtent::Thin,
                                  m_key->text().trimmed()};
        run(
            Tr::tr("Exporting the review…"),
            [request](Workspace &workspace, const Job &job) { return exportFile(workspace, request, job); },
            [&bench = m_bench](const Filed &filed) {
                reviewFileFolder().set(QFileInfo(filed.path).path());
                QStringList sentences = describeFiled(filed);
                const QString title = sentences.takeFirst();
                emit bench.reported(title, sentences.join(u' '));
            });
    }

    Workbench &m_bench;
    QLineEdit *m_path;
    QCheckBox *m_whole;
    QLineEdit *m_key;
};

void openSending(Workbench &bench, QWidget *window, const SendingPlan &plan)
{
    if (plan.decisions == 0 || plan.remotes.isEmpty()) {
        emit bench.reported(Tr::tr("There is nothing to send."),
                            plan.decisions == 0 ? Tr::tr("You have made no decision on this review here.")
                                                : Tr::tr("This repository has no remote."));
        return;
    }
    auto *dialog = new ActDialog(bench.session, window, Tr::tr("Send my rulings to CI"), Tr::tr("Sign and send"));
    QComboBox *remote = choiceInput(Tr::tr("Remote"));
    remote->addItems(plan.remotes);
    QLineEdit *key = keyInput(plan.key);
    auto *form = new Form(nameWidth);
    form->add(remote);
    form->add(Tr::tr("SSH key"), keyRow(key, dialog));
    const QString explanation =
        Tr::tr("This pushes your %n decision(s) to the branch %1, where the next CI run finds them. Everybody who can "
               "read the repository can read them, with their reasons.",
               nullptr, plan.decisions)
            .arg(rulingsBranch);
    dialog->setBody(column({paragraph(explanation, Face::Body, Tone::Muted), form,
                            note(Tr::tr("CI counts them if the key is in the team of the target's .gavel.yml."))},
                           12));
    const auto check = [dialog, key] { dialog->setSubmittable(!key->text().trimmed().isEmpty()); };
    QObject::connect(key, &QLineEdit::textChanged, dialog, check);
    check();
    dialog->onSubmit([&bench, dialog, remote, key] {
        dialog->run(
            Tr::tr("Sending the rulings…"),
            [to = remote->currentText(), with = key->text().trimmed()](Workspace &workspace, const Job &job) {
                return sendRulings(workspace, to, with, job);
            },
            [&bench](const Sent &sent) {
                emit bench.announced(
                    {Tr::tr("Signed and sent %n decision(s) to the branch %1.", nullptr, sent.decisions)
                         .arg(rulingsBranch),
                     sent.warning, sent.warning.isEmpty() ? Tone::Accent : Tone::Warning});
            });
    });
    key->setFocus();
    dialog->open();
}

} // namespace

void showFileExport(Workbench &bench, QWidget *window)
{
    bench.session.act(
        Tr::tr("Looking at what the file would hold…"),
        [](Workspace &workspace, const Job &) { return planFile(workspace); }, window,
        bench.session.orBanner(
            [&bench, window](const FilePlan &plan) { (new FileExportDialog(bench, window, plan))->open(); }));
}

void showRulingsSending(Workbench &bench, QWidget *window)
{
    bench.session.act(
        Tr::tr("Gathering your decisions…"), [](Workspace &workspace, const Job &) { return planSending(workspace); },
        window,
        bench.session.orBanner([&bench, window](const SendingPlan &plan) { openSending(bench, window, plan); }));
}

} // namespace gavel
