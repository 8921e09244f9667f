// SPDX-License-Identifier: MIT
#include "ui/intake/reportsources.h"

#include "model/tr.h"
#include "ui/session/actdialog.h"
#include "ui/widgets/form.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "workflow/intake/reportfolders.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFileInfo>
#include <QGuiApplication>
#include <QLineEdit>

namespace gavel {
namespace {

void offerFiles(Session &session, QWidget *parent, const QList<SurveyedFile> &files,
                const std::function<void(const QStringList &)> &chosen)
{
    auto *dialog = new ActDialog(session, parent, Tr::tr("Take in these reports?"), Tr::tr("Take them in"), 640);
    QBoxLayout *body = column({});
    QList<QCheckBox *> boxes;
    for (const SurveyedFile &file : files) {
        QCheckBox *box = boxes.emplace_back(tickBox(QFileInfo(file.file.path).fileName(), file.taken));
        box->setToolTip(plainTip(file.file.path));
        QObject::connect(box, &QCheckBox::toggled, dialog, [dialog] {
            dialog->setSubmittable(std::ranges::any_of(dialog->findChildren<QCheckBox *>(), &QCheckBox::isChecked));
        });
        append(body, {column({box, note(file.summary)}, 0)});
    }
    dialog->setBody(body);
    dialog->submitOnEnter();
    dialog->onSubmit([=] {
        QStringList paths;
        for (qsizetype index = 0; index < files.size(); ++index) {
            if (boxes[index]->isChecked())
                paths.append(files[index].file.path);
        }
        dialog->accept();
        chosen(paths);
    });
    dialog->open();
}

} // namespace

QList<ReportFile> reportFiles(const QStringList &paths)
{
    QList<ReportFile> files;
    for (const QString &path : paths)
        files.append({path});
    return files;
}

void chooseAmong(Session &session, QWidget *parent, const QStringList &paths,
                 const std::function<void(const QStringList &)> &chosen)
{
    if (std::ranges::none_of(paths, [](const QString &path) { return QFileInfo(path).isDir(); })) {
        chosen(paths);
        return;
    }
    session.act(
        Tr::tr("Reading the folder…"),
        [files = reportFiles(paths)](Workspace &, const Job &job) { return surveyReports(files, job); }, parent,
        session.orBanner([&session, parent, chosen](const QList<SurveyedFile> &files) {
            offerFiles(session, parent, files, chosen);
        }));
}

void pasteReport(Session &session, QWidget *parent, const std::function<void()> &taken)
{
    auto *dialog = new ActDialog(session, parent, Tr::tr("Paste a report"), Tr::tr("Take it in"), 720);
    QLineEdit *reviewer = lineInput(Tr::tr("Reviewer"), Tr::tr("Who wrote it, unless the report says so itself"));
    auto *text = new TextBox(Tr::tr("Report"), Tr::tr("The report's text"), 16);
    text->setPlainText(QGuiApplication::clipboard()->text());
    dialog->setBody(
        column({reviewer, text,
                note(Tr::tr("A report under a name that is already in replaces that reviewer's earlier one."))}));
    dialog->submitOnEnter();
    dialog->onSubmit([=] {
        const ReportFile file{u"clipboard"_s, reviewer->text().trimmed(), text->toPlainText().toUtf8()};
        dialog->run(
            Tr::tr("Reading the report…"),
            [file](Workspace &workspace, const Job &job) { return addReports(workspace, {file}, {}, job); },
            [taken](const Review &) { taken(); });
    });
    reviewer->setFocus();
    dialog->open();
}

void askReportFolder(Session &session, QWidget *parent, const ReviewerState &reviewer)
{
    const QString name = reviewer.report.reviewer;
    auto *dialog = new ActDialog(session, parent, Tr::tr("Where did %1 run?").arg(name), Tr::tr("Use this folder"));
    auto *folder = new QComboBox;
    folder->setAccessibleName(Tr::tr("Folder"));
    folder->addItems(reviewer.folderChoices);
    dialog->setBody(column(
        {paragraph(Tr::tr("Its report names files that are in more than one folder. Choose the one that its paths "
                          "start from. Gavel remembers that for this repository."),
                   Face::Body, Tone::Muted),
         folder}));
    dialog->submitOnEnter();
    dialog->onSubmit([=] {
        dialog->run(Tr::tr("Checking the report again…"),
                    [name, chosen = folder->currentText()](Workspace &workspace, const Job &job) {
                        return rememberReportFolder(workspace, name, chosen).and_then([&] {
                            return addReports(workspace, {}, {}, job);
                        });
                    });
    });
    folder->setFocus();
    dialog->open();
}

} // namespace gavel
