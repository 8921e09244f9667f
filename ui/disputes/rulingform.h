// SPDX-License-Identifier: MIT
#pragma once

#include "model/job.h"
#include "model/result.h"
#include "ui/disputes/queue.h"

#include <QTimer>
#include <QWidget>

namespace gavel {

class Banner;
class Button;
class DecisionFields;
class EffectButton;
class Label;
class Draft;
class Session;
class Workbench;
class Workspace;

/// The choices that end a case, each with what it would do. A half-written ruling is kept for each case,
/// also when Gavel quits.
class RulingForm : public QWidget {
    Q_OBJECT

public:
    /// Adds the actions that choose a ruling.
    explicit RulingForm(Workbench &bench);

    /// A finding is ruled on, and a challenge that has none is waived.
    void setCase(const Case &shown);
    /// Another review is about to be shown.
    void forget();

private:
    void keepDrafts();
    void noteChoice();
    void restoreChoice(const QString &kept);
    void choose(std::optional<RulingKind> kind);
    void offerWaiver(const ChallengeState &state);
    void preview();
    void record();
    void store(const QString &key, const std::function<Result<Review>(Workspace &, const Job &)> &act);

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
    Severity m_likelyGrade = Severity::Minor;
    Draft *m_reasonDraft = nullptr;
    Draft *m_choiceDraft = nullptr; ///< the kind, the severity and the last day
    QTimer m_rested; ///< a preview replays the ledger, so none is made for a case that the user only passes
    Job m_previews;  ///< cancelled once they are for something that is no longer shown
};

} // namespace gavel
