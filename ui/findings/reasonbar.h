// SPDX-License-Identifier: MIT
#pragma once

#include "model/claim.h"
#include "model/ruling.h"
#include "ui/widgets/layouts.h"

#include <functional>

class QButtonGroup;

namespace gavel {

class Button;
class Draft;
class Label;
class LastDayField;
class Session;
class TextBox;

/// Asks for a ruling's reason, or for a comment, beneath the code and without covering it. What is typed is kept as a
/// draft until it has been recorded.
class ReasonBar : public Strip {
    Q_OBJECT

public:
    struct Question {
        std::optional<RulingKind> kind; ///< empty for a comment
        QString subject;                ///< for people
        QString key;                    ///< of the draft
        Severity severity = Severity::Minor;
        bool needsReason = false;
        /// For a comment only the reason counts. Call `recorded` once it is.
        std::function<void(const Decision &, const std::function<void()> &recorded)> answer;
    };

    explicit ReasonBar(const Session &session);

    void ask(const Question &question);
    void withdraw();

signals:
    /// It had the focus, and has gone.
    void left();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    [[nodiscard]] QWidget *severityRow();
    void showRecent();
    bool takeKey(const QObject *at, const QKeyEvent &event);
    bool recall(int direction);
    void submit();
    void submitRecent(qsizetype number);

    Question m_question;
    Label *m_title;
    QButtonGroup *m_severities;
    QWidget *m_severityRow;
    LastDayField *m_lastDay;
    TextBox *m_text;
    Draft *m_draft;
    Label *m_hint;
    Button *m_submit;
    QList<Button *> m_recentButtons;
    QWidget *m_recentRow;
    QStringList m_recent;
};

} // namespace gavel
