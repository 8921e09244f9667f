// SPDX-License-Identifier: MIT
#pragma once

#include "ui/disputes/queue.h"
#include "ui/session/workbench.h"

namespace gavel {

class RulingForm;
class ScrollPane;

/// What the gatekeeper could not settle, and the ruling that does.
class DisputesPage : public Page {
    Q_OBJECT

public:
    explicit DisputesPage(Workbench &bench);

    void step(int rows) override;

protected:
    void refresh() override;

private:
    void showCurrent();
    void showFinding(const FindingId &id);

    QList<Case> m_queue;
    PlainItemModel *m_items;
    ItemList *m_list;
    QWidget *m_delegation;
    ScrollPane *m_case;
    RulingForm *m_form;
    QWidget *m_formBand;
};

} // namespace gavel
