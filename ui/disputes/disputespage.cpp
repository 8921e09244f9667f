// SPDX-License-Identifier: MIT
#include "ui/disputes/disputespage.h"

#include "model/tr.h"
#include "ui/disputes/caseview.h"
#include "ui/disputes/requests.h"
#include "ui/disputes/rulingform.h"
#include "ui/gate/answerform.h"
#include "ui/gate/gatecases.h"
#include "ui/session/remembered.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/scrollkeys.h"
#include "ui/widgets/stateview.h"
#include "workflow/exchange/provenance.h"
#include "workflow/gatekeeper/delegation.h"
#include "workflow/gatekeeper/validation.h"

#include <QAction>
#include <QGridLayout>
#include <QShortcut>
#include <QSplitter>
#include <QStackedWidget>

namespace gavel {
namespace {

bool hasOpenChallenge(const Review &review)
{
    return std::ranges::find(review.challenges, ChallengeStatus::Open, &ChallengeState::status)
           != review.challenges.end();
}

} // namespace

DisputesPage::DisputesPage(Workbench &bench)
    : Page(bench, PageId::Disputes),
      m_listing(bench.errands, this, [this](Listing listing) { showListing(std::move(listing)); }),
      m_list(new ItemList(new PlainItemModel(this), Tr::tr("Disputes"))),
      m_decided(new Label({}, Face::Small, Tone::Muted)), m_toggleDecided(new Button({}, ButtonKind::Link,
                                                                                     [this] {
                                                                                         m_withDecided = !m_withDecided;
                                                                                         refresh();
                                                                                     })),
      m_decidedBand(
          new Strip(padded(row({m_decided, m_toggleDecided, spring()}, 4), 14, 8), Tone::Background, Qt::TopEdge)),
      m_views(new QStackedWidget), m_state(new StateView(m_views)), m_case(new ScrollPane(Tr::tr("Both positions"))),
      m_form(new RulingForm(bench)), m_gateCase(new GateCaseView(bench))
{
    QBoxLayout *form = row({m_form});
    form->setContentsMargins(24, 0, 24, 12);
    m_formBand = new Strip(form, Tone::Background, Qt::TopEdge);
    addScrollKeys(m_case);

    m_views->addWidget(boxed(column({{m_case, 1}, m_formBand}, 0)));
    m_views->addWidget(m_gateCase);
    QWidget *side = boxed(column({paneBar(row({new Label(Tr::tr("Waiting on you"), Face::Strong), spring(),
                                               new Label(Tr::tr("worst first"), Face::Small, Tone::Muted)})),
                                  {m_list, 1},
                                  m_decidedBand,
                                  delegationBand()},
                                 0));
    setLayout(row({rememberSizes(panes({{side, 340}, {m_state, 1100}}), u"disputes"_s)}));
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
    const auto addHere = [this](const QString &id, const QString &text, Qt::Key key, const std::function<void()> &run) {
        m_bench.actions.add(
            {.id = id, .group = ActionGroup::Finding, .text = text, .keys = key, .run = run, .page = PageId::Disputes});
    };
    addHere(u"disputes.comment"_s, Tr::tr("Comment on the case…"), Qt::Key_C, [this] {
        if (const Case *current = currentCase())
            commentOnCase(m_bench, this, *current);
    });
    addHere(u"disputes.proceed"_s, Tr::tr("Answer the gate: proceed"), Qt::Key_G,
            [this] { m_gateCase->form()->pick(GateDecision::Proceed); });
    addHere(u"disputes.revise"_s, Tr::tr("Answer the gate: revise"), Qt::Key_V,
            [this] { m_gateCase->form()->pick(GateDecision::Revise); });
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
    auto *grid = new QGridLayout;
    grid->setSpacing(6);
    grid->setContentsMargins(10, 10, 10, 10);
    for (Button *made : {m_byHand[0], m_byHand[1], m_validate, m_standIn})
        grid->addWidget(made, grid->count() / 2, grid->count() % 2);
    return new Strip(grid, Tone::Background, Qt::TopEdge);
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

QString DisputesPage::place() const
{
    return m_wanted.isEmpty() ? m_list->currentKey() : m_wanted;
}

void DisputesPage::returnTo(const QString &place)
{
    if (m_listing.isPending())
        m_wanted = place;
    else
        m_list->selectKey(place);
}

void DisputesPage::forget()
{
    m_withDecided = false;
    m_wanted.clear();
    m_listing.cancel();
    m_form->forget();
    dispose(std::pair(m_list->exchange({}), std::exchange(m_queue, {})));
    m_state->showLoading(Tr::tr("Gathering the cases…"));
}

DisputesPage::Listing DisputesPage::listingOf(const Review &review, bool withDecided, const QString &wanted)
{
    Listing listing{.queue = queueOf(review)};
    listing.decided = static_cast<int>(std::ranges::count(listing.queue, Stage::Decided, &Case::stage));
    const auto found = std::ranges::find(listing.queue, wanted, &Case::key);
    listing.withDecided = withDecided || (found != listing.queue.end() && found->stage == Stage::Decided);
    if (!listing.withDecided)
        listing.queue.resize(listing.queue.size() - listing.decided);
    QList<ListItem> items;
    for (const Case &entry : std::as_const(listing.queue))
        items.append(entry.item);
    listing.items = IndexedItems(std::move(items));
    return listing;
}

void DisputesPage::refresh()
{
    offerDelegation();
    m_listing.request(
        isMany(review().challenges.size() + review().disputes.size()),
        [review = review(), history = m_bench.session.history(), withDecided = m_withDecided, wanted = m_wanted] {
            Review shown = review;
            shown.disputes = disputesWithProvenance(review, history);
            return listingOf(shown, withDecided, wanted);
        });
    if (m_listing.isPending() && m_queue.isEmpty())
        m_state->showLoading(Tr::tr("Gathering the cases…"));
}

void DisputesPage::showListing(Listing listing)
{
    const QString before = m_list->currentKey();
    m_withDecided = listing.withDecided;
    std::swap(m_queue, listing.queue);
    dispose(std::pair(m_list->exchange(std::move(listing.items)), std::move(listing.queue)));
    {
        const QSignalBlocker quiet(m_list);
        m_list->selectKey(std::exchange(m_wanted, {}));
    }
    m_decided->setPlainText(Tr::tr("%1 decided.").arg(listing.decided));
    m_toggleDecided->setText(m_withDecided ? Tr::tr("Hide them") : Tr::tr("List them"));
    m_decidedBand->setVisible(listing.decided > 0);
    showCurrent();
    // Or the next keys would be typed into another case's reason.
    if (m_list->currentKey() != before && isVisible())
        m_list->setFocus();
}

const Case *DisputesPage::currentCase() const
{
    const int current = m_list->currentIndex().row();
    return current < 0 ? nullptr : &m_queue[current];
}

void DisputesPage::showCurrent()
{
    // The list is about to be replaced, and until then no form may stand for another case than the chosen one.
    if (m_listing.isPending())
        return m_formBand->hide();
    const Case *current = currentCase();
    if (!current)
        return m_state->showDone(Tr::tr("Nothing is in dispute"),
                                 Tr::tr("A finding comes here when the gatekeeper challenges it, or when you "
                                        "dispute it. So do gaps in a report, and the gate's escalations."));
    m_state->showContent();
    const bool fromGate = current->stage == Stage::Gate;
    m_views->setCurrentIndex(fromGate ? 1 : 0);
    if (fromGate) {
        m_gateCase->setCase(current->key);
        return;
    }
    const bool decidable = current->finding || current->stage != Stage::Decided;
    m_formBand->setVisible(decidable);
    m_case->setContent(padded(column({caseView(m_bench, this, *current), spring()}), 24, 16), current->key);
    if (decidable)
        m_form->setCase(*current);
}

void DisputesPage::showCase(const QString &key)
{
    bringToFront();
    if (!m_listing.isPending() && m_list->selectKey(key))
        return;
    m_wanted = key;
    refresh();
}

} // namespace gavel
