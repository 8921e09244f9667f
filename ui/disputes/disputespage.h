// SPDX-License-Identifier: MIT
#pragma once

#include "ui/disputes/queue.h"
#include "ui/session/workbench.h"

class QStackedWidget;

namespace gavel {

class Button;
class GateCaseView;
class Label;
class RulingForm;
class ScrollPane;

/// The lead's queue: what the gatekeeper and the gate could not settle, and the ruling that does.
class DisputesPage : public Page {
    Q_OBJECT

public:
    explicit DisputesPage(Workbench &bench);

    void step(int rows) override;

protected:
    void refresh() override;
    void forget() override;

private:
    void addActions();
    [[nodiscard]] QWidget *delegationBand();
    void offerDelegation();
    void showCurrent();
    void showCase(const QString &key);
    [[nodiscard]] const Case *currentCase() const;

    QList<Case> m_queue; ///< as listed
    bool m_withDecided = false;
    PlainItemModel *m_items;
    ItemList *m_list;
    Label *m_decided;
    Button *m_toggleDecided;
    QWidget *m_decidedBand;
    QList<Button *> m_byHand;
    Button *m_validate = nullptr;
    Button *m_standIn = nullptr;
    QStackedWidget *m_views;
    ScrollPane *m_case;
    RulingForm *m_form;
    QWidget *m_formBand;
    GateCaseView *m_gateCase;
};

} // namespace gavel
