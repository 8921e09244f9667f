// SPDX-License-Identifier: MIT
#include "ui/history/historypage.h"

#include "model/tr.h"
#include "ui/findings/actwords.h"
#include "ui/findings/findingviews.h"
#include "ui/history/chainstatus.h"
#include "ui/history/standingplot.h"
#include "ui/session/remembered.h"
#include "ui/theme/pills.h"
#include "ui/theme/titles.h"
#include "ui/widgets/button.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/scrollkeys.h"
#include "ui/widgets/stateview.h"
#include "workflow/exchange/provenance.h"

#include <QLineEdit>
#include <QShortcut>
#include <QSplitter>

#include <ranges>

namespace gavel {
namespace {

constexpr qsizetype mostLinks = 30;

Pill pillOf(const Milestone &milestone)
{
    if (!milestone.proposal.isNull())
        return pillFor(milestone.status);
    return milestone.summary ? pillFor(milestone.summary->verdict) : Pill{Tr::tr("Unknown")};
}

QBoxLayout *milestoneView(const Milestone &milestone)
{
    QBoxLayout *view = column({caption(milestone.title), row({pillRow({pillOf(milestone)}), spring()}),
                               paragraph(milestone.facts.join(u'\n'))});
    if (milestone.proposal.isNull() && !milestone.summary)
        append(view, {note(Tr::tr("The ledger keeps no summary of how this cycle ended."))});
    return view;
}

QString signedBy(const HistoryItem &entry)
{
    Signature signature = entry.signature;
    signature.writer = writerText(signature.writer, entry.arrival);
    return signatureText(signature);
}

QList<HistoryItem> withTitles(const Review &review, QList<HistoryItem> entries)
{
    for (HistoryItem &entry : entries) {
        if (!entry.findings.isEmpty())
            entry.summary = titledSummary(review, entry);
    }
    return entries;
}

/// The entries are latest first.
QList<ListItem> ledgerItems(const QList<HistoryItem> &entries, const EntryId &broken)
{
    QList<ListItem> items;
    int cycle = 0;
    for (const HistoryItem &entry : entries) {
        const bool startsGroup = std::exchange(cycle, entry.cycle) != entry.cycle;
        items.append({.key = entry.id.hex,
                      .title = entry.summary,
                      .subtitle = dotted({signedBy(entry), entry.detail.left(200).simplified()}),
                      .pills = entry.undone ? QList<Pill>{{Tr::tr("Undone")}} : QList<Pill>(),
                      .dimmed = entry.undone,
                      .heading = startsGroup ? Tr::tr("Cycle %1").arg(entry.cycle) : QString()});
        if (entry.id == broken)
            items.last().pills.append({Tr::tr("Chain breaks here"), Tone::Bad, Mark::Cross});
    }
    return items;
}

} // namespace

HistoryPage::HistoryPage(Workbench &bench)
    : Page(bench, PageId::History),
      m_listing(bench.errands, this, [this](Listing listing) { showListing(std::move(listing)); }),
      m_plot(new StandingPlot), m_milestones(new PlainItemModel(this)),
      m_milestoneList(new ItemList(m_milestones, Tr::tr("Timeline"))), m_items(new PlainItemModel(this)),
      m_list(new ItemList(m_items, Tr::tr("History"))), m_state(new StateView(m_list)),
      m_search(lineInput(Tr::tr("Search the ledger"), Tr::tr("Search the ledger"))),
      m_people(new Button(Tr::tr("By people"), ButtonKind::Segment, [this] { fillLedger(); })),
      m_count(new Label({}, Face::Small, Tone::Muted)), m_chain(new ChainStatus(bench)),
      m_detail(new ScrollPane(Tr::tr("About the entry")))
{
    addScrollKeys(m_detail);
    m_search->addAction(iconFor(Icon::Search), QLineEdit::LeadingPosition);
    m_search->setToolTip(
        plainTip(Tr::tr("Search by words, a finding's label, a writer, a date or the start of an id.")));
    m_people->setAutoExclusive(false);
    m_search->setClearButtonEnabled(true);
    m_people->setToolTip(plainTip(Tr::tr("Only what people decided")));
    QWidget *cycles = boxed(column(
        {paneBar(row({new Label(Tr::tr("Standing findings by cycle"), Face::Strong)})), m_plot, m_milestoneList}, 0));
    QWidget *entries = boxed(column({paneBar(row({{m_search, 1}, m_people, m_count}, 12)), {m_state, 1}, m_chain}, 0));
    setLayout(row({rememberSizes(panes({{cycles, 380}, {entries, 700}, {m_detail, 360}}), u"history"_s)}));
    setFocusProxy(m_state);

    connect(m_list, &ItemList::currentKeyChanged, this, &HistoryPage::showCurrent);
    const auto showMilestone = [this] { showEntry({m_milestoneList->currentKey()}); };
    connect(m_milestoneList, &ItemList::currentKeyChanged, this, showMilestone);
    connect(m_milestoneList, &ItemList::clicked, this, showMilestone);
    connect(m_plot, &StandingPlot::chosen, this, &HistoryPage::showEntry);
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString &text) {
        if (!text.isEmpty())
            m_wanted = QString();
        fillLedger();
    });
    connect(m_search, &QLineEdit::returnPressed, this, [this] { setFocus(); });
    connect(m_chain, &ChainStatus::brokenEntryChanged, this, [this] {
        m_wanted = m_chain->brokenEntry().hex;
        fillLedger();
    });
    addActions();
}

void HistoryPage::addActions()
{
    const auto search = [this] {
        bringToFront();
        m_search->setFocus();
        m_search->selectAll();
    };
    const auto leaveSearch = [this] {
        m_search->clear();
        setFocus();
    };
    const auto verify = [this] {
        bringToFront();
        m_chain->verify();
    };
    const auto hasReview = [this] { return m_bench.session.hasReview(); };
    m_bench.actions.add(
        {u"review.verify-ledger"_s, ActionGroup::Review, Tr::tr("Verify the ledger"), {}, verify, hasReview});
    m_bench.actions.add(
        {u"view.search-ledger"_s, ActionGroup::View, Tr::tr("Search the ledger"), {}, search, hasReview});
    m_bench.actions.add({.id = u"history.search"_s,
                         .group = ActionGroup::Go,
                         .text = Tr::tr("Go to the search box"),
                         .keys = Qt::Key_Slash,
                         .run = search,
                         .page = PageId::History});
    new QShortcut(Qt::Key_Escape, m_search, this, leaveSearch, Qt::WidgetShortcut);
}

void HistoryPage::step(int rows)
{
    (m_milestoneList->hasFocus() ? m_milestoneList : m_list)->step(rows);
}

void HistoryPage::forget()
{
    clearFilter();
    m_wanted.reset();
    m_listing.cancel();
    dispose(std::pair(m_list->exchange({}), std::exchange(m_entries, {})));
}

void HistoryPage::clearFilter()
{
    const QSignalBlocker quiet(m_search);
    m_search->clear();
    m_people->setChecked(false);
}

void HistoryPage::refresh()
{
    fillLedger();
    if (m_bench.session.hasReview())
        m_chain->verify();
}

void HistoryPage::fillTimeline()
{
    m_plot->setTimeline(m_timeline);
    QList<ListItem> items;
    int loop = 0;
    for (const Milestone &milestone : std::views::reverse(std::as_const(m_timeline))) {
        const bool isCycle = milestone.proposal.isNull();
        const bool startsLoop = std::exchange(loop, milestone.loop) != milestone.loop;
        const QString heading = m_timeline.last().loop > 1 ? Tr::tr("Loop %1").arg(loop) : Tr::tr("Timeline");
        items.append({.key = milestone.entry.hex,
                      .lead = {isCycle ? Tr::tr("Cycle") : Tr::tr("Proposal"), isCycle ? Tone::Accent : Tone::Muted,
                               isCycle ? Mark::Dot : Mark::Turn},
                      .title = dotted({milestone.title, QLocale().toString(milestone.when.toLocalTime(),
                                                                           Tr::tr("d MMM HH:mm", "a date and time"))}),
                      .subtitle = dotted(milestone.facts),
                      .pills = {pillOf(milestone)},
                      .dimmed = !isCycle && milestone.status > ProposalStatus::Applied,
                      .heading = startsLoop ? heading : QString()});
    }
    m_milestoneList->keepingPlace([&] { m_milestones->setItems(items); });
}

void HistoryPage::fillLedger()
{
    const QList<HistoryItem> &history = m_bench.session.history();
    m_listing.request(isMany(history.size()), [review = review(), history, words = m_search->text(),
                                               byPeople = m_people->isChecked(), broken = m_chain->brokenEntry()] {
        QList<HistoryItem> entries = searchHistory(withTitles(review, history), words);
        if (byPeople)
            entries.removeIf([](const HistoryItem &entry) { return !entry.byPerson; });
        std::ranges::reverse(entries);
        return Listing{timelineOf(review, history), entries, IndexedItems(ledgerItems(entries, broken)),
                       history.size()};
    });
    if (m_listing.isPending() && m_entries.isEmpty())
        m_state->showLoading(Tr::tr("Reading the ledger…"));
}

void HistoryPage::showListing(Listing listing)
{
    m_timeline = listing.timeline;
    fillTimeline();

    if (!m_wanted && m_list->currentIndex().row() <= 0)
        m_wanted = QString();
    std::swap(m_entries, listing.entries);
    dispose(std::pair(m_list->exchange(std::move(listing.items)), std::move(listing.entries)));
    if (const std::optional<QString> wanted = std::exchange(m_wanted, std::nullopt)) {
        const QSignalBlocker quiet(m_list);
        if (!m_list->selectKey(*wanted))
            m_list->setCurrentIndex(m_items->index(0));
    }
    m_count->setPlainText(m_entries.size() == listing.total
                              ? Tr::tr("%n act(s) on the record", nullptr, listing.total)
                              : Tr::tr("%1 of %2").arg(m_entries.size()).arg(listing.total));
    if (m_entries.isEmpty()) {
        m_state->showFiltered(Tr::tr("No entry matches"), [this] {
            clearFilter();
            fillLedger();
        });
    } else {
        m_state->showContent();
    }
    showCurrent();
}

void HistoryPage::showEntry(const EntryId &id)
{
    if (id.isNull() || m_list->selectKey(id.hex))
        return;
    clearFilter();
    m_wanted = id.hex;
    fillLedger();
}

void HistoryPage::showCurrent()
{
    const int current = m_list->currentIndex().row();
    if (current < 0)
        return m_detail->setContent(column({spring()}));
    const HistoryItem *entry = &m_entries.at(current);
    m_plot->setCurrentCycle(entry->cycle);
    const QSignalBlocker quiet(m_milestoneList);
    const auto cycle = std::ranges::find(m_timeline, entry->cycle, &Milestone::cycle);
    if (!m_milestoneList->selectKey(entry->id.hex) && cycle != m_timeline.end())
        m_milestoneList->selectKey(cycle->entry.hex);
    m_detail->setContent(padded(detailOf(*entry), 16, 16), entry->id.hex);
}

QBoxLayout *HistoryPage::detailOf(const HistoryItem &entry)
{
    const auto milestone = std::ranges::find(m_timeline, entry.id, &Milestone::entry);
    QBoxLayout *detail = column({column({paragraph(entry.summary, Face::Title), note(signedBy(entry))}, 2),
                                 entry.arrival ? note(arrivalText(*entry.arrival)) : nullptr,
                                 entry.detail.isEmpty() ? nullptr : paragraph(entry.detail),
                                 milestone == m_timeline.end() ? nullptr : milestoneView(*milestone),
                                 entry.findings.isEmpty() ? nullptr : caption(Tr::tr("Findings"))});
    for (const FindingId &id : entry.findings.mid(0, mostLinks)) {
        if (const FindingState *state = review().finding(id))
            append(detail, {new Button(dotted({state->label, plainTitle(state->finding.claim.title)}), ButtonKind::Link,
                                       [this, id] { emit m_bench.findingWanted(id); })});
    }
    if (const qsizetype more = entry.findings.size() - mostLinks; more > 0)
        append(detail, {note(Tr::tr("… and %n more", nullptr, more))});
    append(detail, {caption(Tr::tr("Entry")),
                    paragraph(dotted({entry.id.brief(), entry.kind}), Face::SmallCode, Tone::Muted), spring()});
    return detail;
}

} // namespace gavel
