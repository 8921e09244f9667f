// SPDX-License-Identifier: MIT
#include "ui/findings/findingspage.h"

#include "model/ledger.h"
#include "model/tr.h"
#include "ui/findings/codepane.h"
#include "ui/findings/correctiondialogs.h"
#include "ui/findings/editor.h"
#include "ui/findings/findingnames.h"
#include "ui/findings/findingslist.h"
#include "ui/findings/findingsmodel.h"
#include "ui/findings/findingviews.h"
#include "ui/findings/groupdetail.h"
#include "ui/findings/joinpicker.h"
#include "ui/findings/listpane.h"
#include "ui/findings/opencard.h"
#include "ui/findings/originalsheet.h"
#include "ui/findings/pendingrulings.h"
#include "ui/findings/reasonbar.h"
#include "ui/findings/rulingcommands.h"
#include "ui/findings/rulingdialogs.h"
#include "ui/findings/undocommands.h"
#include "ui/session/remembered.h"
#include "ui/widgets/scrollkeys.h"
#include "workflow/triage/listing.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QMenu>
#include <QSplitter>

namespace gavel {

FindingsPage::FindingsPage(Workbench &bench)
    : Page(bench, PageId::Findings), m_pending(new PendingRulings(bench.session, this)),
      m_list(new ListPane(bench, *m_pending)), m_bar(new ReasonBar(bench.session)),
      m_rulings(new RulingCommands(bench, *m_list, *m_pending, *m_bar)),
      m_detail(new ScrollPane(Tr::tr("About the finding")))
{
    addActions();
    addCorrectionActions();
    addUndoCommands(bench, this);
    bench.fittings.settingsPages.append({u"editor"_s, Tr::tr("Editor"), &editorSettings});
    m_card = new OpenCard(bench);
    m_code = new CodePane(bench, m_card, [this](const ClusterId &id) { return wordCard(id); });
    addScrollKeys(m_detail);
    QWidget *middle = boxed(column({{m_code, 1}, m_bar}, 0));
    setLayout(row({rememberSizes(panes({{m_list, 340}, {middle, 770}, {m_detail, 330}}), u"findings"_s)}));
    m_code->offerRoomOf(m_detail);
    setFocusProxy(m_list);
    connectList();

    connect(&bench.session, &Session::reviewChanged, this, [this] { m_anyAwaits.reset(); });
    connect(&bench, &Workbench::findingWanted, this, [this](const FindingId &id) {
        bringToFront();
        m_list->reveal(id);
    });
    connect(&bench, &Workbench::placeWanted, this, [this](const Anchor &place) {
        bringToFront();
        m_code->showPlace(place);
    });
}

void FindingsPage::connectList()
{
    FindingsList *view = &m_list->view();
    view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(view, &QWidget::customContextMenuRequested, this, &FindingsPage::showMenu);
    connect(view, &FindingsList::currentKeyChanged, this, [this] { showCurrent(true); });
    connect(view, &FindingsList::currentWanted, this, [this] { m_code->showCluster({m_shownKey}, true); });
    connect(m_list, &ListPane::listed, this, &FindingsPage::showList);
    connect(m_code, &CodePane::clusterChosen, view, [view](const QString &key) { view->goTo({key}); });
    connect(&m_list->model(), &FindingsModel::selectionChanged, this, [this] {
        showCard();
        publishChoice();
    });
    connect(m_pending, &PendingRulings::changed, this, [this] {
        showCard();
        m_code->rewordCards();
    });
}

void FindingsPage::addActions()
{
    const auto edit = [this] {
        const Listed *current = m_list->view().current();
        const Anchor chosen = m_code->selectedPlace();
        const bool inCode =
            m_code->isAncestorOf(focusWidget()) && !m_card->isAncestorOf(focusWidget()) && chosen.line > 0;
        editPlace(m_bench, inCode || !current ? chosen : cardPlace(current->lead->finding));
    };
    m_bench.actions.add({u"finding.edit"_s, ActionGroup::Finding, Tr::tr("Open in my editor"), Qt::Key_E, edit,
                         [this] { return isVisible(); }});
    m_bench.actions.add({u"finding.copy"_s, ActionGroup::Finding, Tr::tr("Copy as Markdown"),
                         Qt::CTRL | Qt::SHIFT | Qt::Key_C, [this] { copyAsMarkdown(); },
                         [this] { return isVisible() && m_list->view().currentIndex().isValid(); }});
    m_bench.actions.add({u"view.editor"_s, ActionGroup::View, Tr::tr("Choose the editor…"), {}, [this] {
                             emit m_bench.settingsWanted(u"editor"_s);
                         }});
    const auto anyAwaits = [this] {
        if (!m_anyAwaits)
            m_anyAwaits =
                review().cycle > 1 && std::ranges::any_of(review().findings, &FindingState::awaitsConfirmation);
        return *m_anyAwaits;
    };
    m_bench.actions.add({u"finding.confirm-fixed"_s,
                         ActionGroup::Finding,
                         Tr::tr("Confirm what is fixed…"),
                         {},
                         [this] { confirmFixed(m_bench.session, this); },
                         anyAwaits});
}

void FindingsPage::addCorrectionActions()
{
    const auto onCluster = [this](const QString &id, const QString &text, const QKeySequence &keys,
                                  const std::function<void(const Cluster &)> &run) {
        const auto runOnCurrent = [this, run] {
            if (const Cluster *cluster = currentCluster())
                run(*cluster);
        };
        m_bench.actions.add(
            {id, ActionGroup::Finding, text, keys, runOnCurrent, [this] { return isVisible() && currentCluster(); }});
    };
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
    m_list->view().step(rows);
}

QString FindingsPage::place() const
{
    return m_list->place();
}

void FindingsPage::returnTo(const QString &place)
{
    m_list->returnTo(place);
}

bool FindingsPage::isUpToDate() const
{
    return m_list->source().isUpToDate() && !m_bench.session.isRecording();
}

void FindingsPage::refresh()
{
    if (m_bench.session.hasReview())
        m_list->showReview();
}

void FindingsPage::forget()
{
    m_pending->clear();
    m_list->forget();
    m_code->forget();
    m_snapshot = {};
    showCurrent(false);
}

void FindingsPage::showList()
{
    const ListSource &source = m_list->source();
    if (!source.list())
        return;
    const Review &listed = source.list()->review;
    m_code->setListed(listed, source.clusters(), source.keptCards());
    const bool otherCode = std::exchange(m_snapshot, listed.snapshot.id) != listed.snapshot.id;
    showCurrent(otherCode || m_list->view().currentKey() != m_shownKey);
}

void FindingsPage::showCurrent(bool follow)
{
    const Listed *current = m_list->view().current();
    const bool stays = std::exchange(m_shownKey, m_list->view().currentKey()) == m_list->view().currentKey();
    showCard();
    m_code->showCluster(current ? current->cluster->id : ClusterId(), follow);
    if (const ListGroup *group = m_list->model().groupAt(m_list->view().currentIndex().row());
        group && !current && follow) {
        if (const Anchor first = cardPlace(m_list->model().list()->rows.at(group->first).lead->finding);
            !first.path.isEmpty())
            m_code->showPlace(first);
    }
    if (follow || !stays || !detailHolds())
        showDetail();
    publishChoice();
}

void FindingsPage::showCard()
{
    if (const Listed *current = m_list->view().current())
        m_card->present(m_pending->leadOf(*current), static_cast<int>(m_list->model().selection().size()));
}

/// Whether all that has happened since is rulings on other findings, which are not bound to these by a challenge.
bool FindingsPage::detailHolds() const
{
    const Cluster *cluster = currentCluster();
    const QList<HistoryItem> &history = m_bench.session.history();
    const qsizetype known = m_detailHistory.size();
    if (!cluster || known == 0 || history.size() <= known || history.at(known - 1).id != m_detailHistory.constLast().id)
        return false;
    const auto isOwn = [cluster](const FindingId &id) { return cluster->findings.contains(id); };
    const auto rulesOthers = [&](const HistoryItem &item) {
        return item.is<act::Ruled>() && std::ranges::none_of(item.findings, isOwn);
    };
    return std::all_of(history.begin() + known, history.end(), rulesOthers)
           && std::ranges::all_of(cluster->findings,
                                  [this](const FindingId &id) { return review().challengesOf(id).isEmpty(); });
}

void FindingsPage::showDetail()
{
    m_detailHistory = m_bench.session.history();
    const Cluster *cluster = currentCluster();
    const ListGroup *group = m_list->model().groupAt(m_list->view().currentIndex().row());
    m_detail->setContent(cluster ? clusterDetail(m_bench, *cluster)
                         : group ? groupDetail(m_bench.actions, *m_list->model().list(), *group)
                                 : emptyState({}, Tr::tr("No finding is chosen.")),
                         m_shownKey);
}

DiffCard FindingsPage::wordCard(const ClusterId &id) const
{
    const SharedList &list = m_list->model().list();
    const Cluster *cluster = list ? list->review.cluster(id) : nullptr;
    if (!cluster)
        return {.key = id.hex};
    return closedCard(list->review, *cluster, m_pending->leadOf({cluster, &leadOf(list->review, *cluster)}));
}

void FindingsPage::publishChoice()
{
    const Cluster *cluster = isVisible() ? currentCluster() : nullptr;
    m_bench.chosenFinding = cluster ? cluster->findings.constFirst() : FindingId();
    const FindingsModel &model = m_list->model();
    const QList<bool> availability{isVisible(),
                                   cluster != nullptr,
                                   m_list->view().current() != nullptr,
                                   m_list->view().currentIndex().isValid(),
                                   model.selection().isEmpty(),
                                   model.headingRows().isEmpty(),
                                   m_list->source().request().withSettled};
    // Asking every action of the window is too much for each step through the list.
    if (std::exchange(m_availability, availability) != availability)
        m_bench.actions.refresh();
}

void FindingsPage::showEvent(QShowEvent *event)
{
    Page::showEvent(event);
    m_availability.clear();
    publishChoice();
}

void FindingsPage::hideEvent(QHideEvent *)
{
    m_bench.chosenFinding = {};
}

void FindingsPage::showMenu(const QPoint &position)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const QString &name : {u"uphold"_s, u"dismiss"_s, u"dispute"_s, u"regrade"_s})
        menu->addAction(m_bench.actions[u"finding."_s + name]);
    addFurtherActions(*menu, m_bench.actions);
    menu->addSeparator();
    for (const QString &name : {u"select"_s, u"select-group"_s, u"select-all"_s})
        menu->addAction(m_bench.actions[u"finding."_s + name]);
    menu->popup(m_list->view().viewport()->mapToGlobal(position));
}

void FindingsPage::copyAsMarkdown()
{
    const auto write = [list = m_list->model().list(), clusters = m_rulings->targets()](const Job &) {
        QList<FindingId> leads;
        for (const int row : rowsOf(*list, clusters))
            leads.append(list->rows.at(row).lead->finding.id);
        return std::pair(findingsAsMarkdown(list->review, leads), static_cast<int>(leads.size()));
    };
    m_bench.errands.startShown(Tr::tr("Copying…"), write, this, [this](const std::pair<QString, int> &written) {
        QApplication::clipboard()->setText(written.first);
        emit m_bench.noticed(Tr::tr("Copied %n finding(s) as Markdown.", nullptr, written.second));
    });
}

const Cluster *FindingsPage::currentCluster() const
{
    return review().cluster({m_list->view().currentKey()});
}

} // namespace gavel
