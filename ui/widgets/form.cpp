// SPDX-License-Identifier: MIT
#include "ui/widgets/form.h"

#include "model/text.h"
#include "model/tr.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QWheelEvent>

#include <cmath>

namespace gavel {
namespace {

class ChoiceInput : public QComboBox {
protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};

} // namespace

Form::Form(int nameWidth)
{
    setColumnMinimumWidth(0, nameWidth);
    setContentsMargins({});
    setHorizontalSpacing(12);
    setVerticalSpacing(8);
    setColumnStretch(1, 1);
}

void Form::add(QWidget *field)
{
    add(field->accessibleName(), row({field}));
}

void Form::add(const QString &name, QLayout *fields)
{
    auto *label = new Label(name);
    label->setFixedSize(label->sizeHint().width(), controlHeight());
    const int line = count() / 2;
    addWidget(label, line, 0, Qt::AlignTop);
    addLayout(fields, line, 1);
}

QComboBox *choiceInput(const QString &name)
{
    auto *box = new ChoiceInput;
    box->setAccessibleName(name);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setMaxVisibleItems(16);
    return box;
}

QCheckBox *tickBox(const QString &text, bool ticked)
{
    auto *box = new QCheckBox(visibleText(text).replace(u'&', u"&&"_s));
    box->setChecked(ticked);
    return box;
}

QLineEdit *numberInput(const QString &name, std::optional<double> value, const QString &placeholder)
{
    QLineEdit *input = lineInput(name, placeholder);
    input->setFixedWidth(textWidth(u"0000000000"_s, Face::Body) + 8);
    if (value)
        input->setText(QString::number(*value, 'f', QLocale::FloatingPointShortest));
    return input;
}

Result<std::optional<double>> amountIn(const QLineEdit *input)
{
    const QString text = input->text().trimmed();
    if (text.isEmpty())
        return std::nullopt;
    bool isNumber = false;
    const double amount = text.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(amount) || amount < 0)
        return fail(Tr::tr("%1: “%2” is not an amount.").arg(input->accessibleName(), text),
                    Tr::tr("Write digits, with a point for a fraction: 2.50."));
    return amount;
}

Result<std::optional<int>> countIn(const QLineEdit *input)
{
    const QString text = input->text().trimmed();
    if (text.isEmpty())
        return std::nullopt;
    const int count = text.toInt();
    if (count < 1)
        return fail(Tr::tr("%1: “%2” is not a whole number above zero.").arg(input->accessibleName(), text),
                    Tr::tr("Write digits alone: 20000."));
    return count;
}

} // namespace gavel
