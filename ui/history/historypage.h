// SPDX-License-Identifier: MIT
#pragma once

#include "ui/session/derivation.h"
#include "ui/widgets/itemlist.h"
#include "ui/workbench/page.h"
#include "workflow/timeline.h"

class QBoxLayout;
class QLineEdit;

namespace gavel {

class Button;
class ChainStatus;

class Label;

class ScrollPane;
class StandingPlot;
class StateView;

/// The review's cycles and rounds, and its ledger in words, latest first.
class HistoryPage : public Page {
    Q_OBJECT

public:
    explicit HistoryPage(Workbench &bench);

    void step(int rows) override;

protected:
    void refresh() override;
    void forget() override;

private:
    struct Listing {
        QList<Milestone> timeline;
        QList<HistoryItem> entries; ///< as listed
        IndexedItems items;
        qsizetype total = 0;
    };

    void addActions();
    void clearFilter();
    void fillTimeline();
    void fillLedger();
    void showListing(Listing listing);
    /// Drops the search if it hides that entry.
    void showEntry(const EntryId &id);
    void showCurrent();
    [[nodiscard]] QBoxLayout *detailOf(const HistoryItem &entry);

    QList<Milestone> m_timeline;
    QList<HistoryItem> m_entries;    ///< as listed
    std::optional<QString> m_wanted; ///< the entry to go to once it is listed; empty for the latest
    Derivation<Listing> m_listing;
    StandingPlot *m_plot;
    PlainItemModel *m_milestones;
    ItemList *m_milestoneList;
    PlainItemModel *m_items;
    ItemList *m_list;
    StateView *m_state;
    QLineEdit *m_search;
    Button *m_people;
    Label *m_count;
    ChainStatus *m_chain;
    ScrollPane *m_detail;
};

} // namespace gavel
