// SPDX-License-Identifier: MIT
#include "ui/disputes/disputespage.h"

#include "model/tr.h"
#include "ui/disputes/caseview.h"
#include "ui/disputes/rulingform.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "workflow/gatekeeper/delegation.h"

#include <QSplitter>

namespace gavel {

DisputesPage::DisputesPage(Workbench &bench)
    : Page(bench, PageId::Disputes), m_items(new PlainItemModel(this)),
      m_list(new ItemList(m_items, Tr::tr("Disputes"))), m_case(new ScrollPane), m_form(new RulingForm(bench.session))
{
    const auto copyAll = [this] { copyRequests(m_bench, openRequests(review(), true)); };
    const auto bring = [this] { takeResponses(m_bench, this); };
    const auto anyOpen = [this] { return !openRequests(review(), true).isEmpty(); };
    bench.actions.add(
        {u"review.copy-requests"_s, ActionGroup::Review, Tr::tr("Copy all requests"), {}, copyAll, anyOpen});
    bench.actions.add({u"review.respond"_s, ActionGroup::Review, Tr::tr("Bring responses…"), {}, bring, anyOpen});
    m_delegation = new Strip(padded(row({new Button(Tr::tr("Copy all requests"), ButtonKind::Plain, copyAll),
                                         new Button(Tr::tr("Bring responses…"), ButtonKind::Plain, bring), spring()}),
                                    14, 10),
                             Tone::Background, Qt::TopEdge);

    QBoxLayout *form = row({m_form});
    form->setContentsMargins(28, 0, 28, 12);
    m_formBand = new Strip(form, Tone::Background, Qt::TopEdge);
    m_case->setAccessibleName(Tr::tr("Both positions"));
    QWidget *side = boxed(column({paneBar(row({new Label(Tr::tr("Waiting on you"), Face::Strong), spring(),
                                               new Label(Tr::tr("worst first"), Face::Small, Tone::Muted)})),
                                  {m_list, 1},
                                  m_delegation},
                                 0));
    setLayout(row({panes({{side, 340}, {boxed(column({{m_case, 1}, m_formBand}, 0)), 1100}})}));
    setFocusProxy(m_list);
    connect(m_list, &ItemList::currentKeyChanged, this, &DisputesPage::showCurrent);
    connect(&bench, &Workbench::disputeWanted, this, &DisputesPage::showFinding);
}

void DisputesPage::step(int rows)
{
    m_list->step(rows);
}

void DisputesPage::refresh()
{
    const QString before = m_list->currentKey();
    m_queue = queueOf(review());
    m_list->keepingPlace([this] { m_items->setItems(queueItems(m_queue)); });
    m_delegation->setVisible(std::ranges::any_of(m_queue, &Case::waitsForReviewer));
    showCurrent();
    // Or the next keys would be typed into another case's reason.
    if (m_list->currentKey() != before)
        m_list->setFocus();
}

void DisputesPage::showCurrent()
{
    const int current = m_list->currentIndex().row();
    m_formBand->setVisible(current >= 0);
    if (current < 0) {
        m_case->setContent(emptyState(Tr::tr("Nothing is in dispute"),
                                      Tr::tr("A finding comes here when its evidence fails, when reviewers contradict "
                                             "each other, or when you dispute it.")));
        return;
    }
    m_case->setContent(padded(column({caseView(m_bench, this, m_queue[current]), spring()}), 28, 18),
                       m_list->currentKey());
    m_form->setCase(m_queue[current]);
}

void DisputesPage::showFinding(const FindingId &id)
{
    bringToFront();
    const auto found = std::ranges::find_if(m_queue, [&](const Case &entry) { return entry.finding.finding.id == id; });
    if (found != m_queue.end())
        m_list->selectKey(found->key());
}

} // namespace gavel
