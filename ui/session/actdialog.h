// SPDX-License-Identifier: MIT
#pragma once

#include "ui/session/session.h"
#include "ui/widgets/sheet.h"

class QPlainTextEdit;

namespace gavel {

class Banner;
class Button;
class Draft;
class Label;

/// A form that ends in an act. It stays open until the act succeeds, so an error loses nothing that was typed.
class ActDialog : public Sheet {
    Q_OBJECT

public:
    ActDialog(Session &session, QWidget *parent, const QString &title, const QString &verb, int width = 560);

    /// What the main button and Ctrl+Enter do.
    void onSubmit(const std::function<void()> &submit);
    /// Lets Enter submit too. For forms with nothing grave behind them.
    void submitOnEnter();
    void setSubmittable(bool submittable);
    void showError(const Error &error);
    void clearError();
    /// What is typed in the field survives quitting, until it is recorded or the user cancels. `key` says what it is
    /// about, within the review.
    void keepDraft(QPlainTextEdit *field, const QString &key);
    /// The same for a draft of any other field.
    void keepDraft(Draft *draft);

    /// Runs the act. On success it closes, then calls `then(value)`.
    template <class Work, class Then>
    void run(const QString &activity, const Work &work, const Then &then)
    {
        setRunning(true);
        m_session.act(activity, work, this, [this, then](const auto &result) {
            setRunning(false);
            if (!result)
                return showError(result.error());
            accept();
            then(*result);
        });
    }

    template <class Work>
    void run(const QString &activity, const Work &work)
    {
        run(activity, work, [](const auto &) {});
    }

    /// While the act runs, this cancels it and keeps the form.
    void reject() override;

signals:
    /// The user has chosen Cancel or Esc. Closing the form in any other way keeps its drafts.
    void abandoned();

protected:
    /// Esc does not discard typed text at the first press.
    void keyPressEvent(QKeyEvent *event) override;

    Session &m_session;

private:
    void abandon();
    void setRunning(bool running);

    Banner *m_error;
    Label *m_progress;
    Button *m_submit;
    bool m_running = false;
    bool m_submittable = true;
    bool m_warned = false;
    QString m_step;
    QTimer m_slow; ///< work that ends before it is never shown
};

struct ReasonPrompt {
    QString title;
    QString explanation;
    QString verb;
    bool required = true;
};

/// Asks why, then runs the act with that reason.
void askReason(Session &session, QWidget *parent, const ReasonPrompt &prompt,
               const std::function<Result<Review>(Workspace &, const QString &reason)> &act);

} // namespace gavel
