// SPDX-License-Identifier: MIT
#pragma once

#include "ui/session/workbench.h"
#include "workflow/timeline.h"

class QBoxLayout;
class QLineEdit;
class QStackedWidget;

namespace gavel {

class Button;
class ChainStatus;
class ItemList;
class Label;
class PlainItemModel;
class ScrollPane;
class StandingPlot;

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
    void addActions();
    void fillTimeline();
    void fillLedger();
    /// Drops the search if it hides that entry.
    void showEntry(const EntryId &id);
    void showCurrent();
    [[nodiscard]] QBoxLayout *detailOf(const HistoryItem &entry);

    QList<Milestone> m_timeline;
    StandingPlot *m_plot;
    PlainItemModel *m_milestones;
    ItemList *m_milestoneList;
    PlainItemModel *m_items;
    ItemList *m_list;
    QStackedWidget *m_listOrEmpty;
    QLineEdit *m_search;
    Button *m_people;
    Label *m_count;
    ChainStatus *m_chain;
    ScrollPane *m_detail;
};

} // namespace gavel
