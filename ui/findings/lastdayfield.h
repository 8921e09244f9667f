// SPDX-License-Identifier: MIT
#pragma once

#include <QDate>
#include <QWidget>

class QCheckBox;
class QDateEdit;

namespace gavel {

/// An optional last day for a ruling. It starts unticked, on a day a month ahead.
class LastDayField : public QWidget {
    Q_OBJECT

public:
    LastDayField();

    /// Invalid unless it is ticked.
    [[nodiscard]] QDate day() const;
    /// An invalid one only takes the tick away.
    void setDay(QDate day);
    void reset();

signals:
    void changed();

private:
    QCheckBox *m_ends;
    QDateEdit *m_until;
};

} // namespace gavel
