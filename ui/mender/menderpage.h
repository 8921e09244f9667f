// SPDX-License-Identifier: MIT
#pragma once

#include "ui/session/workbench.h"

class QBoxLayout;

namespace gavel {

class Button;
class DiffPane;
class ItemList;
class Label;
class PlainItemModel;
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

private:
    /// The one that the user picked, or else the one that waits, or else the one that made this cycle. May be null.
    [[nodiscard]] const ProposalState *shownProposal() const;
    void listFindings(const ProposalState *shown);
    void showDraftButton();
    void showProposal(const ProposalState *shown);
    void revealCurrentFix();
    [[nodiscard]] QBoxLayout *nothingDrafted() const;
    [[nodiscard]] QBoxLayout *otherProposals(const ProposalState *shown);
    void draft();
    void approveOrApply();

    PlainItemModel *m_items;
    ItemList *m_list;
    Label *m_round;
    Label *m_summary;
    Button *m_draft;
    Label *m_standing;
    QWidget *m_standingBar;
    DiffPane *m_diff;
    ScrollPane *m_detail;
    Button *m_approve;
    QWidget *m_decision;
    std::optional<qsizetype> m_picked;
    QSet<QString> m_unticked;
};

} // namespace gavel
