// SPDX-License-Identifier: MIT
#include "ui/findings/findingspage.h"

#include "model/tr.h"
#include "ui/findings/afterwords.h"
#include "ui/findings/clustermodel.h"
#include "ui/findings/codepane.h"
#include "ui/findings/correctiondialogs.h"
#include "ui/findings/findingviews.h"
#include "ui/findings/rulingdialogs.h"
#include "ui/widgets/button.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/scrollkeys.h"

#include <QAction>
#include <QLineEdit>
#include <QShortcut>
#include <QSplitter>

namespace gavel {

FindingsPage::FindingsPage(Workbench &bench)
    : Page(bench, PageId::Findings), m_clusters(new ClusterModel(this)), m_listed(new ClusterFilter(m_clusters, this)),
      m_filter(lineInput(Tr::tr("Filter"), Tr::tr("Filter, e.g. major refund.py"))),
      m_list(new ItemList(m_listed, Tr::tr("Findings"))), m_hidden(new Label({}, Face::Small, Tone::Muted)),
      m_toggleHidden(new Button({}, ButtonKind::Link)),
      m_footer(new Strip(padded(row({m_hidden, m_toggleHidden, spring()}, 4), 14, 10), Tone::Background, Qt::TopEdge)),
      m_code(new CodePane(bench, *m_listed)), m_detail(new ScrollPane)
{
    m_list->setUniformItemSizes(true);
    addScrollKeys(m_detail);
    m_detail->setAccessibleName(Tr::tr("About the finding"));
    QWidget *side = boxed(column({paneBar(row({m_filter})), {m_list, 1}, m_footer}, 0));
    setLayout(row({panes({{side, 340}, {m_code, 770}, {m_detail, 330}})}));
    setFocusProxy(m_list);
    addActions();
    addCorrectionActions();

    connect(m_list, &ItemList::currentKeyChanged, this, [this] { showCurrent(true); });
    connect(m_list, &ItemList::clicked, this, [this] { m_code->showCluster({m_list->currentKey()}, true); });
    connect(m_code, &CodePane::clusterChosen, m_list, &ItemList::selectKey);
    connect(m_filter, &QLineEdit::textChanged, this, [this] { applyFilter(m_listed->withSettled()); });
    connect(m_filter, &QLineEdit::returnPressed, m_list, qOverload<>(&QWidget::setFocus));
    const auto leaveFilter = [this] {
        m_filter->clear();
        m_list->setFocus();
    };
    new QShortcut(Qt::Key_Escape, m_filter, this, leaveFilter, Qt::WidgetShortcut);
    connect(m_toggleHidden, &Button::clicked, this, [this] {
        const bool anyHidden = m_listed->hiddenCount() > 0;
        m_filter->clear();
        applyFilter(anyHidden);
    });
    connect(&bench, &Workbench::findingWanted, this, &FindingsPage::showFinding);
    connect(&bench, &Workbench::placeWanted, this, [this](const Anchor &place) {
        bringToFront();
        m_code->showPlace(place);
    });
}

void FindingsPage::addActions()
{
    for (const RulingKind kind : {RulingKind::Uphold, RulingKind::Dismiss, RulingKind::Dispute, RulingKind::Regrade,
                                  RulingKind::Fixed, RulingKind::Defer, RulingKind::AcceptRisk}) {
        m_bench.actions.add({u"finding."_s + wireName(kind), ActionGroup::Finding, verbFor(kind), keyFor(kind),
                             [this, kind] { ruleOnCurrent(kind); },
                             [this] { return isVisible() && currentCluster(); }});
    }
    m_bench.actions.add({u"finding.confirm-fixed"_s,
                         ActionGroup::Finding,
                         Tr::tr("Confirm what is fixed…"),
                         {},
                         [this] { confirmFixed(m_bench.session, this); },
                         [this] { return !awaitingConfirmation(review()).isEmpty(); }});
    m_bench.actions.add({u"view.filter"_s, ActionGroup::View, Tr::tr("Filter the findings"), Qt::Key_Slash,
                         [this] {
                             m_filter->setFocus();
                             m_filter->selectAll();
                         },
                         [this] { return isVisible(); }});
}

void FindingsPage::addCorrectionActions()
{
    const auto onCluster = [this](const QString &id, const QString &text, const QKeySequence &keys,
                                  const std::function<void(const Cluster &)> &run) {
        m_bench.actions.add({id, ActionGroup::Finding, text, keys, [this, run] { run(*currentCluster()); },
                             [this] { return isVisible() && currentCluster(); }});
    };
    onCluster(u"finding.comment"_s, Tr::tr("Comment…"), Qt::Key_C, [this](const Cluster &cluster) {
        const Finding &lead = leadOf(review(), cluster).finding;
        askForComment(m_bench.session, this, lead.claim.title, lead.id);
    });
    onCluster(u"finding.original"_s, Tr::tr("Open the original report"), Qt::Key_O,
              [this](const Cluster &cluster) { showOriginal(m_bench, this, cluster.findings.constFirst()); });
    onCluster(u"finding.place"_s, Tr::tr("Correct the place…"), {},
              [this](const Cluster &cluster) { emit m_bench.placingWanted(cluster.findings.constFirst()); });
    onCluster(u"finding.join"_s, Tr::tr("Join with another finding…"), {},
              [this](const Cluster &cluster) { joinWithAnother(m_bench, this, cluster); });
    m_bench.actions.add({u"finding.add"_s, ActionGroup::Finding, Tr::tr("Add a finding on the selected lines…"),
                         Qt::Key_I, [this] { addOwnFinding(m_bench, this, m_code->selectedPlace()); },
                         [this] { return isVisible(); }});
    connect(&m_bench, &Workbench::placingWanted, this, [this](const FindingId &id) {
        if (const FindingState *state = review().finding(id))
            correctPlace(m_bench, this, *state, m_code->selectedPlace());
    });
}

void FindingsPage::step(int rows)
{
    m_list->step(rows);
}

void FindingsPage::refresh()
{
    changeList([this] { m_clusters->setReview(review()); });
}

void FindingsPage::forget()
{
    const QSignalBlocker quietFilter(m_filter);
    m_filter->clear();
    m_list->keepingPlace([this] {
        m_clusters->setReview({});
        m_listed->setFilter({}, false);
    });
    m_code->forget();
}

void FindingsPage::applyFilter(bool withSettled)
{
    changeList([&] { m_listed->setFilter(m_filter->text(), withSettled); });
}

void FindingsPage::changeList(const std::function<void()> &change)
{
    const QString before = m_list->currentKey();
    m_list->keepingPlace(change);

    const int hidden = m_listed->hiddenCount();
    const int settled = std::ranges::count(review().clusters, false, &Cluster::inPlay);
    if (hidden == 0)
        m_hidden->setPlainText(Tr::tr("%n settled or out of scope.", nullptr, settled));
    else if (m_filter->text().isEmpty())
        m_hidden->setPlainText(Tr::tr("%n hidden: settled or out of scope.", nullptr, hidden));
    else
        m_hidden->setPlainText(Tr::tr("%n hidden by the filter.", nullptr, hidden));
    m_toggleHidden->setText(hidden > 0 ? Tr::tr("Show") : Tr::tr("Hide"));
    m_footer->setVisible(hidden > 0 || settled > 0);

    const bool otherCode = std::exchange(m_snapshot, review().snapshot.id) != review().snapshot.id;
    showCurrent(otherCode || m_list->currentKey() != before);
}

void FindingsPage::showCurrent(bool follow)
{
    if (!m_bench.session.hasReview())
        return;
    const Cluster *cluster = currentCluster();
    m_code->showCluster({m_list->currentKey()}, follow);
    m_detail->setContent(cluster ? clusterDetail(m_bench, *cluster) : nothingChosen(), m_list->currentKey());
    publishChoice();
}

void FindingsPage::publishChoice()
{
    const Cluster *cluster = isVisible() ? currentCluster() : nullptr;
    m_bench.chosenFinding = cluster ? cluster->findings.constFirst() : FindingId();
    m_bench.actions.refresh();
}

void FindingsPage::showEvent(QShowEvent *event)
{
    Page::showEvent(event);
    publishChoice();
}

void FindingsPage::hideEvent(QHideEvent *)
{
    m_bench.chosenFinding = {};
}

QBoxLayout *FindingsPage::nothingChosen() const
{
    const auto button = [this](const QString &id) { return actionButton(m_bench.actions[id]); };
    if (!m_filter->text().isEmpty())
        return emptyState(Tr::tr("Nothing matches"), Tr::tr("The filter hides every finding."), nullptr, Tone::Muted);
    if (review().reviewers.isEmpty())
        return emptyState(Tr::tr("Not reviewed yet"),
                          Tr::tr("Have models review the change, or drop reports on this window."),
                          boxed(column({row({spring(), button(u"review.run-panel"_s), spring()}),
                                        row({spring(), button(u"review.add-reports"_s), spring()})})));
    if (review().readiness.state == ReadinessState::NotReady)
        return emptyState(Tr::tr("No findings, but the review is incomplete"),
                          review().readiness.reasons.value(0).text(), button(u"review.reports"_s), Tone::Warning);
    if (review().clusters.isEmpty())
        return emptyState(Tr::tr("No findings"), Tr::tr("No reviewer raised anything."), nullptr, Tone::Good);
    return emptyState(Tr::tr("Nothing left to decide"), Tr::tr("Every finding is settled or out of scope."), nullptr,
                      Tone::Good);
}

void FindingsPage::showFinding(const FindingId &id)
{
    bringToFront();
    const FindingState *state = review().finding(id);
    if (!state)
        return;
    if (!m_list->selectKey(state->cluster.hex)) {
        m_filter->clear();
        applyFilter(!review().cluster(state->cluster)->inPlay);
        m_list->selectKey(state->cluster.hex);
    }
    m_code->showCluster(state->cluster, true);
}

void FindingsPage::ruleOnCurrent(RulingKind kind)
{
    // The next one is noted now, because the ruling may take this one off the list or sort it elsewhere.
    const QString next =
        m_list->currentIndex().siblingAtRow(m_list->currentIndex().row() + 1).data(ItemModel::KeyRole).toString();
    ruleOnCluster(m_bench.session, this, *currentCluster(), kind, [this, next] { m_list->selectKey(next); });
}

const Cluster *FindingsPage::currentCluster() const
{
    return review().cluster({m_list->currentKey()});
}

} // namespace gavel
