// SPDX-License-Identifier: MIT
#include "ui/widgets/inputs.h"

#include "model/text.h"
#include "ui/theme/painting.h"

#include <QLineEdit>
#include <QShortcut>

#include <algorithm>

namespace gavel {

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

} // namespace gavel
