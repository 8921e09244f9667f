// SPDX-License-Identifier: MIT
#pragma once

#include <QPlainTextEdit>

#include <functional>

class QLineEdit;

namespace gavel {

/// A few lines for the user to type in. Tab moves on, and Ctrl+Enter is left to the form.
class TextBox : public QPlainTextEdit {
    Q_OBJECT

public:
    TextBox(const QString &name, const QString &placeholder, int lines = 3);

    [[nodiscard]] QString text() const { return toPlainText().trimmed(); }
};

[[nodiscard]] QLineEdit *lineInput(const QString &name, const QString &placeholder = {});
/// Untrusted text in a fixed font, to read and copy.
[[nodiscard]] QPlainTextEdit *outputBox(const QString &name, const QString &text);

/// Ctrl+Enter, on either Enter key, while `owner` is visible.
void onSubmitKey(QWidget *owner, const std::function<void()> &submit);
[[nodiscard]] QString submitKeyText();

} // namespace gavel
