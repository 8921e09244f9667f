// SPDX-License-Identifier: MIT
#pragma once

#include "ui/disputes/queue.h"

#include <QMap>
#include <QWidget>

namespace gavel {

class Banner;
class Button;
class DecisionFields;
class Label;
class Session;

/// The choices that end a case, each with what it would do. A half-written ruling is kept for each case.
class RulingForm : public QWidget {
    Q_OBJECT

public:
    explicit RulingForm(Session &session);

    void setCase(const Case &shown);

private:
    struct Draft {
        std::optional<RulingKind> kind;
        QString reason;
    };

    void choose(std::optional<RulingKind> kind);
    void preview(RulingKind kind);
    void record();

    Session &m_session;
    QMap<RulingKind, Button *> m_choices;
    DecisionFields *m_fields;
    Banner *m_error;
    Label *m_remark;
    Button *m_record;
    QString m_key;
    QList<FindingId> m_targets;
    std::optional<RulingKind> m_kind;
    QHash<QString, Draft> m_drafts;
};

} // namespace gavel
