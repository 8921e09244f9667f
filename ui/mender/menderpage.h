// SPDX-License-Identifier: MIT
#pragma once

#include "ui/session/derivation.h"
#include "ui/session/workbench.h"
#include "ui/widgets/longlist.h"

class QBoxLayout;

namespace gavel {

class Button;
class DiffPane;

class Label;

class ScrollPane;
class StateView;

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
    struct Listing {
        IndexedItems items;
        int standing = 0;
    };

    /// The one that the user picked, or else the one that waits, or else the one that made this cycle. May be null.
    [[nodiscard]] const ProposalState *shownProposal() const;
    void addActions();
    void listFindings();
    void showListing(Listing listing);
    void tickAllOrNone();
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

    Derivation<Listing> m_listing;
    LongListModel *m_items;
    LongList *m_list;
    StateView *m_listState;
    Button *m_tickAll;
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
    QHash<QString, bool> m_ticks;     ///< those that the user has changed
    std::optional<bool> m_otherTicks; ///< what the user has made of all the others
    ProposalHash m_ticksFor;          ///< the proposal that waited then
    bool m_busyAside = false;
    bool m_draftsNext = false; ///< the ticked findings are to be drafted as soon as they are listed
    bool m_hasModel = false;   ///< a provider has the Mender's role
};

} // namespace gavel
