// SPDX-License-Identifier: MIT
#pragma once

#include "ui/disputes/queue.h"

#include <QTimer>
#include <QWidget>

namespace gavel {

class Banner;
class Button;
class DecisionFields;
class EffectButton;
class Label;
class Session;

/// The choices that end a case, each with what it would do. A half-written ruling is kept for each case.
class RulingForm : public QWidget {
    Q_OBJECT

public:
    explicit RulingForm(Session &session);

    /// A finding is ruled on, and a challenge that has none is waived.
    void setCase(const Case &shown);
    void forgetDrafts();

private:
    struct Draft {
        std::optional<RulingKind> kind;
        Decision fields;
    };

    void restore(const Draft &draft);
    void choose(std::optional<RulingKind> kind);
    void offerWaiver(const ChallengeState &state);
    void preview();
    void record();

    Session &m_session;
    QMap<RulingKind, EffectButton *> m_choices;
    EffectButton *m_waiver;
    Label *m_waiverNote;
    DecisionFields *m_fields;
    Banner *m_error;
    Label *m_remark;
    Button *m_record;
    QString m_key;
    QList<FindingId> m_targets;
    ChallengeId m_challenge; ///< set if the case has no finding
    std::optional<RulingKind> m_kind;
    QHash<QString, Draft> m_drafts;
    QTimer m_rested;   ///< a preview replays the ledger, so none is made for a case that the user only passes
    int m_showing = 0; ///< counts what was shown, to tell a late preview
};

} // namespace gavel
