// SPDX-License-Identifier: MIT
#include "ui/widgets/filedialogs.h"

#include <QFileDialog>

namespace gavel {
namespace {

QFileDialog *fileDialog(QWidget *parent, const QString &title, const FileSuggestion &start, QFileDialog::FileMode mode)
{
    auto *dialog = new QFileDialog(parent, title, start.place, start.filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    dialog->setOption(QFileDialog::ShowDirsOnly, mode == QFileDialog::Directory);
    if (mode == QFileDialog::AnyFile)
        dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(start.suffix);
    dialog->selectFile(start.name);
    return dialog;
}

void askForOne(QFileDialog *dialog, const PathChosen &chosen)
{
    QObject::connect(dialog, &QDialog::accepted, dialog->parent(), [=] { chosen(dialog->selectedFiles().value(0)); });
    dialog->open();
}

} // namespace

void chooseFiles(QWidget *parent, const QString &title, const QString &folder,
                 const std::function<void(const QStringList &)> &chosen)
{
    QFileDialog *dialog = fileDialog(parent, title, {.place = folder}, QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QDialog::accepted, parent, [=] { chosen(dialog->selectedFiles()); });
    dialog->open();
}

void chooseFile(QWidget *parent, const QString &title, const PathChosen &chosen)
{
    chooseFile(parent, title, {}, chosen);
}

void chooseFile(QWidget *parent, const QString &title, const FileSuggestion &start, const PathChosen &chosen)
{
    askForOne(fileDialog(parent, title, start, QFileDialog::ExistingFile), chosen);
}

void chooseFolder(QWidget *parent, const QString &title, const PathChosen &chosen)
{
    askForOne(fileDialog(parent, title, {}, QFileDialog::Directory), chosen);
}

void chooseWhereToSave(QWidget *parent, const QString &title, const FileSuggestion &start, const PathChosen &chosen)
{
    askForOne(fileDialog(parent, title, start, QFileDialog::AnyFile), chosen);
}

} // namespace gavel
