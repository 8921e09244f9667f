// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

#include <QWidget>

#include <functional>

class QCheckBox;
class QComboBox;
class QDateEdit;

namespace gavel {

class Session;
class TextBox;

/// The imperative: "Uphold".
[[nodiscard]] QString verbFor(RulingKind kind);
[[nodiscard]] QKeySequence keyFor(RulingKind kind);
/// Whether such a ruling can have a last day.
[[nodiscard]] bool canEnd(RulingKind kind);

/// Names the findings that a ruling is about.
[[nodiscard]] QString describeTargets(const Review &review, const QList<FindingId> &findings);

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

private:
    QComboBox *m_severity;
    QCheckBox *m_ends;
    QDateEdit *m_until;
    TextBox *m_reason;
    QWidget *m_severityRow;
    QWidget *m_untilRow;
};

/// Asks for a note, and sends the whole cluster to the Disputes page. For pages that have no reason bar.
void disputeCluster(Session &session, QWidget *parent, const Cluster &cluster);

[[nodiscard]] QList<FindingId> awaitingConfirmation(const Review &review);
/// Offers to mark all of those as fixed in one step.
void confirmFixed(Session &session, QWidget *parent);

} // namespace gavel
