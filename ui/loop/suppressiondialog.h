// SPDX-License-Identifier: MIT
#pragma once

#include "ui/session/actdialog.h"
#include "workflow/loop/suppressions.h"

class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace gavel {

class Workbench;

/// Drafts a suppression as the user types, and puts the edited policy on the clipboard. It changes no file.
class SuppressionDialog : public ActDialog {
    Q_OBJECT

public:
    SuppressionDialog(Workbench &bench, QWidget *owner, const FindingState &state);

private:
    void redraft();
    void showDraft(const Result<SuppressionDraft> &draft);
    void copy(const QString &text, const QString &title);

    Workbench &m_bench;
    FindingId m_finding;
    QComboBox *m_reach;
    QLineEdit *m_reason;
    QLineEdit *m_until;
    QPlainTextEdit *m_preview;
    Label *m_advice;
    Button *m_copyPatch;
    SuppressionDraft m_draft;
    QTimer m_typing;
    int m_asked = 0; ///< only the latest draft is shown
};

} // namespace gavel
