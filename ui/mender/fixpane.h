// SPDX-License-Identifier: MIT
#pragma once

#include "ui/session/derivation.h"
#include "ui/widgets/itemlist.h"

#include <QWidget>

namespace gavel {

class Button;
class Label;
class StateView;
class Workbench;

/// The left of the Mender page: the findings to tick, and the button that drafts their fixes.
class FixPane : public QWidget {
    Q_OBJECT

public:
    /// `shown` gives the proposal that the page shows, which may be null.
    FixPane(Workbench &bench, std::function<const ProposalState *()> shown);

    /// Lists the review as it is now. A proposal that has come to wait brings ticks of its own.
    void refresh();
    /// Lists the findings again, and keeps the ticks.
    void listFindings();
    void forget();
    /// Whether a provider has the Mender's role. False if that is no news; otherwise a refresh is due.
    bool setHasModel(bool hasModel) { return std::exchange(m_hasModel, hasModel) != hasModel; }
    void showButtons();
    void tickAllOrNone();
    /// As the button does, as soon as the findings are listed.
    void draftWhenListed();

    [[nodiscard]] ItemList &list() const { return *m_list; }
    /// The waiting proposal's fixes that the user has not unticked.
    [[nodiscard]] QList<FindingId> keptFixes() const;

signals:
    /// The ticks or the review may have changed.
    void changed();

private:
    struct Listing {
        IndexedItems items;
        int standing = 0;
    };

    [[nodiscard]] const Review &review() const;
    void showListing(Listing listing);
    [[nodiscard]] QList<FindingId> ticked() const;
    void draft();

    Workbench &m_bench;
    std::function<const ProposalState *()> m_shown;
    Derivation<Listing> m_listing;
    PlainItemModel *m_items;
    ItemList *m_list;
    StateView *m_listState;
    Button *m_tickAll;
    Label *m_round;
    Label *m_summary;
    Button *m_draft;
    QHash<QString, bool> m_ticks;     ///< those that the user has changed
    std::optional<bool> m_otherTicks; ///< what the user has made of all the others
    ProposalHash m_ticksFor;          ///< the proposal that waited then
    bool m_draftsNext = false;        ///< the ticked findings are to be drafted as soon as they are listed
    bool m_hasModel = false;          ///< a provider has the Mender's role
};

} // namespace gavel
