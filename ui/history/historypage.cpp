// SPDX-License-Identifier: MIT
#include "ui/history/historypage.h"

#include "model/tr.h"
#include "ui/findings/findingviews.h"
#include "ui/history/chainstatus.h"
#include "ui/history/standingplot.h"
#include "ui/theme/pills.h"
#include "ui/theme/titles.h"
#include "ui/widgets/button.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/itemlist.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QLineEdit>
#include <QShortcut>
#include <QSplitter>
#include <QStackedWidget>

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

} // namespace

HistoryPage::HistoryPage(Workbench &bench)
    : Page(bench, PageId::History), m_plot(new StandingPlot), m_milestones(new PlainItemModel(this)),
      m_milestoneList(new ItemList(m_milestones, Tr::tr("Timeline"))), m_items(new PlainItemModel(this)),
      m_list(new ItemList(m_items, Tr::tr("History"))), m_listOrEmpty(new QStackedWidget),
      m_search(lineInput(Tr::tr("Search the ledger"), Tr::tr("Search the ledger  /"))),
      m_people(new Button(Tr::tr("By people"), ButtonKind::Segment, [this] { fillLedger(); })),
      m_count(new Label({}, Face::Small, Tone::Muted)), m_chain(new ChainStatus(bench)), m_detail(new ScrollPane)
{
    m_detail->setAccessibleName(Tr::tr("About the entry"));
    m_search->setClearButtonEnabled(true);
    m_people->setToolTip(plainTip(Tr::tr("Only what people decided")));
    m_listOrEmpty->addWidget(m_list);
    m_listOrEmpty->addWidget(
        boxed(emptyState(Tr::tr("No entry matches"),
                         Tr::tr("Search by words, a finding's label, a writer, a date or the start of an id."))));
    QWidget *cycles = boxed(column(
        {paneBar(row({new Label(Tr::tr("Standing findings by cycle"), Face::Strong)})), m_plot, m_milestoneList}, 0));
    QWidget *entries =
        boxed(column({paneBar(row({{m_search, 1}, m_people, m_count}, 12)), {m_listOrEmpty, 1}, m_chain}, 0));
    setLayout(row({panes({{cycles, 440}, {entries, 640}, {m_detail, 360}})}));
    setFocusProxy(m_list);

    connect(m_list, &ItemList::currentKeyChanged, this, &HistoryPage::showCurrent);
    const auto showMilestone = [this] { showEntry({m_milestoneList->currentKey()}); };
    connect(m_milestoneList, &ItemList::currentKeyChanged, this, showMilestone);
    connect(m_milestoneList, &ItemList::clicked, this, showMilestone);
    connect(m_plot, &StandingPlot::chosen, this, &HistoryPage::showEntry);
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString &text) {
        fillLedger();
        if (!text.isEmpty())
            m_list->setCurrentIndex(m_items->index(0));
    });
    connect(m_search, &QLineEdit::returnPressed, this, [this] { m_list->setFocus(); });
    connect(m_chain, &ChainStatus::brokenEntryChanged, this, [this] {
        fillLedger();
        m_list->selectKey(m_chain->brokenEntry().hex);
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
        m_list->setFocus();
    };
    const auto verify = [this] {
        bringToFront();
        m_chain->verify();
    };
    const auto hasReview = [this] { return m_bench.session.hasReview(); };
    m_bench.actions.add({u"review.verify"_s, ActionGroup::Review, Tr::tr("Verify the ledger"), {}, verify, hasReview});
    m_bench.actions.add(
        {u"view.search-ledger"_s, ActionGroup::View, Tr::tr("Search the ledger"), {}, search, hasReview});
    new QShortcut(Qt::Key_Slash, this, this, search);
    new QShortcut(Qt::Key_Escape, m_search, this, leaveSearch, Qt::WidgetShortcut);
}

void HistoryPage::step(int rows)
{
    (m_milestoneList->hasFocus() ? m_milestoneList : m_list)->step(rows);
}

void HistoryPage::forget()
{
    const QSignalBlocker quiet(m_search);
    m_search->clear();
    m_people->setChecked(false);
}

void HistoryPage::refresh()
{
    fillTimeline();
    fillLedger();
    if (m_bench.session.hasReview())
        m_chain->verify();
}

void HistoryPage::fillTimeline()
{
    m_timeline = timelineOf(review(), m_bench.session.history());
    m_plot->setTimeline(m_timeline);
    QList<ListItem> items;
    int loop = 0;
    for (const Milestone &milestone : std::views::reverse(std::as_const(m_timeline))) {
        const bool isCycle = milestone.proposal.isNull();
        const bool startsLoop = std::exchange(loop, milestone.loop) != milestone.loop;
        const QString heading = m_timeline.last().loop > 1 ? Tr::tr("Loop %1").arg(loop) : Tr::tr("Timeline");
        items.append(
            {.key = milestone.entry.hex,
             .lead = {isCycle ? Tr::tr("Cycle") : Tr::tr("Proposal"), isCycle ? Tone::Accent : Tone::Muted,
                      isCycle ? Mark::Dot : Mark::Turn},
             .title = dotted({milestone.title, QLocale().toString(milestone.when.toLocalTime(), u"d MMM HH:mm"_s)}),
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
    const QList<HistoryItem> matches = searchHistory(history, m_search->text());
    QList<ListItem> items;
    int cycle = 0;
    for (const HistoryItem &entry : std::views::reverse(matches)) {
        if (m_people->isChecked() && !entry.byPerson)
            continue;
        const bool startsGroup = std::exchange(cycle, entry.cycle) != entry.cycle;
        items.append({.key = entry.id.hex,
                      .title = entry.summary,
                      .subtitle = dotted({signatureText(entry.signature), entry.detail.left(200).simplified()}),
                      .pills = entry.undone ? QList<Pill>{{Tr::tr("Undone")}} : QList<Pill>(),
                      .dimmed = entry.undone,
                      .heading = startsGroup ? Tr::tr("Cycle %1").arg(entry.cycle) : QString()});
        if (entry.id == m_chain->brokenEntry())
            items.last().pills.append({Tr::tr("Chain breaks here"), Tone::Bad, Mark::Cross});
    }
    const bool onLatest = m_list->currentIndex().row() <= 0;
    m_list->keepingPlace([&] { m_items->setItems(items); });
    if (onLatest)
        m_list->setCurrentIndex(m_items->index(0));
    m_listOrEmpty->setCurrentIndex(items.isEmpty() ? 1 : 0);
    m_count->setPlainText(items.size() == history.size() ? Tr::tr("%n act(s) on the record", nullptr, items.size())
                                                         : Tr::tr("%1 of %2").arg(items.size()).arg(history.size()));
    showCurrent();
}

void HistoryPage::showEntry(const EntryId &id)
{
    if (id.isNull() || m_list->selectKey(id.hex))
        return;
    forget();
    fillLedger();
    m_list->selectKey(id.hex);
}

void HistoryPage::showCurrent()
{
    const QList<HistoryItem> &history = m_bench.session.history();
    const auto entry = std::ranges::find(history, EntryId{m_list->currentKey()}, &HistoryItem::id);
    if (entry == history.end())
        return m_detail->setContent(column({spring()}));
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
    QBoxLayout *detail =
        column({column({paragraph(entry.summary, Face::Title), note(signatureText(entry.signature))}, 2),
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
