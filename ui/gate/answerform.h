// SPDX-License-Identifier: MIT
#pragma once

#include "model/gate.h"

#include <QMap>
#include <QWidget>

namespace gavel {

class Banner;
class Button;
class Draft;
class Session;
class TextBox;

/// A person's answer to one of the gate's verdicts. What was typed for each verdict is kept, also when Gavel quits.
class AnswerForm : public QWidget {
    Q_OBJECT

public:
    explicit AnswerForm(Session &session);

    void setVerdict(const EntryId &verdict);
    /// As a click on that choice does. Nothing happens while the form is hidden.
    void pick(GateDecision decision);

private:
    void choose(std::optional<GateDecision> decision);
    void record();

    Session &m_session;
    EntryId m_verdict;
    std::optional<GateDecision> m_decision;

    QMap<GateDecision, Button *> m_choices;
    TextBox *m_reason;
    Banner *m_error;
    Button *m_record;
    Draft *m_reasonDraft;
    Draft *m_choiceDraft;
};

} // namespace gavel
