// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"
#include "ui/widgets/layouts.h"

#include <QGridLayout>

#include <optional>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace gavel {

/// Fields beneath each other, with their names in a column of at least `nameWidth`.
class Form : public QGridLayout {
public:
    explicit Form(int nameWidth = 116);

    /// Under its accessible name.
    void add(QWidget *field);
    /// The name stands beside the first line of the fields.
    void add(const QString &name, QLayout *fields);
};

/// A drop-down list that takes the room it is given, and leaves the wheel to the page around it.
[[nodiscard]] QComboBox *choiceInput(const QString &name);
/// Its text may be untrusted.
[[nodiscard]] QCheckBox *tickBox(const QString &text, bool ticked = false);
/// A short field for an amount.
[[nodiscard]] QLineEdit *numberInput(const QString &name, std::optional<double> value, const QString &placeholder = {});
/// Empty for an empty field. Anything but a number of zero or more is an error that names the field.
[[nodiscard]] Result<std::optional<double>> amountIn(const QLineEdit *input);
/// The same for a whole number of one or more.
[[nodiscard]] Result<std::optional<int>> countIn(const QLineEdit *input);

} // namespace gavel
