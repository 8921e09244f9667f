// SPDX-License-Identifier: MIT
#pragma once

#include "ui/disputes/queue.h"
#include "ui/session/derivation.h"
#include "ui/widgets/itemlist.h"
#include "ui/workbench/page.h"

class QStackedWidget;

namespace gavel {

class Button;
class GateCaseView;
class Label;
class RulingForm;
class ScrollPane;
class StateView;

/// The lead's queue: what the gatekeeper and the gate could not settle, and the ruling that does.
class DisputesPage : public Page {
    Q_OBJECT

public:
    explicit DisputesPage(Workbench &bench);

    void step(int rows) override;
    [[nodiscard]] QString place() const override;
    void returnTo(const QString &place) override;

protected:
    void refresh() override;
    void forget() override;

private:
    struct Listing {
        QList<Case> queue; ///< as listed
        IndexedItems items;
        int decided = 0;
        bool withDecided = false;
    };

    /// The decided cases are listed too if the wanted one is among them.
    [[nodiscard]] static Listing listingOf(const Review &review, bool withDecided, const QString &wanted);
    void showListing(Listing listing);
    void addActions();
    [[nodiscard]] QWidget *delegationBand();
    void offerDelegation();
    void showCurrent();
    void showCase(const QString &key);
    [[nodiscard]] const Case *currentCase() const;

    QList<Case> m_queue; ///< as listed
    bool m_withDecided = false;
    QString m_wanted; ///< the case to go to, once it is listed
    Derivation<Listing> m_listing;
    ItemList *m_list;
    Label *m_decided;
    Button *m_toggleDecided;
    QWidget *m_decidedBand;
    QList<Button *> m_byHand;
    Button *m_validate = nullptr;
    Button *m_standIn = nullptr;
    QStackedWidget *m_views;
    StateView *m_state;
    ScrollPane *m_case;
    RulingForm *m_form;
    QWidget *m_formBand;
    GateCaseView *m_gateCase;
};

} // namespace gavel
