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
    void showEvent(QShowEvent *event) override;

private:
    /// The one that the user picked, or else the one that waits, or else the one that made this cycle. May be null.
    [[nodiscard]] const ProposalState *shownProposal() const;
    void addActions();
    void listFindings(const ProposalState *shown);
    void showButtons();
    void showProgress(const QString &step);
    void showProposal(const ProposalState *shown);
    void revealCurrentFix();
    [[nodiscard]] QBoxLayout *nothingDrafted() const;
    [[nodiscard]] QBoxLayout *otherProposals(const ProposalState *shown);
    [[nodiscard]] QBoxLayout *afterwards() const;
    [[nodiscard]] QList<FindingId> ticked() const;
    /// The waiting proposal's fixes that the user has not unticked.
    [[nodiscard]] QList<FindingId> keptFixes() const;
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
    QHash<QString, bool> m_ticks; ///< those that the user has changed
    ProposalHash m_ticksFor;      ///< the proposal that waited then
    bool m_busyAside = false;
    bool m_hasModel = false; ///< a provider has the Mender's role
};

} // namespace gavel
