// SPDX-License-Identifier: MIT
#include "ui/disputes/disputespage.h"

#include "model/tr.h"
#include "ui/disputes/caseview.h"
#include "ui/disputes/requests.h"
#include "ui/disputes/rulingform.h"
#include "ui/gate/gatecases.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/scrollkeys.h"
#include "workflow/gatekeeper/delegation.h"
#include "workflow/gatekeeper/validation.h"

#include <QAction>
#include <QShortcut>
#include <QSplitter>
#include <QStackedWidget>

namespace gavel {
namespace {

bool hasOpenChallenge(const Review &review)
{
    return std::ranges::count(review.challenges, ChallengeStatus::Open, &ChallengeState::status) > 0;
}

} // namespace

DisputesPage::DisputesPage(Workbench &bench)
    : Page(bench, PageId::Disputes), m_items(new PlainItemModel(this)),
      m_list(new ItemList(m_items, Tr::tr("Disputes"))), m_decided(new Label({}, Face::Small, Tone::Muted)),
      m_toggleDecided(new Button({}, ButtonKind::Link,
                                 [this] {
                                     m_withDecided = !m_withDecided;
                                     refresh();
                                 })),
      m_decidedBand(
          new Strip(padded(row({m_decided, m_toggleDecided, spring()}, 4), 14, 8), Tone::Background, Qt::TopEdge)),
      m_views(new QStackedWidget), m_case(new ScrollPane), m_form(new RulingForm(bench.session)),
      m_gateCase(new GateCaseView(bench))
{
    QBoxLayout *form = row({m_form});
    form->setContentsMargins(24, 0, 24, 12);
    m_formBand = new Strip(form, Tone::Background, Qt::TopEdge);
    addScrollKeys(m_case);
    m_case->setAccessibleName(Tr::tr("Both positions"));
    m_views->addWidget(boxed(column({{m_case, 1}, m_formBand}, 0)));
    m_views->addWidget(m_gateCase);
    QWidget *side = boxed(column({paneBar(row({new Label(Tr::tr("Waiting on you"), Face::Strong), spring(),
                                               new Label(Tr::tr("worst first"), Face::Small, Tone::Muted)})),
                                  {m_list, 1},
                                  m_decidedBand,
                                  delegationBand()},
                                 0));
    setLayout(row({panes({{side, 340}, {m_views, 1100}})}));
    side->setMinimumWidth(side->minimumSizeHint().width());
    setFocusProxy(m_list);
    addActions();

    connect(m_list, &ItemList::currentKeyChanged, this, &DisputesPage::showCurrent);
    connect(&bench, &Workbench::caseWanted, this, &DisputesPage::showCase);
    connect(&bench, &Workbench::disputeWanted, this, [this](const FindingId &id) { showCase(caseKey(id)); });
}

void DisputesPage::addActions()
{
    const auto add = [this](const QString &id, const QString &text, const std::function<void()> &run) {
        m_bench.actions.add({id, ActionGroup::Review, text, {}, run, [this] { return hasOpenChallenge(review()); }});
    };
    add(u"review.copy-requests"_s, Tr::tr("Copy all requests"), [this] { copyAllRequests(m_bench); });
    add(u"review.choose-requests"_s, Tr::tr("Copy one reviewer's requests…"),
        [this] { chooseRequests(m_bench, window()); });
    add(u"review.respond"_s, Tr::tr("Bring responses…"), [this] { takeResponses(m_bench, this); });
    new QShortcut(Qt::Key_C, this, this, [this] {
        if (const Case *current = currentCase())
            commentOnCase(m_bench, this, *current);
    });
    new QShortcut(Qt::Key_Escape, this, m_list, qOverload<>(&QWidget::setFocus));
}

QWidget *DisputesPage::delegationBand()
{
    const auto button = [this](const QString &text, const QString &id) {
        auto *made = new Button(text, ButtonKind::Plain, [this, id] { m_bench.actions[id]->trigger(); });
        made->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        return made;
    };
    m_byHand = {button(Tr::tr("Copy requests…"), u"review.choose-requests"_s),
                button(Tr::tr("Bring responses…"), u"review.respond"_s)};
    m_validate = button(Tr::tr("Validate…"), u"review.validate"_s);
    m_validate->setToolTip(Tr::tr("The gatekeeper's model examines the reports, and live reviewers answer."));
    m_standIn = button(Tr::tr("Ask a stand-in…"), u"review.stand-in"_s);
    m_standIn->setToolTip(Tr::tr("A model answers for the reports that were imported."));
    return new Strip(
        padded(column({row({{m_byHand[0], 1}, {m_byHand[1], 1}}, 6), row({{m_validate, 1}, {m_standIn, 1}}, 6)}, 6), 10,
               10),
        Tone::Background, Qt::TopEdge);
}

void DisputesPage::offerDelegation()
{
    for (Button *button : std::as_const(m_byHand))
        button->setEnabled(hasOpenChallenge(review()));
    m_validate->setEnabled(!review().reviewers.isEmpty());
    m_standIn->setEnabled(std::ranges::any_of(
        review().challenges, [this](const ChallengeState &state) { return canStandIn(review(), state); }));
}

void DisputesPage::step(int rows)
{
    m_list->step(rows);
}

void DisputesPage::forget()
{
    m_withDecided = false;
    m_form->forgetDrafts();
}

void DisputesPage::refresh()
{
    const QString before = m_list->currentKey();
    m_queue = queueOf(review());
    const int decided = std::ranges::count(m_queue, Stage::Decided, &Case::stage);
    if (!m_withDecided)
        m_queue.resize(m_queue.size() - decided);
    QList<ListItem> items;
    for (const Case &entry : std::as_const(m_queue))
        items.append(entry.item);
    m_list->keepingPlace([&] { m_items->setItems(items); });
    m_decided->setPlainText(Tr::tr("%1 decided.").arg(decided));
    m_toggleDecided->setText(m_withDecided ? Tr::tr("Hide them") : Tr::tr("List them"));
    m_decidedBand->setVisible(decided > 0);
    offerDelegation();
    showCurrent();
    // Or the next keys would be typed into another case's reason.
    if (m_list->currentKey() != before)
        m_list->setFocus();
}

const Case *DisputesPage::currentCase() const
{
    const int current = m_list->currentIndex().row();
    return current < 0 ? nullptr : &m_queue[current];
}

void DisputesPage::showCurrent()
{
    const Case *current = currentCase();
    const bool fromGate = current && current->stage == Stage::Gate;
    m_views->setCurrentIndex(fromGate ? 1 : 0);
    if (fromGate) {
        m_gateCase->setCase(current->key);
        return;
    }
    const bool decidable = current && (current->finding || current->stage != Stage::Decided);
    m_formBand->setVisible(decidable);
    if (!current) {
        m_case->setContent(emptyState(Tr::tr("Nothing is in dispute"),
                                      Tr::tr("A finding comes here when the gatekeeper challenges it, or when you "
                                             "dispute it. So do gaps in a report, and the gate's escalations.")));
        return;
    }
    m_case->setContent(padded(column({caseView(m_bench, this, *current), spring()}), 24, 16), current->key);
    if (decidable)
        m_form->setCase(*current);
}

void DisputesPage::showCase(const QString &key)
{
    bringToFront();
    if (m_list->selectKey(key) || m_withDecided || std::ranges::count(queueOf(review()), key, &Case::key) == 0)
        return;
    m_withDecided = true;
    refresh();
    m_list->selectKey(key);
}

} // namespace gavel
