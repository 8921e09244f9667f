// SPDX-License-Identifier: MIT
#pragma once

#include "ui/session/workbench.h"

namespace gavel {

class ItemList;
class Label;
class PlainItemModel;
class ScrollPane;

/// The ledger in words, latest first.
class HistoryPage : public Page {
    Q_OBJECT

public:
    explicit HistoryPage(Workbench &bench);

    void step(int rows) override;

protected:
    void refresh() override;

private:
    void showCurrent();
    void verify();

    PlainItemModel *m_items;
    ItemList *m_list;
    Label *m_count;
    Label *m_verdict;
    ScrollPane *m_detail;
};

} // namespace gavel
