// SPDX-License-Identifier: MIT
#include "ui/findings/decisionfields.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/findings/lastdayfield.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "workflow/triage/listing.h"

#include <QComboBox>

namespace gavel {

DecisionFields::DecisionFields(int reasonLines)
    : m_severity(new QComboBox), m_lastDay(new LastDayField), m_reason(new TextBox(Tr::tr("Reason"), {}, reasonLines)),
      m_severityRow(boxed(row({new Label(Tr::tr("New severity")), m_severity, spring()})))
{
    m_severity->setAccessibleName(Tr::tr("New severity"));
    for (const Severity severity : {Severity::Critical, Severity::Major, Severity::Minor, Severity::Info})
        m_severity->addItem(label(severity), static_cast<int>(severity));
    connect(m_lastDay, &LastDayField::changed, this, &DecisionFields::lastDayChanged);
    connect(m_severity, &QComboBox::activated, this, &DecisionFields::severityChanged);
    setLayout(column({m_severityRow, m_lastDay, m_reason}));
    setKind(RulingKind::Uphold);
}

void DecisionFields::setKind(RulingKind kind)
{
    m_severityRow->setVisible(kind == RulingKind::Regrade);
    m_lastDay->setVisible(canEnd(kind));
    m_reason->setPlaceholderText(kind == RulingKind::Dispute
                                     ? Tr::tr("A note for the lead: what do you hold against it?")
                                     : Tr::tr("Why? This goes on the record."));
    setFocusProxy(kind == RulingKind::Regrade ? static_cast<QWidget *>(m_severity) : m_reason);
}

void DecisionFields::setSeverity(Severity severity)
{
    m_severity->setCurrentIndex(m_severity->findData(static_cast<int>(severity)));
}

Decision DecisionFields::decision(RulingKind kind) const
{
    Decision decision{.kind = kind, .reason = m_reason->text()};
    if (kind == RulingKind::Regrade)
        decision.severity = static_cast<Severity>(m_severity->currentData().toInt());
    if (canEnd(kind))
        decision.until = m_lastDay->day();
    return decision;
}

Decision DecisionFields::entered() const
{
    Decision all = decision(RulingKind::Regrade);
    all.reason = m_reason->toPlainText();
    all.until = m_lastDay->day();
    return all;
}

void DecisionFields::enter(const Decision &decision)
{
    m_reason->setPlainText(decision.reason);
    m_reason->moveCursor(QTextCursor::End);
    setSeverity(decision.severity.value_or(Severity::Minor));
    m_lastDay->setDay(decision.until);
}

} // namespace gavel
