// SPDX-License-Identifier: MIT
#pragma once

#include "ui/session/actdialog.h"
#include "workflow/intake/analysers.h"
#include "workflow/intake/choices.h"

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QGridLayout;
class QLineEdit;
class QPlainTextEdit;

namespace gavel {

/// Starts a review: which change, under what name, with which reports and analysers.
class ChangeDialog : public ActDialog {
    Q_OBJECT

public:
    ChangeDialog(Session &session, QWidget *parent, const ChangeChoices &choices);

    /// The user wants to go on to a model panel once the review has started.
    [[nodiscard]] bool wantsPanel() const;

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    enum class Choice { Branch, Range, Commit, Uncommitted, Staged, Codebase, Patch, Document };

    [[nodiscard]] QLayout *changeFields(const ChangeChoices &choices);
    [[nodiscard]] ChangeSpec chosenChange() const;
    void preview();
    void offerAnalysers(const QList<ReadyAnalyser> &analysers);
    void showPreview(const Result<ChangePreview> &preview);
    void addReports(const QStringList &paths);
    void setReports(const QStringList &paths);
    void start();

    QButtonGroup *m_choice;
    QComboBox *m_head;
    QComboBox *m_target;
    QLineEdit *m_range;
    QComboBox *m_commit;
    QLineEdit *m_patch;
    QLineEdit *m_document;
    Label *m_summary;
    QLineEdit *m_name;
    QComboBox *m_mode;
    Label *m_reportNames;
    Button *m_clearReports;
    QCheckBox *m_usePolicy;
    QCheckBox *m_thenPanel;
    QGridLayout *m_analyserGrid;
    QMap<QString, QCheckBox *> m_analysers; ///< by name
    QPlainTextEdit *m_policyText;
    QTimer m_typing;
    QStringList m_reports;
    std::optional<PolicyOffer> m_offer;
};

} // namespace gavel
