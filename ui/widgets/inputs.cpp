// SPDX-License-Identifier: MIT
#include "ui/widgets/inputs.h"

#include "model/text.h"
#include "ui/theme/painting.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QShortcut>

#include <algorithm>

namespace gavel {
namespace {

QFileDialog *openFileDialog(QWidget *parent, const QString &title, const QString &folder, QFileDialog::FileMode mode)
{
    auto *dialog = new QFileDialog(parent, title, folder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    dialog->setOption(QFileDialog::ShowDirsOnly, mode == QFileDialog::Directory);
    dialog->open();
    return dialog;
}

} // namespace

TextBox::TextBox(const QString &name, const QString &placeholder, int lines)
{
    setAccessibleName(name);
    setPlaceholderText(placeholder);
    setTabChangesFocus(true);
    setFixedHeight(lines * lineHeight(Face::Body) + 18);
}

QLineEdit *lineInput(const QString &name, const QString &placeholder)
{
    auto *input = new QLineEdit;
    input->setAccessibleName(name);
    input->setPlaceholderText(placeholder);
    return input;
}

QPlainTextEdit *outputBox(const QString &name, const QString &text)
{
    auto *box = new QPlainTextEdit(visibleText(text));
    box->setAccessibleName(name);
    box->setReadOnly(true);
    box->setTabChangesFocus(true);
    box->setFont(fontFor(Face::SmallCode));
    box->setFixedHeight(std::clamp<int>(box->blockCount() + text.size() / 70, 1, 12) * lineHeight(Face::SmallCode)
                        + 20);
    return box;
}

void onSubmitKey(QWidget *owner, const std::function<void()> &submit)
{
    auto *shortcut = new QShortcut(owner);
    shortcut->setKeys({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    shortcut->setAutoRepeat(false);
    QObject::connect(shortcut, &QShortcut::activated, owner, submit);
}

QString submitKeyText()
{
    return QKeySequence(Qt::CTRL | Qt::Key_Enter).toString(QKeySequence::NativeText);
}

void chooseFiles(QWidget *parent, const QString &title, const QString &folder,
                 const std::function<void(const QStringList &)> &chosen)
{
    QFileDialog *dialog = openFileDialog(parent, title, folder, QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QDialog::accepted, parent, [=] { chosen(dialog->selectedFiles()); });
}

void chooseFile(QWidget *parent, const QString &title, const std::function<void(const QString &)> &chosen)
{
    QFileDialog *dialog = openFileDialog(parent, title, {}, QFileDialog::ExistingFile);
    QObject::connect(dialog, &QDialog::accepted, parent, [=] { chosen(dialog->selectedFiles().value(0)); });
}

void chooseFolder(QWidget *parent, const QString &title, const std::function<void(const QString &)> &chosen)
{
    QFileDialog *dialog = openFileDialog(parent, title, {}, QFileDialog::Directory);
    QObject::connect(dialog, &QDialog::accepted, parent, [=] { chosen(dialog->selectedFiles().value(0)); });
}

} // namespace gavel
