// SPDX-License-Identifier: MIT
#pragma once

#include "ui/workbench/page.h"

class QBoxLayout;

namespace gavel {

class Button;
class DiffPane;
class FixPane;
class Label;
class ScrollPane;

/// Choosing fixes, reading the patch that they make, and deciding on it.
class MenderPage : public Page {
    Q_OBJECT

public:
    explicit MenderPage(Workbench &bench);

    void step(int rows) override;

protected:
    void refresh() override;
    void forget() override;
    void showEvent(QShowEvent *event) override;

private:
    /// The one that the user picked, or else the one that waits, or else the one that made this cycle. May be null.
    [[nodiscard]] const ProposalState *shownProposal() const;
    void addActions();
    void showApproval();
    void showProgress(const QString &step);
    void showProposal(const ProposalState *shown);
    void revealCurrentFix();
    [[nodiscard]] QBoxLayout *nothingDrafted() const;
    [[nodiscard]] QBoxLayout *otherProposals(const ProposalState *shown);
    [[nodiscard]] QBoxLayout *afterwards() const;
    void approveOrApply();

    FixPane *m_fixes;
    Label *m_standing;
    QWidget *m_standingBar;
    DiffPane *m_diff;
    ScrollPane *m_detail;
    Button *m_approve;
    QWidget *m_decision;
    std::optional<qsizetype> m_picked;
    bool m_busyAside = false;
};

} // namespace gavel
