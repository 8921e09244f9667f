// SPDX-License-Identifier: MIT
#pragma once

#include "model/ruling.h"

#include <QWidget>

class QComboBox;

namespace gavel {

class LastDayField;
class TextBox;

/// The parts of a decision that a person fills in. It shows only those that its kind has.
class DecisionFields : public QWidget {
    Q_OBJECT

public:
    explicit DecisionFields(int reasonLines);

    void setKind(RulingKind kind);
    void setSeverity(Severity severity);
    /// What is filled in, as a decision of that kind.
    [[nodiscard]] Decision decision(RulingKind kind) const;
    /// All that is filled in, shown or not.
    [[nodiscard]] Decision entered() const;
    void enter(const Decision &decision);

signals:
    void severityChanged();
    void lastDayChanged();

private:
    QComboBox *m_severity;
    LastDayField *m_lastDay;
    TextBox *m_reason;
    QWidget *m_severityRow;
};

} // namespace gavel
