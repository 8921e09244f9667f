// SPDX-License-Identifier: MIT
#include "ui/findings/lastdayfield.h"

#include "model/tr.h"
#include "ui/widgets/layouts.h"

#include <QCheckBox>
#include <QDateEdit>

namespace gavel {

LastDayField::LastDayField() : m_ends(new QCheckBox(Tr::tr("Only until"))), m_until(new QDateEdit)
{
    m_until->setAccessibleName(Tr::tr("Last day"));
    m_until->setDisplayFormat(u"yyyy-MM-dd"_s);
    reset();
    m_until->setCalendarPopup(true);
    m_until->setMinimumWidth(m_until->sizeHint().width() + 16);
    m_until->setEnabled(false);
    setLayout(row({m_ends, m_until, spring()}));
    connect(m_ends, &QCheckBox::toggled, m_until, &QWidget::setEnabled);
    connect(m_ends, &QCheckBox::toggled, this, &LastDayField::changed);
    connect(m_until, &QDateEdit::dateChanged, this, &LastDayField::changed);
}

QDate LastDayField::day() const
{
    return m_ends->isChecked() ? m_until->date() : QDate();
}

void LastDayField::setDay(QDate day)
{
    m_ends->setChecked(day.isValid());
    if (day.isValid())
        m_until->setDate(day);
}

void LastDayField::reset()
{
    m_ends->setChecked(false);
    m_until->setMinimumDate(QDate::currentDate());
    m_until->setDate(QDate::currentDate().addDays(30));
}

} // namespace gavel
